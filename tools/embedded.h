// Files that are built into the command, so that it needs none beside it. meson.build lists them.
#pragma once

#include "text.h"

typedef struct Embedded {
    const char *name; // without its folder
    const char *data; // followed by a zero byte
    size_t size;
} Embedded;

extern const Embedded embedded_files[];

// There must be one of that name.
const Embedded *find_embedded(const char *name);

// The text of one, with each @KEY@ replaced. `values` is a key, its value, and so on up to a NULL.
const char *fill_embedded(const char *name, const char *const *values);
