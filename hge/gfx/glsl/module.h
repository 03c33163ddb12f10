// glslang's SPIR-V, as it is turned into a graph. Every function is inlined, and every vector,
// matrix, array and struct is a run of single values. The SPIR-V is trusted.
#pragma once

#include "hge/gfx/glsl/graph.h"

#include <spirv/unified1/spirv.h>

enum {
    MOST_SLOTS = 1 << 15
};

// The word with its length and opcode, and then its operands.
typedef const uint32_t *Instruction;

static inline SpvOp opcode_of(Instruction instruction)
{
    return (SpvOp)(instruction[0] & SpvOpCodeMask);
}

static inline int length_of(Instruction instruction)
{
    return (int)(instruction[0] >> SpvWordCountShift);
}

// It points to slot + index * stride.
typedef struct Pointer {
    int slot;
    Value index;
    int stride, choices; // how many values `index` can have
} Pointer;

// What is known of one of SPIR-V's ids. Each kind of thing uses some of this.
typedef struct Id {
    Instruction definition; // of a type, a function or a label
    const char *name;
    uint32_t type;
    int size;      // in single values
    Value *values; // as the instruction last gave them
    Pointer pointer;
    int slot;  // of a phi's values, a function's result, or the mask that reaches a label
    int block; // a label's, or a function's first
    int block_end;
} Id;

typedef struct Block {
    uint32_t label;
    uint32_t loop_merge; // the label after the loop that this block starts, or 0
} Block;

typedef struct DeclaredUniform {
    char name[MOST_UNIFORM_NAME + 1];
    hgeUniformKind kind;
    int columns, rows, length;
} DeclaredUniform;

typedef struct Module {
    Job *job;
    Graph graph;
    Instruction start, end;
    Id *ids;
    Block *blocks;
    int block_count;
    uint32_t main;

    // What every variable holds at the point that has been reached.
    Value *slots;
    int slot_count;
    int result_slot, discarded_slot;
    int escapes; // counts the returns and discards that have been met

    DeclaredUniform *uniforms;
    uint32_t *uniform_defaults;
    int uniform_count, uniform_words, sampler_count;
} Module;

// module.c

// Reads the declarations, and finds the functions' blocks.
void module_read(Module *module, Job *job, const uint32_t *words, size_t count);

// Gives the values of an instruction's result, to fill in.
Value *module_result(Module *module, Instruction instruction);

// The type of a composite's part, and how many values come before that part.
uint32_t module_part(const Module *module, uint32_t type, int index, int *offset);

// How many parts a vector, matrix, array or struct has.
int module_part_count(const Module *module, uint32_t type);

// uniforms.c: gives a global variable's slots their first values.
void module_bind_global(Module *module, Instruction variable, uint32_t type);

// variables.c

// A slot as the pixels of the present mask see it.
Value module_load(const Module *module, int slot);
void module_store(Module *module, int slot, Value value, Value mask);
void module_store_through(Module *module, Pointer to, const Value *values, int count);

// Each of these gives false if the instruction is not of its kind.
bool module_run_access(Module *module, Instruction instruction);
bool module_run_arithmetic(Module *module, Instruction instruction);
bool module_run_built_in(Module *module, Instruction instruction);
bool module_run_sampling(Module *module, Instruction instruction);

// arithmetic.c
Value module_dot(Graph *graph, const Value *a, int a_stride, const Value *b, int count);

// flow.c: runs a function under the present mask, which it leaves as it was.
void module_call(Module *module, const Id *function);

// assemble.c: delivers the compiled form.
void module_assemble(Module *module);
