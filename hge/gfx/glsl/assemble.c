// Giving each value a register, and writing the compiled form.
#include "hge/gfx/glsl/assembly.h"

#include "hge/base/bytes.h"

#include <string.h>

static int new_shared_register(Assembly *assembly)
{
    if (assembly->shared_registers == MOST_SHARED_REGISTERS)
        job_fail(assembly->module->job, "the shader is beyond the limit of %d constants",
                 MOST_SHARED_REGISTERS);
    return assembly->shared_registers++;
}

// The one freed last is the likeliest to be in the cache.
static int new_varying_register(Assembly *assembly)
{
    if (assembly->free_count)
        return assembly->free_registers[--assembly->free_count];
    if (assembly->varying_registers == MOST_VARYING_REGISTERS)
        job_fail(assembly->module->job, "the shader is beyond the limit of %d numbers at a time",
                 MOST_VARYING_REGISTERS);
    return VARYING + assembly->varying_registers++;
}

static void add_step(Assembly *assembly, int operation, int to, int a, int b, int c)
{
    if (assembly->step_count == MOST_SHADER_STEPS)
        job_fail(assembly->module->job, "the shader is beyond the limit of %d steps",
                 MOST_SHADER_STEPS);
    assembly->steps[assembly->step_count++] =
        (ShaderStep){(uint8_t)operation, 0, (uint16_t)to, {(uint16_t)a, (uint16_t)b, (uint16_t)c}};
}

// Copies a table into registers in a row, unless it is there already.
static void place_table(Assembly *assembly, Node *look_up)
{
    const int first = look_up->from[1], count = look_up->from[2];
    int *places = assembly->table_places + first;
    bool is_placed = places[0] != 0;
    for (int i = 0; i < count; i++)
        is_placed &= places[i] == places[0] + i;
    for (int i = 0; !is_placed && i < count; i++) {
        places[i] = new_shared_register(assembly);
        add_step(assembly, OP_COPY, places[i],
                 assembly->plans[assembly->module->graph.tables[first + i]].place, 0, 0);
    }
    look_up->from[1] = places[0];
}

static void add_operation(Assembly *assembly, const Node *node, int to)
{
    int from[3];
    for (int i = 0; i < 3; i++)
        from[i] =
            i < graph_operand_count(node) ? assembly->plans[node->from[i]].place : node->from[i];
    add_step(assembly, node->kind < OPERATION_COUNT ? node->kind : OP_COPY, to, from[0], from[1],
             from[2]);
    assembly->steps[assembly->step_count - 1].detail = node->detail;
}

static void add_setup(Assembly *assembly)
{
    for (Value value = 0; value < assembly->count; value++) {
        const Node *node = &assembly->nodes[value];
        if (node->kind == NODE_INPUT) {
            assembly->plans[value].place = (int)node->bits;
        } else if (node->kind == NODE_CONSTANT && assembly->plans[value].uses) {
            assembly->plans[value].place = new_shared_register(assembly);
            assembly->first_values[assembly->first_value_count++] = node->bits;
        }
    }
    for (Value value = 0; value < assembly->count; value++) {
        Node *node = &assembly->nodes[value];
        if (!assembly->plans[value].uses || node->kind >= OPERATION_COUNT)
            continue;
        if (node->kind == OP_LOOK_UP)
            place_table(assembly, node);
        if (node->is_shared)
            add_operation(assembly, node,
                          assembly->plans[value].place = new_shared_register(assembly));
    }
}

static void free_ended(Assembly *assembly, Plan *plan)
{
    for (; plan->ending; plan->ending = assembly->plans[plan->ending].next_ended)
        assembly->free_registers[assembly->free_count++] = assembly->plans[plan->ending].place;
}

static void add_pixel_step(Assembly *assembly, Value value)
{
    const Node *node = &assembly->nodes[value];
    Plan *plans = assembly->plans, *plan = &plans[value];
    if (plan->skipped)
        add_step(assembly, OP_SKIP, 0, plans[node->guard].place, plan->skipped, 0);
    if (node->kind == NODE_LOOP) {
        plan->place = assembly->step_count;
    } else if (node->kind == OP_REPEAT) {
        add_step(assembly, OP_REPEAT, 0, plans[node->from[0]].place,
                 assembly->step_count - plans[node->bits].place,
                 min_int(node->from[2], UINT16_MAX));
    } else if (node->kind == NODE_UPDATE) {
        if (!plans[node->from[0]].carried)
            add_operation(assembly, node, plans[node->bits].place);
    } else if (plan->carried) {
        add_operation(assembly, node, plans[plan->carried].place);
    } else {
        // Only a derivative reads other pixels than the one that it writes.
        if (node->kind != OP_ACROSS && node->kind != OP_DOWN)
            free_ended(assembly, plan);
        add_operation(assembly, node, plan->place = new_varying_register(assembly));
    }
}

