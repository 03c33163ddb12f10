// The strings that the game has taken from its tables, among which drawn text is looked for.
#pragma once

#include "helpers/review/wording.h"

#include <hge/string_table.h>

// Where a string that the game has asked for comes from.
typedef struct Origin {
    const char *table; // its file name
    const hgeNamedString *entry;
    bool is_fallback; // it is in the default language, and the game is in another
} Origin;

enum {
    KEPT_FILLINGS = 8
};

// It outlives its table, and lasts until the program ends.
typedef struct Source {
    const char *table, *name, *file;
    int line, column;
    bool is_fallback;
    bool is_drawn_alone; // its words are, somewhere
    const char *text;
    const char *address; // of the table's own copy, which may be gone: only for comparing
    int64_t asked_in_frame;
    Wording wording;
    Wording fillings[KEPT_FILLINGS]; // the latest results of hgeStringTable_Format()
    unsigned filling_count;
    struct Source *next_alike; // with the same text
    struct Source *next;
} Source;

// Games may ask for strings on any thread. Hold the lock to call the rest, and to read a source.
void hge_sources_lock(void);
void hge_sources_unlock(void);

Source *hge_sources_add(const Origin *origin, const char *text);
void hge_sources_add_filling(const char *text, const char *filled);

// The head of the list of them all.
const Source *hge_sources(void);

// Goes up whenever there is a new one.
unsigned hge_sources_revision(void);

// Notes that a text is being drawn. Gives the source whose very bytes it is, or NULL.
const Source *hge_sources_note_drawn(const char *address);
