// Which values become steps, which steps can be skipped, and how long each value is needed.
#include "hge/gfx/glsl/assembly.h"

enum {
    LEAST_SKIPPED = 3, // in plain steps; testing a mask costs about one
    COSTLY_STEP = 4,
};

// Values that are used, but whose operands have not been counted yet.
typedef struct Waiting {
    Plan *plans;
    Value *values;
    int count;
} Waiting;

static void use(Waiting *waiting, Value value)
{
    if (waiting->plans[value].uses++ == 0)
        waiting->values[waiting->count++] = value;
}

static void count_uses(Assembly *assembly)
{
    const Graph *graph = &assembly->module->graph;
    Waiting waiting = {assembly->plans, job_alloc(graph->job, assembly->count, sizeof(Value)), 0};
    for (int i = 0; i < OUTPUTS; i++)
        use(&waiting, assembly->outputs[i]);
    for (Value value = 0; value < assembly->count; value++) {
        if (assembly->nodes[value].kind == OP_REPEAT || assembly->nodes[value].kind == NODE_LOOP)
            use(&waiting, value);
    }
    while (waiting.count) {
        const Node *node = &assembly->nodes[waiting.values[--waiting.count]];
        for (int i = 0; i < graph_operand_count(node); i++)
            use(&waiting, node->from[i]);
        for (int i = 0; node->kind == OP_LOOK_UP && i < node->from[2]; i++)
            use(&waiting, graph->tables[node->from[1] + i]);
        if (node->kind == NODE_CARRIED)
            use(&waiting, (Value)node->bits);
        use(&waiting, node->guard);
    }
}

static void fuse_products(Assembly *assembly)
{
    for (Value value = 0; value < assembly->count; value++) {
        Node *node = &assembly->nodes[value];
        for (int i = 0; i < 2 && node->kind == OP_ADD && is_step(assembly, value); i++) {
            const Node *product = &assembly->nodes[node->from[i]];
            Plan *plan = &assembly->plans[node->from[i]];
            if (product->kind != OP_MULTIPLY || product->is_shared || plan->uses != 1)
                continue;
            plan->uses = 0;
            *node = (Node){OP_MULTIPLY_ADD, .guard = node->guard,
                           .from = {product->from[0], product->from[1], node->from[1 - i]}};
        }
    }
}

static int cost_of(Operation operation)
{
    const bool is_costly = operation == OP_SAMPLE || operation == OP_LOOK_UP ||
                           operation == OP_DIVIDE || (operation >= OP_SQRT && operation <= OP_LOG2);
    return is_costly ? COSTLY_STEP : 1;
}

static void choose_skips(Assembly *assembly)
{
    for (Value first = 0, end; first < assembly->count; first = end) {
        const Value guard = assembly->nodes[first].guard;
        int steps = 0, cost = 0;
        end = first + 1;
        if (!is_step(assembly, first) || guard == ALWAYS)
            continue;
        for (end = first; end < assembly->count; end++) {
            if (!is_step(assembly, end))
                continue;
            if (assembly->nodes[end].guard != guard)
                break;
            steps++;
            cost += cost_of(assembly->nodes[end].kind);
        }
        assembly->plans[first].skipped = cost >= LEAST_SKIPPED ? steps : 0;
    }
}

static bool is_read_between(const Assembly *assembly, Value value, Value after, Value before)
{
    job_spend(assembly->module->job, (before - after) / 4);
    for (Value at = after + 1; at < before; at++) {
        const Node *node = &assembly->nodes[at];
        bool reads = node->guard == value;
        for (int i = 0; i < graph_operand_count(node); i++)
            reads |= node->from[i] == value;
        if (reads && is_step(assembly, at))
            return true;
    }
    return false;
}

// Saves the copy at the end of a turn, where nothing needs the old value once the new one is known.
static void update_in_place(Assembly *assembly, Value update)
{
    const Value next = assembly->nodes[update].from[0],
                carried = (Value)assembly->nodes[update].bits;
    Plan *plan = &assembly->plans[next];
    if (is_step(assembly, next) && assembly->nodes[next].kind < OP_ACROSS &&
        assembly->nodes[next].guard == ALWAYS && plan->uses == 1 &&
        plan->loop == assembly->plans[update].loop &&
        !is_read_between(assembly, carried, next, update))
        plan->carried = carried;
}

// A value from before a loop must last through all of its turns.
static void note_use(Assembly *assembly, Value used, Value user)
{
    Plan *plans = assembly->plans;
    for (int loop = plans[user].loop; loop > used; loop = plans[loop].loop)
        user = plans[loop].loop_end;
    plans[used].last_use = max_int(plans[used].last_use, user);
}

static void find_last_uses(Assembly *assembly)
{
    Plan *plans = assembly->plans;
    for (Value value = 0, loop = 0; value < assembly->count; value++) {
        plans[value].loop = loop;
        if (assembly->nodes[value].kind == NODE_LOOP) {
            loop = value;
        } else if (assembly->nodes[value].kind == OP_REPEAT) {
            plans[loop].loop_end = value;
            loop = plans[loop].loop;
        }
    }
    for (Value value = 0; value < assembly->count; value++) {
        const Node *node = &assembly->nodes[value];
        if (!is_step(assembly, value))
            continue;
        for (int i = 0; i < graph_operand_count(node); i++)
            note_use(assembly, node->from[i], value);
        if (plans[value].skipped)
            note_use(assembly, node->guard, value);
        if (node->kind == NODE_UPDATE) {
            note_use(assembly, (Value)node->bits, value);
            update_in_place(assembly, value);
        }
    }
    for (int i = 0; i < OUTPUTS; i++)
        plans[assembly->outputs[i]].last_use = assembly->count;
    for (Value value = 0; value < assembly->count; value++) {
        const int kind = assembly->nodes[value].kind;
        if (!is_step(assembly, value) || kind == NODE_LOOP || kind == NODE_UPDATE ||
            kind == OP_REPEAT || plans[value].carried)
            continue;
        Plan *last = &plans[max_int(plans[value].last_use, value + 1)];
        plans[value].next_ended = last->ending;
        last->ending = value;
    }
}

void assembly_plan(Assembly *assembly)
{
    count_uses(assembly);
    fuse_products(assembly);
    choose_skips(assembly);
    find_last_uses(assembly);
}
