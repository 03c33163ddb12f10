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
    Exception(const Exception &other) : text(other.text) {}
    virtual ~Exception() = default;

    const char *ToString() const { return Message; }
    const char *get_Message() const { return Message; }

private:
    const std::string text;

public:
    const char *const Message = text.c_str();
};

#define HGE_MANAGED_EXCEPTION(Name, Base)                                                          \
    struct Name : Base {                                                                           \
        using Base::Base;                                                                          \
    };
HGE_MANAGED_EXCEPTION(ApplicationException, Exception)
HGE_MANAGED_EXCEPTION(SystemException, Exception)
HGE_MANAGED_EXCEPTION(ArgumentException, SystemException)
HGE_MANAGED_EXCEPTION(ArgumentNullException, ArgumentException)
HGE_MANAGED_EXCEPTION(ArgumentOutOfRangeException, ArgumentException)
HGE_MANAGED_EXCEPTION(IndexOutOfRangeException, SystemException)
HGE_MANAGED_EXCEPTION(InvalidOperationException, SystemException)
HGE_MANAGED_EXCEPTION(NotImplementedException, SystemException)
HGE_MANAGED_EXCEPTION(NotSupportedException, SystemException)
HGE_MANAGED_EXCEPTION(NullReferenceException, SystemException)
#undef HGE_MANAGED_EXCEPTION
} // namespace System
