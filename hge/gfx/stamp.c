// The path that every sprite takes into the draw list.
#include "hge/gfx/draw_list.h"
#include "hge/gfx/paint.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef int64_t Halves __attribute__((vector_size(16)));

ALWAYS_INLINE bool all_set(Ints mask)
{
#ifdef __SSE__
    return _mm_movemask_ps((__m128)mask) == 15;
#else
    return (((Halves)mask)[0] & ((Halves)mask)[1]) == -1;
#endif
}

ALWAYS_INLINE Floats magnitudes(Floats values)
{
    return (Floats)((Ints)values & INT32_MAX);
}

// From left, top, right and bottom to right, bottom, left and top.
ALWAYS_INLINE Floats opposites(Floats edges)
{
    return (Floats){edges[2], edges[3], edges[0], edges[1]};
}

// False for NaN.
ALWAYS_INLINE Ints within(Floats values, float limit)
{
    return magnitudes(values) <= limit;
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

static Region region_of(const hgeStamp *stamp)
{
    return (Region){stamp->left, stamp->top, stamp->right, stamp->bottom};
}

NEVER_INLINE static void paint_as_triangles(Paint paint, const hgeStamp *stamp, bool is_bounded)
{
    const Region region = region_of(stamp);
    paint.region = is_bounded ? &region : NULL;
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

// Whether a renderer, which finds a sprite's bounds from its rectangle, arrives at the source's.
static bool has_same_bounds(const SpriteRecord *sprite, const Source *source)
{
    const TexelBox found = sprite_bounds(sprite, source->texture);
    return memcmp(&found, &source->bounds, sizeof found) == 0;
}

// For a sprite that is shrunken, reaches outside its texture, or has an unusual one.
NEVER_INLINE static void add_from_source(Paint paint, const hgeStamp *stamp, SpriteRecord sprite,
                                         bool is_bounded)
{
    const Region region = region_of(stamp);
    const Stretch across = {(float)(sprite.x1 - sprite.x0), (float)(sprite.y1 - sprite.y0),
                            sprite.right - sprite.left, 0};
    const Stretch down = {(float)(sprite.x3 - sprite.x0), (float)(sprite.y3 - sprite.y0), 0,
                          sprite.bottom - sprite.top};
    const Source source =
        hge_choose_source(paint.texture, is_bounded ? &region : NULL, hge_footprint(across, down));
    sprite.left = sprite.left * source.u.scale + source.u.shift;
    sprite.right = sprite.right * source.u.scale + source.u.shift;
    sprite.top = sprite.top * source.v.scale + source.v.shift;
    sprite.bottom = sprite.bottom * source.v.scale + source.v.shift;
    sprite.coarse = source.coarse_bounds;
    sprite.style |= source.style;
    if ((source.coarse || !is_bounded) && !has_same_bounds(&sprite, &source)) {
        paint_as_triangles(paint, stamp, is_bounded);
        return;
    }
    SpriteRecord *record = list_add_sprite(source.texture, source.coarse, paint.mode);
    if (!record)
        return;
    sprite.style |= source_style(&source);
    if (sprite.style & STYLE_NEAREST)
        keep_nearest_inside(&sprite);
    *record = sprite;
}

// As hge_footprint() would find it, but squared, and with both axes at once.
ALWAYS_INLINE bool is_shrunken(Ints x, Ints y, Floats texels)
{
    const Floats sides = __builtin_convertvector(
        (Ints){x[3], y[3], x[1], y[1]} - (Ints){x[0], y[0], x[0], y[0]}, Floats);
    const float area = (sides[0] * sides[3] - sides[1] * sides[2]) * (LEAST_SHRINKING / SUBPIXELS);
    const Floats spans = (Floats){texels[2], texels[2], texels[3], texels[3]} -
                         (Floats){texels[0], texels[0], texels[1], texels[1]};
    const Floats parts = sides * spans * (sides * spans);
    return !all_set(parts + (Floats){parts[1], parts[0], parts[3], parts[2]} <= area * area);
}

ALWAYS_INLINE void write_record(SpriteRecord *record, Ints x, Ints y, const hgeStamp *stamp,
                                uint32_t style)
{
    *record = (SpriteRecord){x[0],         y[0],        x[1],          y[1],         x[3],
                             y[3],         stamp->left, stamp->top,    stamp->right, stamp->bottom,
                             stamp->color, stamp->z,    .style = style};
}

// Whether the texture can be drawn as it is, which is the usual case and must be quick.
ALWAYS_INLINE bool is_direct(const Texture *texture, Ints x, Ints y, Floats texels, bool is_bounded)
{
    const Floats size = __builtin_convertvector(
        (Ints){texture->width, texture->height, texture->width, texture->height}, Floats);
    const bool may_reduce = hge_pass.filters_cleanly || texture->levels > 1;
    return texture->is_plain &&
           (is_bounded ? all_set((texels >= 0) & (texels <= size))
                       : texture->wrap == HGE_WRAP_REPEAT) &&
           !(may_reduce && is_shrunken(x, y, texels));
}

NEVER_INLINE static void paint_any_stamp(const hgeStamp *stamp, bool is_bounded)
{
    Paint paint;
    if (!paint_make(&paint, stamp->texture, stamp->blend))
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
        paint_as_triangles(paint, stamp, is_bounded);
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
        paint_as_triangles(paint, stamp, is_bounded);
        return;
    }

    if (paint_is_witnessed(&paint))
        show_to_witness(paint, stamp);
    const uint32_t style =
        paint.style | skew_x << STYLE_SKEW_X_SHIFT | skew_y << STYLE_SKEW_Y_SHIFT;
    if (paint.texture && !is_direct(paint.texture, x, y, texels, is_bounded)) {
        SpriteRecord sprite;
        write_record(&sprite, x, y, stamp, style);
        add_from_source(paint, stamp, sprite, is_bounded);
        return;
    }
    SpriteRecord *record = list_add_sprite(paint.texture, NULL, paint.mode);
    if (!record)
        return;
    write_record(record, x, y, stamp,
                 paint.texture ? style | paint.texture->style | (is_bounded ? STYLE_CLAMP : 0u)
                               : style);
    if (paint.style & STYLE_NEAREST)
        keep_nearest_inside(record);
}

// Most sprites are upright, in view, not shrunken, and join the open batch. For those, all that
// paint_any_stamp() finds out fits one vector of edges. False for any other.
ALWAYS_INLINE bool paint_usual_stamp(const hgeStamp *stamp, bool is_bounded)
{
    const Affine *to = &hge_pass.to_subpixels;
    const Floats game = {stamp->x[0], stamp->y[0], stamp->x[2], stamp->y[2]};
    const Ints upright = game == (Floats){stamp->x[3], stamp->y[1], stamp->x[1], stamp->y[3]};
    if (!all_set(upright) || !hge_pass.is_upright || (stamp->blend & ~HGE_BLEND_ADD) || hge_witness)
        return false;
    const Texture *texture = hge_handle_peek(&hge_textures, stamp->texture.id);
    DrawList *list = &hge_recorder.list;
    if (hge_pass.all_write_depth && hge_pass.target && hge_pass.target->has_depth)
        return false;
    if (!texture || !texture->is_plain || (hge_pass.filters_cleanly && !texture->premultiplied) ||
        (!is_bounded && texture->wrap != HGE_WRAP_REPEAT) ||
        !list_is_ready(BATCH_SPRITES, texture, NULL, 0) ||
        list->sprites.count == list->sprites.capacity || !(stamp->z >= 0 && stamp->z <= 1))
        return false;

    const Floats exact =
        game * (Floats){to->xx, to->yy, to->xx, to->yy} + (Floats){to->dx, to->dy, to->dx, to->dy};
    const Floats texels = {stamp->left, stamp->top, stamp->right, stamp->bottom};
    const Floats size = __builtin_convertvector(
        (Ints){texture->width, texture->height, texture->width, texture->height}, Floats);
    const Box *visible = &hge_pass.visible;
    const Ints edges = round_to_ints(exact), signs = {0, 0, -1, -1};
    const Ints limits = {visible->right, visible->bottom, visible->left, visible->top};
    if (!all_set(within(exact, GUARD_BAND) & (texels >= 0) & (texels <= size) &
                 ((edges ^ signs) < (limits ^ signs)) &
                 (magnitudes(texels - opposites(texels)) <=
                  magnitudes(exact - opposites(exact)) * (LEAST_SHRINKING / SUBPIXELS))))
        return false;

    hge_recorder.open->count++;
    SpriteRecord *record = &list->sprites.items[list->sprites.count++];
    write_record(record, (Ints){edges[0], edges[2], edges[2], edges[0]},
                 (Ints){edges[1], edges[1], edges[3], edges[3]}, stamp,
                 (uint32_t)stamp->blend | STYLE_TEXTURED | STYLE_NO_SKEW | hge_pass.filter_style |
                     texture->style | (is_bounded ? STYLE_CLAMP : 0u));
    if (hge_pass.filter_style)
        keep_nearest_inside(record);
    return true;
}

ALWAYS_INLINE void paint_stamp(const hgeStamp *stamp, bool is_bounded)
{
    if (stamp && !paint_usual_stamp(stamp, is_bounded))
        paint_any_stamp(stamp, is_bounded);
}

void hge_paint_stamp_unbounded(const hgeStamp *stamp)
{
    paint_stamp(stamp, false);
}

void hgeGfx_RenderStamp(const hgeStamp *stamp)
{
    paint_stamp(stamp, !hge_pass.samples_as_direct3d);
}
