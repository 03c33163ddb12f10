// CSV files, with commas, semicolons, tabs or bars.
#include "helpers/strings/sheets/cell_text.h"
#include "helpers/strings/sheets/layout.h"

#include <limits.h>
#include <string.h>

typedef struct Reader {
    const char *at;
    int line, column;
    char separator;
    bool is_spaced; // a space after a separator belongs to it
} Reader;

static void move_to(Reader *reader, const char *end)
{
    for (; reader->at < end; reader->at++) {
        reader->column = *reader->at == '\n' ? 1 : reader->column + ((*reader->at & 0xC0) != 0x80);
        reader->line += *reader->at == '\n';
    }
}

// NULL if there is none.
static const char *closing_quote(const char *opening)
{
    const char *at = strchr(opening + 1, '"');
    while (at && at[1] == '"')
        at = strchr(at + 2, '"');
    return at;
}

// Stops at the separator or the line's end. The text is NULL if there is no memory for it.
static Cell read_cell(Reader *reader, int index, Arena *memory)
{
    if (reader->is_spaced && index && *reader->at == ' ')
        move_to(reader, reader->at + 1);
    Cell cell = {.text = "", .index = index, .line = reader->line, .column = reader->column};
    // People who type a sheet put a space after the comma.
    const char *start = reader->at, *opening = start + strspn(start, " ");
    const char *closing = *opening == '"' ? closing_quote(opening) : NULL;
    const char stops[] = {reader->separator, '\n', '\0'};
    if (opening > start && closing && !strchr(stops, closing[1]))
        closing = NULL;
    if (*start == '"' && !closing) {
        cell.fault = "this cell's quote is never closed";
        move_to(reader, start + strlen(start));
        return cell;
    }
    const char *rest = closing ? closing + 1 : start, *end = rest + strcspn(rest, stops);
    move_to(reader, end);
    if (end == start)
        return cell;
    char *text = hge_arena_alloc(memory, (size_t)(end - start) + 1);
    cell.text = text;
    for (const char *at = opening + 1; text && closing && at < closing; at += *at == '"' ? 2 : 1)
        *text++ = *at;
    if (text)
        memcpy(text, rest, (size_t)(end - rest));
    return cell;
}

static bool read_rows(Grid *grid, const char *text, bool is_spaced, int most_rows, Arena *memory)
{
    Reader reader = {text, 1, 1, grid->separator, is_spaced};
    for (int index = 0; grid->rows.count < most_rows;) {
        const Cell cell = read_cell(&reader, index++, memory);
        const char stop = *reader.at;
        if (!cell.text || !hge_sheet_add_cell(grid, cell) ||
            (stop != grid->separator && !hge_sheet_end_row(grid, index)))
            return false;
        if (!stop)
            break;
        index = stop == '\n' ? 0 : index;
        move_to(&reader, reader.at + 1);
    }
    return true;
}

// As in "key, en, de". The headings tell, as a string may well start with a space.
static bool has_spaced_headings(const Grid *grid, Header header, const char *text)
{
    for (int line = 1; line < header.line && strchr(text, '\n'); line++)
        text = strchr(text, '\n') + 1;
    const char stops[] = {grid->separator, '\n', '\0'};
    while (*(text += strcspn(text, stops)) == grid->separator && text[1] == ' ')
        text++;
    return *text != grid->separator;
}

typedef struct Dialect {
    char separator;
    bool is_spaced;
} Dialect;

static Dialect find_dialect(const char *file, const char *text)
{
    Dialect best = {',', false};
    Header best_header = {0};
    for (const char *separator = ",;\t|"; *separator; separator++) {
        Grid start = {.name = file, .separator = *separator};
        Arena memory = {0};
        Attempt trial = {.quiet = true};
        hge_attempt_begin(&trial);
        read_rows(&start, text, false, MOST_TITLE_ROWS + 1, &memory);
        const Header header = hge_find_header(&start);
        hge_attempt_end(&trial);
        if (hge_header_is_better(header, best_header)) {
            best = (Dialect){*separator, has_spaced_headings(&start, header, text)};
            best_header = header;
        }
        hge_sheet_free(&start);
        hge_arena_free(&memory);
    }
    return best;
}

bool hge_csv_read(Book *book, const char *file, const char *text)
{
    const Dialect dialect = find_dialect(file, text);
    return ARRAY_PUSH(book->grids, (Grid){.name = file, .separator = dialect.separator}) &&
           read_rows(&book->grids.items[0], text, dialect.is_spaced, INT_MAX, &book->memory);
}

static void add_cell(Buffer *out, const char *text, Buffer *room)
{
    const size_t length = strlen(text);
    hge_buffer_truncate(room, 0);
    hge_add_cell_text(room, text, hge_could_be_misread(text) || strchr(" \n", text[length - 1]));
    hge_buffer_add_char(out, '"');
    for (const char *at = hge_buffer_text(room); *at; at++)
        hge_buffer_add(out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    hge_buffer_add_char(out, '"');
    out->failed |= room->failed;
}

bool hge_csv_write(const Grid *grid, Buffer *out)
{
    Buffer room = {0};
    hge_buffer_add_string(out, "\xEF\xBB\xBF"); // the BOM tells Excel that it is UTF-8
    for (int row = 0; row < grid->rows.count; row++) {
        for (int index = 0; index < grid->width; index++) {
            const Cell *cell = hge_sheet_cell(grid, row, index);
            if (index)
                hge_buffer_add_char(out, grid->separator);
            // Programs that keep the BOM would not see a quote after it as one.
            if (cell && !row && !index)
                hge_buffer_add_string(out, cell->text);
            else if (cell && !row && index == grid->width - 1)
                hge_buffer_printf(out, "\"" TEXT_GUARD "%s\"", cell->text); // see lost_guards
            else if (cell)
                add_cell(out, cell->text, &room);
        }
        hge_buffer_add_string(out, "\r\n");
    }
    hge_buffer_free(&room);
    return !out->failed;
}
