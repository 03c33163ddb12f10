#include "hge/gfx/glsl/graph.h"

#include "hge/gfx/cpu/shader/operations.h"

enum {
    BUCKETS = 1 << 14,
    SHORTEST_TABLE = 4, // fewer values are picked by comparing
    ONE_BITS = 0x3F800000,
    NOT_FOUND = -1,
};

static Value *bucket_of(const Graph *graph, const Node *node)
{
    uint32_t hash = node->bits * 31 + node->kind * 16u + node->detail;
    for (int i = 0; i < 3; i++)
        hash = (hash ^ (uint32_t)node->from[i]) * 0x9E3779B1u;
    return &graph->buckets[hash >> 16 & (BUCKETS - 1)];
}

Value graph_append(Graph *graph, Node node)
{
    if (graph->count == MOST_NODES)
        job_fail(graph->job, "the shader is beyond the limit of %d steps", MOST_SHADER_STEPS);
    job_spend(graph->job, 8);
    node.guard = node.guard ? node.guard : ALWAYS;
    node.within = node.within ? node.within : ALWAYS;
    graph->nodes[graph->count] = node;
    return graph->count++;
}

void graph_start(Graph *graph, Job *job)
{
    *graph = (Graph){.job = job,
                     .nodes = job_alloc(job, MOST_NODES, sizeof(Node)),
                     .buckets = job_alloc(job, BUCKETS, sizeof(Value)),
                     .tables = job_alloc(job, MOST_TABLE_ENTRIES, sizeof(Value)),
                     .mask = ALWAYS};
    graph_append(graph, (Node){.kind = NODE_CONSTANT, .is_shared = true});
    graph_constant(graph, ~0u);
}

void graph_go_back(Graph *graph, const Graph *earlier)
{
    while (graph->count > earlier->count) {
        const Node *node = &graph->nodes[--graph->count];
        Value *bucket = bucket_of(graph, node);
        if (*bucket == graph->count)
            *bucket = node->next_alike;
    }
    graph->table_entries = earlier->table_entries;
}

int graph_operand_count(const Node *node)
{
    if (node->kind < OPERATION_COUNT)
        return registers_read_by(node->kind);
    return node->kind == NODE_CARRIED || node->kind == NODE_UPDATE;
}

// A mask always comes after the one that it is within.
bool graph_implies(const Graph *graph, Value mask, Value wider)
{
    for (; mask > wider && mask > ALWAYS; job_spend(graph->job, 1))
        mask = graph->nodes[mask].within;
    return mask == wider;
}

static Value common_mask(const Graph *graph, Value a, Value b)
{
    for (; a != b && a > ALWAYS && b > ALWAYS; job_spend(graph->job, 1)) {
        Value *later = a > b ? &a : &b;
        *later = graph->nodes[*later].within;
    }
    return a == b ? a : ALWAYS;
}

static Value find_or_append(Graph *graph, Node node)
{
    Value *bucket = bucket_of(graph, &node);
    for (Value at = *bucket; at; at = graph->nodes[at].next_alike) {
        const Node *other = &graph->nodes[at];
        job_spend(graph->job, 1);
        if (other->kind == node.kind && other->detail == node.detail && other->bits == node.bits &&
            memcmp(other->from, node.from, sizeof node.from) == 0 &&
            (other->guard == ALWAYS || graph_implies(graph, node.guard, other->guard)))
            return at;
    }
    node.next_alike = *bucket;
    return *bucket = graph_append(graph, node);
}

Value graph_constant(Graph *graph, uint32_t bits)
{
    return bits ? find_or_append(graph,
                                 (Node){.kind = NODE_CONSTANT, .is_shared = true, .bits = bits})
                : ZERO;
}

Value graph_number(Graph *graph, float number)
{
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return graph_constant(graph, bits);
}

bool graph_is_constant(const Graph *graph, Value value)
{
    return graph->nodes[value].kind == NODE_CONSTANT;
}

Value graph_input(Graph *graph, int register_number)
{
    return find_or_append(graph, (Node){.kind = NODE_INPUT,
                                        .is_shared = register_number < VARYING,
                                        .bits = (uint32_t)register_number});
}

static bool is_one(const Graph *graph, Value value)
{
    return graph_is_constant(graph, value) && graph->nodes[value].bits == ONE_BITS;
}

// The mask that a branch split into `taken` and `other`, if it did.
static Value rejoined(const Graph *graph, Value taken, Value other)
{
    const Node *yes = &graph->nodes[taken], *no = &graph->nodes[other];
    if (no->kind != OP_AND_NOT)
        return NOT_FOUND;
    const bool are_halves =
        no->from[0] == ALWAYS
            ? taken == no->from[1]
            : yes->kind == OP_AND && yes->from[0] == no->from[0] && yes->from[1] == no->from[1];
    return are_halves ? no->from[0] : NOT_FOUND;
}

