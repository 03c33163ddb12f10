// Unicode's rules for breaking lines, with what they leave to each language, and emoji.
#include "helpers/font/line_breaks.h"

#include "hge/base/common.h"

enum {
    AN_IDEOGRAPH = 0x4E00,
    AN_ACCENT = 0x0301,
    LIBRARY_END_MARK = 0xFFFF // libunibreak takes it for the end of the text, and aborts
};

static ARRAY(uint32_t) stand_ins;

void hge_line_breaks_free(void)
{
    ARRAY_FREE(stand_ins);
}

bool hge_is_emoji(uint32_t character)
{
    // Past U+1F300 the few that default to text are included: they too look best in colour.
    static const uint32_t ranges[][2] = {
        {0x231A, 0x231B},   {0x23E9, 0x23EC},   {0x23F0, 0x23F0},   {0x23F3, 0x23F3},
        {0x25FD, 0x25FE},   {0x2614, 0x2615},   {0x2648, 0x2653},   {0x267F, 0x267F},
        {0x2693, 0x2693},   {0x26A1, 0x26A1},   {0x26AA, 0x26AB},   {0x26BD, 0x26BE},
        {0x26C4, 0x26C5},   {0x26CE, 0x26CE},   {0x26D4, 0x26D4},   {0x26EA, 0x26EA},
        {0x26F2, 0x26F3},   {0x26F5, 0x26F5},   {0x26FA, 0x26FA},   {0x26FD, 0x26FD},
        {0x2705, 0x2705},   {0x270A, 0x270B},   {0x2728, 0x2728},   {0x274C, 0x274C},
        {0x274E, 0x274E},   {0x2753, 0x2755},   {0x2757, 0x2757},   {0x2795, 0x2797},
        {0x27B0, 0x27B0},   {0x27BF, 0x27BF},   {0x2B1B, 0x2B1C},   {0x2B50, 0x2B50},
        {0x2B55, 0x2B55},   {0x1F004, 0x1F004}, {0x1F0CF, 0x1F0CF}, {0x1F18E, 0x1F18E},
        {0x1F191, 0x1F19A}, {0x1F1E6, 0x1F251}, {0x1F300, 0x1F64F}, {0x1F680, 0x1F6FF},
        {0x1F7E0, 0x1F7F0}, {0x1F90C, 0x1F9FF}, {0x1FA70, 0x1FAFF}};
    for (int i = 0; i < COUNT_OF(ranges) && character >= ranges[i][0]; i++) {
        if (character <= ranges[i][1])
            return true;
    }
    return false;
}

// Old versions of libunibreak know few emoji, and abort on a flag. So an emoji, or an icon, is
// shown to the rules as an ideograph, and the rest of its sequence as accents on that.
static void choose_stand_ins(const uint32_t *characters, int count)
{
    bool in_emoji = false, has_half_flag = false;
    for (int i = 0; i < count; i++) {
        uint32_t character = characters[i];
        bool ends_flag = has_half_flag && is_regional_indicator(character);
        bool continues =
            in_emoji && (ends_flag || is_skin_tone(character) || is_emoji_tag(character) ||
                         character == EMOJI_SELECTOR || character == ZERO_WIDTH_JOINER ||
                         characters[i - 1] == ZERO_WIDTH_JOINER);
        bool is_picked = character > 0x7F && i + 1 < count &&
                         (characters[i + 1] == EMOJI_SELECTOR || is_skin_tone(characters[i + 1]));
        in_emoji = continues || is_picked || character == ICON_CHARACTER || hge_is_emoji(character);
        has_half_flag = is_regional_indicator(character) && !ends_flag;
        const bool stands_alone = in_emoji || character == LIBRARY_END_MARK;
        stand_ins.items[i] = continues ? AN_ACCENT : (stands_alone ? AN_IDEOGRAPH : character);
    }
}

static bool is_thai(uint32_t character)
{
    return is_within(character, 0x0E01, 0x0E3A) || is_within(character, 0x0E40, 0x0E4E);
}

// Lao, Burmese and Khmer have no spaces between words either, and we have no dictionary for them.
static bool needs_a_dictionary(uint32_t character)
{
    return is_thai(character) || is_within(character, 0x0E81, 0x0EDF) ||
           is_within(character, 0x1000, 0x1049) || is_within(character, 0x1780, 0x17D3);
}

// These vowels are written before the consonant that they belong to.
static bool leads_a_syllable(uint32_t character)
{
    return is_within(character, 0x0E40, 0x0E44) || is_within(character, 0x0EC0, 0x0EC4);
}

static void break_between_words(const uint32_t *characters, int count, char *breaks)
{
    for (int i = 0; i + 1 < count; i++) {
        if (needs_a_dictionary(characters[i]) && needs_a_dictionary(characters[i + 1]))
            breaks[i] = leads_a_syllable(characters[i]) ? BREAK_NEVER : BREAK_IF_NEEDED;
    }
    for (int first = 0, end = 0; first < count; first = ++end) {
        while (end < count && is_thai(characters[end]))
            end++;
        if (end - first > 1)
            hge_find_thai_words(characters + first, end - first, breaks + first);
    }
}

// Unicode lets Korean break between any two syllables, but games keep a word whole, together with
// the digits, Latin letters, icons and closing punctuation that are written onto it.
static void keep_korean_words_whole(const uint32_t *characters, int count, char *breaks)
{
    for (int i = 0; i + 1 < count; i++) {
        uint32_t before = characters[i], after = characters[i + 1];
        bool parts_words = before == ' ' || before == ZERO_WIDTH_SPACE || before == '-' ||
                           before == 0x3000 || before == SOFT_HYPHEN;
        if (breaks[i] && !parts_words && (is_hangul(before) || is_hangul(after)))
            breaks[i] = BREAK_IF_NEEDED;
    }
}

bool hge_find_line_breaks(Paragraph *paragraph)
{
    int count = paragraph->count;
    if (!ARRAY_RESERVE(stand_ins, count))
        return false;
    const uint32_t *characters = paragraph->characters.items;
    choose_stand_ins(characters, count);
    hge_find_unicode_breaks(stand_ins.items, count, paragraph->breaks.items);
    break_between_words(characters, count, paragraph->breaks.items);
    keep_korean_words_whole(characters, count, paragraph->breaks.items);
    return true;
}
