// What the painters of COLR glyphs share. FreeType reads version 0 of that table for us. We read
// version 1 ourselves, as Debian 12's FreeType has it switched off, and older ones lack it.
#pragma once

#include "helpers/font/truetype/outline.h"

// A premultiplied colour of the face's first palette, or the text's, which is noted in `shape`.
uint32_t hge_palette_color(const Ink *ink, unsigned index, InkShape *shape);

// A place in the COLR table. Whatever lies beyond the table's end reads as 0.
typedef struct Colr {
    const uint8_t *table;
    size_t size;
    uint64_t at;
} Colr;

// These read a field and move past it.

static inline uint32_t colr_unsigned(Colr *colr, int bytes)
{
    uint32_t value = 0;
    for (; bytes > 0; bytes--, colr->at++)
        value = value << 8 | (colr->at < colr->size ? colr->table[colr->at] : 0);
    return value;
}

static inline float colr_length(Colr *colr)
{
    return (int16_t)colr_unsigned(colr, 2);
}

static inline hgeVector colr_point(Colr *colr)
{
    float x = colr_length(colr);
    return (hgeVector){x, colr_length(colr)};
}

// An F2DOT14.
static inline float colr_fraction(Colr *colr)
{
    return colr_length(colr) / 16384;
}

// Gives what an offset from `base` points to. An offset of 0 points to nothing but zeros.
static inline Colr colr_follow(Colr *colr, int bytes, Colr base)
{
    uint32_t offset = colr_unsigned(colr, bytes);
    base.at = offset ? base.at + offset : base.size;
    return base;
}

// A palette index and an alpha, as a premultiplied colour.
static inline uint32_t colr_color(Colr *colr, const Ink *ink, InkShape *shape)
{
    uint32_t color = hge_palette_color(ink, colr_unsigned(colr, 2), shape);
    return color_scaled(color, (uint32_t)(clamp_float(colr_fraction(colr), 0, 1) * 255 + 0.5f));
}

// The first byte of a paint. Most are followed by a variable twin, which is painted as its default.
enum {
    PAINT_LAYERS = 1,
    PAINT_SOLID = 2,
    PAINT_LINEAR = 4,
    PAINT_RADIAL = 6,
    PAINT_SWEEP = 8,
    PAINT_WITHIN_OUTLINE = 10,
    PAINT_OTHER_GLYPH = 11,
    PAINT_TRANSFORM = 12,
    PAINT_TRANSLATE = 14,
    PAINT_SCALE = 16, // these four are each followed by a form with a centre
    PAINT_SCALE_EVENLY = 20,
    PAINT_ROTATE = 24,
    PAINT_SKEW = 28,
    PAINT_COMPOSITE = 32
};

// Lays a gradient over all of a canvas, which may be NULL. `map` is from the gradient's own space.
void hge_paint_gradient(const Ink *ink, Colr paint, const Affine *map, const Canvas *canvas,
                        InkShape *shape);

// In the table's own order.
typedef enum Compositing {
    COMPOSITE_CLEAR,
    COMPOSITE_SRC,
    COMPOSITE_DEST,
    COMPOSITE_SRC_OVER,
    COMPOSITE_DEST_OVER,
    COMPOSITE_SRC_IN,
    COMPOSITE_DEST_IN,
    COMPOSITE_SRC_OUT,
    COMPOSITE_DEST_OUT,
    COMPOSITE_SRC_ATOP,
    COMPOSITE_DEST_ATOP,
    COMPOSITE_XOR,
    COMPOSITE_PLUS,
    COMPOSITE_SCREEN,
    COMPOSITE_OVERLAY,
    COMPOSITE_DARKEN,
    COMPOSITE_LIGHTEN,
    COMPOSITE_COLOR_DODGE,
    COMPOSITE_COLOR_BURN,
    COMPOSITE_HARD_LIGHT,
    COMPOSITE_SOFT_LIGHT,
    COMPOSITE_DIFFERENCE,
    COMPOSITE_EXCLUSION,
    COMPOSITE_MULTIPLY,
    COMPOSITE_HSL_HUE,
    COMPOSITE_HSL_SATURATION,
    COMPOSITE_HSL_COLOR,
    COMPOSITE_HSL_LUMINOSITY
} Compositing;

// Combines two premultiplied colours.
uint32_t hge_composite(Compositing mode, uint32_t source, uint32_t backdrop);

// As hge_paint_layers(), for version 1.
bool hge_paint_graph(const Ink *ink, const Canvas *canvas, InkShape *shape);