static Value simpler_logic(const Graph *graph, Operation operation, Value a, Value b)
{
    if (operation == OP_AND_NOT)
        return b == ZERO ? a : (a == ZERO || b == ALWAYS || a == b ? ZERO : NOT_FOUND);
    const Value neutral = operation == OP_AND ? ALWAYS : ZERO, ruling = ALWAYS + ZERO - neutral;
    if (a == neutral || b == ruling || a == b)
        return b;
    if (b == neutral || a == ruling)
        return a;
    return operation == OP_OR ? max_int(rejoined(graph, a, b), rejoined(graph, b, a)) : NOT_FOUND;
}

// An earlier value that is the same, or NOT_FOUND.
static Value simpler(const Graph *graph, const Node *node)
{
    const Value a = node->from[0], b = node->from[1], c = node->from[2];
    switch (node->kind) {
    case OP_SELECT:
        return a == ALWAYS || b == c ? b : (a == ZERO ? c : NOT_FOUND);
    case OP_AND:
    case OP_AND_NOT:
    case OP_OR:
        return simpler_logic(graph, node->kind, a, b);
    case OP_ADD:
    case OP_INT_ADD:
        return a == ZERO ? b : (b == ZERO ? a : NOT_FOUND);
    case OP_SUBTRACT:
    case OP_INT_SUBTRACT:
        return b == ZERO ? a : NOT_FOUND;
    case OP_MULTIPLY:
        if (a == ZERO || is_one(graph, b))
            return a;
        return b == ZERO || is_one(graph, a) ? b : NOT_FOUND;
    case OP_DIVIDE:
        return is_one(graph, b) ? a : NOT_FOUND;
    case OP_ACROSS:
    case OP_DOWN:
        return graph->nodes[a].is_shared ? ZERO : NOT_FOUND;
    default:
        return NOT_FOUND;
    }
}

static Value add_under(Graph *graph, Node node, Value guard)
{
    job_spend(graph->job, 1);
    bool are_constant = node.kind < OP_ACROSS;
    // What the drawn texture gives can change from one shape to the next with no new setup.
    node.is_shared = node.kind != OP_TEXEL_SCALE && node.detail != DRAWN_SAMPLER;
    Words operands[3] = {{0}};
    for (int i = 0; i < graph_operand_count(&node); i++) {
        const Node *operand = &graph->nodes[node.from[i]];
        are_constant &= operand->kind == NODE_CONSTANT;
        node.is_shared &= operand->is_shared;
        operands[i][0] = operand->bits;
    }
    if (are_constant)
        return graph_constant(graph, operate(node.kind, operands[0], operands[1], operands[2])[0]);
    const Value same = simpler(graph, &node);
    if (same != NOT_FOUND)
        return same;
    node.guard = node.is_shared ? ALWAYS : guard;
    if (node.kind == OP_AND || node.kind == OP_AND_NOT)
        node.within = node.from[0];
    else if (node.kind == OP_OR)
        node.within = common_mask(graph, node.from[0], node.from[1]);
    return find_or_append(graph, node);
}

Value graph_add(Graph *graph, Node node)
{
    return add_under(graph, node, graph->mask);
}

Value graph_add_unguarded(Graph *graph, Operation operation, Value a, Value b, Value c)
{
    return add_under(graph, (Node){.kind = (uint8_t)operation, .from = {a, b, c}}, ALWAYS);
}

static int table_of(Graph *graph, const Value *values, int count, int stride)
{
    if (graph->table_entries + count > MOST_TABLE_ENTRIES)
        job_fail(graph->job, "the shader's arrays are beyond the limit of %d numbers",
                 MOST_SHARED_REGISTERS);
    Value *fresh = graph->tables + graph->table_entries;
    for (ptrdiff_t i = 0; i < count; i++)
        fresh[i] = values[i * stride];
    job_spend(graph->job, graph->table_entries / 8);
    int at = 0;
    while (at + count <= graph->table_entries &&
           memcmp(graph->tables + at, fresh, (size_t)count * sizeof *fresh) != 0)
        at++;
    if (at + count <= graph->table_entries)
        return at;
    graph->table_entries += count;
    return graph->table_entries - count;
}

Value graph_pick(Graph *graph, Value index, const Value *values, int count, int stride)
{
    if (graph_is_constant(graph, index))
        return values[(ptrdiff_t)clamp_int((int32_t)graph->nodes[index].bits, 0, count - 1) *
                      stride];
    bool are_shared = count >= SHORTEST_TABLE;
    for (ptrdiff_t i = 0; i < count; i++)
        are_shared &= graph->nodes[values[i * stride]].is_shared;
    if (are_shared)
        return op3(graph, OP_LOOK_UP, index, table_of(graph, values, count, stride), count);
    Value picked = values[0];
    for (ptrdiff_t i = 1; i < count; i++) {
        const Value is_it = op2(graph, OP_INT_EQUAL, index, graph_constant(graph, (uint32_t)i));
        picked = op3(graph, OP_SELECT, is_it, values[i * stride], picked);
    }
    return picked;
}
