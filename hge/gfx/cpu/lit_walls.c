#include "hge/gfx/cpu/lit_walls.h"

#include <math.h>

enum {
    SECTOR_STEPS = WALL_STEPS / WALL_SECTORS
};

#define ROUNDING 0.01f // of a sector, and a hundredth of that of a distance

// A pixel also reads the step after its own, so each sector takes in the next one's first.
void hge_wall_sectors_find(WallSectors *sectors, const LitLight *light)
{
    for (int sector = 0; sector < WALL_SECTORS; sector++) {
        const float *walls = &light->walls[(ptrdiff_t)sector * SECTOR_STEPS];
        float least = walls[SECTOR_STEPS], most = least;
        for (int step = 0; step < SECTOR_STEPS; step++) {
            least = min_float(walls[step], least);
            most = max_float(walls[step], most);
        }
        sectors->least[sector] = least;
        sectors->most[sector] = most;
    }
}

Shading hge_walls_shading(const WallSectors *sectors, const LitLight *light, const Bounds *block)
{
    const hgeVector3 low = minus(block->low, light->position),
                     high = minus(block->high, light->position);
    const float nearest = max_float(max_float(low.x, -high.x), 0) +
                          max_float(max_float(low.y, -high.y), 0),
                farthest = max_float(-low.x, high.x) + max_float(-low.y, high.y);
    if (light->kind == HGE_LIGHT_SKY || !(nearest > farthest * ROUNDING))
        return SHADES_SOME;
    // The steps start straight up from the light. For a block that lies there, they run on instead.
    float first = INFINITY, last = 0;
    for (int i = 0; i < 4; i++) {
        const float x = i & 1 ? high.x : low.x, y = i & 2 ? high.y : low.y;
        const float rise = y / (fabsf(x) + fabsf(y));
        const float quarters = x < 0 ? 3 - rise : (high.y < 0 ? 5 + rise : 1 + rise);
        first = min_float(quarters, first);
        last = max_float(quarters, last);
    }
    float least = INFINITY, most = 0;
    const int end = (int)(last * (WALL_SECTORS / 4.0f) + ROUNDING);
    for (int sector = (int)floorf(first * (WALL_SECTORS / 4.0f) - ROUNDING); sector <= end;
         sector++) {
        least = min_float(sectors->least[sector & (WALL_SECTORS - 1)], least);
        most = max_float(sectors->most[sector & (WALL_SECTORS - 1)], most);
    }
    const float slack = farthest * (ROUNDING / 100);
    return farthest + slack < least ? SHADES_NONE
                                    : (nearest - slack > most ? SHADES_ALL : SHADES_SOME);
}
