// What export, import and the checks share.
#pragma once

#include "helpers/strings/formats.h"
#include "helpers/strings/table.h"

#define PSEUDO_LANGUAGE "en-XA"

// For a translation such as menu.de.txt, the name of its table, in `room`; otherwise `filename`.
const char *hge_table_of(const char *filename, Buffer *room);

// The table that a file belongs to, with all its languages read. NULL if it, or with
// `must_be_clean` any entry, fails.
hgeStringTable *hge_table_open_whole(const char *filename, bool must_be_clean);

// The default language's entry that a name translates, which for a plural form is its ".other".
const hgeNamedString *hge_table_original(const hgeStringTable *table, const char *name);

// The default language's ".other" for the name of a plural form, or NULL.
const hgeNamedString *hge_table_other_form(const hgeStringTable *table, const char *name);

// The length of the name without its plural form, if the table has it as a plural; otherwise 0.
size_t hge_table_plural_stem(const hgeStringTable *table, const char *name);
