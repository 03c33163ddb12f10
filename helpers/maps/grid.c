#include "helpers/maps/grid.h"

#include "hge/base/common.h"

#include <string.h>

int hge_grid_seek(const Grid *grid, int x, int y)
{
    int low = 0, high = grid->count;
    while (low < high) {
        int middle = (low + high) / 2;
        const Page *page = &grid->items[middle];
        if (page->y < y || (page->y == y && page->x < x))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const Grid *grid, int index, int x, int y)
{
    return index < grid->count && grid->items[index].x == x && grid->items[index].y == y;
}

uint32_t hge_grid_get(const Grid *grid, int column, int row)
{
    int x = column >> PAGE_BITS, y = row >> PAGE_BITS, index = hge_grid_seek(grid, x, y);
    return is_at(grid, index, x, y) ? *page_cell(&grid->items[index], column, row) : 0;
}

bool hge_grid_set(Grid *grid, int column, int row, uint32_t cell)
{
    int x = column >> PAGE_BITS, y = row >> PAGE_BITS, index = hge_grid_seek(grid, x, y);
    if (!is_at(grid, index, x, y)) {
        if (!cell)
            return true;
        Page page = {x, y, hge_alloc((size_t)PAGE_SIDE * PAGE_SIDE, sizeof cell)};
        if (!page.cells || !ARRAY_PUSH(*grid, page)) {
            hge_free(page.cells);
            return false;
        }
        memmove(&grid->items[index + 1], &grid->items[index],
                (size_t)(grid->count - 1 - index) * sizeof page);
        grid->items[index] = page;
    }
    *page_cell(&grid->items[index], column, row) = cell;
    return true;
}

void hge_grid_free(Grid *grid)
{
    for (int i = 0; i < grid->count; i++)
        hge_free(grid->items[i].cells);
    ARRAY_FREE(*grid);
}

// The nth of the numbers from `low` to `high`, counted from either end.
static int nth(int n, int low, int high, bool backwards)
{
    return backwards ? high - n : low + n;
}

// Where a range's pages of one height are in the grid, while that has `page_count` of them.
typedef struct Band {
    int start, end, page_count;
} Band;

static Band band_of(const Grid *grid, CellRange range, int y)
{
    return (Band){hge_grid_seek(grid, range.left >> PAGE_BITS, y),
                  hge_grid_seek(grid, (range.right >> PAGE_BITS) + 1, y), grid->count};
}

static void visit_row(const Grid *grid, Band *band, CellRange range, int row, bool leftwards,
                      CellFunc visit, void *user)
{
    for (int i = leftwards ? band->end - 1 : band->start; i >= band->start && i < band->end;
         i += leftwards ? -1 : 1) {
        const Page page = grid->items[i];
        int left = max_int(range.left, page.x * PAGE_SIDE),
            right = min_int(range.right, page.x * PAGE_SIDE + PAGE_SIDE - 1);
        for (int n = 0; n <= right - left; n++) {
            int column = nth(n, left, right, leftwards);
            uint32_t cell = *page_cell(&page, column, row);
            if (cell)
                visit(cell, column, row, user);
        }
        if (grid->count != band->page_count) { // `visit` has set a tile, which moved the pages
            *band = band_of(grid, range, page.y);
            i = hge_grid_seek(grid, page.x, page.y);
        }
    }
}

void hge_grid_visit(const Grid *grid, CellRange range, bool leftwards, bool upwards, CellFunc visit,
                    void *user)
{
    int first_y = range.top >> PAGE_BITS, last_y = range.bottom >> PAGE_BITS;
    for (int i = 0; i <= last_y - first_y; i++) {
        int y = nth(i, first_y, last_y, upwards);
        Band band = band_of(grid, range, y);
        int top = max_int(range.top, y * PAGE_SIDE),
            bottom = min_int(range.bottom, y * PAGE_SIDE + PAGE_SIDE - 1);
        for (int n = 0; band.start < band.end && n <= bottom - top; n++)
            visit_row(grid, &band, range, nth(n, top, bottom, upwards), leftwards, visit, user);
    }
}
