#include "hge/gfx/sampling.h"

#include "hge/gfx/draw_list.h"
#include "hge/gfx/pass.h"
#include "hge/gfx/reductions.h"
#include "hge/gfx/shader/shaders.h"
#include "hge/gfx/texels.h"

#include <math.h>
#include <string.h>

// Whether a sprite from `a` to `b` keeps to its own texels. One that is all of a texture that was
// told to repeat does not, so that it can be laid side by side as one picture.
static bool stays_inside(const Texture *texture, float a, float b, int units)
{
    const float low = min_float(a, b), high = max_float(a, b), size = (float)units;
    if (texture->wrap_is_chosen && texture->wrap == HGE_WRAP_REPEAT && low <= 0 && high >= size)
        return false;
    return low >= -TEXEL_SLACK && high <= size + TEXEL_SLACK;
}

static bool fits_renderer(float a, float b)
{
    return fabsf(b - a) + 2 <= (float)hge_renderer->limits->largest_side;
}

// The key of level 0, and in `source` the way to it from the game's texels.
static ReductionKey find_region(Texture *texture, const Region *region, Source *source)
{
    ReductionKey key = {.source = texture,
                        .open_u = !region || !stays_inside(texture, region->left, region->right,
                                                           texture->unit_width),
                        .open_v = !region || !stays_inside(texture, region->top, region->bottom,
                                                           texture->unit_height)};
    const bool is_oversized =
        texture->width != texture->unit_width || texture->height != texture->unit_height;
    key.cropped = is_oversized && texture->pixels && !key.open_u && !key.open_v &&
                  !hge_recorder.shader && fits_renderer(region->left, region->right) &&
                  fits_renderer(region->top, region->bottom);
    const int width = key.cropped ? texture->unit_width : texture->width,
              height = key.cropped ? texture->unit_height : texture->height;
    const float across = source->u.scale = (float)width / (float)texture->unit_width;
    const float down = source->v.scale = (float)height / (float)texture->unit_height;
    TexelBox *box = &key.region;
    *box = (TexelBox){0, 0, (uint16_t)width, (uint16_t)height};
    if (!key.open_u)
        find_texel_range(region->left * across, region->right * across, width, &box->left,
                         &box->right);
    if (!key.open_v)
        find_texel_range(region->top * down, region->bottom * down, height, &box->top,
                         &box->bottom);

    const bool clamps = texture->wrap == HGE_WRAP_CLAMP;
    source->style = (clamps || !key.open_u ? STYLE_CLAMP_U : 0u) |
                    (clamps || !key.open_v ? STYLE_CLAMP_V : 0u) |
                    (texture->wrap == HGE_WRAP_MIRROR ? STYLE_MIRROR : 0u);
    return key;
}

// The base-2 logarithm of a positive number at the powers of two, and straight between them. That
// is how a float is stored, and unlike log2f() it is the same with every C library.
ALWAYS_INLINE float octaves(float value)
{
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (float)(bits - (127 << 23)) / (1 << 23);
}

// Where a shape stands between two levels.
typedef struct Detail {
    int level, share; // of the next level, in COARSE_SHARES
    int lag_u, lag_v; // how many levels an axis stays behind, if it is shrunken less
} Detail;

ALWAYS_INLINE Detail find_detail(Footprint footprint)
{
    const float most = 1 << MAX_LEVELS;
    const float u = octaves(clamp_float(footprint.u, 1 / most, most)),
                v = octaves(clamp_float(footprint.v, 1 / most, most));
    const float major = max_float(max_float(u, v), 0);
    // The lag depends on the ratio alone, so a zoom never changes it. It rounds towards sharpness.
    Detail detail = {.level = (int)major,
                     .lag_u = (int)(max_float(v - u, 0) + 0.75f),
                     .lag_v = (int)(max_float(u - v, 0) + 0.75f)};
    // Each level fades into the next over three quarters of an octave. The picture itself does so
    // late, to stay sharp; the copies do so early, to stay calm.
    const float start = detail.level ? 0 : LEAST_SHRINKING - 1;
    const float share = clamp_float((major - (float)detail.level - start) / 0.75f, 0, 1);
    detail.share = (int)(share * COARSE_SHARES + 0.5f);
    detail.level += detail.share / COARSE_SHARES;
    detail.share %= COARSE_SHARES;
    return detail;
}

// No further than to one texel.
static uint8_t level_for(int level, int texels)
{
    const int last = texels > 1 ? 32 - __builtin_clz((unsigned)texels - 1) : 0;
    return (uint8_t)clamp_int(level, 0, last);
}

static ReductionKey at_level(ReductionKey key, const Detail *detail, int level)
{
    key.level_u = level_for(level - detail->lag_u, key.region.right - key.region.left);
    key.level_v = level_for(level - detail->lag_v, key.region.bottom - key.region.top);
    return key;
}

