/* Visual C++ .NET made new projects managed, which let native code throw its exceptions. Nothing
 * else of .NET is here. */
#pragma once

#include <string>

namespace System
{
struct String {
    String(const char *characters) : text(characters) {}
    std::string text;
};

class Exception
{
public:
    Exception(const char *message = "") : text(message) {}
    Exception(const String *message) : text(message->text) {}
    virtual ~Exception() = default;

    const char *ToString() const { return text.c_str(); }
    const char *get_Message() const { return text.c_str(); }

private:
    std::string text;
};
} // namespace System
