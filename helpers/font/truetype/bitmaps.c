// Glyphs that a face stores as bitmaps, as many emoji fonts and some pixel fonts do.
#include "helpers/font/truetype/outline.h"

#include <math.h>

// The smallest set of bitmaps that need not be enlarged, or else the largest.
static int best_strike(FT_Face glyphs, float em)
{
    int best = 0;
    for (int i = 1; i < glyphs->num_fixed_sizes; i++) {
        float size = (float)glyphs->available_sizes[i].y_ppem / 64;
        float best_size = (float)glyphs->available_sizes[best].y_ppem / 64;
        if (best_size < em ? size > best_size : size >= em && size < best_size)
            best = i;
    }
    return best;
}

static uint32_t texel_of(const FT_Bitmap *bitmap, int x, int y)
{
    const uint8_t *row = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
    if (bitmap->pixel_mode == FT_PIXEL_MODE_BGRA) {
        const uint8_t *at = row + (ptrdiff_t)4 * x;
        return hge_color_straight((uint32_t)at[3] << 24 | (uint32_t)at[2] << 16 |
                                  (uint32_t)at[1] << 8 | at[0]);
    }
    static const int depths[] = {[FT_PIXEL_MODE_MONO] = 1,
                                 [FT_PIXEL_MODE_GRAY] = 8,
                                 [FT_PIXEL_MODE_GRAY2] = 2,
                                 [FT_PIXEL_MODE_GRAY4] = 4};
    int depth = depths[bitmap->pixel_mode], full = (1 << depth) - 1;
    int cover = row[x * depth / 8] >> (8 - depth - x * depth % 8) & full;
    return (uint32_t)(cover * 255 / full) << 24 | 0xFFFFFF;
}

static bool load_bitmap(const Ink *ink, int strike)
{
    FT_Face glyphs = ink->face->glyphs;
    ink->face->loaded_size = 0;
    if (FT_Select_Size(glyphs, strike) != 0 || FT_Load_Glyph(glyphs, ink->id, FT_LOAD_COLOR) != 0 ||
        glyphs->glyph->format != FT_GLYPH_FORMAT_BITMAP)
        return false;
    const FT_Bitmap *bitmap = &glyphs->glyph->bitmap;
    return bitmap->width && bitmap->rows && bitmap->pitch > 0 &&
           (bitmap->pixel_mode == FT_PIXEL_MODE_BGRA ||
            (bitmap->pixel_mode >= FT_PIXEL_MODE_MONO &&
             bitmap->pixel_mode <= FT_PIXEL_MODE_GRAY4));
}

static uint32_t *texels_of(const FT_Bitmap *bitmap)
{
    int width = (int)bitmap->width, height = (int)bitmap->rows;
    uint32_t *texels = hge_alloc((size_t)width * (size_t)height, sizeof *texels);
    for (int y = 0; texels && y < height; y++) {
        for (int x = 0; x < width; x++)
            texels[(ptrdiff_t)y * width + x] = texel_of(bitmap, x, y);
    }
    return texels;
}

bool hge_paint_bitmap(const Ink *ink, const Canvas *canvas, uint32_t tint, InkShape *shape)
{
    const Face *face = ink->face;
    if (!FT_HAS_FIXED_SIZES(face->glyphs) || (FT_IS_SCALABLE(face->glyphs) && !face->has_colors))
        return false;
    int strike = best_strike(face->glyphs, fmaxf(ink->across, ink->down));
    float em = (float)face->glyphs->available_sizes[strike].y_ppem / 64;
    if (em <= 0 || !load_bitmap(ink, strike))
        return false;
    const FT_GlyphSlotRec *slot = face->glyphs->glyph;
    Affine map = hge_ink_transform(ink, em);
    float width = (float)slot->bitmap.width, height = (float)slot->bitmap.rows;
    *shape = (InkShape){.has_colors = slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA};
    tint = shape->has_colors ? 0xFFFFFFFF : tint;
    uint32_t *texels = canvas ? texels_of(&slot->bitmap) : NULL;
    // Bold is the bitmap painted twice, one of its pixels apart.
    for (int shift = 0; shift <= (face->thickening > 0); shift++) {
        Picture picture = {
            texels,
            (int)width,
            (int)width,
            (int)height,
            affine_apply(&map, (float)(slot->bitmap_left + shift), (float)slot->bitmap_top),
            {map.xx * width, map.yx * width},
            {-map.xy * height, -map.yy * height},
            {tint, tint, tint, tint},
            .is_smooth = face->has_colors || ink->down < em};
        shape->bounds = pixel_box_around(shape->bounds, hge_picture_bounds(&picture));
        if (texels)
            hge_picture_paint(&picture, canvas);
    }
    hge_free(texels);
    return true;
}
