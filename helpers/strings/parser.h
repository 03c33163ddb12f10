// The syntax of string tables.
#pragma once

#include "hge/base/error.h"

// Its text lasts until the visitor returns.
typedef struct StringEntry {
    Place place;
    const char *name, *value;
    size_t name_length, value_length;
    const char *source_start, *source_end; // of the value in the text, with its quotes
    const char *language;                  // of a CSV file's column; "" for the first
} StringEntry;

typedef bool (*StringVisitor)(const StringEntry *entry, void *user);

// Visits each good entry of decoded text, and reports each bad one.
// False if the text is no string table, or if the visitor fails.
bool hge_strings_parse(const char *file, const char *text, StringVisitor visit, void *user);

// The same for a CSV file with a column for each language. Empty cells are not visited. The first
// language is given as "", and also by name in an entry "@language".
bool hge_csv_parse(const char *file, const char *text, StringVisitor visit, void *user);

// Reports a name that a table's own syntax could not have.
bool hge_check_string_name(const char *name, Place place);

// Spreadsheets leave a cell that starts with this invisible character as the text that it is.
#define TEXT_GUARD "\xE2\x81\xA0"

// LibreOffice drops a tab or other control character from a cell, so the guard and the character's
// picture (from U+2400 on) stand for it. These are their bytes but the last, which is 0x80 more.
#define CONTROL_ESCAPE "\xE2\x81\xA0\xE2\x90"
