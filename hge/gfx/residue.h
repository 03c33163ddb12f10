// What premultiplying loses. With its residue, a premultiplied picture gives back the straight one
// exactly. An opaque texel costs nothing, one with the colour of the translucent texel before it
// costs a bit, and any other costs only the bits that its alpha has rounded away.
#pragma once

#include "hge/base/buffer.h"

// All zero is empty.
typedef struct ResidueWriter {
    Buffer bytes; // `failed` if memory ran out
    uint64_t bits;
    int bit_count;
    uint32_t color;
} ResidueWriter;

// Adds the next straight texels.
void hge_residue_add(ResidueWriter *writer, const uint32_t *texels, size_t count);

// Gives the residue, to free with hge_free(), and empties the writer. NULL on failure.
uint8_t *hge_residue_take(ResidueWriter *writer, size_t *size);

// Turns all the premultiplied texels into the straight ones.
void hge_residue_apply(const uint8_t *residue, uint32_t *texels, size_t count);
