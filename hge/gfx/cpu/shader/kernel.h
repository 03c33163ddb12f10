// What the shader kernels of one instruction set share.
#pragma once

#include "hge/gfx/cpu/shader/machine.h"
#include "hge/gfx/cpu/shader/operations.h"

enum {
    BLOCK_VECTORS = BLOCK_PIXELS / LANES
};

// A register, to go through a vector at a time. A shared one stays where it is.
typedef struct Cursor {
    char *at;
    size_t stride;
} Cursor;

ALWAYS_INLINE Cursor cursor_at(const Machine *machine, int32_t offset)
{
    return (Cursor){machine->registers + offset, offset < 0 ? 0 : sizeof(Words)};
}

ALWAYS_INLINE Words take(Cursor *cursor)
{
    const Words words = load(cursor->at);
    cursor->at += cursor->stride;
    return words;
}

void KERNEL(set_up)(const Machine *machine, const MachineStep *step, const MachineStep *end);

// For one block. Gives an endless loop's line, or -1.
int KERNEL(run_steps)(const Machine *machine, const MachineStep *steps, int count);

// Writes `vectors` of packed texels. `to` may be one of the others.
void KERNEL(read_texels)(const ShaderSampler *sampler, Words *to, Cursor u, Cursor v, Cursor level,
                         int vectors);
