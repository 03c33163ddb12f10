// The CPU renderer's copy of a texture or target. Each level has a border of one texel. If the
// texture repeats, that holds the opposite edge, so that filtering never has to wrap between two
// neighbours. If not, the border may be read but never counts.
#pragma once

#include "hge/gfx/renderer.h"

typedef struct Level {
    uint32_t *origin; // texel (0, 0)
    int width, height, pitch;
    int fraction_bits; // as many as a coordinate has room for
} Level;

typedef struct Surface {
    Level levels[MAX_LEVELS];
    uint32_t *memory;
    bool covers;     // enough of it is opaque to be worth looking for
    int32_t *depths; // with the pitch of level 0, or NULL
} Surface;

#define FARTHEST_DEPTH INT32_MAX

static inline const Surface *surface_of(const Texture *texture)
{
    return texture->device;
}

bool hge_cpu_create(Texture *texture);
void hge_cpu_upload(Texture *texture, int index, Box box, const uint32_t *pixels, int pitch);
void hge_cpu_apply_wrap(Texture *texture);

// A target with alpha counts as often opaque once such a texture has been drawn on it.
void hge_cpu_inherit_covers(const DrawList *list);

void hge_cpu_destroy(Texture *texture);
void hge_cpu_read(const Texture *target, uint32_t *pixels);
void hge_cpu_clear_depths(const Surface *surface, Box box);

void hge_cpu_refresh_border(const Texture *texture, int index);
