// A scrolling map of tiles.
#include "makers.h"

#include <hge/helpers.h>
#include <hge/hge.h>

#include <stdlib.h>

enum {
    TILE = 32,
    TILE_PITCH = TILE + 2, // each has a border of copied texels, against its neighbours' colours
    TILE_KINDS = 16,       // of ground, and as many of what stands on it
    NO_TILE = 255,
    LAYERS = 3,
    MAP_SIDE = 256,
};

static int within_tile(int place)
{
    return place < 0 ? 0 : (place < TILE ? place : TILE - 1);
}

static void paint_tile(Scene *scene, int tile)
{
    const int kind = tile % TILE_KINDS, left = kind * TILE_PITCH + 1;
    const int top = tile / TILE_KINDS * TILE_PITCH + 1;
    scene->pictures[tile] = (Picture){0, (float)left, (float)top, TILE, TILE};
    for (int row = -1; row <= TILE; row++) {
        for (int column = -1; column <= TILE; column++) {
            int x = within_tile(column), y = within_tile(row), grain = (x / 4 ^ y / 4) * 6;
            scene->texels[(top + row) * scene->texture_width + left + column] =
                tile < TILE_KINDS
                    ? hgeARGB(255, 30 + kind * 5 + grain, 170 - kind * 6 + grain, 50 + grain)
                    : hgeARGB(disc_alpha(x, y, TILE), 250 - y * 3, 60 + kind * 11, 90 + x * 4);
        }
    }
}

static int tiles_across(const Scene *scene, int pixels)
{
    return (int)ceilf((float)pixels / (TILE * scene->zoom)) + 1;
}

static void scroll(Scene *scene)
{
    const float turn = 1 + (float)scene->frame * 0.003f;
    Point view = {3000 + 1000 * cosf(turn), 3000 + 1000 * sinf(turn)};
    if (scene->unfiltered)
        view = (Point){floorf(view.x), floorf(view.y)};
    const int left = (int)view.x / TILE, right = left + tiles_across(scene, scene->width);
    const int top = (int)view.y / TILE, bottom = top + tiles_across(scene, scene->height);
    scene->count = 0;
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int row = top; row < bottom; row++) {
            for (int column = left; column < right; column++) {
                uint8_t tile = scene->cells[(layer * MAP_SIDE + row) * MAP_SIDE + column];
                if (tile == NO_TILE)
                    continue;
                scene->actors[scene->count++] =
                    (Actor){.x = (((float)column + 0.5f) * TILE - view.x) * scene->zoom,
                            .y = (((float)row + 0.5f) * TILE - view.y) * scene->zoom,
                            .scale = scene->zoom,
                            .color = 0xFFFFFFFF,
                            .picture = tile};
            }
        }
    }
}

// Opaque ground, and two layers that fill a third and a ninth of their cells.
bool make_map(Scene *scene, float zoom)
{
    scene->zoom = zoom;
    scene->transformed = zoom != 1;
    scene->scroll = scroll;
    const int visible = tiles_across(scene, scene->width) * tiles_across(scene, scene->height);
    scene->cells = malloc((size_t)LAYERS * MAP_SIDE * MAP_SIDE);
    if (!scene->cells ||
        !scene_allocate(scene, LAYERS * visible, 1, TILE_KINDS * TILE_PITCH, 2 * TILE_PITCH))
        return false;
    for (int tile = 0; tile < 2 * TILE_KINDS; tile++)
        paint_tile(scene, tile);
    hgeRandom random = hgeRandom_Make(1);
    uint8_t *cell = scene->cells;
    for (int layer = 0, one_in = 1; layer < LAYERS; layer++, one_in *= 3) {
        for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
            int kind = (int)hgeRandom_NextFloat(&random, 0, (float)(TILE_KINDS * one_in));
            *cell++ = kind < TILE_KINDS || !layer ? kind + (layer ? TILE_KINDS : 0) : NO_TILE;
        }
    }
    return true;
}
