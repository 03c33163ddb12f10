// The markup of a string table: its opt-in, its colours and icons, and its strings with marks.
#pragma once

#include "helpers/strings/table.h"

// Whether the table's own file has  @markup = "on".
bool hge_has_markup(const Layer *own);

// Reports the faults in the markup of a layer. `own` is the table's own file, which may be it.
void hge_markup_verify(const Layer *own, const Layer *layer);

// Call it after a layer has been read.
void hge_markup_prepare(hgeStringTable *table, const Layer *layer);
void hge_markup_forget(hgeStringTable *table);

// An entry's string as the game gets it. It lives as long as the table.
const char *hge_markup_text(const hgeStringTable *table, const hgeNamedString *entry);

// The "@icon.name" of the latest table that has one, or NULL.
const hgeNamedString *hge_markup_icon_entry(const char *name);

#define ICON_SETTING "@icon."
