// Where the cells of a grid lie, for each of Tiled's layouts. Positions are without any offset.
#pragma once

#include "helpers/maps/grid.h"

#include <hge/tile_map.h>

enum {
    MAX_CELL_CORNERS = 6
};

typedef struct Lattice {
    hgeMapLayout layout;
    int columns, rows, width, height; // the last two are of a cell
    int side;                         // the length of a hexagon's upright or level sides
    bool stagger_x, stagger_even;     // whether columns or rows are shifted, and which of them
    hgeVector skew;                   // of an oblique map: x for each row, and y for each column
    bool infinite, leftwards, upwards;
} Lattice;

static inline bool is_staggered(const Lattice *lattice)
{
    return lattice->layout == HGE_LAYOUT_STAGGERED || lattice->layout == HGE_LAYOUT_HEXAGONAL;
}

// Whether this row, or with `stagger_x` this column, is shifted by half a cell.
static inline bool is_shifted(const Lattice *lattice, int line)
{
    return (line & 1) != lattice->stagger_even;
}

// Whole numbers give a cell's "corner": its first one, or if staggered that of the box around it.
hgeVector hge_cell_to_world(const Lattice *lattice, float column, float row);
hgeVector hge_world_to_cell(const Lattice *lattice, float x, float y);

// From the coordinates that Tiled stores for objects.
hgeVector hge_object_to_world(const Lattice *lattice, hgeVector point);

// From a cell's corner to the bottom left of its tile's picture.
hgeVector hge_cell_foot(const Lattice *lattice);

// Gives the number of points.
int hge_cell_outline(const Lattice *lattice, hgeVector corner, hgeVector points[MAX_CELL_CORNERS]);

// At least the cells whose corners are in `area`.
CellRange hge_corners_in(const Lattice *lattice, hgeRect area);
hgeRect hge_bounds_of_cells(const Lattice *lattice, CellRange cells);

hgeRect hge_bounds_of(const hgeVector *points, int count);
