// Microsoft's printf() family, at any length.
#include "shim.h"

#include <algorithm>

using hge_win32::formatted;

namespace
{

const size_t NO_SIZE = INT_MAX;

std::wstring standard_format(const wchar_t *format)
{
    std::wstring made;
    while (*format) {
        made += *format;
        if (*format++ != '%')
            continue;
        const size_t length = wcsspn(format, L"-+ #0123456789.*");
        made.append(format, length);
        format += length;
        if (*format == 's' || *format == 'c')
            made += 'l';
        format += *format == 'h' && (format[1] == 's' || format[1] == 'c');
        if (*format)
            made += *format == 'S' || *format == 'C' ? wchar_t(towlower(wint_t(*format))) : *format;
        format += *format != 0;
    }
    return made;
}

template <class Char>
int print_cut(Char *to, size_t size, size_t most, const Char *format, va_list arguments)
{
    std::basic_string<Char> text;
    const bool is_made = formatted(text, format, arguments);
    if (!to || !size)
        return -1;
    const size_t kept = text.copy(to, std::min(most, size - 1));
    to[kept] = 0;
    return is_made && kept == text.size() ? int(kept) : -1;
}

// Text that fills the buffer has no zero after it. With no buffer, it is only measured.
template <class Char>
int print_unended(Char *to, size_t size, const Char *format, va_list arguments)
{
    std::basic_string<Char> text;
    const bool is_made = formatted(text, format, arguments);
    if (to)
        std::copy_n(text.c_str(), std::min(text.size() + 1, size), to);
    return is_made && (!to || text.size() <= size) ? int(text.size()) : -1;
}

} // namespace

bool hge_win32::formatted(std::string &made, const char *format, va_list arguments)
{
    char *text = nullptr;
    va_list own; // on x86 a list was a pointer, which games use more than once
    va_copy(own, arguments);
    const int length = vasprintf(&text, format, own);
    va_end(own);
    if (length < 0)
        return false;
    made.assign(text, size_t(length));
    free(text);
    return true;
}

// vswprintf() does not say how much room it needs.
bool hge_win32::formatted(std::wstring &made, const wchar_t *format, va_list arguments)
{
    const std::wstring standard = standard_format(format);
    for (size_t room = 256; room < NO_SIZE / sizeof(wchar_t); room *= 4) {
        std::wstring text(room, 0);
        va_list again;
        va_copy(again, arguments);
        errno = 0;
        const int length = vswprintf(&text[0], room, standard.c_str(), again);
        va_end(again);
        if (length >= 0) {
            made.assign(text, 0, size_t(length));
            return true;
        }
        if (errno && errno != E2BIG && errno != EOVERFLOW)
            break;
    }
    return false;
}

int hge_win32::print(char *to, size_t size, size_t most, const char *format, va_list arguments)
{
    return print_cut(to, size, most, format, arguments);
}

int hge_win32::print(wchar_t *to, size_t size, size_t most, const wchar_t *format,
                     va_list arguments)
{
    return print_cut(to, size, most, format, arguments);
}

int vswprintf(wchar_t *text, const wchar_t *format, va_list arguments)
{
    return print_cut(text, NO_SIZE, _TRUNCATE, format, arguments);
}

#define CALL_WITH_ARGUMENTS(call)                                                                  \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const int length = call;                                                                       \
    va_end(arguments);                                                                             \
    return length

int swprintf(wchar_t *text, const wchar_t *format, ...)
{
    CALL_WITH_ARGUMENTS(vswprintf(text, format, arguments));
}

extern "C" {

int _vsnprintf(char *text, size_t size, const char *format, va_list arguments)
{
    return print_unended(text, size, format, arguments);
}

int _snprintf(char *text, size_t size, const char *format, ...)
{
    CALL_WITH_ARGUMENTS(print_unended(text, size, format, arguments));
}

int _vsnwprintf(wchar_t *text, size_t size, const wchar_t *format, va_list arguments)
{
    return print_unended(text, size, format, arguments);
}

int _snwprintf(wchar_t *text, size_t size, const wchar_t *format, ...)
{
    CALL_WITH_ARGUMENTS(print_unended(text, size, format, arguments));
}

int __wrap_vswprintf(wchar_t *text, size_t size, const wchar_t *format, va_list arguments)
{
    return print_cut(text, size, _TRUNCATE, format, arguments);
}

int __wrap_swprintf(wchar_t *text, size_t size, const wchar_t *format, ...)
{
    CALL_WITH_ARGUMENTS(print_cut(text, size, _TRUNCATE, format, arguments));
}

int _vscprintf(const char *format, va_list arguments)
{
    return _vsnprintf(nullptr, 0, format, arguments);
}

int _vscwprintf(const wchar_t *format, va_list arguments)
{
    return _vsnwprintf(nullptr, 0, format, arguments);
}

} // extern "C"
