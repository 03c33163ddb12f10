/* The _s functions. As Microsoft's do, they leave a buffer that is too small empty, call the game's
 * invalid parameter handler and give an error. With no handler, they warn instead of ending it. */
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

/* False if the format or an argument is invalid. The text may be among its own arguments. */
bool formatted(std::string &made, const char *format, va_list arguments);
bool formatted(std::wstring &made, const wchar_t *format, va_list arguments);

/* Gives -1 if the text was cut short. */
int print(char *to, size_t size, size_t most, const char *format, va_list arguments);
int print(wchar_t *to, size_t size, size_t most, const wchar_t *format, va_list arguments);

/* Tells of a misuse, and gives the error. */
errno_t refuse(const char *function, errno_t error);

/* In these, `most` is null for a function that takes no count. */
template <class Char>
errno_t copy_s(const char *function, Char *to, size_t size, const Char *from,
               const size_t *most = nullptr, bool appends = false)
{
    if (!to || !size)
        return refuse(function, EINVAL);
    const errno_t error =
        !from && !(most && !*most)
            ? EINVAL
            : (appends ? append<Char> : copy<Char>)(to, size, from, most ? *most : _TRUNCATE);
    if (!error || (error == STRUNCATE && most && *most == _TRUNCATE))
        return error;
    *to = 0;
    return refuse(function, error == STRUNCATE ? ERANGE : error);
}

int print_s(const char *function, char *to, size_t size, const size_t *most, const char *format,
            va_list arguments);
int print_s(const char *function, wchar_t *to, size_t size, const size_t *most,
            const wchar_t *format, va_list arguments);

/* The functions of <strsafe.h> cut text short, and say so. */
inline int safe_result(bool fits)
{
    return fits ? 0 : int(0x8007007A);
}

template <class Char>
int print_list_safely(Char *to, size_t size, const Char *format, va_list arguments)
{
    return safe_result(print(to, size, _TRUNCATE, format, arguments) >= 0);
}

template <class Char> int print_safely(Char *to, size_t size, const Char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int result = print_list_safely(to, size, format, arguments);
    va_end(arguments);
    return result;
}

} // namespace hge_win32

typedef void (*_invalid_parameter_handler)(const wchar_t *expression, const wchar_t *function,
                                           const wchar_t *file, unsigned line, uintptr_t);
_invalid_parameter_handler _set_invalid_parameter_handler(_invalid_parameter_handler handler);

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types

/* Each also takes an array in place of a pointer and a size. */
#define HGE_FOR_ARRAYS(name, Char)                                                                 \
    template <size_t Size, class First, class... Rest>                                             \
    auto name(Char(&to)[Size], First first, Rest... rest)                                          \
        ->decltype(name(+to, Size, first, rest...))                                                \
    {                                                                                              \
        return name(+to, Size, first, rest...);                                                    \
    }

#define HGE_SECURE_COPY(name, counted_name, Char, appends)                                         \
    inline errno_t name(Char *to, size_t size, const Char *from)                                   \
    {                                                                                              \
        return hge_win32::copy_s(__func__, to, size, from, nullptr, appends);                      \
    }                                                                                              \
    inline errno_t counted_name(Char *to, size_t size, const Char *from, size_t most)              \
    {                                                                                              \
        return hge_win32::copy_s(__func__, to, size, from, &most, appends);                        \
    }                                                                                              \
    HGE_FOR_ARRAYS(name, Char)                                                                     \
    HGE_FOR_ARRAYS(counted_name, Char)

#define HGE_PRINT_BODY(size, most)                                                                 \
    {                                                                                              \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        const int length = hge_win32::print_s(__func__, to, size, most, format, arguments);        \
        va_end(arguments);                                                                         \
        return length;                                                                             \
    }

// clang-format off
#define HGE_SECURE_PRINT(name, counted_name, listed_name, listed_counted_name, Char)               \
    inline int name(Char *to, size_t size, const Char *format, ...)                                \
    HGE_PRINT_BODY(size, nullptr)                                                                  \
    template <size_t Size> int name(Char (&to)[Size], const Char *format, ...)                     \
    HGE_PRINT_BODY(Size, nullptr)                                                                  \
    inline int counted_name(Char *to, size_t size, size_t most, const Char *format, ...)           \
    HGE_PRINT_BODY(size, &most)                                                                    \
    template <size_t Size> int counted_name(Char (&to)[Size], size_t most, const Char *format, ...)\
    HGE_PRINT_BODY(Size, &most)                                                                    \
    inline int listed_name(Char *to, size_t size, const Char *format, va_list arguments)           \
    {                                                                                              \
        return hge_win32::print_s(__func__, to, size, nullptr, format, arguments);                 \
    }                                                                                              \
    inline int listed_counted_name(Char *to, size_t size, size_t most, const Char *format,         \
                                   va_list arguments)                                              \
    {                                                                                              \
        return hge_win32::print_s(__func__, to, size, &most, format, arguments);                   \
    }                                                                                              \
    HGE_FOR_ARRAYS(listed_name, Char)                                                              \
    HGE_FOR_ARRAYS(listed_counted_name, Char)
