// The path that every sprite takes into the draw list.
#include "hge/base/fours.h"
#include "hge/gfx/draw_list.h"
#include "hge/gfx/paint.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A stamp's corners as x, y, x, y: in `first` 0 and 1, and in `second` 2 and 3.
typedef struct Places {
    Ints4 first, second;
} Places;

// What has been found out about a texture that sprites can use as it is, in the open batch.
typedef struct Usual {
    Floats4 size; // twice over
    uint64_t setting;
    uint32_t id, style;
    Texture *texture;
    bool repeats, may_reduce;
} Usual;

static Usual usuals[32];

// From left, top, right and bottom to right, bottom, left and top.
ALWAYS_INLINE Floats4 opposites(Floats4 edges)
{
    return PICK(edges, edges, 2, 3, 0, 1);
}

// False for NaN.
ALWAYS_INLINE Ints4 within(Floats4 values, float limit)
{
    return four_magnitudes(values) <= limit;
}

// Adding 1.5 * 2^23 leaves the nearest whole number in a float's low bits. What is out of range
// gives nonsense, without overflowing.
ALWAYS_INLINE Ints4 round_to_ints(Floats4 values)
{
    typedef uint32_t Bits __attribute__((vector_size(16)));
    return (Ints4)((Bits)(values + 12582912.0f) - 0x4B400000);
}

ALWAYS_INLINE Floats4 texels_of(const hgeStamp *stamp)
{
    return (Floats4){stamp->left, stamp->top, stamp->right, stamp->bottom};
}

