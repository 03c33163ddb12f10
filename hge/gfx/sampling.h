// Choosing what a shape takes its texels from: which of them it may read, and from which copies.
#pragma once

#include "hge/gfx/renderer.h"

// Fewer texels to a pixel than this are filtered well enough without a smaller copy.
#define LEAST_SHRINKING 1.25f

// From this many texels to a pixel on, the nearest mip level is no longer level 0.
#define FIRST_LEVEL_FOOTPRINT 1.4142135f

// A sprite's rectangle, in the texels that the game sees. Either pair may be swapped.
typedef struct Region {
    float left, top, right, bottom;
} Region;

// How many texels a pixel spans, along each axis of the texture.
typedef struct Footprint {
    float u, v;
} Footprint;

// From a coordinate that the game gave to one in the source.
typedef struct Mapping {
    float scale, shift;
} Mapping;

typedef struct Source {
    Texture *texture, *coarse; // the second may be NULL
    uint32_t style;            // without the slots
    Mapping u, v;
    TexelBox bounds, coarse_bounds;
    bool suits_sprites; // false until the caller has found so, for this region
} Source;

// `region` is NULL for coordinates that may read all of the texture. It may run the draw list.
// The answer lasts until the next call.
Source *hge_choose_source(Texture *texture, const Region *region, Footprint footprint);

// Valid once both textures have their slots in the open batch.
static inline uint32_t source_style(const Source *source)
{
    const uint32_t slot = source->coarse ? source->coarse->style >> STYLE_SLOT_SHIFT : 0;
    return source->style | source->texture->style |
           (slot & (TEXTURE_SLOTS - 1)) << STYLE_COARSE_SLOT_SHIFT;
}
