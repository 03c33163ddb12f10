// Branches, loops and calls, as masks. glslang lists a function's blocks so that each comes after
// all that lead to it, loops aside; so they are run in order, each under the mask that reaches it.
#include "hge/gfx/glsl/module.h"

#include <string.h>

enum {
    // A loop that all pixels go round alike is unrolled, within these.
    MOST_UNROLLED_TURNS = 256,
    MOST_UNROLLED_NODES = 6000,
    DEEPEST_NESTING = 256, // of loops and calls
};

typedef struct Frame {
    Module *module;
    const Id *function;
    int depth;
} Frame;

static void run_function(Frame frame);
static void run_blocks(const Frame *frame, int first, int end);

static Value mask_op(Module *module, Operation operation, Value a, Value b)
{
    return graph_add_unguarded(&module->graph, operation, a, b, ZERO);
}

static Value *arrivals(const Module *module, uint32_t label)
{
    return &module->slots[module->ids[label].slot];
}

static Value take_arrivals(Module *module, uint32_t label)
{
    const Value mask = *arrivals(module, label);
    *arrivals(module, label) = ZERO;
    return mask;
}

static void go_to(Module *module, uint32_t from, uint32_t label, Value mask)
{
    if (mask == ZERO)
        return;
    Value *arrived = arrivals(module, label);
    for (Instruction at = module->ids[label].definition + 2;
         opcode_of(at) == SpvOpPhi || opcode_of(at) == SpvOpLine; at += length_of(at)) {
        for (int i = 3; opcode_of(at) == SpvOpPhi && i < length_of(at); i += 2) {
            const Id *given = &module->ids[at[i]];
            for (int k = 0; at[i + 1] == from && k < given->size; k++)
                module_store(module, module->ids[at[2]].slot + k, given->values[k],
                             *arrived == ZERO ? ALWAYS : mask);
        }
    }
    *arrived = mask_op(module, OP_OR, *arrived, mask);
}

static void run_switch(Module *module, uint32_t from, Instruction instruction)
{
    Graph *graph = &module->graph;
    const Value selector = module->ids[instruction[1]].values[0];
    Value rest = graph->mask;
    for (int i = 3; i < length_of(instruction); i += 2) {
        const Value is_it =
            op2(graph, OP_INT_EQUAL, selector, graph_constant(graph, instruction[i]));
        go_to(module, from, instruction[i + 1], mask_op(module, OP_AND, rest, is_it));
        rest = mask_op(module, OP_AND_NOT, rest, is_it);
    }
    go_to(module, from, instruction[2], rest);
}

static void load_result(Module *module, Instruction instruction, int slot)
{
    Value *result = module_result(module, instruction);
    for (int i = 0; i < module->ids[instruction[2]].size; i++) {
        result[i] = module_load(module, slot + i);
        module->slots[slot + i] = ZERO;
    }
}

static void run_call(const Frame *frame, Instruction instruction)
{
    Module *module = frame->module;
    const Id *function = &module->ids[instruction[3]];
    Instruction argument = instruction + 4;
    for (Instruction at = function->definition; opcode_of(at) != SpvOpLabel; at += length_of(at)) {
        if (opcode_of(at) == SpvOpFunctionParameter)
            module->ids[at[2]] = module->ids[*argument++];
    }
    const int escapes = module->escapes, line = module->job->line;
    run_function((Frame){module, function, frame->depth + 1});
    module->escapes = escapes;
    module->job->line = line;
    load_result(module, instruction, function->slot);
}

// False if it does not end its block.
static bool run_ending(const Frame *frame, uint32_t label, Instruction at)
{
    Module *module = frame->module;
    const Value mask = module->graph.mask;
    switch (opcode_of(at)) {
    case SpvOpBranch:
        go_to(module, label, at[1], mask);
        return true;
    case SpvOpBranchConditional:
        go_to(module, label, at[2], mask_op(module, OP_AND, mask, module->ids[at[1]].values[0]));
        go_to(module, label, at[3],
              mask_op(module, OP_AND_NOT, mask, module->ids[at[1]].values[0]));
        return true;
    case SpvOpSwitch:
        run_switch(module, label, at);
        return true;
    case SpvOpKill:
        module->slots[module->discarded_slot] =
            mask_op(module, OP_OR, module->slots[module->discarded_slot], mask);
        break;
    case SpvOpReturnValue:
        for (int i = 0; i < frame->function->size; i++)
            module_store(module, frame->function->slot + i, module->ids[at[1]].values[i], mask);
        break;
    case SpvOpReturn:
    case SpvOpUnreachable:
        break;
    default:
        return false;
    }
    module->escapes++;
    return true;
}

