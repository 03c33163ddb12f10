// A compiled shader in memory: see bytecode.h.
#pragma once

#include "hge/base/common.h"
#include "hge/base/memory.h"
#include "hge/gfx/shader/bytecode.h"

// As in GL, an array of numbers or vectors is one uniform, and each member of a struct is its own.
typedef struct Uniform {
    const char *name;
    hgeUniformKind kind;
    int columns, rows;
    int length; // 0 if it is no array
    int first;  // of its words
} Uniform;

static inline int uniform_word_count(const Uniform *uniform)
{
    return uniform->columns * uniform->rows * max_int(uniform->length, 1);
}

// All zero is empty.
typedef struct Uniforms {
    ARRAY(Uniform) list;
    ARRAY(uint32_t) defaults; // a word for each number or texture
    Arena names;
} Uniforms;

// Gives the new uniform's defaults to fill in, which are zero; or NULL.
uint32_t *hge_uniforms_add(Uniforms *uniforms, Uniform model, size_t name_length);
void hge_uniforms_free(Uniforms *uniforms);

typedef struct ShaderProgram {
    Uniforms uniforms;
    int sampler_count;
    int shared_registers, varying_registers;
    ARRAY(uint32_t) first_values;
    ARRAY(ShaderStep) steps;
    int setup_steps;
    uint16_t outputs[OUTPUTS];
} ShaderProgram;

// Whether these bytes claim to be this version's compiled form of that source.
bool hge_program_is_of(const uint8_t *bytes, size_t size, const char *source);

// Checks all that running the program relies on. NULL, reported, if it is damaged.
ShaderProgram *hge_program_read(const char *name, const uint8_t *bytes, size_t size);
void hge_program_free(ShaderProgram *program);
