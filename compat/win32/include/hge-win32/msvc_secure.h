/* The _s functions. Where Microsoft's end the program, these cut the text short. */
#pragma once

#include "msvc_crt.h"

#include <string>

namespace hge_win32
{

template <class Char> errno_t copy(Char *to, size_t size, const Char *from, size_t most = _TRUNCATE)
{
    if (!to || !size)
        return EINVAL;
    size_t length = 0;
    while (from && length < most && from[length])
        length++;
    const size_t kept = length < size ? length : size - 1;
    if (kept)
        memmove(to, from, kept * sizeof *to);
    to[kept] = 0;
    return kept == length ? 0 : STRUNCATE;
}

template <class Char>
errno_t append(Char *to, size_t size, const Char *from, size_t most = _TRUNCATE)
{
    const size_t length = std::char_traits<Char>::length(to);
    return length < size ? copy(to + length, size - length, from, most) : EINVAL;
}

/* Gives -1 if the text did not fit. It may be among its own arguments. */
int print(char *to, size_t size, size_t most, const char *format, va_list arguments);
int print(wchar_t *to, size_t size, size_t most, const wchar_t *format, va_list arguments);

} // namespace hge_win32

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types

/* Each also takes an array in place of a pointer and a size. */
#define HGE_FOR_ARRAYS(name, Char)                                                                 \
    template <size_t Size, class First, class... Rest>                                             \
    auto name(Char(&to)[Size], First first, Rest... rest)                                          \
        ->decltype(name(+to, Size, first, rest...))                                                \
    {                                                                                              \
        return name(+to, Size, first, rest...);                                                    \
    }

#define HGE_SECURE_COPY(name, counted_name, Char, how)                                             \
    inline errno_t name(Char *to, size_t size, const Char *from)                                   \
    {                                                                                              \
        return hge_win32::how(to, size, from);                                                     \
    }                                                                                              \
    inline errno_t counted_name(Char *to, size_t size, const Char *from, size_t most)              \
    {                                                                                              \
        return hge_win32::how(to, size, from, most);                                               \
    }                                                                                              \
    HGE_FOR_ARRAYS(name, Char)                                                                     \
    HGE_FOR_ARRAYS(counted_name, Char)

#define HGE_PRINT_BODY(size, most)                                                                 \
    {                                                                                              \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        const int length = hge_win32::print(to, size, most, format, arguments);                    \
        va_end(arguments);                                                                         \
        return length;                                                                             \
    }

// clang-format off
#define HGE_SECURE_PRINT(name, counted_name, listed_name, listed_counted_name, Char)               \
    inline int name(Char *to, size_t size, const Char *format, ...)                                \
    HGE_PRINT_BODY(size, _TRUNCATE)                                                                \
    template <size_t Size> int name(Char (&to)[Size], const Char *format, ...)                     \
    HGE_PRINT_BODY(Size, _TRUNCATE)                                                                \
    inline int counted_name(Char *to, size_t size, size_t most, const Char *format, ...)           \
    HGE_PRINT_BODY(size, most)                                                                     \
    template <size_t Size> int counted_name(Char (&to)[Size], size_t most, const Char *format, ...)\
    HGE_PRINT_BODY(Size, most)                                                                     \
    inline int listed_name(Char *to, size_t size, const Char *format, va_list arguments)           \
    {                                                                                              \
        return hge_win32::print(to, size, _TRUNCATE, format, arguments);                           \
    }                                                                                              \
    inline int listed_counted_name(Char *to, size_t size, size_t most, const Char *format,         \
                                   va_list arguments)                                              \
    {                                                                                              \
        return hge_win32::print(to, size, most, format, arguments);                                \
    }                                                                                              \
    HGE_FOR_ARRAYS(listed_name, Char)                                                              \
    HGE_FOR_ARRAYS(listed_counted_name, Char)
// clang-format on

// NOLINTEND(bugprone-macro-parentheses)

HGE_SECURE_COPY(strcpy_s, strncpy_s, char, copy)
HGE_SECURE_COPY(strcat_s, strncat_s, char, append)
HGE_SECURE_COPY(wcscpy_s, wcsncpy_s, wchar_t, copy)
HGE_SECURE_COPY(wcscat_s, wcsncat_s, wchar_t, append)
HGE_SECURE_PRINT(sprintf_s, _snprintf_s, vsprintf_s, _vsnprintf_s, char)
HGE_SECURE_PRINT(swprintf_s, _snwprintf_s, vswprintf_s, _vsnwprintf_s, wchar_t)

inline errno_t _itoa_s(int value, char *to, size_t size, int radix)
{
    char text[34];
    return hge_win32::copy(to, size, _itoa(value, text, radix));
}

