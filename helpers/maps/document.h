// XML and JSON files as one kind of tree, so that one reader serves both of Tiled's forms.
#pragma once

#include "hge/base/error.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"

#include <hge/resource.h>

enum {
    MAX_NESTING = 256
};

// An element, an attribute, or a JSON value. An array of numbers is one node with them as text.
typedef struct Node {
    const char *name; // "" in a JSON array
    const char *text; // never NULL
    struct Node *first, *next;
    Place place;
    bool is_value; // an attribute, or a JSON string, number or bool
} Node;

typedef struct Reading {
    Arena nodes;
    Arena *kept;               // for what outlasts the reading
    ARRAY(const char *) files; // every one that was asked for, kept
    bool failed;
} Reading;

void hge_reading_free(Reading *reading);

// Reports an error and fails the reading. Always false.
bool hge_refuse(Reading *reading, const Node *node, const char *format, ...) HGE_PRINTF(3, 4);

// These fail the reading if memory runs out; the strings are then "".
void *hge_keep_array(Reading *reading, int count, size_t size);
const char *hge_keep_string(Reading *reading, const char *text);

// A file's name as the game would give it, from how `node`'s own file names it.
const char *hge_keep_path(Reading *reading, const Node *node, const char *name);

// Notes a file for live reload, and refuses one that is missing. `named_by` may be NULL.
bool hge_need_file(Reading *reading, const Node *named_by, const char *filename);

// The files of one map or sheet that live reload follows. All zero is none.
typedef struct Watched {
    Map names;
    Arena memory;
} Watched;

// Watches a reading's files: in place of the earlier ones if it `loaded`, and otherwise as well.
void hge_watch_files(Watched *watched, const Reading *reading, bool loaded, hgeReloadFunc reload,
                     void *user);
void hge_unwatch_files(Watched *watched, const void *user);

const Node *hge_document_load(Reading *reading, const Node *named_by, const char *filename);

// All of these take a NULL node as an empty one.
static inline const Node *hge_node_first(const Node *node)
{
    return node ? node->first : NULL;
}

const Node *hge_node_find(const Node *node, const char *name);
int hge_node_count(const Node *node);

// JSON keeps in an array called `name` what XML keeps in the element itself.
const Node *hge_node_list(const Node *node, const char *name);

// Whether it is such an element, or an item of a JSON array.
bool hge_node_is(const Node *node, const char *name);

// Each gives the fallback if the value is absent, or after refusing it.
const char *hge_node_text(const Node *node, const char *name, const char *fallback);
int hge_node_int(Reading *reading, const Node *node, const char *name, int low, int high,
                 int fallback);
float hge_node_float(Reading *reading, const Node *node, const char *name, float fallback);
bool hge_node_bool(Reading *reading, const Node *node, const char *name, bool fallback);
uint32_t hge_node_color(Reading *reading, const Node *node, const char *name, uint32_t fallback);

// The place of a word in a list that ends in NULL; 0 if the value is absent.
int hge_node_choice(Reading *reading, const Node *node, const char *name, const char *const *words);

// The same as hge_node_int(), but the value must be there. Gives `low` if it is not.
int hge_node_needed_int(Reading *reading, const Node *node, const char *name, int low, int high);

// A whole text that is one number, or one colour as #AARRGGBB or #RRGGBB.
bool hge_text_to_number(const char *text, double *number);
bool hge_text_to_color(const char *text, uint32_t *color);

// What the libraries do. Each reports its own faults.
Node *hge_parse_xml(Arena *nodes, const char *filename, const char *text);
Node *hge_parse_json(Arena *nodes, const char *filename, const char *text);

// Whether zlib, gzip or zstd data is whole, and exactly fills `out`.
bool hge_unpack(bool zstd, const void *data, size_t size, void *out, size_t out_size);
