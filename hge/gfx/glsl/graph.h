// A shader as a list of single numbers, each worked out from earlier ones. Constants are folded and
// equal values are shared as it is built.
//
// There are no branches. A *mask* is a value that is true for the pixels that have reached some
// point. Each value notes the mask that it was needed under, as its *guard*, so that a block of
// pixels for which that is false throughout can skip it.
#pragma once

#include "hge/gfx/glsl/job.h"
#include "hge/gfx/shader/bytecode.h"

// The index of a node.
typedef int Value;

enum {
    ZERO, // which is also false
    ALWAYS,
    MOST_NODES = 1 << 18,
    MOST_TABLE_ENTRIES = 1 << 16,
};

// Kinds of node, besides the operations.
enum {
    NODE_CONSTANT = OPERATION_COUNT,
    NODE_INPUT,   // `bits` is its register
    NODE_CARRIED, // from one turn of a loop to the next; `bits` is its update, or 0
    NODE_LOOP,    // where a loop starts; an OP_REPEAT has it in `bits`
    NODE_UPDATE,  // gives the carried value `bits` its next value
};

typedef struct Node {
    uint8_t kind, detail;
    bool is_shared;
    Value from[3]; // as in a step; but OP_LOOK_UP's table is an index into `tables`
    uint32_t bits;
    Value guard;
    Value within;     // as a mask: one that is true wherever this is
    Value next_alike; // with the same hash, or 0
} Node;

typedef struct Graph {
    Job *job;
    Node *nodes;
    Value *buckets, *tables;
    int count, table_entries;
    Value mask; // of the code that is being added
} Graph;

void graph_start(Graph *graph, Job *job);

// Forgets the nodes and table entries that were added since `earlier` was copied.
void graph_go_back(Graph *graph, const Graph *earlier);

// How many of a node's `from` are values.
int graph_operand_count(const Node *node);

Value graph_constant(Graph *graph, uint32_t bits);
Value graph_number(Graph *graph, float number);
bool graph_is_constant(const Graph *graph, Value value);
Value graph_input(Graph *graph, int register_number);

// Under the present mask.
Value graph_add(Graph *graph, Node node);

// These are never skipped: masks, and what is stored in variables.
Value graph_add_unguarded(Graph *graph, Operation operation, Value a, Value b, Value c);

// As it is, even if there is its like already.
Value graph_append(Graph *graph, Node node);

// Whether `wider` is known to be true wherever `mask` is.
bool graph_implies(const Graph *graph, Value mask, Value wider);

// Number `index` of `count` values, which lie `stride` apart.
Value graph_pick(Graph *graph, Value index, const Value *values, int count, int stride);

static inline Value op3(Graph *graph, Operation operation, Value a, Value b, Value c)
{
    return graph_add(graph, (Node){.kind = (uint8_t)operation, .from = {a, b, c}});
}

static inline Value op2(Graph *graph, Operation operation, Value a, Value b)
{
    return op3(graph, operation, a, b, ZERO);
}

static inline Value op1(Graph *graph, Operation operation, Value a)
{
    return op3(graph, operation, a, ZERO, ZERO);
}

// With a constant as the second operand.
static inline Value op_by(Graph *graph, Operation operation, Value a, float b)
{
    return op2(graph, operation, a, graph_number(graph, b));
}

static inline Value op_not(Graph *graph, Value a)
{
    return op2(graph, OP_AND_NOT, ALWAYS, a);
}

static inline Value op_negate(Graph *graph, Value a)
{
    return op2(graph, OP_XOR, a, graph_constant(graph, 0x80000000u));
}

static inline Value op_abs(Graph *graph, Value a)
{
    return op2(graph, OP_AND, a, graph_constant(graph, INT32_MAX));
}
