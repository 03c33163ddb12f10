/* Parameters that take narrow or wide text, so that one function is both FooA and FooW. */
#pragma once

#include <string>
#include <type_traits>

namespace hge_win32
{

template <class Char> using IfWide = std::enable_if_t<std::is_same<Char, wchar_t>::value>;

/* Narrow text is in the game's code page. The wide constructors are templates so that NULL has one
 * meaning. */
class Text
{
public:
    Text(const char *text) : narrow(text) {}
    Text(const std::string &text) : narrow(text.c_str()) {}
    template <class Char, class = IfWide<Char>> Text(const Char *text) : broad(text) {}
    Text(const std::wstring &text) : broad(text.c_str()) {}

    bool is_null() const { return !narrow && !broad; }
    bool is_wide() const { return broad != nullptr; }
    const void *address() const { return narrow ? narrow : static_cast<const void *>(broad); }
    std::string bytes(int length = -1) const;
    std::wstring wide(int length = -1, unsigned code_page = 0) const;
    std::string utf8() const;

private:
    const char *narrow = nullptr;
    const wchar_t *broad = nullptr;
};

class TextBuffer
{
public:
    TextBuffer(char *text) : narrow(text) {}
    template <class Char, class = IfWide<Char>> TextBuffer(Char *text) : broad(text) {}

    /* Gives the length of what fitted. */
    unsigned put(Text text, size_t size) const;

    /* Gives its length; or if it does not fit, writes nothing and gives the size that it needs. */
    unsigned put_whole(Text text, size_t size) const;

    /* The buffer is really a pointer's place, which is given a copy to free. */
    unsigned put_new(Text text) const;

private:
    char *narrow = nullptr;
    wchar_t *broad = nullptr;
};

} // namespace hge_win32
