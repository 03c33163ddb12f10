#include "helpers/scene/opengex/literals.h"

#include "hge/base/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

void hge_ddl_skip_filler(Scanner *scanner)
{
    for (const char *before = NULL; before != scanner->at;) {
        before = scanner->at;
        while (*scanner->at && (unsigned char)*scanner->at <= ' ')
            hge_scan_advance(scanner);
        hge_scan_blanks(scanner);
        if (scanner->at[0] != '/')
            continue;
        const char *end = scanner->at[1] == '*' ? strstr(scanner->at + 2, "*/") : NULL;
        while (end && scanner->at < end + 2)
            hge_scan_advance(scanner);
        if (!end && scanner->at[1] == '/')
            hge_scan_rest_of_line(scanner);
    }
}

bool hge_ddl_accept(Scanner *scanner, char sign)
{
    if (*scanner->at != sign)
        hge_ddl_skip_filler(scanner);
    return hge_scan_accept(scanner, sign);
}

bool hge_ddl_expect(Scanner *scanner, char sign, const char *what)
{
    return hge_ddl_accept(scanner, sign) || hge_scan_expected(scanner, what);
}

static bool is_letter(char byte)
{
    return ((byte | 32) >= 'a' && (byte | 32) <= 'z') || byte == '_';
}

size_t hge_ddl_word_length(const char *text)
{
    size_t length = 0;
    while (is_letter(text[length]) || (length && is_digit(text[length])))
        length++;
    return length;
}

static unsigned digit_value(char byte)
{
    return is_digit(byte) ? (unsigned)(byte - '0')
                          : (is_letter(byte) ? (unsigned)((byte | 32) - 'a' + 10) : 99);
}

// Starts after the backslash.
static bool read_escape(Scanner *scanner, uint32_t *character)
{
    static const char plain[] = "\"'?\\abfnrtv", meant[] = "\"'?\\\a\b\f\n\r\t\v";
    const char *at = scanner->at, *found = *at ? strchr(plain, *at) : NULL;
    int digits = *at == 'x' ? 2 : (*at == 'u' ? 4 : (*at == 'U' ? 6 : 0));
    bool good = found || digits;
    *character = found ? (uint32_t)meant[found - plain] : 0;
    for (at++; good && digits > 0; digits--, at++) {
        good = digit_value(*at) < 16;
        *character = *character << 4 | digit_value(*at);
    }
    if (!good || !*character || *character > 0x10FFFF)
        return hge_scan_expected(scanner, "an escape such as \\n, \\\\ or \\u00E9");
    scanner->at = at;
    return true;
}

static bool read_string(Scanner *scanner, Buffer *text)
{
    if (!hge_ddl_expect(scanner, '"', "a string in quotes"))
        return false;
    do {
        while (!hge_scan_accept(scanner, '"')) {
            uint32_t character;
            if (!*scanner->at || *scanner->at == '\n')
                return hge_scan_expected(scanner, "a closing quote");
            if (!hge_scan_accept(scanner, '\\'))
                hge_buffer_add_char(text, *scanner->at++);
            else if (!read_escape(scanner, &character) || !hge_buffer_add_utf8(text, character))
                return false;
        }
    } while (hge_ddl_accept(scanner, '"'));
    return true;
}

static bool accept_word(Scanner *scanner, const char *word)
{
    size_t length = hge_ddl_word_length(scanner->at);
    bool found = length == strlen(word) && strncmp(scanner->at, word, length) == 0;
    scanner->at += found ? length : 0;
    return found;
}

bool hge_ddl_read_text(Scanner *scanner, DdlKind kind, Buffer *text)
{
    hge_buffer_truncate(text, 0);
    hge_ddl_skip_filler(scanner);
    if (kind == DDL_STRING)
        return read_string(scanner, text) && !text->failed;
    if (kind == DDL_REFERENCE && accept_word(scanner, "null"))
        return true;
    const char *start = scanner->at;
    if (kind == DDL_REFERENCE) {
        while ((*scanner->at == '%' || (*scanner->at == '$' && scanner->at == start)) &&
               hge_ddl_word_length(scanner->at + 1))
            scanner->at += 1 + hge_ddl_word_length(scanner->at + 1);
    } else if (kind == DDL_TYPE) {
        scanner->at += hge_ddl_word_length(start);
    } else {
        while (*scanner->at && !strchr(",)}", *scanner->at))
            hge_scan_advance(scanner);
    }
    if (scanner->at == start)
        return hge_scan_expected(scanner,
                                 kind == DDL_REFERENCE ? "a reference such as $name" : "a value");
    return hge_buffer_add(text, start, (size_t)(scanner->at - start));
}

