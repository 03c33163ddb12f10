// What runs a compiled shader. Each step works on a whole block of pixels before the next is looked
// at, so finding out what to do costs little beside doing it.
#pragma once

#include "hge/gfx/cpu/kernels.h"
#include "hge/gfx/cpu/surface.h"
#include "hge/gfx/shader/bytecode.h"

enum {
    // A block is 64 by 2 pixels, 32 by 4 or 16 by 8, row after row, from an even column and row.
    BLOCK_PIXELS = 128,
    NARROWEST_BLOCK = 16, // the most lanes that a vector has
    VARYING_BYTES = BLOCK_PIXELS * 4,
    SHARED_BYTES = NARROWEST_BLOCK * 4, // one vector, with the same value in every lane
    MOST_LOOP_STEPS = 1 << 21,          // that a block may take, in all of its loops together
};

// A step with its registers as offsets in bytes: negative for shared ones.
typedef struct MachineStep {
    int32_t to, from[3];
    uint8_t operation, detail;
} MachineStep;

static inline int32_t register_offset(int number)
{
    return number >= VARYING ? (number - VARYING) * VARYING_BYTES : -(number + 1) * SHARED_BYTES;
}

// A texture as a shader reads it.
typedef struct ShaderSampler {
    const Level *levels; // NULL for one plain colour
    int level_count;
    uint32_t plain;
    hgeWrap wrap;
    // The rest is for the drawn texture.
    bool is_nearest, is_premultiplied;
    bool is_bounded;               // what is read within the sprite must keep to its own texels
    float low[2], high[2];         // the centres of the outermost that it touches
    float own_low[2], own_high[2]; // and of those that hold nothing of a neighbour, if any do
} ShaderSampler;

typedef struct Machine {
    char *registers; // shared ones lie before this, and varying ones from it on
    ShaderSampler samplers[MOST_SAMPLERS + 1];
    int block_width;
} Machine;

// A value at pixel (x, y): origin + x * dx + y * dy.
typedef struct Slope {
    double origin, dx, dy;
} Slope;

typedef enum Coverage {
    COVERAGE_WHOLE,
    COVERAGE_ROUND,
    COVERAGE_MASK
} Coverage;

// A shape's part of a band, to be shaded.
typedef struct ShadedShape {
    const Canvas *canvas;
    const Spans *spans;
    const MachineStep *steps;
    int step_count;
    int32_t outputs[OUTPUTS];
    unsigned inputs; // a bit for each that must be filled in
    Slope slopes[INPUT_ALIVE];
    unsigned extras; // as a Fill's
    bool additive;

    Coverage coverage;
    Slope across, down; // in the mask, from 0 to 1; or in pixels from the middle of a round box
    ShaderSampler mask;
    RoundBox round; // without its planes
} ShadedShape;

typedef struct ShaderKernels {
    const Kernels *beside;
    void (*set_up)(const Machine *machine, const MachineStep *step, const MachineStep *end);
    // Gives the line of a loop that would not end, or -1.
    int (*shade)(Machine *machine, const ShadedShape *shape);
} ShaderKernels;

extern const ShaderKernels hge_shader_kernels_none, hge_shader_kernels_sse2,
    hge_shader_kernels_avx2, hge_shader_kernels_avx512, hge_shader_kernels_neon;
