// The GL renderer's programs, each built when it is first used.
//
// GL sees our ARGB bytes as RGBA, that is with red and blue swapped, and our top row as its bottom
// one. Nothing in between cares, so only the program that presents puts both right.
#pragma once

#include "hge/gfx/gl/context.h"
#include "hge/gfx/shader/shaders.h"

typedef enum Attribute {
    ATTRIBUTE_POSITION, // a vertex's, or a sprite's corners 0 and 1
    ATTRIBUTE_CORNER_3_OR_BOUNDS,
    ATTRIBUTE_TEXELS,
    ATTRIBUTE_COLOR,
    ATTRIBUTE_DEPTH,
    ATTRIBUTE_STYLE,
    ATTRIBUTE_COARSE_OR_ROUNDING,
    ATTRIBUTE_COUNT
} Attribute;

typedef struct Program {
    bool tried;
    GLuint id;
    GLint half_target, texture_sizes;
} Program;

// What a batch needs beyond plain sampling. A program has the code for only one of these.
typedef enum Extra {
    EXTRA_NONE,
    EXTRA_COARSE,
    EXTRA_ROUND,
    EXTRA_MASK,
    EXTRA_COUNT
} Extra;

enum {
    // For each extra: with sprites or triangles, and writing depth or not.
    VARIANT_COUNT = EXTRA_COUNT * 4
};

typedef struct Variants {
    Program programs[VARIANT_COUNT];
    // For a game's shader. They are reached from here so that a game with none does not link them.
    const char *prelude;
    void (*set_uniforms)(GLuint program, const Batch *batch, const Texture *target);
} Variants;

// 0 if it does not build. The shader's device is its Variants.
GLuint hge_gl_sprite_program(const Shader *shader);

// These choose a program and set its uniforms. False if it does not build.
bool hge_gl_use_batch_program(const Batch *batch, const Texture *target);
bool hge_gl_use_present_program(void);

// They end with their context.
void hge_gl_forget_programs(void);