inline errno_t _itow_s(int value, wchar_t *to, size_t size, int radix)
{
    wchar_t text[34];
    return hge_win32::copy(to, size, _itow(value, text, radix));
}

template <size_t Size> errno_t _itoa_s(int value, char (&to)[Size], int radix)
{
    return _itoa_s(value, to, Size, radix);
}

template <size_t Size> errno_t _itow_s(int value, wchar_t (&to)[Size], int radix)
{
    return _itow_s(value, to, Size, radix);
}

inline errno_t _gcvt_s(char *to, size_t size, double value, int digits)
{
    return sprintf_s(to, size, "%.*g", digits, value) < 0 ? ERANGE : 0;
}

inline errno_t _ultoa_s(unsigned value, char *to, size_t size, int radix)
{
    char text[34];
    return hge_win32::copy(to, size, _ultoa(value, text, radix));
}

inline errno_t _i64toa_s(long long value, char *to, size_t size, int radix)
{
    char text[66];
    return hge_win32::copy(to, size, _i64toa(value, text, radix));
}

inline errno_t _splitpath_s(const char *path, char *drive, size_t drive_size, char *folder,
                            size_t folder_size, char *name, size_t name_size, char *extension,
                            size_t extension_size)
{
    char parts[4][_MAX_PATH];
    _splitpath(path, parts[0], parts[1], parts[2], parts[3]);
    hge_win32::copy(drive, drive_size, parts[0]);
    hge_win32::copy(folder, folder_size, parts[1]);
    hge_win32::copy(name, name_size, parts[2]);
    hge_win32::copy(extension, extension_size, parts[3]);
    return 0;
}

inline errno_t _strdate_s(char *to, size_t = 0)
{
    return _strdate(to) ? 0 : EINVAL;
}

inline errno_t _strtime_s(char *to, size_t = 0)
{
    return _strtime(to) ? 0 : EINVAL;
}

inline errno_t strerror_s(char *to, size_t size, int error)
{
    return hge_win32::copy(to, size, strerror(error));
}

inline errno_t freopen_s(FILE **opened, const char *name, const char *mode, FILE *file)
{
    return (*opened = freopen(name, mode, file)) ? 0 : errno;
}

HGE_FOR_ARRAYS(_gcvt_s, char)
HGE_FOR_ARRAYS(_ultoa_s, char)

inline errno_t memcpy_s(void *to, size_t size, const void *from, size_t count)
{
    memmove(to, from, count < size ? count : size);
    return count <= size ? 0 : ERANGE;
}

inline size_t fread_s(void *to, size_t room, size_t size, size_t count, FILE *file)
{
    return fread(to, size, size && count > room / size ? room / size : count, file);
}

inline errno_t _strlwr_s(char *text, size_t = 0)
{
    return _strlwr(text) ? 0 : EINVAL;
}

inline errno_t _strupr_s(char *text, size_t = 0)
{
    return _strupr(text) ? 0 : EINVAL;
}

inline errno_t localtime_s(tm *parts, const time_t *when)
{
    return localtime_r(when, parts) ? 0 : EINVAL;
}

inline errno_t gmtime_s(tm *parts, const time_t *when)
{
    return gmtime_r(when, parts) ? 0 : EINVAL;
}

inline errno_t ctime_s(char *to, size_t size, const time_t *when)
{
    return hge_win32::copy(to, size, ctime(when));
}

inline errno_t asctime_s(char *to, size_t size, const tm *parts)
{
    return hge_win32::copy(to, size, asctime(parts));
}

errno_t mbstowcs_s(size_t *length, wchar_t *to, size_t size, const char *from, size_t most);
errno_t wcstombs_s(size_t *length, char *to, size_t size, const wchar_t *from, size_t most);

#define memmove_s memcpy_s
#define vsnprintf_s _vsnprintf_s
#define _ltoa_s _itoa_s

/* <strsafe.h> */
#define StringCchCopy(to, size, from) (-hge_win32::copy(+(to), size, from))
#define StringCchCat(to, size, from) (-hge_win32::append(+(to), size, from))
#define StringCchPrintf HGE_BY_WIDTH(sprintf_s, swprintf_s)
#define StringCchVPrintf HGE_BY_WIDTH(vsprintf_s, vswprintf_s)
#define StringCchPrintfA sprintf_s
#define StringCchPrintfW swprintf_s
#define StringCchCatA StringCchCat
#define StringCchCatW StringCchCat
#define StringCchCopyA StringCchCopy
#define StringCchCopyW StringCchCopy

#undef HGE_FOR_ARRAYS
#undef HGE_PRINT_BODY
#undef HGE_SECURE_COPY
#undef HGE_SECURE_PRINT
