// The kinds of file that hold strings.
#pragma once

#include "helpers/strings/parser.h"

typedef enum TableFormat {
    FORMAT_PLAIN, // [HGESTRINGTABLE]
    FORMAT_CSV,
    FORMAT_XLSX,
    FORMAT_PO
} TableFormat;

bool hge_has_extension(const char *filename, const char *extension);
TableFormat hge_table_format(const char *filename);
bool hge_is_po_template(const char *filename);

// Turns \r\n and \r into \n.
void hge_unify_line_breaks(char *text);

typedef struct TableFile {
    const char *name;
    const void *bytes;
    size_t size;
    bool raw_bytes;
    const char *language; // of a translation; "" for a table's own file
} TableFile;

// As hge_strings_parse(), for any format.
bool hge_table_file_parse(const TableFile *file, StringVisitor visit, void *user);

// Reads a workbook, whatever its name, or else CSV. Free the book even if this fails.
struct Book;
bool hge_book_read(struct Book *book, const TableFile *file);

// Whether it is a workbook with something else than strings, or the lock file of an open one.
bool hge_is_other_workbook(const char *filename);
