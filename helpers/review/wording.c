#include "helpers/review/wording.h"

#include "helpers/markup/marks.h"
#include "hge/base/common.h"
#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <string.h>

bool hge_is_letter(uint32_t character)
{
    static const uint32_t others[][2] = {
        {0x00, 0x40},     {0x5B, 0x60},     {0x7B, 0xBF},      {0xD7, 0xD7},     {0xF7, 0xF7},
        {0x660, 0x66C},   {0x2000, 0x2BFF}, {0x3000, 0x303F},  {0xE000, 0xF8FF}, {0xFE00, 0xFE6F},
        {0xFEFF, 0xFF20}, {0xFFE0, 0xFFFF}, {0x1F000, 0x1FFFF}};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (character >= others[i][0] && character <= others[i][1])
            return false;
    }
    return true;
}

bool hge_is_spaced_letter(uint32_t character)
{
    const bool is_thai_or_lao = character >= 0xE00 && character <= 0xEFF;
    return hge_is_letter(character) && character < 0x2E80 && !is_thai_or_lao;
}

static bool is_white_space(uint32_t character)
{
    return character <= ' ' || character == 0xA0 || character == 0x3000;
}

// A choice has braces inside it.
static size_t placeholder_length(const char *text)
{
    if (*text != '{' ||
        !(hge_is_letter((unsigned char)text[1]) || is_digit(text[1]) || text[1] == '_'))
        return 0;
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '{') - (*at == '}');
        if (!depth)
            return (size_t)(at + 1 - text);
    }
    return 0;
}

// The length of the placeholder or conversion at the start of a text, or 0.
static size_t wildcard_at(const char *text, char *wildcard)
{
    *wildcard = ANY_TEXT;
    if (*text != '%')
        return placeholder_length(text);
    size_t length = 1 + strspn(text + 1, "0123456789$.-+#lhz");
    if (!text[length] || !strchr("scdiufgxX", text[length]))
        return 0;
    if (strchr("diufg", text[length]))
        *wildcard = ANY_NUMBER;
    return length + 1;
}

static void add_character(Wording *wording, const char *bytes, size_t length, uint32_t character)
{
    char small[4];
    const bool folds = hge_utf8_encode(hge_fold_case(character), small) == length;
    hge_buffer_add(&wording->exact, bytes, length);
    hge_buffer_add(&wording->folded, folds ? small : bytes, length);
    wording->has_letter |= hge_is_letter(character);
}

static bool fill(Wording *wording, const char *text, bool is_pattern, Offsets *offsets)
{
    hge_buffer_truncate(&wording->exact, 0);
    hge_buffer_truncate(&wording->folded, 0);
    wording->literal = 0;
    wording->has_letter = false;
    for (const char *at = text; *at;) {
        char wildcard;
        size_t length = is_pattern ? wildcard_at(at, &wildcard) : 0;
        if (length) {
            add_character(wording, &wildcard, 1, (unsigned char)wildcard);
            at += length;
            continue;
        }
        at += is_pattern && at[1] == at[0] && strchr("{}%", *at);
        const char *start = at;
        uint32_t character = hge_utf8_next(&at);
        if (is_white_space(character))
            continue;
        add_character(wording, start, (size_t)(at - start), character);
        wording->literal += (int)(at - start);
        for (; offsets && start < at; start++) {
            if (!ARRAY_PUSH(*offsets, (int)(start - text)))
                return false;
        }
    }
    return !wording->exact.failed && !wording->folded.failed;
}

bool hge_wording_set(Wording *wording, const char *text, bool is_pattern)
{
    char room[1024];
    Buffer plain = BUFFER_ON(room);
    bool is_set = hge_add_unmarked(&plain, text, ICON_TEXT) &&
                  fill(wording, hge_buffer_text(&plain), is_pattern, NULL);
    hge_buffer_free(&plain);
    return is_set;
}

bool hge_wording_set_traced(Wording *wording, const char *text, Offsets *offsets)
{
    offsets->count = 0;
    return fill(wording, text, false, offsets);
}

void hge_wording_free(Wording *wording)
{
    hge_buffer_free(&wording->exact);
    hge_buffer_free(&wording->folded);
}
