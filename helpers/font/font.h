// A font's insides.
#pragma once

#include "helpers/font/faces.h"
#include "helpers/font/font_file.h"

#include <hge/text.h>

typedef enum FontKind {
    FONT_HGE,
    FONT_BMFONT,
    FONT_BUILT_IN,
    FONT_TRUETYPE
} FontKind;

typedef struct Glyph {
    uint32_t character;
    int index;              // of its sprite, and of a built-in glyph's strokes
    float pre, width, post; // its advance is their sum
} Glyph;

struct hgeFont {
    FontKind kind;
    hgeFontOptions options;
    hgeFontStyle style;
    uint32_t serial; // changes with the font's files, and is never the same as another font's

    // A TrueType font has only this.
    Faces *faces;

    float height, baseline;
    ARRAY(Glyph) glyphs; // in order of character, once finished
    uint16_t latin[256]; // an index into them plus 1, or 0
    Kernings kernings;
    ARRAY(hgeTexture) textures;
    hgeSprite *sprites; // the built-in font has none until the game asks for one
    float baked_scale;  // the pixel scale that those were painted for
    bool has_lent_sprites;
    char *filename;
    hgeFont *replaced; // what it was before a reload, if it had lent any sprites
};

hgeFont *hge_font_new(FontKind kind);
uint32_t hge_font_next_serial(void);
void hge_font_free_textures(hgeFont *font);

// A TrueType font of another height, which shares the first one's fallbacks. NULL for other kinds.
hgeFont *hge_font_with_height(const hgeFont *font, float height);

// Sorts and indexes the glyphs. No character may be there twice.
void hge_font_finish(hgeFont *font);

// NULL if the font lacks it.
const Glyph *hge_font_glyph(const hgeFont *font, uint32_t character);

// What a character of a text is drawn as. NULL if there is nothing to draw for it.
const Glyph *hge_font_glyph_shown(const hgeFont *font, uint32_t character);

// Whether a character is drawn as something else because the font lacks it.
bool hge_font_lacks(const hgeFont *font, uint32_t character);

// Takes one character of a text.
uint32_t hge_font_next_character(const hgeFont *font, const char **text);

// What to add to the advance of the first of two neighbours.
float hge_font_kerning(const hgeFont *font, uint32_t first, uint32_t second);

// Where a line in one of HGE's fonts or the built-in one may be broken.
static inline bool is_space_in(const hgeFont *font, uint32_t character)
{
    return character == ' ' || (character == '\t' && font->kind == FONT_BUILT_IN);
}

FontSize hge_font_size(const hgeFont *font);

// Reports a size that no font can have. `what` is "height" or "em".
bool hge_check_font_size(float size, const char *what);

// Gives every sprite the style's colour, depth and blend mode.
void hge_font_restyle_sprites(hgeFont *font);

// Gives the built-in font sprites, and a texture for them that suits the screen.
void hge_built_in_bake(hgeFont *font);

// Whether the game has changed a glyph's sprite in more than its colour.
bool hge_built_in_is_altered(const hgeFont *font, const Glyph *glyph);