static bool does_nothing(SpvOp opcode)
{
    return opcode == SpvOpLabel || opcode == SpvOpSelectionMerge || opcode == SpvOpLoopMerge ||
           opcode == SpvOpNoLine || opcode == SpvOpUndef;
}

static void run_block(const Frame *frame, int block)
{
    Module *module = frame->module;
    const uint32_t label = module->blocks[block].label;
    job_spend(module->job, 1);
    module->graph.mask = take_arrivals(module, label);
    if (module->graph.mask == ZERO)
        return;
    for (Instruction at = module->ids[label].definition; !run_ending(frame, label, at);
         at += length_of(at)) {
        const SpvOp opcode = opcode_of(at);
        job_spend(module->job, 2);
        if (opcode == SpvOpLine)
            module->job->line = (int)at[2];
        else if (opcode == SpvOpPhi)
            load_result(module, at, module->ids[at[2]].slot);
        else if (opcode == SpvOpFunctionCall)
            run_call(frame, at);
        else if (!does_nothing(opcode) && !module_run_access(module, at) &&
                 !module_run_sampling(module, at) && !module_run_built_in(module, at) &&
                 !module_run_arithmetic(module, at))
            job_fail(module->job, "the CPU renderer cannot do this (SPIR-V instruction %d)",
                     opcode);
    }
}

typedef struct Loop {
    Frame frame;
    int header, merge; // blocks
    int line;
    Value entry;
    Graph graph_before;
    Value *slots_before;
    bool *is_carried; // for each slot
} Loop;

// Gives the mask of the pixels that go round again.
static Value run_turn(const Loop *loop, Value mask)
{
    Module *module = loop->frame.module;
    const uint32_t label = module->blocks[loop->header].label;
    *arrivals(module, label) = mask;
    run_block(&loop->frame, loop->header);
    run_blocks(&loop->frame, loop->header + 1, loop->merge);
    return take_arrivals(module, label);
}

static bool unroll(const Loop *loop)
{
    const Graph *graph = &loop->frame.module->graph;
    Value again = loop->entry;
    for (int turn = 0; again == loop->entry && turn <= MOST_UNROLLED_TURNS &&
                       graph->count - loop->graph_before.count < MOST_UNROLLED_NODES;
         turn++)
        again = run_turn(loop, again);
    return again == ZERO;
}

// Whether a turn has changed a slot that was thought to stay as it is.
static bool find_more_carried(const Loop *loop)
{
    const Module *module = loop->frame.module;
    bool found = false;
    for (int i = 0; i < module->slot_count; i++) {
        const bool is_new = !loop->is_carried[i] && module->slots[i] != loop->slots_before[i];
        loop->is_carried[i] |= is_new;
        found |= is_new;
    }
    return found;
}

static Value carry(Graph *graph, Value first, Value within)
{
    return graph_append(graph, (Node){.kind = NODE_CARRIED, .from = {first}, .within = within});
}

static void update(Graph *graph, Value carried, Value next)
{
    graph->nodes[carried].bits = (uint32_t)graph_append(
        graph, (Node){.kind = NODE_UPDATE, .from = {next}, .bits = (uint32_t)carried});
}

// The carried slots' values are the nodes from `first` on, in order.
static void update_slots(const Loop *loop, Value first)
{
    Module *module = loop->frame.module;
    Graph *graph = &module->graph;
    // As in a swap, one may be given what another had.
    for (int i = 0; i < module->slot_count; i++) {
        if (loop->is_carried[i] && graph->nodes[module->slots[i]].kind == NODE_CARRIED)
            module->slots[i] = graph_append(graph, (Node){OP_COPY, .from = {module->slots[i]}});
    }
    for (int i = 0; i < module->slot_count; i++) {
        if (!loop->is_carried[i])
            continue;
        update(graph, first, module->slots[i]);
        module->slots[i] = first++;
    }
}

