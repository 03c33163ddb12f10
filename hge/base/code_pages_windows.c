#include "hge/base/code_pages.h"

#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <windows.h>

enum {
    UTF16_LE = 1200,
    UTF16_BE = 1201,
    GB18030 = 54936,
    ISO_8859 = 28590, // plus the part
    LONGEST_CHARACTER = 4
};

// 0 for a name that is not known.
static UINT number_of(const char *name)
{
    static const struct {
        const char *name;
        UINT number;
    } named[] = {{"UTF-8", CP_UTF8},    {"UTF8", CP_UTF8}, {"ASCII", 20127},
                 {"US-ASCII", 20127},   {"latin1", 1252},  {"latin2", 28592},
                 {"KOI8-R", 20866},     {"KOI8-U", 21866}, {"macintosh", 10000},
                 {"GBK", 936},          {"UHC", 949},      {"EUC-JP", 20932},
                 {"GB18030", GB18030},  {"TIS-620", 874},  {"UTF-16LE", UTF16_LE},
                 {"UTF-16BE", UTF16_BE}},
      numbered[] = {{"windows-", 0}, {"CP", 0}, {"IBM", 0}, {"ISO-8859-", ISO_8859}};
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (hge_equal_ignoring_case(name, named[i].name))
            return named[i].number;
    }
    for (int i = 0, number; i < COUNT_OF(numbered); i++) {
        const char *rest = hge_after_prefix(name, numbered[i].name);
        // The lowest numbers stand for the system's own pages.
        if (rest && hge_parse_int(&rest, numbered[i].number ? 1 : 100, 9999, &number) && !*rest)
            return numbered[i].number + (UINT)number;
    }
    return 0;
}

// Windows numbers these two as well, but its calls take them only as their wide side.
static bool is_wide(UINT page)
{
    return page == UTF16_LE || page == UTF16_BE;
}

static int copy_wide(UINT page, const void *from, void *to, int size)
{
    for (int i = 0; i < size; i++)
        ((char *)to)[i] = ((const char *)from)[i ^ (page == UTF16_BE)];
    return size;
}

// Gives the number of wide units, or 0 unless the bytes are whole characters.
static int widen(UINT page, const char *bytes, int size, wchar_t wide[LONGEST_CHARACTER])
{
    if (!is_wide(page))
        return MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, size, wide,
                                   LONGEST_CHARACTER);
    const int count = size % 2 ? 0 : copy_wide(page, bytes, wide, size) / 2;
    return count && WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count, NULL, 0, NULL,
                                        NULL)
               ? count
               : 0;
}

bool hge_code_page_exists(const char *name)
{
    return is_wide(number_of(name)) || (number_of(name) && IsValidCodePage(number_of(name)));
}

// Gives how many bytes the character had, or 0.
static size_t convert_character(UINT from, UINT to, const char *bytes, size_t size, Buffer *out)
{
    wchar_t wide[LONGEST_CHARACTER];
    int count = 0, taken = 0;
    while (!count && taken < LONGEST_CHARACTER && (size_t)taken < size)
        count = widen(from, bytes, ++taken, wide);
    // A page that has every character refuses to be asked whether it lacked one.
    bool has_all = to == CP_UTF8 || to == GB18030;
    BOOL lacked = FALSE;
    char made[4 * LONGEST_CHARACTER];
    int length = is_wide(to) ? copy_wide(to, wide, made, 2 * count)
                 : count ? WideCharToMultiByte(to, has_all ? 0 : WC_NO_BEST_FIT_CHARS, wide, count,
                                               made, sizeof made, NULL, has_all ? NULL : &lacked)
                         : 0;
    return length && !lacked && hge_buffer_add(out, made, (size_t)length) ? (size_t)taken : 0;
}

// A character at a time, as Windows does not tell where in a longer text it failed.
bool hge_code_page_convert(const char *from, const char *to, const char *bytes, size_t size,
                           Buffer *out)
{
    if (!hge_code_page_exists(from) || !hge_code_page_exists(to))
        return false;
    UINT source = number_of(from), target = number_of(to);
    for (size_t taken; size && (taken = convert_character(source, target, bytes, size, out));) {
        bytes += taken;
        size -= taken;
    }
    return size == 0;
}
