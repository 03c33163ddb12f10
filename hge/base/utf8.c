#include "hge/base/utf8.h"

static bool is_character(uint32_t code)
{
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

size_t hge_utf8_decode(const char *text, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return 0;
    size_t length = bytes[0] < 0xE0 ? 2 : (bytes[0] < 0xF0 ? 3 : 4);
    uint32_t code = bytes[0] & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3Fu);
    }
    if (code < smallest[length] || !is_character(code))
        return 0;
    *character = code;
    return length;
}

uint32_t hge_utf8_next(const char **text)
{
    uint32_t character;
    size_t length = hge_utf8_decode(*text, &character);
    *text += length ? length : 1;
    return character;
}

size_t hge_utf8_encode(uint32_t character, char bytes[4])
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    uint32_t code = is_character(character) ? character : 0xFFFD;
    size_t length = code < 0x80 ? 1 : (code < 0x800 ? 2 : (code < 0x10000 ? 3 : 4));
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(lead[length] | code);
    return length;
}

const char *hge_after_prefix(const char *text, const char *prefix)
{
    while (*prefix) {
        if (hge_fold_case(hge_utf8_next(&text)) != hge_fold_case(hge_utf8_next(&prefix)))
            return NULL;
    }
    return text;
}

bool hge_equal_ignoring_case(const char *a, const char *b)
{
    const char *rest = hge_after_prefix(a, b);
    return rest && !*rest;
}
