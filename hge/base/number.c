#include "hge/base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *read_exponent(const char *text, long *exponent)
{
    if (*text != 'e' && *text != 'E')
        return text;
    const char *at = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!is_digit(*at))
        return text;
    long size = 0;
    for (; is_digit(*at); at++)
        size = size < 100000 ? size * 10 + (*at - '0') : size;
    *exponent += text[1] == '-' ? -size : size;
    return at;
}

bool hge_parse_number(const char **text, double *value)
{
    // strtod rounds correctly but expects the locale's decimal point, so it is given none.
    enum {
        KEPT_DIGITS = 40
    };
    char plain[KEPT_DIGITS + 32] = "0";
    size_t length = 1;
    long exponent = 0;
    bool has_digit = false, in_fraction = false;
    const char *at = *text + (**text == '-' || **text == '+');
    for (; is_digit(*at) || (*at == '.' && !in_fraction); at++) {
        if (*at == '.') {
            in_fraction = true;
            continue;
        }
        has_digit = true;
        exponent -= in_fraction;
        if (length == KEPT_DIGITS)
            exponent++;
        else if (length > 1 || *at != '0')
            plain[length++] = *at;
    }
    if (!has_digit)
        return false;
    at = read_exponent(at, &exponent);
    snprintf(plain + length, sizeof plain - length, "e%ld", exponent);
    double size = strtod(plain, NULL);
    if (!isfinite(size))
        return false;
    *value = **text == '-' ? -size : size;
    *text = at;
    return true;
}

bool hge_parse_int(const char **text, int low, int high, int *value)
{
    const char *at = *text;
    double number;
    if (!hge_parse_number(&at, &number) || number < low || number > high || number != floor(number))
        return false;
    *value = (int)number;
    *text = at;
    return true;
}

bool hge_parse_hex(const char **text, uint32_t *value)
{
    size_t length = strspn(*text, "0123456789abcdefABCDEF");
    if (length == 0 || length > 8)
        return false;
    *value = 0;
    for (; length > 0; length--, ++*text)
        *value =
            *value << 4 | (uint32_t)(is_digit(**text) ? **text - '0' : (**text | 32) - 'a' + 10);
    return true;
}

// Replaces the locale's decimal point, which may be several bytes long.
static void use_full_stop(char *number)
{
    char *point = number + strspn(number, "-0123456789");
    size_t length = strcspn(point, "0123456789e");
    if (length && is_digit(point[length])) {
        *point = '.';
        memmove(point + 1, point + length, strlen(point + length) + 1);
    }
}

bool hge_buffer_add_float(Buffer *buffer, float value)
{
    char number[40];
    for (int digits = 6; digits <= 9; digits++) {
        snprintf(number, sizeof number, "%.*g", digits, (double)value);
        use_full_stop(number);
        const char *at = number;
        double read_back;
        if (hge_parse_number(&at, &read_back) && (float)read_back == value)
            break;
    }
    return hge_buffer_add_string(buffer, number);
}