static uint8_t *write_uniform(uint8_t *at, const DeclaredUniform *uniform)
{
    const size_t length = strlen(uniform->name);
    const uint8_t head[] = {(uint8_t)uniform->kind, (uint8_t)uniform->columns,
                            (uint8_t)uniform->rows, (uint8_t)length};
    memcpy(at, head, sizeof head);
    write_le16(at + sizeof head, (uint32_t)uniform->length);
    for (size_t i = 0; i < length; i++)
        at[UNIFORM_BYTES + i] = (uint8_t)uniform->name[i];
    return at + UNIFORM_BYTES + length;
}

static void deliver(const Assembly *assembly, int setup_steps)
{
    const Module *module = assembly->module;
    const CompileRequest *request = module->job->request;
    const uint64_t hash = shader_source_hash(request->source);
    uint32_t header[HEADER_WORDS] = {
        [HEADER_MAGIC] = BYTECODE_MAGIC,
        [HEADER_VERSION] = BYTECODE_VERSION,
        [HEADER_HASH_LOW] = (uint32_t)hash,
        [HEADER_HASH_HIGH] = (uint32_t)(hash >> 32),
        [HEADER_SHARED_REGISTERS] = (uint32_t)assembly->shared_registers,
        [HEADER_VARYING_REGISTERS] = (uint32_t)assembly->varying_registers,
        [HEADER_FIRST_VALUES] = (uint32_t)assembly->first_value_count,
        [HEADER_UNIFORMS] = (uint32_t)module->uniform_count,
        [HEADER_SETUP_STEPS] = (uint32_t)setup_steps,
        [HEADER_STEPS] = (uint32_t)assembly->step_count};
    for (int i = 0; i < OUTPUTS; i++)
        header[HEADER_OUTPUTS + i] = (uint32_t)assembly->plans[assembly->outputs[i]].place;
    const int most = (HEADER_WORDS + assembly->first_value_count) * 4 +
                     module->uniform_count * (UNIFORM_BYTES + MOST_UNIFORM_NAME) +
                     assembly->step_count * STEP_BYTES;
    uint8_t *bytes = job_alloc(module->job, most, 1), *at = bytes;
    for (int i = 0; i < HEADER_WORDS; i++, at += 4)
        write_le32(at, header[i]);
    for (int i = 0; i < assembly->first_value_count; i++, at += 4)
        write_le32(at, assembly->first_values[i]);
    for (int i = 0; i < module->uniform_count; i++)
        at = write_uniform(at, &module->uniforms[i]);
    for (int i = 0; i < assembly->step_count; i++, at += STEP_BYTES) {
        const ShaderStep *step = &assembly->steps[i];
        at[0] = step->operation;
        at[1] = step->detail;
        write_le16(at + 2, step->to);
        for (size_t k = 0; k < 3; k++)
            write_le16(at + 4 + 2 * k, step->from[k]);
    }
    request->deliver(request->user, bytes, (size_t)(at - bytes));
}

void module_assemble(Module *module)
{
    Job *job = module->job;
    const Graph *graph = &module->graph;
    Assembly assembly = {.module = module,
                         .nodes = graph->nodes,
                         .plans = job_alloc(job, graph->count + 1, sizeof(Plan)),
                         .count = graph->count,
                         .first_values = job_alloc(job, MOST_SHARED_REGISTERS, sizeof(uint32_t)),
                         .first_value_count = module->uniform_words,
                         .shared_registers = SHARED_INPUTS + module->uniform_words,
                         .varying_registers = VARYING_INPUTS,
                         .table_places = job_alloc(job, graph->table_entries, sizeof(int)),
                         .free_registers = job_alloc(job, MOST_VARYING_REGISTERS, sizeof(int)),
                         .steps = job_alloc(job, MOST_SHADER_STEPS, sizeof(ShaderStep))};
    job->line = 0;
    memcpy(assembly.first_values, module->uniform_defaults,
           (size_t)module->uniform_words * sizeof(uint32_t));
    for (int i = 0; i <= OUTPUT_ALPHA; i++)
        assembly.outputs[i] = module->slots[module->result_slot + i];
    assembly.outputs[OUTPUT_DISCARDED] = module->slots[module->discarded_slot];
    assembly_plan(&assembly);
    add_setup(&assembly);
    const int setup_steps = assembly.step_count;
    for (Value value = 0; value < assembly.count; value++) {
        if (is_step(&assembly, value))
            add_pixel_step(&assembly, value);
        free_ended(&assembly, &assembly.plans[value]);
    }
    deliver(&assembly, setup_steps);
}
