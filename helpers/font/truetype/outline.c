// Painting a face's plain glyphs, and handing the others on.
#include "helpers/font/truetype/outline.h"

#include FT_OUTLINE_H

#include <math.h>

// In pixels to the em. Hinting moves edges by a part of a pixel, which only small text needs.
#define SMALLEST_HINTED 4.0f
#define LARGEST_HINTED 256.0f

#define FARTHEST_POINT 1.2e5f // pixels; FreeType refuses an outline that reaches much farther

Affine hge_ink_transform(const Ink *ink, float em)
{
    float across = ink->across / em, down = ink->down / em;
    hgeVector x = hgeVector_Rotate((hgeVector){across, 0}, ink->turn);
    hgeVector y = hgeVector_Rotate(
        (hgeVector){ink->face->is_slanted ? across * ITALIC_SLANT : 0, -down}, ink->turn);
    hgeVector origin = hgeVector_Rotate((hgeVector){0, ink->baseline}, ink->turn);
    return (Affine){x.x, y.x, origin.x, x.y, y.y, origin.y};
}

static FT_Pos in_64ths(float pixels)
{
    return lrintf(clamp_float(pixels, -FARTHEST_POINT, FARTHEST_POINT) * 64);
}

PixelBox hge_outline_place(FT_Outline *outline, const Affine *map)
{
    for (int i = 0; i < outline->n_points; i++) {
        FT_Vector *point = &outline->points[i];
        hgeVector placed = affine_apply(map, (float)point->x, (float)point->y);
        *point = (FT_Vector){in_64ths(placed.x), in_64ths(placed.y)};
    }
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    return hge_pixel_box_of(hgeRect_Make((float)box.xMin / 64, (float)box.yMin / 64,
                                         (float)box.xMax / 64, (float)box.yMax / 64));
}

typedef struct Fill {
    const Canvas *canvas;
    uint32_t color;
    bool is_hard;
} Fill;

static void fill_spans(int y, int count, const FT_Span *spans, void *user)
{
    const Fill *fill = user;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        uint32_t cover = fill->is_hard ? (span->coverage >= 128) * 255u : span->coverage;
        uint32_t color = color_scaled(fill->color, cover);
        uint32_t *pixels = fill->canvas->pixels + (ptrdiff_t)y * fill->canvas->pitch + span->x;
        for (int x = 0; x < span->len; x++)
            pixels[x] = color_over(color, pixels[x]);
    }
}

// A span's x has only 16 bits, so the outline is moved to the canvas's own corner.
void hge_outline_fill(FT_Outline *outline, const Canvas *canvas, uint32_t color, bool is_hard)
{
    const PixelBox *box = &canvas->box;
    FT_Outline_Translate(outline, -64L * box->left, -64L * box->top);
    FT_Raster_Params params = {.flags =
                                   FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                               .gray_spans = fill_spans,
                               .user = &(Fill){canvas, color, is_hard},
                               .clip_box = {0, 0, box->right - box->left, box->bottom - box->top}};
    FT_Outline_Render(hge_freetype(), outline, &params);
}

// Returns the length of an em in the outline's units, or 0 on failure.
static float load_outline(const Ink *ink)
{
    Face *face = ink->face;
    long size = lrintf(clamp_float(ink->down, SMALLEST_HINTED, LARGEST_HINTED) * 64);
    bool is_hinted =
        ink->down >= SMALLEST_HINTED && ink->down <= LARGEST_HINTED && face->pixels_per_em == 0;
    if (size != face->loaded_size)
        face->loaded_size = FT_Set_Char_Size(face->glyphs, 0, size, 72, 72) == 0 ? size : 0;
    const FT_Int32 how =
        (FT_Int32)(FT_LOAD_NO_BITMAP | (is_hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_SCALE));
    if (!face->loaded_size || FT_Load_Glyph(face->glyphs, ink->id, how) != 0 ||
        face->glyphs->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return 0;
    return is_hinted ? (float)size : face->units_per_em;
}

static InkShape paint_outline(const Ink *ink, const Canvas *canvas, uint32_t tint)
{
    const Face *face = ink->face;
    float em = load_outline(ink);
    FT_Outline *outline = &face->glyphs->glyph->outline;
    if (em == 0)
        return (InkShape){0};
    bool is_hard = ink->is_pixel_art && face->pixels_per_em > 0;
    if (is_hard)
        hge_snap_to_pixel_grid(outline, em / face->pixels_per_em);
    // Thickening only sideways keeps the height that hinting has fitted to the pixels.
    if (face->thickening > 0)
        FT_Outline_EmboldenXY(outline, lrintf(face->thickening * em), 0);
    Affine map = hge_ink_transform(ink, em);
    InkShape shape = {.bounds = hge_outline_place(outline, &map)};
    if (canvas)
        hge_outline_fill(outline, canvas, tint, is_hard);
    return shape;
}

static InkShape paint(const Ink *ink, const Canvas *canvas, uint32_t tint)
{
    InkShape shape = {0};
    if (hge_paint_bitmap(ink, canvas, tint, &shape) ||
        (ink->face->has_colors && hge_paint_layers(ink, canvas, &shape)))
        return shape;
    return paint_outline(ink, canvas, tint);
}

InkShape hge_face_ink_shape(const Ink *ink)
{
    return paint(ink, NULL, 0);
}

void hge_face_ink_paint(const Ink *ink, const Canvas *canvas, uint32_t tint)
{
    paint(ink, canvas, tint);
}
