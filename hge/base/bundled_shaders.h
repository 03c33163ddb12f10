// What hge bundle and the library agree on about shaders.
#pragma once

#include "hge/base/bytes.h"

// A file beside the program, with the compiled form of every shader that hge bundle found. Each
// follows its size, in four little-endian bytes, and is known by the hash of its source.
#define BUNDLED_SHADERS "hge-shaders.compiled"

typedef struct BundledShader {
    const uint8_t *bytes;
    size_t size;
} BundledShader;

// Start from the file's first byte and a size of 0. One that is cut short is given as far as it
// goes.
static inline bool next_bundled_shader(BundledShader *shader, const uint8_t *end)
{
    const uint8_t *head = shader->bytes + shader->size;
    if (end - head < 4)
        return false;
    const size_t size = read_le32(head), left = (size_t)(end - head) - 4;
    *shader = (BundledShader){head + 4, size < left ? size : left};
    return true;
}

// A program that has this text may put a shader together while it runs. The text is among its
// imports if it is linked to a shared library, and in a message of that function otherwise.
#define LOADS_SHADER_TEXT "hgeShader_LoadMemory"