// Goes on from the region's texels, which start at `from`, to those of its copy.
static void map_to_copy(Mapping *mapping, int from, int from_end, int to, int to_end, int level,
                        bool clamps)
{
    const float scale =
        clamps ? 1 / (float)(1 << level) : (float)(to_end - to) / (float)(from_end - from);
    *mapping = (Mapping){mapping->scale * scale, (float)to - (float)from * scale};
}

static void use_copies(Source *source, ReductionKey whole, Detail detail)
{
    hge_reductions_tidy();
    const ReductionKey key = at_level(whole, &detail, detail.level);
    const Reduction fine = hge_reduction_get(key);
    if (!fine.texture)
        return;
    source->texture = fine.texture;
    source->bounds = fine.box;
    map_to_copy(&source->u, key.region.left, key.region.right, fine.box.left, fine.box.right,
                key.level_u, source->style & STYLE_CLAMP_U);
    map_to_copy(&source->v, key.region.top, key.region.bottom, fine.box.top, fine.box.bottom,
                key.level_v, source->style & STYLE_CLAMP_V);
    const ReductionKey next = at_level(whole, &detail, detail.level + 1);
    if (!detail.share || (next.level_u == key.level_u && next.level_v == key.level_v))
        return;
    const Reduction coarse = hge_reduction_get(next);
    source->coarse = coarse.texture;
    source->coarse_bounds = coarse.box;
    source->style |= coarse.texture ? (uint32_t)detail.share << STYLE_COARSE_SHARE_SHIFT : 0;
}

// The nearest of the texture's own mip levels, as Direct3D chose it.
static uint32_t own_level_style(const Texture *texture, Footprint footprint)
{
    const float texels =
        clamp_float(max_float(footprint.u, footprint.v) * FIRST_LEVEL_FOOTPRINT, 1, 1e9f);
    return (uint32_t)min_int((int)octaves(texels), texture->levels - 1) << STYLE_LEVEL_SHIFT;
}

NEVER_INLINE static Source find_source(Texture *texture, const Region *region, Footprint footprint)
{
    hge_texels_before_drawing(texture);
    Source source = {.texture = texture};
    const ReductionKey key = find_region(texture, region, &source);
    source.bounds = key.region;
    footprint = (Footprint){footprint.u * source.u.scale, footprint.v * source.v.scale};
    // A game's shader works with the coordinates of the texture itself.
    const bool reduces = hge_pass.filters_cleanly && !hge_recorder.shader;
    const Detail detail = reduces ? find_detail(footprint) : (Detail){0};
    if (detail.level || detail.share || key.cropped) {
        use_copies(&source, key, detail);
    } else if (!reduces) {
        if (hge_pass.filters_cleanly && !hge_recorder.shader->matches_colors &&
            max_float(footprint.u, footprint.v) >= FIRST_LEVEL_FOOTPRINT)
            source.texture = hge_texels_with_levels(texture);
        source.style |= own_level_style(source.texture, footprint);
    }
    return source;
}

// Particles and crowds ask the same again and again, so the latest answer for each level is kept,
// with all that decided it.
typedef struct Answer {
    const Texture *texture;
    uint64_t list_number;
    Region region;
    uint32_t version, dropped;
    Detail detail;
    Source source;
} Answer;

ALWAYS_INLINE bool still_holds(const Answer *answer, const Texture *texture, const Region *region,
                               Detail detail)
{
    const Region *own = &answer->region;
    return answer->texture == texture && answer->list_number == hge_recorder.list_number &&
           answer->version == texture->version && answer->dropped == hge_reductions_dropped &&
           own->left == region->left && own->top == region->top && own->right == region->right &&
           own->bottom == region->bottom && answer->detail.lag_u == detail.lag_u &&
           answer->detail.lag_v == detail.lag_v;
}

Source *hge_choose_source(Texture *texture, const Region *region, Footprint footprint)
{
    static Answer answers[MAX_LEVELS + 2][2];
    static Source unkept;
    const bool may_keep =
        region && texture->is_plain && hge_pass.filters_cleanly && !hge_recorder.shader;
    const Detail detail = may_keep ? find_detail(footprint) : (Detail){0};
    if (!detail.level && !detail.share) {
        unkept = find_source(texture, region, footprint);
        return &unkept;
    }
    Answer *answer = &answers[detail.level][detail.share != 0];
    if (!still_holds(answer, texture, region, detail)) {
        const Answer asked = {texture,          hge_recorder.list_number, *region,
                              texture->version, hge_reductions_dropped,   .detail = detail};
        const Source source = find_source(texture, region, footprint);
        *answer = asked;
        answer->source = source;
    }
    Source *source = &answer->source;
    if (source->coarse)
        source->style = (source->style & ((1u << STYLE_COARSE_SHARE_SHIFT) - 1)) |
                        (uint32_t)detail.share << STYLE_COARSE_SHARE_SHIFT;
    return source;
}
