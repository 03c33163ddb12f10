// A face's glyphs as shapes on a canvas.
#pragma once

#include "helpers/font/truetype/face.h"

// A point lands at (xx * x + xy * y + dx, yx * x + yy * y + dy).
typedef struct Affine {
    float xx, xy, dx;
    float yx, yy, dy;
} Affine;

static inline hgeVector affine_apply(const Affine *map, float x, float y)
{
    return (hgeVector){map->xx * x + map->xy * y + map->dx, map->yx * x + map->yy * y + map->dy};
}

// From a glyph's own space, in which y runs up and an em is `em` long, to the ink's pixels.
Affine hge_ink_transform(const Ink *ink, float em);

// Moves an outline that FreeType has loaded into pixels, and gives the ones that it touches.
PixelBox hge_outline_place(FT_Outline *outline, const Affine *map);

// Paints a placed outline in a premultiplied colour. With `is_hard`, no pixel is partly covered.
void hge_outline_fill(FT_Outline *outline, const Canvas *canvas, uint32_t color, bool is_hard);

// Each of these is false if the glyph is not of its kind. Otherwise it sets the shape, and paints
// the glyph unless `canvas` is NULL.

// A COLR glyph: outlines that are filled with colours and gradients.
bool hge_paint_layers(const Ink *ink, const Canvas *canvas, InkShape *shape);

// A CBDT, sbix or EBDT glyph: a bitmap in one of a few sizes.
bool hge_paint_bitmap(const Ink *ink, const Canvas *canvas, uint32_t tint, InkShape *shape);
