// The cells of a spreadsheet, whichever format it is saved in.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"

enum {
    MOST_COLUMNS = 1024,
    COLUMN_LETTERS_SIZE = 4
};

typedef struct Cell {
    const char *text;  // as the file has it; hge_cell_text() gives what that stands for
    const char *fault; // why the text cannot be had, or NULL
    int index;         // of its column
    int line, column;  // for messages
    bool stands_out;   // in an export
} Cell;

typedef struct GridRow {
    int first, count; // of the grid's cells
    int width;        // with its empty cells
} GridRow;

// One worksheet. Empty cells and rows are left out.
typedef struct Grid {
    const char *name; // for messages
    char separator;   // of a CSV file
    int width;
    ARRAY(Cell) cells;
    ARRAY(GridRow) rows;
} Grid;

typedef struct Book {
    ARRAY(Grid) grids;
    Arena memory;
} Book;

// A row's cells are added from left to right. Their text is not copied.
bool hge_sheet_add_cell(Grid *grid, Cell cell);
bool hge_sheet_end_row(Grid *grid, int width);

// NULL for an empty one.
const Cell *hge_sheet_cell(const Grid *grid, int row, int index);

static inline Place place_of_cell(const Grid *grid, const Cell *cell)
{
    return (Place){grid->name, cell->line, cell->column};
}

// As a spreadsheet shows it: A to Z, and then AA.
const char *hge_column_letters(int index, char room[COLUMN_LETTERS_SIZE]);

void hge_sheet_free(Grid *grid);
void hge_book_free(Book *book);

// `text` has been decoded. The separator is the one that gives the best row of headings.
bool hge_csv_read(Book *book, const char *file, const char *text);
bool hge_xlsx_read(Book *book, const char *file, const void *bytes, size_t size);

// The cells to write hold plain text. The first row has the headings, the first column the names,
// and the last column is one that a workbook hides.
bool hge_csv_write(const Grid *grid, Buffer *out);
bool hge_xlsx_write(const Grid *grid, Buffer *out);