// Gives false if the turn has changed other slots, so that it must be done again.
static bool try_repeating(const Loop *loop)
{
    Module *module = loop->frame.module;
    Graph *graph = &module->graph;
    job_spend(module->job, module->slot_count);
    graph_go_back(graph, &loop->graph_before);
    const int exits = module->ids[module->blocks[loop->merge].label].slot,
              escapes = module->escapes;
    const Value first = graph->count;
    for (int i = 0; i < module->slot_count; i++) {
        const Value before = loop->slots_before[i];
        module->slots[i] =
            loop->is_carried[i] ? carry(graph, before, i == exits ? loop->entry : ALWAYS) : before;
    }
    const Value mask = carry(graph, loop->entry, loop->entry);
    const Value start = graph_append(graph, (Node){.kind = NODE_LOOP});
    const Value discarded = module->slots[module->discarded_slot];
    Value again = run_turn(loop, mask);
    if (find_more_carried(loop))
        return false;
    module->job->line = loop->line;
    if (again == mask && escapes == module->escapes &&
        discarded == module->slots[module->discarded_slot])
        job_fail(module->job, "this loop never ends");
    // Pixels that will not be drawn may have values that keep them going for ever.
    again = mask_op(module, OP_AND, again, graph_input(graph, VARYING + INPUT_ALIVE));
    again = mask_op(module, OP_AND_NOT, again, module->slots[module->discarded_slot]);
    update_slots(loop, first);
    update(graph, mask, again);
    graph_append(graph, (Node){OP_REPEAT, .from = {mask, 0, loop->line}, .bits = (uint32_t)start});
    return true;
}

static int line_of(const Module *module, uint32_t label)
{
    Instruction at = module->ids[label].definition;
    while (opcode_of(at) != SpvOpLine && opcode_of(at) != SpvOpLoopMerge)
        at += length_of(at);
    return opcode_of(at) == SpvOpLine ? (int)at[2] : module->job->line;
}

static void run_loop(const Frame *frame, int header, int merge)
{
    Module *module = frame->module;
    const uint32_t label = module->blocks[header].label;
    const Value entry = take_arrivals(module, label);
    if (entry == ZERO)
        return;
    job_spend(module->job, 2 * module->slot_count);
    const Loop loop = {{module, frame->function, frame->depth + 1},
                       header,
                       merge,
                       line_of(module, label),
                       entry,
                       module->graph,
                       job_alloc(module->job, module->slot_count, sizeof(Value)),
                       job_alloc(module->job, module->slot_count, sizeof(bool))};
    memcpy(loop.slots_before, module->slots, (size_t)module->slot_count * sizeof(Value));
    const int escapes = module->escapes;
    if (!unroll(&loop)) {
        find_more_carried(&loop);
        while (!try_repeating(&loop))
            continue;
    }
    if (escapes == module->escapes)
        *arrivals(module, module->blocks[merge].label) = entry;
}

static void run_blocks(const Frame *frame, int first, int end)
{
    const Module *module = frame->module;
    if (frame->depth > DEEPEST_NESTING)
        job_fail(module->job, "loops and calls are nested beyond the limit of %d", DEEPEST_NESTING);
    for (int block = first; block < end;) {
        const uint32_t merge = module->blocks[block].loop_merge;
        if (merge)
            run_loop(frame, block, module->ids[merge].block);
        else
            run_block(frame, block);
        block = merge ? module->ids[merge].block : block + 1;
    }
}

// Pixels that have been discarded in it go on with the rest, but are not drawn.
static void run_function(Frame frame)
{
    Module *module = frame.module;
    const Value mask = module->graph.mask;
    *arrivals(module, module->blocks[frame.function->block].label) = mask;
    run_blocks(&frame, frame.function->block, frame.function->block_end);
    module->graph.mask = mask;
}

void module_call(Module *module, const Id *function)
{
    run_function((Frame){module, function, 0});
}
