// What the libraries do: expat, cJSON, zlib and zstd.
#pragma once

#include "hge/base/error.h"
#include "hge/base/memory.h"

enum {
    MAX_NESTING = 256
};

// An element, an attribute, or a JSON value. An array of numbers is one node with them as text.
// A member of a JSON object that is null is left out.
typedef struct Node {
    const char *name; // "" in a JSON array
    const char *text; // never NULL
    struct Node *first, *next;
    Place place;
    bool is_value; // an attribute, or a JSON string, number, bool or null
    bool is_array;
} Node;

// Each reports its own faults.
Node *hge_parse_xml(Arena *nodes, const char *filename, const char *text);
Node *hge_parse_json(Arena *nodes, const char *filename, const char *text);

typedef enum Unpacked {
    UNPACKED_WHOLE,
    UNPACKED_OTHER_SIZE, // sound as far as it was read, but too short or too long
    UNPACKED_DAMAGED,
    UNPACKED_UNABLE // for want of memory or of the library, which has been reported
} Unpacked;

// Decompresses zlib, gzip or zstd data that should exactly fill `out`.
Unpacked hge_unpack(const char *filename, bool zstd, const void *data, size_t size, void *out,
                    size_t out_size);
