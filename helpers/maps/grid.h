// A layer's cells, in square pages that exist only where there are tiles.
#pragma once

#include "hge/base/memory.h"

enum {
    PAGE_BITS = 4,
    PAGE_SIDE = 1 << PAGE_BITS,
    FARTHEST_CELL = 1 << 24,
    MAX_CELLS = 1 << 24, // of a layer
    FLIP_SHIFT = 28      // a cell is HGE_FLIP_* above the place of its tile, from 1
};

typedef struct Page {
    int x, y; // in pages
    uint32_t *cells;
} Page;

// Pages are sorted by row, then column. All zero is empty.
typedef ARRAY(Page) Grid;

// The place of the first page that is not before (x, y).
int hge_grid_seek(const Grid *grid, int x, int y);

uint32_t hge_grid_get(const Grid *grid, int column, int row);
bool hge_grid_set(Grid *grid, int column, int row, uint32_t cell);
void hge_grid_free(Grid *grid);

static inline uint32_t *page_cell(const Page *page, int column, int row)
{
    return &page->cells[(row & (PAGE_SIDE - 1)) * PAGE_SIDE + (column & (PAGE_SIDE - 1))];
}

// Both ends are included.
typedef struct CellRange {
    int left, top, right, bottom;
} CellRange;

typedef void (*CellFunc)(uint32_t cell, int column, int row, void *user);

// Visits the cells that are not empty, row by row.
void hge_grid_visit(const Grid *grid, CellRange range, bool leftwards, bool upwards, CellFunc visit,
                    void *user);
