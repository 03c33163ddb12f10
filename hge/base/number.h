// Numbers in files, read and written the same way in every locale.
#pragma once

#include "hge/base/buffer.h"

// Each reads a number at `*text` and moves past it; if there is none, it moves nothing.

// A finite decimal such as -1, .5 or 2.5e3.
bool hge_parse_number(const char **text, double *value);
// A whole one from `low` to `high`.
bool hge_parse_int(const char **text, int low, int high, int *value);
// Up to eight hexadecimal digits.
bool hge_parse_hex(const char **text, uint32_t *value);

// Adds the shortest decimal that reads back as the same float.
bool hge_buffer_add_float(Buffer *buffer, float value);

static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}
