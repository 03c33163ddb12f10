// Which original each translation was made for, as kept in a file such as menu.txt.originals.
//
// A record is found by the language, the name and a fingerprint of the translation. So a
// translation that someone rewrites has none, and counts as made for the present original.
#pragma once

#include "helpers/strings/exchange/drafts.h"

typedef struct Record {
    const char *key, *name;
    const char *original; // "" for an earlier one whose text is not known
    bool is_assumed;      // the file had no record
    bool is_used;         // others are not written back
} Record;

typedef struct Originals {
    const char *filename;
    ARRAY(Record *) records;
    Map by_key;
    Buffer key;
    Arena memory;
} Originals;

// Reads the table's records, and adds one for each translation that has none. Free them even if
// this fails.
bool hge_originals_load(Originals *originals, const hgeStringTable *table);
void hge_originals_free(Originals *originals);

// NULL if there is none, as for the table's own strings.
Record *hge_record_find(Originals *originals, const Layer *layer, const char *name,
                        const char *translation);

// The original is borrowed.
bool hge_record_put(Originals *originals, const Layer *layer, const char *name,
                    const char *translation, const char *original);

// The record of an entry that is outdated, or else NULL. The entry may be NULL.
Record *hge_outdated_record(Originals *originals, const hgeStringTable *table, const Layer *layer,
                            const hgeNamedString *entry);

bool hge_originals_prepare(Originals *originals, Replacement *replacement);
bool hge_originals_save(Originals *originals);

// Warns of each outdated translation.
void hge_report_outdated(const hgeStringTable *table);

// Gives the text in quotes, on one line, for a message.
const char *hge_quoted(const char *text, Buffer *room);
