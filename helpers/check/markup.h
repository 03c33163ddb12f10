// A table's markup: its syntax, its icons' files, and each translation's tags against the original.
#pragma once

#include "helpers/strings/table.h"

// The table has been set to the layer's language.
void hge_check_markup(const hgeStringTable *table, const Layer *layer);

// How many of the icons' files are in the resource folder.
int hge_count_icons_found(const hgeStringTable *table);
