// The syntax of string tables.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/text.h"

#include <string.h>

// Its text lasts until the visitor returns.
typedef struct StringEntry {
    Place place;
    const char *name, *value;
    size_t name_length, value_length;
    const char *source_start, *source_end; // of the value in the text, with its quotes
    const char *language;                  // of a sheet's column; "" for the first
} StringEntry;

static inline StringEntry hge_string_entry(Place place, const char *name, const char *value)
{
    return (StringEntry){place, name, value, strlen(name), strlen(value), .language = ""};
}

typedef bool (*StringVisitor)(const StringEntry *entry, void *user);

// Visits each good entry of decoded text, and reports each bad one.
// False if the text is no string table, or if the visitor fails.
bool hge_strings_parse(const char *file, const char *text, StringVisitor visit, void *user);

// The same for what follows the header.
bool hge_entries_parse(Scanner scanner, StringVisitor visit, void *user);

// Adds text between quotes, as string tables and PO files both have it.
bool hge_add_quoted(Buffer *out, const char *text);

// Adds a line. What would end the name, such as a space, is written like \x20.
bool hge_add_entry(Buffer *out, const char *name, const char *text);