// From 0 to 1, as the bits of a positive float are in its order.
ALWAYS_INLINE bool has_usual_depth(const hgeStamp *stamp)
{
    uint32_t bits;
    memcpy(&bits, &stamp->z, sizeof bits);
    return bits <= 0x3F800000;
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
ALWAYS_INLINE bool has_same_bounds(Floats4 texels, const Source *source)
{
    const SpriteRecord sprite = {.left = texels[0],
                                 .top = texels[1],
                                 .right = texels[2],
                                 .bottom = texels[3],
                                 .style = source->style};
    const TexelBox found = sprite_bounds(&sprite, source->texture), wanted = source->bounds;
    return found.left == wanted.left && found.top == wanted.top && found.right == wanted.right &&
           found.bottom == wanted.bottom;
}

ALWAYS_INLINE void write_record(SpriteRecord *record, Places places, const hgeStamp *stamp,
                                uint32_t style)
{
    memcpy(record, &places.first, sizeof places.first);
    record->x3 = places.second[2];
    record->y3 = places.second[3];
    STORE_FOUR_FIELDS(record, left, texels_of(stamp));
    record->color = stamp->color;
    record->z = stamp->z;
    record->style = style;
    record->coarse = (TexelBox){0};
}

// From corner 0 to corners 1 and 3.
ALWAYS_INLINE Floats4 sides_of(Places places)
{
    return four_floats(PICK(places.first, places.second, 2, 3, 6, 7) -
                       PICK(places.first, places.first, 0, 1, 0, 1));
}

// For a sprite that is shrunken, reaches outside its texture, or has an unusual one.
NEVER_INLINE static void add_from_source(Texture *texture, unsigned mode, const hgeStamp *stamp,
                                         Places places, uint32_t style, bool is_bounded)
{
    const Region region = region_of(stamp);
    const Floats4 sides = sides_of(places);
    Source *source = hge_choose_source(
        texture, is_bounded ? &region : NULL,
        footprint_of((Stretch){sides[0], sides[1], stamp->right - stamp->left, 0},
                     (Stretch){sides[2], sides[3], 0, stamp->bottom - stamp->top}));
    const Mapping u = source->u, v = source->v;
    const Floats4 texels = texels_of(stamp) * (Floats4){u.scale, v.scale, u.scale, v.scale} +
                           (Floats4){u.shift, v.shift, u.shift, v.shift};

    if ((source->coarse || !is_bounded) && !source->suits_sprites &&
        !(source->suits_sprites = has_same_bounds(texels, source))) {
        const uint32_t skews = 7u << STYLE_SKEW_X_SHIFT | 7u << STYLE_SKEW_Y_SHIFT;
        paint_as_triangles((Paint){texture, style & ~skews, mode, NULL}, stamp, is_bounded);
        return;
    }
    SpriteRecord *record = list_add_sprite(source->texture, source->coarse, mode);
    if (!record)
        return;
    write_record(record, places, stamp, style | source_style(source));
    STORE_FOUR_FIELDS(record, left, texels);
    record->coarse = source->coarse_bounds;
    if (style & STYLE_NEAREST)
        keep_nearest_inside(record);
}

// As footprint_of() would find it, but squared, and with both axes at once.
ALWAYS_INLINE bool is_shrunken(Places places, Floats4 texels)
{
    const Floats4 sides = sides_of(places);
    const Floats4 crossed = sides * PICK(sides, sides, 3, 2, 1, 0);
    const Floats4 area =
        (crossed - PICK(crossed, crossed, 1, 0, 3, 2)) * (LEAST_SHRINKING / SUBPIXELS);
    const Floats4 spans = PICK(texels, texels, 3, 3, 2, 2) - PICK(texels, texels, 1, 1, 0, 0);
    const Floats4 parts = sides * spans * (sides * spans);
    return !all_set(parts + PICK(parts, parts, 1, 0, 3, 2) <= area * area);
}

// False if a corner is beyond the guard band.
ALWAYS_INLINE bool find_places(const hgeStamp *stamp, Places *places)
{
    const Floats4 x = load_four(stamp->x), y = load_four(stamp->y);
    const Placing *to = &hge_pass.placing;
    const Floats4 first = PICK(x, y, 0, 4, 1, 5) * to->along + PICK(x, y, 4, 0, 5, 1) * to->across +
                          to->shift,
                  second = PICK(x, y, 2, 6, 3, 7) * to->along +
                           PICK(x, y, 6, 2, 7, 3) * to->across + to->shift;
    *places = (Places){round_to_ints(first), round_to_ints(second)};
    return all_set(within(first, GUARD_BAND) & within(second, GUARD_BAND));
}

// Whether all corners lie beyond one edge of the clip.
ALWAYS_INLINE bool is_out_of_view(Places places)
{
    const Placing *to = &hge_pass.placing;
    const Ints4 after = (places.first > to->low) | (places.second > to->low),
                before = (places.first < to->high) | (places.second < to->high);
    return !all_set(PICK(after, before, 0, 1, 4, 5) | PICK(after, before, 2, 3, 6, 7));
}

// Gives its bits of the style. False if the corners are no parallelogram.
ALWAYS_INLINE bool find_skew(Places places, uint32_t *style)
{
    const Ints4 sums = places.first + places.second;
    const Ints4 skews = sums - PICK(sums, sums, 2, 3, 2, 3) + MAX_SKEW;
    const uint32_t x = (uint32_t)skews[0], y = (uint32_t)skews[1];
    *style = x << STYLE_SKEW_X_SHIFT | y << STYLE_SKEW_Y_SHIFT;
    return x <= 2 * MAX_SKEW && y <= 2 * MAX_SKEW;
}

ALWAYS_INLINE Floats4 size_of(const Texture *texture)
{
    return four_floats((Ints4){texture->width, texture->height, texture->width, texture->height});
}

ALWAYS_INLINE bool may_reduce(const Texture *texture)
{
    return hge_pass.filters_cleanly || texture->levels > 1;
}

// Whether the texture can be drawn as it is.
ALWAYS_INLINE bool is_direct(const Texture *texture, Places places, Floats4 texels, bool is_bounded)
{
    return texture->is_plain &&
           (is_bounded ? all_set((texels >= 0) & (texels <= size_of(texture)))
                       : texture->wrap == HGE_WRAP_REPEAT) &&
           !(may_reduce(texture) && is_shrunken(places, texels));
}

// After a sprite has joined the open batch with this texture as it is.
static void note_as_usual(const Paint *paint, uint32_t id)
{
    Texture *texture = paint->texture;
    if (texture->handle != id || paint->mode || hge_witness)
        return;
    usuals[id % COUNT_OF(usuals)] = (Usual){size_of(texture),
                                            hge_recorder.setting,
                                            id,
                                            STYLE_TEXTURED | hge_pass.filter_style | texture->style,
                                            texture,
                                            texture->wrap == HGE_WRAP_REPEAT,
                                            may_reduce(texture)};
}

NEVER_INLINE static void paint_any_stamp(const hgeStamp *stamp, bool is_bounded)
{
    Paint paint;
    if (!paint_make(&paint, stamp->texture, stamp->blend))
        return;
    const Floats4 texels = texels_of(stamp);
    Places places;
    uint32_t style;
    const bool in_range = find_places(stamp, &places) && all_set(within(texels, FARTHEST_TEXEL)) &&
                          stamp->z >= 0 && stamp->z <= 1;
    if (in_range && is_out_of_view(places))
        return;
    if (!in_range || !find_skew(places, &style)) {
        paint_as_triangles(paint, stamp, is_bounded);
        return;
    }

    if (paint_is_witnessed(&paint))
        show_to_witness(paint, stamp);
    style |= paint.style;
    if (paint.texture && !is_direct(paint.texture, places, texels, is_bounded)) {
        add_from_source(paint.texture, paint.mode, stamp, places, style, is_bounded);
        return;
    }
    SpriteRecord *record = list_add_sprite(paint.texture, NULL, paint.mode);
    if (!record)
        return;
    if (paint.texture) {
        style |= paint.texture->style | (is_bounded ? STYLE_CLAMP : 0u);
        note_as_usual(&paint, stamp->texture.id);
    }
    write_record(record, places, stamp, style);
    if (paint.style & STYLE_NEAREST)
        keep_nearest_inside(record);
}

// For an upright stamp, one vector of edges tells all. False if it is out of view or shrunken.
ALWAYS_INLINE bool place_upright(Floats4 edges, Floats4 texels, Places *places)
{
    const Placing *to = &hge_pass.placing;
    const Floats4 exact = edges * to->along + to->shift;
    const Ints4 rounded = round_to_ints(exact);
    *places = (Places){PICK(rounded, rounded, 0, 1, 2, 1), PICK(rounded, rounded, 2, 3, 0, 3)};
    return all_set((exact > to->least_edges) & (exact < to->most_edges) &
                   (four_magnitudes(texels - opposites(texels)) <=
                    four_magnitudes(exact - opposites(exact)) * (LEAST_SHRINKING / SUBPIXELS)));
}

// Whether all but its corners is as it was for a sprite before it, and the list has room.
ALWAYS_INLINE bool is_usual(const Usual *usual, const hgeStamp *stamp, bool is_bounded)
{
    const DrawList *list = &hge_recorder.list;
    const Floats4 texels = texels_of(stamp);
    return usual->id == stamp->texture.id && usual->setting == hge_recorder.setting &&
           list->sprites.count < list->sprites.capacity && !(stamp->blend & ~HGE_BLEND_ADD) &&
           (is_bounded || usual->repeats) && has_usual_depth(stamp) &&
           all_set((texels >= 0) & (texels <= usual->size));
}

// Most sprites are like one before them, and need only their own corners looked at.
ALWAYS_INLINE void paint_stamp(const hgeStamp *stamp, bool is_bounded)
{
    const Usual *usual = &usuals[stamp->texture.id % COUNT_OF(usuals)];
    const Floats4 x = load_four(stamp->x), y = load_four(stamp->y), texels = texels_of(stamp);
    if (!is_usual(usual, stamp, is_bounded)) {
        paint_any_stamp(stamp, is_bounded);
        return;
    }
    Places places;
    uint32_t skew = STYLE_NO_SKEW;
    const Floats4 edges = PICK(PICK(x, y, 0, 4, 1, 5), PICK(x, y, 2, 6, 3, 7), 0, 1, 4, 5);
    const bool is_upright = hge_pass.is_upright &&
                            all_set((x == PICK(x, x, 3, 2, 1, 0)) & (y == PICK(y, y, 1, 0, 3, 2)));
    if (is_upright
            ? !place_upright(edges, texels, &places)
            : !find_places(stamp, &places) || is_out_of_view(places) || !find_skew(places, &skew)) {
        paint_any_stamp(stamp, is_bounded);
        return;
    }
    if (!is_upright && usual->may_reduce && is_shrunken(places, texels)) {
        const uint32_t own = (uint32_t)stamp->blend | STYLE_TEXTURED | hge_pass.filter_style;
        add_from_source(usual->texture, 0, stamp, places, own | skew, is_bounded);
        return;
    }
    DrawList *list = &hge_recorder.list;
    hge_recorder.open->count++;
    SpriteRecord *record = &list->sprites.items[list->sprites.count++];
    const uint32_t style =
        usual->style | (uint32_t)stamp->blend | skew | (is_bounded ? STYLE_CLAMP : 0u);
    write_record(record, places, stamp, style);
    if (style & STYLE_NEAREST)
        keep_nearest_inside(record);
}

NEVER_INLINE void hge_paint_stamp_unbounded(const hgeStamp *stamp)
{
    paint_stamp(stamp, false);
}

void hgeGfx_RenderStamp(const hgeStamp *stamp)
{
    if (stamp && hge_pass.samples_as_direct3d)
        hge_paint_stamp_unbounded(stamp);
    else if (stamp)
        paint_stamp(stamp, true);
}
