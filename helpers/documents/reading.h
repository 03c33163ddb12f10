// One loading of a map or a sheet: its memory, the files that it reads, and whether it has failed.
#pragma once

#include "helpers/documents/parsers.h"
#include "hge/base/map.h"

#include <hge/resource.h>

typedef struct Reading {
    Arena nodes;               // for what ends with the reading
    Arena *kept;               // for what outlasts it
    ARRAY(const char *) files; // every one that was asked for, kept
    Map mentioned;
    bool failed;
} Reading;

void hge_reading_free(Reading *reading);

// Reports an error and fails the reading. Always false.
bool hge_refuse(Reading *reading, const Node *node, const char *format, ...) HGE_PRINTF(3, 4);

// Warns of something that is skipped, unless this reading has said the very same already.
void hge_mention(Reading *reading, const Node *node, const char *format, ...) HGE_PRINTF(3, 4);

// These fail the reading if memory runs out; the strings are then "".
void *hge_keep_array(Reading *reading, int count, size_t size);
void *hge_scratch_array(Reading *reading, int count, size_t size);
const char *hge_keep_string(Reading *reading, const char *text);
const char *hge_keep_printf(Reading *reading, const char *format, ...) HGE_PRINTF(2, 3);

// Adds to a Map that ends with the reading, with a copy of the key.
void hge_remember(Reading *reading, Map *map, const char *key, const void *value);

// A file's name as the game would give it, from how `node`'s own file names it.
const char *hge_keep_path(Reading *reading, const Node *node, const char *name);

// Notes a file for live reload, and refuses one that is missing. `named_by` may be NULL.
bool hge_need_file(Reading *reading, const Node *named_by, const char *filename);

// `ending` is such as ".ase", and may be in any letter case.
bool hge_name_ends_in(const char *name, const char *ending);

// The files of one map or sheet that live reload follows. All zero is none.
typedef struct Watched {
    Map names;
    Arena memory;
} Watched;

// Watches a reading's files: in place of the earlier ones if it `loaded`, and otherwise as well.
void hge_watch_files(Watched *watched, const Reading *reading, bool loaded, hgeReloadFunc reload,
                     void *user);
void hge_unwatch_files(Watched *watched, const void *user);
