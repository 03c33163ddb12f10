// What the exports to sheets and to PO share.
#pragma once

#include "helpers/strings/exchange/originals.h"

typedef struct Export {
    hgeStringTable *table;
    const char *path;
    const Layer *layer; // the one that was asked for, or the table's own
    Originals originals;
    ARRAY(const char *) names; // each once
    Map seen;
    Map comments; // that stand with the originals, by their names
    Arena memory;
} Export;

// Adds the layer's names. Where the table has a plural, there is one for each of the `forms`, which
// are bits; with none, just those that the layer has.
bool hge_export_add_names(Export *export, const Layer *layer, unsigned forms);

// "" if the layer has no such string.
const char *hge_export_text(const Layer *layer, const char *name);
const char *hge_export_original(const Export *export, const char *name);

bool hge_export_read_comments(Export *export);

// Adds lines that tell a translator into any of these layers what the text itself does not.
void hge_add_notes(Buffer *out, const Export *export, const char *name, const Layer *const *layers,
                   int count);

bool hge_export_sheet(Export *export, Buffer *out);
bool hge_export_po(Export *export, Buffer *out);
