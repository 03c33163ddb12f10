#include "helpers/strings/sheets/grid.h"

#include "hge/base/common.h"

static int cells_in_rows(const Grid *grid)
{
    const GridRow *last = grid->rows.count ? &grid->rows.items[grid->rows.count - 1] : NULL;
    return last ? last->first + last->count : 0;
}

bool hge_sheet_add_cell(Grid *grid, Cell cell)
{
    if (!*cell.text && !cell.fault)
        return true;
    if (cell.index >= MOST_COLUMNS) {
        hge_error_at(place_of_cell(grid, &cell), "this cell is past the limit of %d columns",
                     MOST_COLUMNS);
        return false;
    }
    grid->width = max_int(grid->width, cell.index + 1);
    return ARRAY_PUSH(grid->cells, cell);
}

bool hge_sheet_end_row(Grid *grid, int width)
{
    const int first = cells_in_rows(grid);
    return first == grid->cells.count ||
           ARRAY_PUSH(grid->rows, (GridRow){first, grid->cells.count - first, width});
}

const Cell *hge_sheet_cell(const Grid *grid, int row, int index)
{
    const GridRow *in = &grid->rows.items[row];
    const Cell *cells = grid->cells.items + in->first;
    int at = min_int(index, in->count - 1);
    while (at >= 0 && cells[at].index > index)
        at--;
    return at >= 0 && cells[at].index == index ? &cells[at] : NULL;
}

const char *hge_column_letters(int index, char room[COLUMN_LETTERS_SIZE])
{
    char *at = room + COLUMN_LETTERS_SIZE - 1;
    *at = '\0';
    for (index++; index; index = (index - 1) / 26)
        *--at = (char)('A' + (index - 1) % 26);
    return at;
}

void hge_sheet_free(Grid *grid)
{
    ARRAY_FREE(grid->cells);
    ARRAY_FREE(grid->rows);
}

void hge_book_free(Book *book)
{
    for (int i = 0; i < book->grids.count; i++)
        hge_sheet_free(&book->grids.items[i]);
    ARRAY_FREE(book->grids);
    hge_arena_free(&book->memory);
}
