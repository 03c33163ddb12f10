#include "helpers/strings/sheets/sheet.h"

#include "helpers/strings/sheets/cell_text.h"
#include "hge/base/number.h"
#include "hge/base/text.h"

#include <stdio.h>
#include <string.h>

typedef struct Walk {
    const Grid *grid;
    Layout layout;
    const SheetVisitor *visitor;
    Buffer name, text, stamp;
} Walk;

static const char *raw_text(const Walk *walk, int row, int index)
{
    const Cell *cell = index >= 0 ? hge_sheet_cell(walk->grid, row, index) : NULL;
    return cell ? cell->text : "";
}

// A comment, or the headings again, as where two sheets were pasted together.
static bool is_passed_over(const Walk *walk, int row, const char *name)
{
    const Layout *layout = &walk->layout;
    name += strspn(name, " ");
    return (*name == '#' && !is_digit(name[1])) ||
           (strcmp(name, raw_text(walk, layout->header, layout->names)) == 0 &&
            strcmp(raw_text(walk, row, layout->first_language),
                   raw_text(walk, layout->header, layout->first_language)) == 0);
}

// Whether the row can be read on.
static bool check_cell(const Walk *walk, const Cell *cell)
{
    const Layout *layout = &walk->layout;
    const Place place = place_of_cell(walk->grid, cell);
    if (cell->index >= layout->columns.count) {
        hge_error_at(place, "this cell has no heading; text with '%c' in it needs quotes around it",
                     walk->grid->separator);
        return false;
    }
    // In a CSV file, an open quote has swallowed all the rows after it.
    if (cell->fault && (walk->grid->separator || cell->index == layout->names ||
                        layout->columns.items[cell->index].has_strings)) {
        hge_error_at(place, "%s", cell->fault);
        return cell->index != layout->names;
    }
    return true;
}

static bool visit_stamp(Walk *walk, int row)
{
    const char *cell = walk->visitor->stamp ? raw_text(walk, row, walk->layout.stamp) : "";
    const char *stamp = *cell ? hge_cell_word(cell, walk->layout.lost_guards, &walk->stamp) : "";
    return !walk->stamp.failed && (!*stamp || walk->visitor->stamp(stamp, walk->visitor->user));
}

static bool visit_row(Walk *walk, int row)
{
    const Layout *layout = &walk->layout;
    const GridRow *in = &walk->grid->rows.items[row];
    const Cell *cells = walk->grid->cells.items + in->first;
    const char *name = raw_text(walk, row, layout->names);
    if (is_passed_over(walk, row, name) && !cells[in->count - 1].fault)
        return true;
    SheetString string = {
        .name = (layout->names == layout->first_language ? hge_cell_text : hge_cell_word)(
            name, layout->lost_guards, &walk->name),
        .outdated = layout->outdated >= 0 ? raw_text(walk, row, layout->outdated) : NULL};
    for (const Cell *cell = cells; cell < cells + in->count && check_cell(walk, cell); cell++) {
        const Column *column = &layout->columns.items[cell->index];
        if (!column->has_strings || cell->fault)
            continue;
        if (!*string.name) {
            hge_error_at((Place){walk->grid->name, cells->line, 1},
                         "this row has text but no name");
            break;
        }
        string.place = place_of_cell(walk->grid, cell);
        string.text = hge_cell_text(cell->text, layout->lost_guards, &walk->text);
        string.language = column->heading.language;
        if (walk->name.failed || walk->text.failed ||
            !walk->visitor->string(&string, walk->visitor->user))
            return false;
    }
    return true;
}

static void report_doubts(const Grid *grid, const Layout *layout, Header header)
{
    for (int i = 0; i < layout->columns.count; i++) {
        const Column *column = &layout->columns.items[i];
        if (column->doubt)
            hge_warning_at(column->place, "the column '%.*s' %s",
                           hge_quotable_length(column->title, strlen(column->title)), column->title,
                           column->doubt);
    }
    const GridRow *above = header.row ? &grid->rows.items[header.row - 1] : NULL;
    if (above && !header.has_names && above->count >= header.filled)
        hge_warning_at((Place){grid->name, header.line, 1},
                       "this row is taken for the headings, and those above it are not read");
}

// `*is_table` is left alone if the grid has no headings.
static bool visit_grid(Book *book, const Grid *grid, const SheetVisitor *visitor, bool *is_table)
{
    const Header header = hge_find_header(grid);
    Walk walk = {.grid = grid, .visitor = visitor, .layout.first_language = -1};
    bool going = !header.languages ||
                 hge_lay_out(&walk.layout, grid, header, visitor->translation, &book->memory);
    if (going && header.languages)
        report_doubts(grid, &walk.layout, header);
    if (going && walk.layout.first_language >= 0) {
        *is_table = true;
        going = visitor->layout(&walk.layout, visitor->user);
        for (int row = header.row + 1; going && row < grid->rows.count; row++)
            going = visit_stamp(&walk, row) && visit_row(&walk, row);
    } else if (going && book->grids.count > 1 && grid->rows.count) {
        hge_warning_at((Place){grid->name, 1, 1},
                       "this worksheet has no row of headings, and is not read; hide it, or start "
                       "its name with #, if it has notes");
    }
    ARRAY_FREE(walk.layout.columns);
    hge_buffer_free(&walk.name);
    hge_buffer_free(&walk.text);
    hge_buffer_free(&walk.stamp);
    return going;
}

bool hge_book_visit(Book *book, const SheetVisitor *visitor)
{
    bool is_table = false;
    for (int i = 0; i < book->grids.count; i++) {
        if (!visit_grid(book, &book->grids.items[i], visitor, &is_table))
            return false;
    }
    if (!is_table)
        hge_error_at((Place){book->grids.items[0].name, 1, 1},
                     "no row of headings was found, such as: name,en,de,pt-BR");
    return is_table;
}

typedef struct Entries {
    StringVisitor visit;
    void *user;
    bool has_begun;
    char first[LANGUAGE_TAG_SIZE];
} Entries;

static bool take_layout(const Layout *layout, void *user)
{
    Entries *entries = user;
    if (entries->has_begun)
        return true;
    const Column *column = &layout->columns.items[layout->first_language];
    entries->has_begun = true;
    memcpy(entries->first, column->heading.language, sizeof entries->first);
    const StringEntry entry = hge_string_entry(column->place, "@language", entries->first);
    return !*entries->first || entries->visit(&entry, entries->user);
}

static bool take_string(const SheetString *string, void *user)
{
    const Entries *entries = user;
    StringEntry entry = hge_string_entry(string->place, string->name, string->text);
    if (strcmp(string->language, entries->first) != 0)
        entry.language = string->language;
    return entries->visit(&entry, entries->user);
}

bool hge_book_visit_entries(Book *book, StringVisitor visit, void *user)
{
    Entries entries = {.visit = visit, .user = user};
    return hge_book_visit(book, &(SheetVisitor){"", take_layout, NULL, take_string, &entries});
}
