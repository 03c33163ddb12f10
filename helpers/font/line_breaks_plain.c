// The common cases of Unicode's rules: after spaces and hyphens, and between the characters of
// Chinese, Japanese and Korean, but never before closing punctuation or after opening punctuation.
#include "helpers/font/line_breaks.h"

static bool is_among(uint32_t character, const uint_least32_t *set)
{
    while (*set && *set != character)
        set++;
    return *set;
}

static bool needs_no_spaces(uint32_t character)
{
    return is_within(character, 0x2E80, 0xA4CF) || is_within(character, 0xAC00, 0xD7A3) ||
           is_within(character, 0xF900, 0xFAFF) || is_within(character, 0xFF01, 0xFF9F) ||
           is_within(character, 0x20000, 0x3FFFF);
}

static bool never_starts_a_line(uint32_t character)
{
    return is_among(character,
                    U" !),./:;?]}、。〉》」』】〕〗！），．：；？］｝｡｣､・ゝゞヽヾ々\u3000");
}

// These stay with what is before them, unless that is a space.
static bool clings(uint32_t character)
{
    return is_within(character, 0x300, 0x36F) || is_within(character, 0xFE00, 0xFE0F) ||
           is_among(character, U"%-\"'’”»…‥ー～〜％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
                               U"\u00A0\u200D\u202F\u2060\u3099\u309A");
}

static bool never_ends_a_line(uint32_t character)
{
    return is_among(character, U"$([{\"'‘“«〈《「『【〔〖（［｛｢￥\u00A0\u200D\u202F\u2060");
}

static bool may_break_between(uint32_t before, uint32_t after)
{
    if (never_starts_a_line(after))
        return false;
    if (is_among(before, U" \u200B\u3000"))
        return true;
    if (clings(after) || never_ends_a_line(before))
        return false;
    if (is_among(before, U"-/‐–—\u00AD"))
        return !is_within(after, '0', '9');
    return needs_no_spaces(before) || needs_no_spaces(after);
}

void hge_find_unicode_breaks(const uint32_t *characters, int count, char *allowed)
{
    for (int i = 0; i < count; i++)
        allowed[i] = (char)(i + 1 == count || may_break_between(characters[i], characters[i + 1]));
}
