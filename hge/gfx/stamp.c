// The path that every sprite takes into the draw list.
#include "hge/gfx/draw_list.h"
#include "hge/gfx/paint.h"

#include <math.h>
#include <stdlib.h>

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef int64_t Halves __attribute__((vector_size(16)));

ALWAYS_INLINE bool all_set(Ints mask)
{
    return (((Halves)mask)[0] & ((Halves)mask)[1]) == -1;
}

// False for NaN.
ALWAYS_INLINE Ints within(Floats values, float limit)
{
    return (Floats)((Ints)values & INT32_MAX) <= limit;
}

// Adding 1.5 * 2^23 leaves the nearest whole number in a float's low bits.
ALWAYS_INLINE Ints round_to_ints(Floats values)
{
    return (Ints)(values + 12582912.0f) - 0x4B400000;
}

static void find_corners(const hgeStamp *stamp, Corner corners[4])
{
    for (int i = 0; i < 4; i++) {
        float u = i == 1 || i == 2 ? stamp->right : stamp->left;
        float v = i < 2 ? stamp->top : stamp->bottom;
        corners[i] =
            hge_corner_from((hgeVertex){stamp->x[i], stamp->y[i], stamp->z, stamp->color, u, v});
    }
}

NEVER_INLINE static void paint_as_triangles(Paint paint, const hgeStamp *stamp)
{
    Corner corners[4];
    find_corners(stamp, corners);
    hge_paint_quad(&paint, corners);
}

NEVER_INLINE static void show_to_witness(Paint paint, const hgeStamp *stamp)
{
    Corner corners[4];
    find_corners(stamp, corners);
    hge_witness_triangle(&paint, &corners[0], &corners[1], &corners[2]);
    hge_witness_triangle(&paint, &corners[2], &corners[3], &corners[0]);
}

NEVER_INLINE static void choose_level(SpriteRecord *sprite, const Texture *texture)
{
    Run across = {sprite->x1 - sprite->x0, sprite->y1 - sprite->y0, sprite->right - sprite->left,
                  0};
    Run down = {sprite->x3 - sprite->x0, sprite->y3 - sprite->y0, 0, sprite->bottom - sprite->top};
    sprite->style |= hge_level_style(texture, across, down);
}

// A pixel whose centre is on a sprite's edge, or within rounding of it, must not take its nearest
// texel from the next picture in the sheet. The run is that of the side from `first` to `last`.
static void keep_inside(float *first, float *last, int run_x, int run_y)
{
    const float bias = 2 * (float)NEAREST_BIAS;
    float texels = *last - *first, length = (float)max_int(abs(run_x), abs(run_y));
    if ((run_x && run_y) || fabsf(texels) * SUBPIXELS != length) {
        float inset =
            copysignf(fminf(bias + fabsf(texels) * 4 / length, fabsf(texels) / 2), texels);
        *first += inset;
        *last -= inset;
    } else if (texels * (float)(run_x + run_y) < 0) { // at its own size, only a mirror image strays
        *first -= bias;
        *last -= bias;
    }
}

NEVER_INLINE static void keep_nearest_inside(SpriteRecord *sprite)
{
    keep_inside(&sprite->left, &sprite->right, sprite->x1 - sprite->x0, sprite->y1 - sprite->y0);
    keep_inside(&sprite->top, &sprite->bottom, sprite->x3 - sprite->x0, sprite->y3 - sprite->y0);
}

void hgeGfx_RenderStamp(const hgeStamp *stamp)
{
    Paint paint;
    if (!stamp || !paint_make(&paint, stamp->texture, stamp->blend))
        return;
    Floats game_x = {stamp->x[0], stamp->x[1], stamp->x[2], stamp->x[3]};
    Floats game_y = {stamp->y[0], stamp->y[1], stamp->y[2], stamp->y[3]};
    Floats texels = {stamp->left, stamp->top, stamp->right, stamp->bottom};
    const Affine *to = &hge_pass.to_subpixels;
    Floats exact_x = to->xx * game_x + to->xy * game_y + to->dx;
    Floats exact_y = to->yx * game_x + to->yy * game_y + to->dy;
    bool in_range = all_set(within(exact_x, GUARD_BAND) & within(exact_y, GUARD_BAND) &
                            within(texels, FARTHEST_TEXEL));
    if (!in_range || !(stamp->z >= 0 && stamp->z <= 1)) {
        paint_as_triangles(paint, stamp);
        return;
    }

    Ints x = round_to_ints(exact_x), y = round_to_ints(exact_y);
    const Box *visible = &hge_pass.visible;
    Ints seen =
        (x > visible->left) & (x < visible->right) & (y > visible->top) & (y < visible->bottom);
    if (!all_set(seen) && (all_set(x <= visible->left) || all_set(x >= visible->right) ||
                           all_set(y <= visible->top) || all_set(y >= visible->bottom)))
        return;
    uint32_t skew_x = (uint32_t)(x[2] - (x[1] + x[3] - x[0]) + MAX_SKEW);
    uint32_t skew_y = (uint32_t)(y[2] - (y[1] + y[3] - y[0]) + MAX_SKEW);
    if (skew_x > 2 * MAX_SKEW || skew_y > 2 * MAX_SKEW) {
        paint_as_triangles(paint, stamp);
        return;
    }

    if (paint_is_witnessed(&paint))
        show_to_witness(paint, stamp);
    SpriteRecord *sprite = list_add_sprite(paint.texture, paint.mode);
    if (!sprite)
        return;
    uint32_t style = paint.style | paint_slot_style(&paint) | skew_x << STYLE_SKEW_X_SHIFT |
                     skew_y << STYLE_SKEW_Y_SHIFT;
    *sprite =
        (SpriteRecord){x[0],      y[0],      x[1],      y[1],         x[3],     y[3], texels[0],
                       texels[1], texels[2], texels[3], stamp->color, stamp->z, style};
    if (paint.texture && paint.texture->levels > 1)
        choose_level(sprite, paint.texture);
    if (paint.texture && (style & STYLE_NEAREST))
        keep_nearest_inside(sprite);
}
