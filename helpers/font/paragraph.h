// One paragraph's characters, and the glyphs that they become.
#pragma once

#include "hge/base/memory.h"

enum {
    SOFT_HYPHEN = 0xAD,
    ZERO_WIDTH_SPACE = 0x200B,
    ZERO_WIDTH_JOINER = 0x200D,
    TEXT_SELECTOR = 0xFE0E,
    EMOJI_SELECTOR = 0xFE0F,
    ICON_CHARACTER = 0xFFFC
};

// Whether a line may end after a character.
enum {
    BREAK_NEVER,
    BREAK_ALLOWED,
    BREAK_IF_NEEDED // inside a word, and so only where the line has no better place
};

typedef struct Letter {
    int offset; // in the text
    uint8_t emphasis;
    bool is_icon;
} Letter;

// The arrays have `count` items. The letters have one more, whose offset is the paragraph's end.
typedef struct Paragraph {
    int count;
    ARRAY(uint32_t) characters;
    ARRAY(Letter) letters;
    ARRAY(char) breaks;
} Paragraph;

// A glyph in a line. Lengths are in game units, before the font's style.
typedef struct Placed {
    uint32_t id;    // in its face; for the other fonts an index of their glyphs, or NO_GLYPH
    int start, end; // the bytes of its character
    int character;  // which of the text's characters that is
    float advance, shift_x, shift_y;
    float x; // in its line
    uint16_t face;
    uint8_t level; // odd for right to left
    uint8_t emphasis;
    uint8_t break_after;
    bool is_space, is_soft_hyphen, is_icon, is_missing;
    bool is_joined; // of a script whose letters touch, which tracking would pull apart
} Placed;

#define NO_GLYPH UINT32_MAX

typedef ARRAY(Placed) PlacedGlyphs;

static inline bool is_within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static inline bool is_control_character(uint32_t character)
{
    return character < ' ' || is_within(character, 0x7F, 0x9F);
}

// Two of these letters make a flag.
static inline bool is_regional_indicator(uint32_t character)
{
    return is_within(character, 0x1F1E6, 0x1F1FF);
}

static inline bool is_skin_tone(uint32_t character)
{
    return is_within(character, 0x1F3FB, 0x1F3FF);
}

// These spell out the flag of a part of a country, such as Wales.
static inline bool is_emoji_tag(uint32_t character)
{
    return is_within(character, 0xE0020, 0xE007F);
}

static inline bool is_hangul(uint32_t character)
{
    return is_within(character, 0xAC00, 0xD7FF) || is_within(character, 0x1100, 0x11FF) ||
           is_within(character, 0x3130, 0x318F);
}

// Whether it is shown as an emoji unless a selector follows (Unicode's Emoji_Presentation).
bool hge_is_emoji(uint32_t character);
