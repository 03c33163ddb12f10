// Encodings: their names, and which one a file says that it is in. None is ever guessed.
#pragma once

#include "hge/base/buffer.h"

enum {
    ENCODING_NAME_SIZE = 32
};

// The encoding that a byte-order mark names, or NULL if there is none. `length` gets the mark's.
const char *hge_marked_encoding(const char *bytes, size_t size, size_t *length);

// Finds "; encoding: NAME", or a PO file's "charset=NAME", near the top. Gives its line, or 0.
int hge_find_declared_encoding(const char *bytes, size_t size, char name[ENCODING_NAME_SIZE]);

bool hge_encoding_is_known(const char *name);

// Adds the converted bytes to `out`, as far as they can be converted. Returns whether that was all.
bool hge_convert(const char *from, const char *to, const char *bytes, size_t size, Buffer *out);

// For text that is not UTF-8 and declares nothing; "" if there is none.
const char *hge_default_encoding(void);
bool hge_set_default_encoding(const char *name);
