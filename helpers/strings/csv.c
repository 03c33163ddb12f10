// String tables as spreadsheets save them.
#include "helpers/strings/parser.h"

#include "hge/base/language_tag.h"
#include "hge/base/memory.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <string.h>

typedef struct Column {
    bool has_strings;
    char language[LANGUAGE_TAG_SIZE];
} Column;

typedef struct Sheet {
    Scanner scanner;
    char separator;
    ARRAY(Column) columns;
    int names, first_language; // their columns
    Buffer cell, name;
    bool unclosed;
} Sheet;

// Leaves the scanner on the last byte that it stands for.
static char take_byte(Scanner *scanner)
{
    const size_t length = strlen(CONTROL_ESCAPE);
    if (strncmp(scanner->at, CONTROL_ESCAPE, length) != 0)
        return *scanner->at;
    int control = (unsigned char)scanner->at[length] - 0x80;
    if (control < 1 || control >= ' ')
        return *scanner->at;
    scanner->at += length;
    return (char)control;
}

// Returns whether the row has another.
static bool read_cell(Sheet *sheet)
{
    Scanner *scanner = &sheet->scanner;
    hge_buffer_truncate(&sheet->cell, 0);
    bool quoted = hge_scan_accept(scanner, '"');
    for (; *scanner->at && (quoted || (*scanner->at != sheet->separator && *scanner->at != '\n'));
         hge_scan_advance(scanner)) {
        if (quoted && *scanner->at == '"' && scanner->at[1] != '"') {
            quoted = false;
            continue;
        }
        scanner->at += quoted && *scanner->at == '"';
        hge_buffer_add_char(&sheet->cell, take_byte(scanner));
    }
    sheet->unclosed = quoted;
    if (hge_scan_accept(scanner, sheet->separator))
        return true;
    hge_scan_advance(scanner);
    return false;
}

static const char *cell_text(const Sheet *sheet)
{
    const char *text = hge_buffer_text(&sheet->cell),
               *unguarded = hge_after_prefix(text, TEXT_GUARD);
    return unguarded ? unguarded : text;
}

// Copies the cell without the blanks around it.
static const char *cell_word(Sheet *sheet)
{
    Scanner scanner = hge_scanner_make(NULL, cell_text(sheet));
    hge_scan_blanks(&scanner);
    const char *start = scanner.at, *end = start;
    for (; hge_scan_word(&scanner, ""); hge_scan_blanks(&scanner))
        end = scanner.at;
    hge_buffer_truncate(&sheet->name, 0);
    hge_buffer_add(&sheet->name, start, (size_t)(end - start));
    return hge_buffer_text(&sheet->name);
}

static bool is_one_of(const char *word, const char *const *words)
{
    while (*words && !hge_equal_ignoring_case(word, *words))
        words++;
    return *words != NULL;
}

static bool heads_the_names(const char *word)
{
    static const char *const headings[] = {"name", "names", "key", "keys", "id", NULL};
    return is_one_of(word, headings);
}

// These are spelled like language tags.
static bool heads_notes(const char *word)
{
    static const char *const headings[] = {"box", "doc", "end", "len", "max",     "min",     "new",
                                           "num", "ok",  "old", "ref", "row",     "src",     "tag",
                                           "tip", "url", "use", "who", "max-len", "max_len", NULL};
    return is_one_of(word, headings);
}

static bool read_header(Sheet *sheet)
{
    sheet->columns.count = 0;
    sheet->names = sheet->first_language = -1;
    bool whole = true, starts_blank = false;
    for (bool more = true; more && whole;) {
        more = read_cell(sheet);
        Column column = {0};
        const char *word = cell_word(sheet);
        int index = sheet->columns.count;
        starts_blank |= index == 0 && !*word;
        // Further on, "id" is Indonesian.
        if (sheet->names < 0 && heads_the_names(word) && (index == 0 || strlen(word) > 2))
            sheet->names = index;
        else
            column.has_strings = (!heads_notes(word) && hge_language_tag(word, column.language)) ||
                                 hge_equal_ignoring_case(word, "default");
        if (column.has_strings && sheet->first_language < 0)
            sheet->first_language = index;
        whole = ARRAY_PUSH(sheet->columns, column);
    }
    if (sheet->names < 0 && starts_blank)
        sheet->names = 0;
    return whole && sheet->names >= 0 && sheet->first_language >= 0;
}

