// The parts of the program that makes the game's files. Each writes into the working directory.
#pragma once

#include <stdbool.h>

bool make_tiles(void);
bool make_sprites(void);
bool make_interface(void);
bool make_fonts(void);
bool make_levels(void);
bool make_sounds(void);

// Where each kind of tile starts in the sheet, which has 16 in a row.
enum {
    FLAGSTONES = 0, // these three are patches of 4 by 4
    COBBLES = 4,
    MARBLE = 8,
    BASALT = 12,
    BRICKS = 64, // 4 by 2
    MOSSY_BRICKS = 68,
    BANNER = 72, // 1 by 2
    NICHE,
    WINDOW,
    DOORWAY,    // 2 by 2
    WATER = 96, // four frames of 2 by 2
    LAVA = 104,
    BANKS = 128, // one for each set of sides
    CARPET = 144,
    LITTER = 160, // 16 of them; the first half are green
    PLANKS = 176,
    ROOF = 192, // see roof_tile()
    TILE_COUNT = 240
};

// The sides and corners at which a tile has an edge.
enum {
    NORTH = 1,
    EAST = 2,
    SOUTH = 4,
    WEST = 8,
    NORTH_EAST = 16,
    SOUTH_EAST = 32,
    SOUTH_WEST = 64,
    NORTH_WEST = 128
};

int roof_tile(int edges);
