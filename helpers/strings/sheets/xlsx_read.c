// Reading Excel's workbooks (ECMA-376, SpreadsheetML).
#include "helpers/strings/sheets/grid.h"

#include "helpers/strings/formats.h"
#include "helpers/strings/sheets/xlsx_package.h"
#include "hge/base/file.h"
#include "hge/base/map.h"
#include "hge/base/number.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_WORKSHEETS = 1024,
    MOST_FORMAT_DIGITS = 30
};

// How a cell shows a number. Any other way, such as a date, is not what the translator typed.
typedef struct NumberFormat {
    bool is_plain, is_percentage;
    int digits; // at least
} NumberFormat;

typedef struct Worksheet {
    const char *name, *part;
    bool has_notes;
} Worksheet;

typedef struct Reader {
    Book *book;
    Package package;
    const char *folder;                      // that the relationships being read start from
    const char *workbook, *strings, *styles; // the names of those parts
    Map parts, format_codes;                 // by their ids
    ARRAY(Worksheet) worksheets;
    ARRAY(const char *) shared;
    ARRAY(NumberFormat) formats; // by a cell's style
    bool in_cell_styles, in_phonetics;
    size_t text_left; // one shared string may stand in many cells

    Grid *grid;
    Cell cell;
    char type[12];
    int style;
    bool has_formula, has_value;
    Buffer text;
} Reader;

static bool is(const char *a, const char *b)
{
    return *a == *b && strcmp(a, b) == 0;
}

static char *kept(Reader *reader, const char *text)
{
    return hge_arena_copy_text(&reader->book->memory, text, strlen(text));
}

static bool keep_pair(Reader *reader, Map *map, const char *key, char *value)
{
    key = value ? kept(reader, key) : NULL;
    return key && hge_map_put(map, key, value);
}

static int whole_number(const char *text, int otherwise)
{
    int number;
    return hge_parse_int(&text, 0, INT_MAX - 1, &number) ? number : otherwise;
}

static bool open_relationship(const char *name, const char **attributes, void *user)
{
    Reader *reader = user;
    const char *target = hge_xml_attribute(attributes, "Target"),
               *type = strrchr(hge_xml_attribute(attributes, "Type"), '/');
    if (!is(name, "Relationship") || !type)
        return true;
    Buffer path = {0};
    char *part = hge_buffer_printf(&path, "%s%s", *target == '/' ? "" : reader->folder,
                                   target + (*target == '/'))
                     ? kept(reader, hge_buffer_text(&path))
                     : NULL;
    hge_buffer_free(&path);
    if (is(type, "/worksheet"))
        return keep_pair(reader, &reader->parts, hge_xml_attribute(attributes, "Id"), part);
    if (is(type, "/officeDocument"))
        reader->workbook = part;
    else if (is(type, "/sharedStrings"))
        reader->strings = part;
    else if (is(type, "/styles"))
        reader->styles = part;
    return part != NULL;
}

// Those of xl/workbook.xml are in xl/_rels/workbook.xml.rels.
static bool read_relationships(Reader *reader, const char *of)
{
    const size_t folder = hge_folder_length(of);
    Buffer name = {0};
    reader->folder = hge_arena_copy_text(&reader->book->memory, of, folder);
    const bool read = reader->folder &&
                      hge_buffer_printf(&name, "%s_rels/%s.rels", reader->folder, of + folder) &&
                      hge_package_read(&reader->package, name.data,
                                       (XmlVisitor){open_relationship, NULL}, reader);
    hge_buffer_free(&name);
    return read;
}

static bool open_in_workbook(const char *name, const char **attributes, void *user)
{
    Reader *reader = user;
    const char *part =
        is(name, "sheet") ? hge_map_get(&reader->parts, hge_xml_attribute(attributes, "id")) : NULL;
    if (!part)
        return true; // a chart has a tab too
    if (reader->worksheets.count == MOST_WORKSHEETS) {
        hge_error_in(reader->package.file, "it has more than the limit of %d worksheets",
                     MOST_WORKSHEETS);
        return false;
    }
    const char *title = kept(reader, hge_xml_attribute(attributes, "name")),
               *state = hge_xml_attribute(attributes, "state");
    return title &&
           ARRAY_PUSH(reader->worksheets,
                      (Worksheet){title, part, *title == '#' || (*state && !is(state, "visible"))});
}

static NumberFormat number_format(const Reader *reader, const char *id)
{
    static const char *const built_in[] = {
        [0] = "General", [1] = "0", [9] = "0%", [10] = "0%", [49] = "@"};
    const int number = whole_number(id, 0);
    const char *code = hge_map_get(&reader->format_codes, id);
    code = code ? code : (number < 50 && built_in[number] ? built_in[number] : "?");
    const size_t zeros = strspn(code, "0");
    const bool is_percentage = zeros && is(code + strspn(code, "0."), "%");
    return (NumberFormat){is(code, "General") || is(code, "GENERAL") || is(code, "@") ||
                              is_percentage || (!code[zeros] && zeros <= MOST_FORMAT_DIGITS),
                          is_percentage, is_percentage ? 0 : (int)zeros};
}

