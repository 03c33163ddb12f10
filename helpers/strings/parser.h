// The syntax of string tables.
#pragma once

#include "hge/base/error.h"

// Its text lasts until the visitor returns.
typedef struct StringEntry {
    Place place;
    const char *name, *value;
    size_t name_length, value_length;
} StringEntry;

typedef bool (*StringVisitor)(const StringEntry *entry, void *user);

// Visits each good entry of decoded text, and reports each bad one.
// False if the text is no string table, or if the visitor fails.
bool hge_strings_parse(const char *file, const char *text, StringVisitor visit, void *user);