// clang-format on

// NOLINTEND(bugprone-macro-parentheses)

HGE_SECURE_COPY(strcpy_s, strncpy_s, char, false)
HGE_SECURE_COPY(strcat_s, strncat_s, char, true)
HGE_SECURE_COPY(wcscpy_s, wcsncpy_s, wchar_t, false)
HGE_SECURE_COPY(wcscat_s, wcsncat_s, wchar_t, true)
HGE_SECURE_PRINT(sprintf_s, _snprintf_s, vsprintf_s, _vsnprintf_s, char)
HGE_SECURE_PRINT(swprintf_s, _snwprintf_s, vswprintf_s, _vsnwprintf_s, wchar_t)

inline errno_t _itoa_s(int value, char *to, size_t size, int radix)
{
    char text[34];
    return hge_win32::copy_s(__func__, to, size, _itoa(value, text, radix));
}

inline errno_t _itow_s(int value, wchar_t *to, size_t size, int radix)
{
    wchar_t text[34];
    return hge_win32::copy_s(__func__, to, size, _itow(value, text, radix));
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
    return hge_win32::copy_s(__func__, to, size, _ultoa(value, text, radix));
}

inline errno_t _i64toa_s(long long value, char *to, size_t size, int radix)
{
    char text[66];
    return hge_win32::copy_s(__func__, to, size, _i64toa(value, text, radix));
}

errno_t _splitpath_s(const char *path, char *drive, size_t drive_size, char *folder,
                     size_t folder_size, char *name, size_t name_size, char *extension,
                     size_t extension_size);

inline errno_t _strdate_s(char *to, size_t size = 9)
{
    char text[9];
    return hge_win32::copy_s(__func__, to, size, _strdate(text));
}

inline errno_t _strtime_s(char *to, size_t size = 9)
{
    char text[9];
    return hge_win32::copy_s(__func__, to, size, _strtime(text));
}

inline errno_t strerror_s(char *to, size_t size, int error)
{
    return hge_win32::copy(to, size, strerror(error)) == EINVAL ? EINVAL : 0; /* it may cut */
}

inline errno_t freopen_s(FILE **opened, const char *name, const char *mode, FILE *file)
{
    return (*opened = freopen(name, mode, file)) ? 0 : errno;
}

HGE_FOR_ARRAYS(_gcvt_s, char)
HGE_FOR_ARRAYS(_ultoa_s, char)

inline errno_t memmove_s(void *to, size_t size, const void *from, size_t count)
{
    if (!count)
        return 0;
    if (!to || !from || count > size)
        return hge_win32::refuse(__func__, to && from ? ERANGE : EINVAL);
    memmove(to, from, count);
    return 0;
}

inline errno_t memcpy_s(void *to, size_t size, const void *from, size_t count)
{
    if (!count || (to && from && count <= size))
        return memmove_s(to, size, from, count);
    if (to)
        memset(to, 0, size);
    return hge_win32::refuse(__func__, to && from ? ERANGE : EINVAL);
}

/* Asking for more than there is room for is harmless if the file ends first. */
inline size_t fread_s(void *to, size_t room, size_t size, size_t count, FILE *file)
{
    if (!size || count <= room / size)
        return fread(to, size, count, file);
    const size_t done = fread(to, 1, room, file);
    if (ungetc(getc(file), file) == EOF)
        return done / size;
    memset(to, 0, room);
    hge_win32::refuse(__func__, ERANGE);
    return 0;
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
    return hge_win32::copy_s(__func__, to, size, ctime(when));
}

inline errno_t asctime_s(char *to, size_t size, const tm *parts)
{
    return hge_win32::copy_s(__func__, to, size, asctime(parts));
}

errno_t mbstowcs_s(size_t *length, wchar_t *to, size_t size, const char *from, size_t most);
errno_t wcstombs_s(size_t *length, char *to, size_t size, const wchar_t *from, size_t most);

#define vsnprintf_s _vsnprintf_s
#define _ltoa_s _itoa_s

/* <strsafe.h> */
#define STRSAFE_E_INSUFFICIENT_BUFFER hge_win32::safe_result(false)
#define StringCchCopy(to, size, from) hge_win32::safe_result(!hge_win32::copy(+(to), size, from))
#define StringCchCat(to, size, from) hge_win32::safe_result(!hge_win32::append(+(to), size, from))
#define StringCchPrintf hge_win32::print_safely
#define StringCchVPrintf hge_win32::print_list_safely
#define StringCchPrintfA StringCchPrintf
#define StringCchPrintfW StringCchPrintf
#define StringCchCatA StringCchCat
#define StringCchCatW StringCchCat
#define StringCchCopyA StringCchCopy
#define StringCchCopyW StringCchCopy

#undef HGE_FOR_ARRAYS
#undef HGE_PRINT_BODY
#undef HGE_SECURE_COPY
#undef HGE_SECURE_PRINT
