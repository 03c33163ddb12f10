// Finding and changing one key in the decoded text of an ini file.
#pragma once

#include "hge/base/buffer.h"

// The first such key's value, without its quotes, or NULL. It points into the text.
const char *hge_ini_find(const char *text, const char *section, const char *name, size_t *length);

// Adds the text to `out` with the key set, or with a NULL value deleted. Reports a section, name or
// value that would not read back.
bool hge_ini_edit(const char *text, const char *section, const char *name, const char *value,
                  Buffer *out);

// Adds the text to `out`, which is empty, with each key of `other` that it lacks.
bool hge_ini_add_missing(const char *text, const char *other, Buffer *out);
