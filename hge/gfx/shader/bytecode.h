// The compiled form of a shader, which hge/gfx/glsl/ writes and the CPU renderer runs.
//
// It is a list of steps over 32-bit registers, with no types, vectors or calls left. A *shared*
// register has one value for a whole shape, and a *varying* one has a value for each pixel. The
// setup steps work out shared values once; the other steps run for every block of pixels.
//
// The file is little-endian: the header's words, the first values of the shared registers after
// the inputs, the uniforms, and the steps.
#pragma once

#include <hge/shader.h>

#define COMPILED_SUFFIX ".compiled"

enum {
    BYTECODE_MAGIC = 'H' | 'G' << 8 | 'E' << 16 | 'S' << 24,
    BYTECODE_VERSION = 1,
    VARYING = 0x8000, // marks a register's number
    MOST_SHARED_REGISTERS = VARYING,
    MOST_VARYING_REGISTERS = 4096,
    MOST_SHADER_STEPS = 0xFFFF,
    MOST_UNIFORM_WORDS = 4096,
    MOST_UNIFORM_NAME = 255,
    MOST_SAMPLERS = 15,
    MOST_SHADER_SOURCE = 256 << 10,
    DRAWN_SAMPLER = MOST_SAMPLERS, // hge_texel()'s
    STEP_BYTES = 10,               // operation, detail, and four 16-bit numbers
    UNIFORM_BYTES = 6,             // kind, columns, rows, name's length, 16-bit length; the name
};

// The first shared registers. The uniforms follow, in order.
enum {
    SHARED_TIME,
    SHARED_PIXEL_SIZE,
    SHARED_TEXTURE_SIZE,
    SHARED_BOUNDS = SHARED_TEXTURE_SIZE + 2,
    SHARED_INPUTS = SHARED_BOUNDS + 4
};

// The first varying registers.
enum {
    INPUT_X,
    INPUT_Y,
    INPUT_Z,
    INPUT_U,
    INPUT_V,
    INPUT_RED,
    INPUT_GREEN,
    INPUT_BLUE,
    INPUT_ALPHA,
    INPUT_ALIVE, // the pixel, or another of its square of four, is in the shape
    VARYING_INPUTS
};

enum {
    OUTPUT_ALPHA = 3, // after red, green and blue
    OUTPUT_DISCARDED,
    OUTPUTS
};

enum {
    HEADER_MAGIC,
    HEADER_VERSION,
    HEADER_HASH_LOW,
    HEADER_HASH_HIGH,
    HEADER_SHARED_REGISTERS,
    HEADER_VARYING_REGISTERS,
    HEADER_FIRST_VALUES,
    HEADER_UNIFORMS,
    HEADER_SETUP_STEPS,
    HEADER_STEPS, // with those
    HEADER_OUTPUTS,
    HEADER_WORDS = HEADER_OUTPUTS + OUTPUTS
};

// The operations on each pixel by itself, and how many registers they read. True is all ones.
// clang-format off
#define PLAIN_OPERATIONS(X) \
    X(COPY, 1) X(SELECT, 3) X(AND, 2) X(AND_NOT, 2) X(OR, 2) X(XOR, 2) \
    X(ADD, 2) X(SUBTRACT, 2) X(MULTIPLY, 2) X(DIVIDE, 2) X(MULTIPLY_ADD, 3) X(MIX, 3) \
    X(MIN, 2) X(MAX, 2) X(CLAMP, 3) X(FLOOR, 1) X(FRACT, 1) X(ROUND, 1) \
    X(SQRT, 1) X(SIN, 1) X(COS, 1) X(EXP2, 1) X(LOG2, 1) \
    X(LESS, 2) X(LESS_OR_EQUAL, 2) X(EQUAL, 2) \
    X(INT_ADD, 2) X(INT_SUBTRACT, 2) X(INT_MULTIPLY, 2) X(INT_DIVIDE, 2) X(UINT_DIVIDE, 2) \
    X(INT_LESS, 2) X(UINT_LESS, 2) X(INT_EQUAL, 2) \
    X(SHIFT_LEFT, 2) X(INT_SHIFT_RIGHT, 2) X(UINT_SHIFT_RIGHT, 2) \
    X(TO_INT, 1) X(TO_UINT, 1) X(FROM_INT, 1) X(FROM_UINT, 1) \
    X(BYTE_0, 2) X(BYTE_1, 2) X(BYTE_2, 2) X(BYTE_3, 2)

typedef enum Operation {
#define OPERATION_NAME(name, reads) OP_##name,
    PLAIN_OPERATIONS(OPERATION_NAME)
    OP_ACROSS,      // a's change from one pixel to the next
    OP_DOWN,
    OP_SAMPLE,      // the packed texel at (a, b) and level c, of the sampler `detail`
    OP_TEXEL_SCALE, // what makes the colour bytes of the drawn texel `a` straight, from 0 to 1
    OP_MEASURE,     // the width, height or levels (as `a` is 0, 1 or 2) of the sampler `detail`
    OP_LOOK_UP,     // number `a` of the c shared registers from b on
    OP_SKIP,        // passes over b steps if `a` is false for every pixel
    OP_REPEAT,      // goes b steps back if `a` is true for any pixel; c is the loop's line
    OPERATION_COUNT
} Operation;
// clang-format on

// How many of a, b and c are registers.
static inline int registers_read_by(Operation operation)
{
#define OPERATION_READS(name, reads) reads,
    static const uint8_t counts[OPERATION_COUNT] = {
        PLAIN_OPERATIONS(OPERATION_READS) 1, 1, 3, 1, 0, 1, 1, 1};
    return counts[operation];
}

typedef struct ShaderStep {
    uint8_t operation, detail;
    uint16_t to, from[3];
} ShaderStep;

// FNV-1a. It ties a compiled form to its source.
static inline uint64_t shader_source_hash(const char *source)
{
    uint64_t hash = 0xCBF29CE484222325u;
    for (; *source; source++)
        hash = (hash ^ (uint8_t)*source) * 0x100000001B3u;
    return hash;
}
