// Whether a light's walls shade all of a block of pixels, or none of it. Mostly it is one of those,
// and then no pixel has to look them up.
#pragma once

#include "hge/base/vector3.h"
#include "hge/gfx/lit/lit_list.h"

enum {
    WALL_SECTORS = 128
};

// How far a light gets in each sector of its walls' steps, at the least and at the most.
typedef struct WallSectors {
    float least[WALL_SECTORS], most[WALL_SECTORS];
} WallSectors;

typedef enum Shading {
    SHADES_NONE,
    SHADES_SOME, // or it cannot be told
    SHADES_ALL
} Shading;

void hge_wall_sectors_find(WallSectors *sectors, const LitLight *light);
Shading hge_walls_shading(const WallSectors *sectors, const LitLight *light, const Bounds *block);
