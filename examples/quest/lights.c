// What shines, and what stands in the way.
#include "view.h"

#include <math.h>

typedef struct Lamp {
    uint32_t color;
    float intensity, radius, height;
    float drop; // down the screen from the thing
    bool flickers, casts_shadows;
} Lamp;

static const Lamp lamps[KIND_COUNT] = {
    [HERO] = {0xFFFFD090, 3.4f, 155, 24, 0, true, true},
    [EMBER] = {0xFFFFA850, 3, 70, 12, -4, false, true},
    [BRAZIER] = {0xFFFFA050, 5, 170, 30, 0, true, true},
    [FIRE] = {0xFFFFA050, 5, 170, 30, 0, true, true},
    [TORCH] = {0xFFFFA050, 3, 80, 16, 0, true, false},
    [GATE] = {0xFFFFF0C0, 4, 90, 20, 2, false, false},
    [ORB] = {0xFFFF50C0, 2.5f, 34, 9, -4, false, false},
    [SHADE] = {0xFF9060FF, 1.6f, 40, 10, 0, false, false},
    [GLOOM] = {0xFFA050FF, 3, 100, 22, 0, false, false},
    [CRYSTAL] = {0xFF50C0FF, 3.6f, 85, 16, 0, false, false},
    [GEM] = {0xFF50FFA0, 1.6f, 26, 7, -2, false, false},
    [MOONLIGHT] = {0xFF80A8FF, 1.8f, 70, 24, 0, false, false},
    [SHIMMER] = {0xFF50D0E0, 1.6f, 80, 24, 0, false, false},
    [HEAT] = {0xFFFF8040, 1.5f, 110, 26, 0, true, false},
};

static hgeRect widened(hgeRect rect, float margin)
{
    return hgeRect_Make(rect.x1 - margin, rect.y1 - margin, rect.x2 + margin, rect.y2 + margin);
}

static void add_lamp(hgeLighting *lighting, const Thing *thing, hgeRect visible)
{
    const Lamp *lamp = &lamps[thing->kind];
    hgeVector at = thing_place(thing);
    hgeRect reach = widened(visible, lamp->radius);
    bool is_out = (thing->kind == BRAZIER || thing->kind == GATE) && !thing->active;
    if (!lamp->color || is_out || !hgeRect_TestPoint(&reach, at.x, at.y))
        return;
    float time = (float)hgeTimer_GetTime() + (thing->kind == HERO ? 0 : at.x + at.y);
    float flicker = lamp->flickers ? 0.05f * sinf(time * 9) + 0.04f * sinf(time * 23) : 0;
    float flare = thing->kind == BRAZIER ? 1 - hgeEase_Out(HGE_CURVE_CUBIC, thing->timer) : 0;
    hgeLight light =
        hgeLight_MakeLamp(lamp->color, lamp->intensity * (1 + flicker + flare), lamp->radius);
    light.casts_shadows = lamp->casts_shadows;
    hgeLighting_AddLight(lighting, &light, at.x, at.y + lamp->drop, lamp->height);
}

// Only the tops of walls cast shadows, so that their faces can be lit.
static void add_walls(hgeLighting *lighting, const hgeTileMap *map, hgeRect area)
{
    const hgeMapLayer *roof = hgeTileMap_FindLayer(map, "roof");
    hgeVector first = hgeTileMap_WorldToCell(map, area.x1, area.y1);
    hgeVector last = hgeTileMap_WorldToCell(map, area.x2, area.y2);
    for (int row = (int)first.y; row <= (int)last.y; row++) {
        for (int column = (int)first.x; column <= (int)last.x; column++) {
            int start = column;
            while (column <= (int)last.x && hgeTileMap_GetTile(map, roof, column, row, NULL))
                column++;
            hgeVector from = hgeTileMap_CellToWorld(map, (float)start, (float)row);
            hgeVector to = hgeTileMap_CellToWorld(map, (float)column, (float)row + 1);
            if (column > start)
                hgeLighting_AddOccluderRect(lighting, &(hgeRect){from.x, from.y, to.x, to.y, true},
                                            0);
        }
    }
}

void lights_add(hgeLighting *lighting, const World *world, hgeRect visible)
{
    for (const Thing *thing = world->things; thing < world->things + world->count; thing++) {
        add_lamp(lighting, thing, visible);
        if (thing->kind == PILLAR) {
            hgeVector at = thing->at;
            hgeRect outline = hgeRect_Make(at.x - 6, at.y - 22, at.x + 6, at.y + 3);
            hgeLighting_AddOccluderRect(lighting, &outline, 0);
        }
    }
    add_walls(lighting, world->map, widened(visible, 96));
}
