// Where tiles and tile objects lie in the world.
#pragma once

#include "helpers/maps/content.h"

// Takes a tile's picture, in its own pixels, into the world.
typedef struct Placement {
    hgeVector origin, across, down;
} Placement;

static inline hgeVector place_point(const Placement *placement, float x, float y)
{
    return (hgeVector){placement->origin.x + placement->across.x * x + placement->down.x * y,
                       placement->origin.y + placement->across.y * x + placement->down.y * y};
}

// How far a hexagonal map turns a tile with these flips, in radians.
float hge_hex_turn(int flips);

// `corner` is the cell's, as hge_cell_to_world() gives it. `size` is the picture's.
Placement hge_place_in_cell(const Lattice *lattice, const Tile *tile, hgeVector size, int flips,
                            hgeVector corner);
Placement hge_place_loose(const Tile *tile, int flips, hgeVector top_left);
Placement hge_place_as_object(const hgeMapObject *object, hgeVector size);

// The cells of a layer whose tiles may reach `area`, which is without the layer's offset.
CellRange hge_cells_near(const Layer *layer, hgeRect area);

// Sets a cell, and widens the layer's range and reach for it.
bool hge_layer_put(Layer *layer, int column, int row, uint32_t cell);

// Around the cells that may hold tiles, with the offset of the layer's level but not its own.
hgeRect hge_layer_bounds(const Layer *layer, hgeVector origin);
