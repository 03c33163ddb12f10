// A font's insides.
#pragma once

#include "helpers/font/face.h"

#include <hge/text.h>

typedef struct Glyph {
    uint32_t character;
    hgeSprite sprite;
    float pre, width, post; // its advance is their sum
} Glyph;

struct hgeFont {
    ARRAY(Glyph) glyphs; // in order of character, once finished
    int latin[256];      // an index into them plus 1, or 0
    hgeTexture texture;
    float height;
    bool raw_bytes;
    hgeFontStyle style;
    unsigned revision;
    bool has_lent_sprites;
    hgeFont *replaced; // what it was before a reload, if it had lent any
    bool mipmap;
    Faces *faces;     // for a TrueType font, which has no glyphs here
    hgeText *scratch; // and is drawn through this
    bool built_in;
    float baked_scale; // the pixel scale that a built-in font's texture was drawn for
};

hgeFont *hge_font_new(void);

// Sorts and indexes the glyphs. No character may be there twice.
void hge_font_finish(hgeFont *font);

// NULL if the font lacks it.
Glyph *hge_font_glyph(const hgeFont *font, uint32_t character);

// Takes one character of a text. NULL if there is nothing to draw for it.
const Glyph *hge_font_next_glyph(const hgeFont *font, const char **text);

// Whether a line in a bitmap font or the built-in one may be broken at this byte.
static inline bool is_space_in(const hgeFont *font, char byte)
{
    return byte == ' ' || (byte == '\t' && font->built_in);
}

// How many places there are in a game unit for a glyph to stand, given the font's texels in one.
float hge_font_grid(const hgeFont *font, float texels);

// Reports a height that no font can have.
bool hge_check_font_height(float height);

// Draws a built-in font's texture, if it has none that suits the screen.
void hge_font_bake(hgeFont *font);
