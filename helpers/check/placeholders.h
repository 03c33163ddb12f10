#pragma once

#include <hge/string_table.h>

// Checks an entry's placeholders, and holds them to its original's. The table has been set to the
// entry's language.
void hge_check_placeholders(const hgeStringTable *table, const hgeNamedString *entry);
