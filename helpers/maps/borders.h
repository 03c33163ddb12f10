// The edges between what is solid in a map and what is not.
#pragma once

#include "helpers/maps/solids.h"
#include "hge/base/memory.h"

// What is solid is on its right, as it runs clockwise on the screen.
typedef struct Border {
    hgeVector from, to;
    bool one_way;
    bool is_line;           // part of a polyline, which has no inside
    bool follows, is_taken; // for joining them
} Border;

typedef ARRAY(Border) Borders;

// Gives the stretch of a line that is in `area`, as shares of it; or false if there is none.
bool hge_clip_line(hgeVector from, hgeVector to, hgeRect area, double *enter, double *leave);

// Adds a stretch of a border, unless it is too short to matter.
bool hge_add_border(Borders *borders, Border whole, double start, double end);

// Adds the borders in `area`, in pieces no longer than a tile's edge.
bool hge_find_borders(const hgeTileMap *map, hgeRect area, Borders *borders);

// Makes one border of each straight run.
void hge_join_borders(Borders *borders);