// A title may stand above it, and which separator it has is found by trying each.
static bool find_header(Sheet *sheet)
{
    enum {
        MOST_TITLE_ROWS = 50
    };
    Scanner row = sheet->scanner;
    for (; *row.at && row.line <= MOST_TITLE_ROWS;
         hge_scan_rest_of_line(&row), hge_scan_advance(&row)) {
        for (const char *separator = ",;\t"; *separator; separator++) {
            sheet->scanner = row;
            sheet->separator = *separator;
            if (read_header(sheet))
                return true;
        }
    }
    hge_error_at((Place){row.file, 1, 1},
                 "no row of headings was found, such as: name,en,de,pt-BR");
    return false;
}

bool hge_check_string_name(const char *name, Place place)
{
    Scanner scanner = hge_scanner_make(NULL, name);
    if (*name && hge_scan_word(&scanner, "=\";") == strlen(name))
        return true;
    if (*name)
        hge_error_at(place, "'%.60s' cannot be a name: it has a space or one of = \" ;", name);
    else
        hge_error_at(place, "this row has text but no name");
    return false;
}

static const char *peek_name(Sheet *sheet)
{
    Scanner start = sheet->scanner;
    int index = 0;
    while (read_cell(sheet) && index < sheet->names)
        index++;
    if (index < sheet->names)
        hge_buffer_truncate(&sheet->cell, 0);
    sheet->scanner = start;
    return cell_word(sheet);
}

static bool read_row(Sheet *sheet, StringVisitor visit, void *user)
{
    Place place = hge_scan_place(&sheet->scanner), row_place = place;
    const char *name = peek_name(sheet);
    bool wanted = *name != '#', more = true, going = true;
    for (int index = 0; more && going; index++) {
        place = hge_scan_place(&sheet->scanner);
        more = read_cell(sheet);
        const char *value = cell_text(sheet);
        if (!wanted || !sheet->cell.length || sheet->unclosed)
            continue;
        if (index >= sheet->columns.count) {
            hge_error_at(place,
                         "this cell has no heading; text with '%c' in it needs quotes around it",
                         sheet->separator);
            wanted = false;
        } else if (sheet->columns.items[index].has_strings &&
                   (wanted = hge_check_string_name(name, row_place))) {
            const char *language =
                index == sheet->first_language ? "" : sheet->columns.items[index].language;
            going = visit(&(StringEntry){place, name, value, strlen(name), strlen(value),
                                         .language = language},
                          user);
        }
    }
    if (sheet->unclosed)
        hge_error_at(place, "this cell's quote is never closed");
    return going && !sheet->cell.failed && !sheet->name.failed;
}

bool hge_csv_parse(const char *file, const char *text, StringVisitor visit, void *user)
{
    Sheet sheet = {.scanner = hge_scanner_make(file, text)};
    bool going = find_header(&sheet);
    const char *first = going ? sheet.columns.items[sheet.first_language].language : "";
    if (*first) {
        Place place = {file, sheet.scanner.line - 1, 1};
        going = visit(&(StringEntry){place, "@language", first, strlen("@language"), strlen(first),
                                     .language = ""},
                      user);
    }
    while (going && *sheet.scanner.at)
        going = read_row(&sheet, visit, user);
    ARRAY_FREE(sheet.columns);
    hge_buffer_free(&sheet.cell);
    hge_buffer_free(&sheet.name);
    return going;
}
