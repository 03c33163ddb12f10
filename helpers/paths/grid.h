// A grid of costs, and the search that paths and flow fields share.
#pragma once

#include "hge/base/memory.h"

#include <hge/paths.h>

enum {
    NO_CELL = -1,
    TRAIL_LENGTH = 1024
};

// What a search knows of a cell.
typedef struct Visit {
    uint32_t search; // the one that set the rest
    float distance;
    int from; // the cell that it was reached from, or -1 minus the number of its source
} Visit;

typedef struct Visits {
    Visit *cells;
    uint32_t search;
} Visits;

typedef struct Flow {
    Visits visits;
    ARRAY(hgeVector) goals;
    bool is_fresh;
} Flow;

typedef struct Waiting {
    float estimate, distance;
    int cell;
} Waiting;

// A piece of a path that was found, for debugging.
typedef struct Stride {
    int from, to;
    double time;
} Stride;

struct hgePaths {
    hgePathsInfo info; // with its defaults, and no map
    int columns, rows;
    float *costs;
    float least_cost; // that any cell has had
    Visits visits;
    ARRAY(Waiting) heap;
    Flow flows[HGE_FLOW_FIELDS];
    Stride trail[TRAIL_LENGTH];
    int trail_end;
};

int hge_cell_at(const hgePaths *paths, hgeVector point);
hgeVector hge_cell_middle(const hgePaths *paths, int cell);

// Spreads from the sources, cheapest first, until it comes to `target`, which may be NO_CELL.
// Gives false if memory ran out.
bool hge_search_cells(hgePaths *paths, Visits *visits, const hgeVector *sources, int count,
                      int target);

static inline const Visit *visit_of(const Visits *visits, int cell)
{
    return cell != NO_CELL && visits->cells && visits->cells[cell].search == visits->search
               ? &visits->cells[cell]
               : NULL;
}

// Gives 0 outside the grid.
static inline float cost_of(const hgePaths *paths, int column, int row)
{
    return column >= 0 && column < paths->columns && row >= 0 && row < paths->rows
               ? paths->costs[row * paths->columns + column]
               : 0;
}
