// The strings of a spreadsheet, which has a row for each name and a column for each language.
#pragma once

#include "helpers/strings/parser.h"
#include "helpers/strings/sheets/layout.h"

// A cell that is not empty. Its text lasts until the visitor returns.
typedef struct SheetString {
    Place place;
    const char *name, *text;
    const char *language; // "" in a column that is headed "default"
    const char *outdated; // its row's cell of that column; NULL if the sheet has no such column.
                          // It lasts as long as the book.
} SheetString;

typedef struct SheetVisitor {
    const char *translation;                          // as for hge_lay_out()
    bool (*layout)(const Layout *layout, void *user); // before each worksheet's strings
    bool (*stamp)(const char *stamp, void *user);     // may be NULL
    bool (*string)(const SheetString *string, void *user);
    void *user;
} SheetVisitor;

// Reports each bad row and each doubtful column. False if the book has no strings table in it, or
// if the visitor fails.
bool hge_book_visit(Book *book, const SheetVisitor *visitor);

// Visits the strings as a table's entries. The first language is given as "", and also by name in
// an entry "@language".
bool hge_book_visit_entries(Book *book, StringVisitor visit, void *user);
