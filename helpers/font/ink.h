// One glyph at one size in pixels, from any kind of font, and how to paint it.
// Its origin is the pen's place at the top of the line, and y runs down.
#pragma once

#include "helpers/font/canvas.h"
#include "hge/base/hash.h"

typedef struct Face Face;

// Bits to combine.
enum {
    EMPHASIS_BOLD = 1,
    EMPHASIS_ITALIC = 2,
    EMPHASIS_KINDS = 4
};

// How far a made-up italic leans, across for each unit up.
#define ITALIC_SLANT 0.2f

typedef struct Ink {
    // A TrueType glyph has a face and a bitmap font's has a sprite. The built-in font's has
    // neither.
    Face *face;
    const hgeSprite *sprite;
    uint32_t id;       // in the face, or among the built-in font's strokes
    unsigned emphasis; // not for a face, which is bold or italic itself
    uint32_t color;    // of the text, for the parts of a colour glyph that take it

    // Pixels to the em of a face, to a line of the built-in font, or to a unit of a sprite.
    float across, down;
    float baseline; // whole pixels below the origin
    float turn;     // clockwise about the origin, in radians
    bool is_pixel_art, is_smooth;
} Ink;

typedef struct InkShape {
    PixelBox bounds;
    bool has_colors;       // of its own, as an emoji does, which the text's colour leaves alone
    bool takes_text_color; // although it has some of its own
} InkShape;

InkShape hge_ink_shape(const Ink *ink);

// `tint` is opaque. It is the colour of a plain glyph, and multiplies a sprite's texels.
void hge_ink_paint(const Ink *ink, const Canvas *canvas, uint32_t tint);

// The same for the built-in font alone.
PixelBox hge_strokes_bounds(const Ink *ink);
void hge_strokes_paint(const Ink *ink, const Canvas *canvas, uint32_t tint);

// Whether the corners differ in colour. Those colours are then part of the sprite's ink.
static inline bool has_gradient(const hgeSprite *sprite)
{
    const uint32_t *color = sprite->color;
    return color[0] != color[1] || color[0] != color[2] || color[0] != color[3];
}

// Tells one sprite's ink from another's.
uint64_t hge_hash_sprite(uint64_t hash, const hgeSprite *sprite);
