// Finding and changing one key in the decoded text of an ini file.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"

// The first such key's value, without its quotes, or NULL. It points into the text.
const char *hge_ini_find(const char *text, const char *section, const char *name, size_t *length);

// Every value of a text, for finding many. All zero is empty.
typedef struct IniIndex {
    Map values;
    Arena memory;
} IniIndex;

// Fills an empty index, which must be freed even if this fails.
bool hge_ini_index(IniIndex *index, const char *text);
void hge_ini_index_free(IniIndex *index);

// What hge_ini_find() would give, ended by a zero byte.
const char *hge_ini_look_up(const IniIndex *index, const char *section, const char *name);

// Adds the text to `out` with the key set, or with a NULL value deleted. Reports a section, name or
// value that would not read back.
bool hge_ini_edit(const char *text, const char *section, const char *name, const char *value,
                  Buffer *out);

// Adds the text to `out`, which is empty, with each key of `other` that it lacks.
bool hge_ini_add_missing(const char *text, const char *other, Buffer *out);
