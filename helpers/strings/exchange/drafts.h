// Changing a table's files. Only the values that differ are touched.
#pragma once

#include "helpers/strings/exchange.h"

// A file's next content.
typedef struct Replacement {
    const char *filename; // NULL if it is to stay as it is
    char *old_bytes;      // NULL if it is new
    size_t old_size;
    Buffer bytes;
} Replacement;

// Loads the file's present content, if it exists.
bool hge_replacement_begin(Replacement *replacement, const char *filename);
void hge_replacement_free(Replacement *replacement);

// If one file cannot be written, those before it are put back.
bool hge_replace_files(const Replacement *replacements, int count);

// Its text is borrowed.
typedef struct Change {
    const char *name, *text;
    bool is_written;
} Change;

// The changes to one language's file.
typedef struct Draft {
    const Layer *layer;
    ARRAY(Change *) changes;
    Map by_name;
} Draft;

bool hge_draft_add(Draft *draft, Change *change);
bool hge_draft_prepare(const Draft *draft, Replacement *replacement);
void hge_draft_free(Draft *draft);