// 0x, 0o or 0b and digits, or characters in single quotes.
static bool read_bits(Scanner *scanner, unsigned base, uint64_t *bits)
{
    const char *first = scanner->at += base == 256 ? 1 : 2;
    for (*bits = 0; base == 256 ? *scanner->at > '\n' && *scanner->at != '\''
                                : *scanner->at == '_' || digit_value(*scanner->at) < base;) {
        char byte = *scanner->at++;
        uint32_t digit = base == 256 ? (uint32_t)byte : digit_value(byte);
        if (base != 256 && byte == '_')
            continue;
        if ((byte == '\\' && !read_escape(scanner, &digit)) || *bits > UINT64_MAX / base)
            return false;
        *bits = *bits * base + digit;
    }
    return scanner->at > first && (base != 256 || hge_scan_accept(scanner, '\''));
}

static double float_from_bits(uint64_t bits, int width)
{
    const int fraction_bits = width == 16 ? 10 : (width == 32 ? 23 : 52),
              top = (1 << (width - 1 - fraction_bits)) - 1;
    const uint64_t one = (uint64_t)1 << fraction_bits;
    int exponent = (int)(bits >> fraction_bits & (uint64_t)top);
    if (exponent == top || bits >> (width - 1) > 1)
        return NAN;
    double size = ldexp((double)(bits % one + (exponent ? one : 0)),
                        (exponent ? exponent : 1) - top / 2 - fraction_bits);
    return bits >> (width - 1) ? -size : size;
}

static bool read_decimal(Scanner *scanner, double *number)
{
    char digits[128];
    size_t length = 0;
    for (; *scanner->at && strchr("0123456789._eE+-", *scanner->at) && length + 1 < sizeof digits;
         scanner->at++) {
        if (*scanner->at != '_')
            digits[length++] = *scanner->at;
    }
    digits[length] = '\0';
    const char *end = digits;
    return hge_parse_number(&end, number) && !*end;
}

static unsigned base_at(const char *text)
{
    if (*text == '\'')
        return 256;
    char mark = (char)(*text == '0' ? text[1] | 32 : 0);
    return mark == 'x' ? 16 : (mark == 'o' ? 8 : (mark == 'b' ? 2 : 10));
}

static bool read_signed(Scanner *scanner, DdlKind kind, int bits, double *number)
{
    bool negative = hge_scan_accept(scanner, '-');
    if (!negative)
        hge_scan_accept(scanner, '+');
    unsigned base = base_at(scanner->at);
    uint64_t pattern;
    if (base == 10 ? !read_decimal(scanner, number) : !read_bits(scanner, base, &pattern))
        return false;
    if (base != 10)
        *number = kind == DDL_FLOAT ? float_from_bits(pattern, bits) : (double)pattern;
    *number = negative ? -*number : *number;
    if (kind == DDL_FLOAT)
        return fabs(*number) <= (double)FLT_MAX;
    double span = ldexp(1, bits);
    return *number == floor(*number) && *number >= (kind == DDL_INT ? -span / 2 : 0) &&
           (*number < span || bits == 64);
}

bool hge_ddl_read_number(Scanner *scanner, DdlKind kind, int bits, double *number)
{
    hge_ddl_skip_filler(scanner);
    const Scanner start = *scanner;
    if (kind == DDL_BOOL &&
        ((*number = accept_word(scanner, "true")) != 0 || accept_word(scanner, "false")))
        return true;
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    const bool read = read_signed(scanner, kind, bits, number) && !is_letter(*scanner->at);
    if (!hge_attempt_end(&attempt) || read)
        return read;
    if (kind == DDL_BOOL || kind == DDL_FLOAT)
        return hge_scan_expected(&start, kind == DDL_BOOL ? "true or false" : "a finite number");
    return hge_scan_expected(&start, "a whole number that fits its type");
}
