// The way from a graph to its compiled form.
#pragma once

#include "hge/gfx/glsl/module.h"

// What becomes of a node.
typedef struct Plan {
    int uses;
    int last_use;     // the node at which its register is needed for the last time
    int place;        // its register; for a loop, its first step
    int skipped;      // how many steps a test of its guard passes over, from this one
    int loop;         // the innermost around it, or 0
    int loop_end;     // of a NODE_LOOP
    Value carried;    // whose register it is written straight into, or 0
    Value ending;     // the first of the values whose last use this is
    Value next_ended; // after this one, in such a list
} Plan;

typedef struct Assembly {
    Module *module;
    Node *nodes;
    Plan *plans;
    int count;
    Value outputs[OUTPUTS];
    uint32_t *first_values;
    int first_value_count, shared_registers, varying_registers;
    int *table_places; // of each table entry; 0 until it is needed
    int *free_registers, free_count;
    ShaderStep *steps;
    int step_count;
} Assembly;

// Whether it becomes one of the steps for each block of pixels.
static inline bool is_step(const Assembly *assembly, Value value)
{
    const Node *node = &assembly->nodes[value];
    return assembly->plans[value].uses && !node->is_shared && node->kind != NODE_INPUT;
}

// Fills in the plans, but for their places.
void assembly_plan(Assembly *assembly);
