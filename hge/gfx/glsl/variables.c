// Loading and storing. Variables exist only while compiling: a slot holds the value last stored.
#include "hge/gfx/glsl/module.h"

Value module_load(const Module *module, int slot)
{
    const Graph *graph = &module->graph;
    Value value = module->slots[slot];
    while (graph->nodes[value].kind == OP_SELECT &&
           graph_implies(graph, graph->mask, graph->nodes[value].from[0]))
        value = graph->nodes[value].from[1];
    return value;
}

void module_store(Module *module, int slot, Value value, Value mask)
{
    Graph *graph = &module->graph;
    Value old = module->slots[slot];
    // What was stored for no more pixels than this is written over.
    while (graph->nodes[old].kind == OP_SELECT &&
           graph_implies(graph, graph->nodes[old].from[0], mask))
        old = graph->nodes[old].from[2];
    // So is the rest, once both sides of an outermost branch have stored.
    const Node *earlier = &graph->nodes[old], *own = &graph->nodes[mask];
    if (earlier->kind == OP_SELECT && own->kind == OP_AND_NOT && own->from[0] == ALWAYS &&
        own->from[1] == earlier->from[0])
        old = earlier->from[1];
    module->slots[slot] = graph_add_unguarded(graph, OP_SELECT, mask, value, old);
}

static int greatest_divisor(int a, int b)
{
    return b ? greatest_divisor(b, a % b) : a;
}

static Value times(Graph *graph, Value index, int factor)
{
    return factor == 1 || index == ZERO
               ? index
               : op2(graph, OP_INT_MULTIPLY, index, graph_constant(graph, (uint32_t)factor));
}

static void run_access_chain(Module *module, Instruction instruction)
{
    Graph *graph = &module->graph;
    const Id *base = &module->ids[instruction[3]];
    Pointer pointer = base->pointer;
    uint32_t type = module->ids[base->type].definition[3];
    for (int i = 4; i < length_of(instruction); i++) {
        const Value index = module->ids[instruction[i]].values[0];
        const int count = module_part_count(module, type);
        const bool is_known = graph_is_constant(graph, index);
        const int part = is_known ? clamp_int((int32_t)graph->nodes[index].bits, 0, count - 1) : 0;
        type = module_part(module, type, part, &pointer.slot);
        if (is_known)
            continue;
        const int size = module->ids[type].size;
        const int stride = max_int(greatest_divisor(pointer.stride, size), 1);
        pointer.index = op2(graph, OP_INT_ADD, times(graph, pointer.index, pointer.stride / stride),
                            times(graph, index, size / stride));
        pointer.choices =
            ((pointer.choices - 1) * pointer.stride + (count - 1) * size) / stride + 1;
        pointer.stride = stride;
    }
    module->ids[instruction[2]].type = instruction[1];
    module->ids[instruction[2]].pointer = pointer;
}

static void run_load(Module *module, Instruction instruction)
{
    const Pointer from = module->ids[instruction[3]].pointer;
    Value *result = module_result(module, instruction);
    for (int i = 0; i < module->ids[instruction[2]].size; i++) {
        if (from.choices == 1) {
            result[i] = module_load(module, from.slot + i);
            continue;
        }
        job_spend(module->job, from.choices * 8);
        Value *choices = job_alloc(module->job, from.choices, sizeof(Value));
        for (int k = 0; k < from.choices; k++)
            choices[k] = module_load(module, from.slot + k * from.stride + i);
        result[i] = graph_pick(&module->graph, from.index, choices, from.choices, 1);
    }
}

void module_store_through(Module *module, Pointer to, const Value *values, int count)
{
    Graph *graph = &module->graph;
    for (int k = 0; k < to.choices; k++) {
        const Value is_it = to.choices == 1 ? ALWAYS
                                            : op2(graph, OP_INT_EQUAL, to.index,
                                                  graph_constant(graph, (uint32_t)k));
        const Value mask = graph_add_unguarded(graph, OP_AND, graph->mask, is_it, ZERO);
        for (int i = 0; i < count; i++)
            module_store(module, to.slot + k * to.stride + i, values[i], mask);
    }
}

// A variable starts at zero, so that no picture depends on what ran before.
static void run_variable(Module *module, Instruction instruction)
{
    const int size = module->ids[module->ids[instruction[1]].definition[3]].size;
    const Value *initial = length_of(instruction) > 4 ? module->ids[instruction[4]].values : NULL;
    job_spend(module->job, size);
    for (int i = 0; i < size; i++)
        module->slots[module->ids[instruction[2]].pointer.slot + i] = initial ? initial[i] : ZERO;
}

bool module_run_access(Module *module, Instruction instruction)
{
    switch (opcode_of(instruction)) {
    case SpvOpVariable:
        run_variable(module, instruction);
        return true;
    case SpvOpAccessChain:
        run_access_chain(module, instruction);
        return true;
    case SpvOpLoad:
        run_load(module, instruction);
        return true;
    case SpvOpStore:
        module_store_through(module, module->ids[instruction[1]].pointer,
                             module->ids[instruction[2]].values, module->ids[instruction[2]].size);
        return true;
    default:
        return false;
    }
}