static bool open_in_styles(const char *name, const char **attributes, void *user)
{
    Reader *reader = user;
    const char *id = hge_xml_attribute(attributes, "numFmtId");
    reader->in_cell_styles |= is(name, "cellXfs");
    if (is(name, "numFmt"))
        return keep_pair(reader, &reader->format_codes, id,
                         kept(reader, hge_xml_attribute(attributes, "formatCode")));
    return !reader->in_cell_styles || !is(name, "xf") ||
           ARRAY_PUSH(reader->formats, number_format(reader, id));
}

static bool close_in_styles(const char *name, const char *text, void *user)
{
    (void)text;
    ((Reader *)user)->in_cell_styles &= !is(name, "cellXfs");
    return true;
}

// The character of an escape such as _x000D_, or 0.
static uint32_t escape_at(const char *text)
{
    const char *end = text + 2;
    uint32_t code = 0;
    const bool is_escape = text[0] == '_' && text[1] == 'x' && hge_parse_hex(&end, &code) &&
                           end == text + 6 && *end == '_';
    return is_escape ? code : 0;
}

static bool add_unescaped(Buffer *out, const char *text)
{
    const size_t escape_length = strlen("_x000D_");
    while (*text) {
        uint32_t code = escape_at(text);
        const size_t length = code ? escape_length : 1 + strcspn(text + 1, "_");
        const uint32_t low = (code & 0xFC00) == 0xD800 ? escape_at(text + length) : 0;
        if ((low & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
            text += escape_length;
        }
        if (code)
            hge_buffer_add_utf8(out, code);
        else
            hge_buffer_add(out, text, length);
        text += length;
    }
    return !out->failed;
}

// The text so far, with "\n" for every line ending.
static const char *take_text(Reader *reader)
{
    char *text = kept(reader, hge_buffer_text(&reader->text));
    if (text)
        hge_unify_line_breaks(text);
    hge_buffer_truncate(&reader->text, 0);
    return text;
}

// Text with several styles is in several <t>. Those in <rPh> only say how to pronounce Japanese.
static bool open_in_text(const char *name, const char **attributes, void *user)
{
    (void)attributes;
    ((Reader *)user)->in_phonetics |= is(name, "rPh");
    return true;
}

static bool close_in_text(const char *name, const char *text, void *user)
{
    Reader *reader = user;
    reader->in_phonetics &= !is(name, "rPh");
    if (is(name, "si")) {
        text = take_text(reader);
        return text && ARRAY_PUSH(reader->shared, text);
    }
    return !is(name, "t") || reader->in_phonetics || add_unescaped(&reader->text, text);
}

// Spreadsheets show 15 digits, so that 0.10000000000000001 is 0.1.
static const char *take_number(Reader *reader)
{
    const NumberFormat format = reader->style < reader->formats.count
                                    ? reader->formats.items[reader->style]
                                    : (NumberFormat){.is_plain = true};
    const char *stored = hge_buffer_text(&reader->text);
    double number = 0;
    if (!format.is_plain || !is(reader->type, "n") || !hge_parse_number(&stored, &number)) {
        reader->cell.fault = "the spreadsheet has made a date or a formatted number of this cell; "
                             "format it as text, and type it again";
        return take_text(reader);
    }
    if (!format.is_percentage && !format.digits && !strpbrk(reader->text.data, ".eE"))
        return take_text(reader);
    char shown[64], *end = shown;
    snprintf(shown, sizeof shown, "%0*.15g%s", format.digits,
             format.is_percentage ? number * 100 : number, format.is_percentage ? "%" : "");
    for (const char *at = shown; *at; at++) { // the C library's decimal mark is the locale's
        if (strchr("0123456789+-e%", *at))
            *end++ = *at;
        else if (end == shown || end[-1] != '.')
            *end++ = '.';
    }
    *end = '\0';
    return kept(reader, shown);
}

static const char *take_value(Reader *reader)
{
    const char *stored = hge_buffer_text(&reader->text);
    if (is(reader->type, "e") || (reader->has_formula && !reader->has_value)) {
        reader->cell.fault = "this cell is a formula that gives no text; format it as text, and "
                             "type it again";
        return "";
    }
    if (!*stored || is(reader->type, "inlineStr") || is(reader->type, "str"))
        return take_text(reader);
    if (is(reader->type, "b"))
        return *stored == '0' ? "FALSE" : "TRUE";
    if (!is(reader->type, "s"))
        return take_number(reader);
    const int index = whole_number(stored, reader->shared.count);
    if (index < reader->shared.count)
        return reader->shared.items[index];
    reader->cell.fault = "the workbook is damaged: it lacks this cell's text";
    return "";
}

// A cell with no address such as "AB12" comes after the one before.
static void begin_cell(Reader *reader, const char **attributes)
{
    int column = 0;
    for (const char *at = hge_xml_attribute(attributes, "r");
         *at >= 'A' && *at <= 'Z' && column <= MOST_COLUMNS; at++)
        column = column * 26 + *at - 'A' + 1;
    column = column > reader->cell.column ? column : reader->cell.column + 1;
    reader->cell = (Cell){.index = column - 1, .line = reader->cell.line, .column = column};
    const char *type = hge_xml_attribute(attributes, "t");
    const size_t length = strnlen(type, sizeof reader->type - 1);
    memcpy(reader->type, length ? type : "n", length ? length : 1);
    reader->type[length ? length : 1] = '\0';
    reader->style = whole_number(hge_xml_attribute(attributes, "s"), 0);
    reader->has_formula = reader->has_value = false;
    hge_buffer_truncate(&reader->text, 0);
}

static bool end_cell(Reader *reader)
{
    reader->cell.text = take_value(reader);
    const size_t length = reader->cell.text ? strlen(reader->cell.text) : 0;
    if (length > reader->text_left) {
        hge_error_at(place_of_cell(reader->grid, &reader->cell),
                     "the cells up to here have more text than the limit of %zu MiB",
                     MAX_TEXT_SIZE >> 20);
        return false;
    }
    reader->text_left -= length;
    return reader->cell.text && hge_sheet_add_cell(reader->grid, reader->cell);
}

static bool open_in_worksheet(const char *name, const char **attributes, void *user)
{
    Reader *reader = user;
    if (is(name, "c")) {
        begin_cell(reader, attributes);
    } else if (is(name, "row")) {
        const int next = reader->cell.line + (reader->cell.line < INT_MAX);
        reader->cell = (Cell){.line = whole_number(hge_xml_attribute(attributes, "r"), next)};
        return hge_sheet_end_row(reader->grid, MOST_COLUMNS);
    }
    reader->has_formula |= is(name, "f");
    return open_in_text(name, attributes, user);
}

static bool close_in_worksheet(const char *name, const char *text, void *user)
{
    Reader *reader = user;
    if (is(name, "c"))
        return end_cell(reader);
    if (!is(name, "v"))
        return close_in_text(name, text, user);
    reader->has_value = *text || is(reader->type, "str");
    return add_unescaped(&reader->text, text);
}

// Messages name the worksheet only where there are several.
static bool read_worksheet(Reader *reader, const Worksheet *worksheet, bool is_alone)
{
    Book *book = reader->book;
    Buffer name = {0};
    Grid grid = {.name = reader->package.file};
    if (!is_alone)
        grid.name = hge_buffer_printf(&name, "%s[%s]", grid.name, worksheet->name)
                        ? kept(reader, name.data)
                        : NULL;
    hge_buffer_free(&name);
    if (!grid.name || !ARRAY_PUSH(book->grids, grid))
        return false;
    reader->grid = &book->grids.items[book->grids.count - 1];
    reader->cell = (Cell){0};
    return hge_package_read(&reader->package, worksheet->part,
                            (XmlVisitor){open_in_worksheet, close_in_worksheet}, reader) &&
           hge_sheet_end_row(reader->grid, MOST_COLUMNS);
}

static bool read_workbook(Reader *reader)
{
    Package *package = &reader->package;
    bool read =
        read_relationships(reader, "") && read_relationships(reader, reader->workbook) &&
        hge_package_read(package, reader->workbook, (XmlVisitor){open_in_workbook, NULL}, reader) &&
        (!reader->styles ||
         hge_package_read(package, reader->styles, (XmlVisitor){open_in_styles, close_in_styles},
                          reader)) &&
        (!reader->strings || hge_package_read(package, reader->strings,
                                              (XmlVisitor){open_in_text, close_in_text}, reader));
    int wanted = 0;
    for (int i = 0; i < reader->worksheets.count; i++)
        wanted += !reader->worksheets.items[i].has_notes;
    if (read && !wanted) {
        hge_error_in(package->file, "this workbook has no worksheet with strings");
        return false;
    }
    for (int i = 0; read && i < reader->worksheets.count; i++) {
        if (!reader->worksheets.items[i].has_notes)
            read = read_worksheet(reader, &reader->worksheets.items[i], wanted == 1);
    }
    return read;
}

bool hge_xlsx_read(Book *book, const char *file, const void *bytes, size_t size)
{
    Reader reader = {.book = book, .workbook = "xl/workbook.xml", .text_left = MAX_TEXT_SIZE};
    const bool read =
        hge_package_open(&reader.package, file, bytes, size) && read_workbook(&reader);
    hge_package_close(&reader.package);
    hge_map_free(&reader.parts);
    hge_map_free(&reader.format_codes);
    ARRAY_FREE(reader.worksheets);
    ARRAY_FREE(reader.shared);
    ARRAY_FREE(reader.formats);
    hge_buffer_free(&reader.text);
    return read;
}
