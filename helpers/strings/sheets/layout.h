// Which row of a sheet has the headings, and what each column holds.
#pragma once

#include "helpers/strings/sheets/grid.h"
#include "helpers/strings/sheets/headings.h"

enum {
    MOST_TITLE_ROWS = 50
};

// A row that could be the one. With no languages there is none.
typedef struct Header {
    int row, line;
    int languages, filled; // of its cells
    bool has_names;        // one is "name" or "key"
} Header;

Header hge_find_header(const Grid *grid);
bool hge_header_is_better(Header header, Header other);

typedef struct Column {
    const char *title; // as the user knows it
    Place place;
    Heading heading;
    bool has_strings, has_cells;
    const char *doubt; // what the user should know of how it is taken, or NULL
} Column;

typedef struct Layout {
    int header; // its row
    ARRAY(Column) columns;
    int names, first_language, stamp, outdated; // their columns, or -1
    bool lost_guards;                           // see hge_cell_text()
} Layout;

// `translation` is the language of a column headed "Translation", or "". Free the columns
// afterwards, even if it fails.
bool hge_lay_out(Layout *layout, const Grid *grid, Header header, const char *translation,
                 Arena *memory);
