#include "hge/gfx/glsl/module.h"

enum {
    SPIRV_HEADER_WORDS = 5,
    SPIRV_BOUND_WORD = 3
};

int module_part_count(const Module *module, uint32_t type)
{
    Instruction definition = module->ids[type].definition;
    if (opcode_of(definition) == SpvOpTypeStruct)
        return length_of(definition) - 2;
    if (opcode_of(definition) == SpvOpTypeArray)
        return (int)(module->graph.nodes[module->ids[definition[3]].values[0]].bits & INT32_MAX);
    return (int)definition[3];
}

uint32_t module_part(const Module *module, uint32_t type, int index, int *offset)
{
    Instruction definition = module->ids[type].definition;
    if (opcode_of(definition) != SpvOpTypeStruct) {
        *offset += index * module->ids[definition[2]].size;
        return definition[2];
    }
    for (int i = 0; i < index; i++)
        *offset += module->ids[definition[2 + i]].size;
    return definition[2 + index];
}

Value *module_result(Module *module, Instruction instruction)
{
    Id *id = &module->ids[instruction[2]];
    id->type = instruction[1];
    id->size = module->ids[id->type].size;
    job_spend(module->job, id->size);
    if (!id->values) {
        job_spend(module->job, id->size * 8);
        id->values = job_alloc(module->job, id->size, sizeof(Value));
    }
    return id->values;
}

static void check_size(const Module *module, int64_t size)
{
    if (size > MOST_SLOTS)
        job_fail(module->job, "the shader's variables are beyond the limit of %d numbers",
                 MOST_SLOTS);
}

static int add_slots(Module *module, int count)
{
    check_size(module, module->slot_count += count);
    return module->slot_count - count;
}

static void read_type(Module *module, Instruction instruction)
{
    Id *type = &module->ids[instruction[1]];
    const SpvOp opcode = opcode_of(instruction);
    type->definition = instruction;
    int64_t size = opcode != SpvOpTypeVoid;
    if (opcode == SpvOpTypeVector || opcode == SpvOpTypeMatrix || opcode == SpvOpTypeArray)
        size =
            (int64_t)module->ids[instruction[2]].size * module_part_count(module, instruction[1]);
    if (opcode == SpvOpTypeStruct)
        size = 0;
    for (int i = 2; opcode == SpvOpTypeStruct && i < length_of(instruction); i++)
        size += module->ids[instruction[i]].size;
    check_size(module, size);
    type->size = (int)size;
    if ((opcode == SpvOpTypeFloat || opcode == SpvOpTypeInt) && instruction[2] != 32)
        job_fail(module->job, "a shader's numbers must have 32 bits");
    if (opcode == SpvOpTypeImage &&
        (opcode_of(module->ids[instruction[2]].definition) != SpvOpTypeFloat ||
         instruction[3] != SpvDim2D || instruction[4] || instruction[5] || instruction[6]))
        job_fail(module->job, "the only kind of sampler that hge has is sampler2D");
}

static void read_variable(Module *module, Instruction instruction)
{
    const uint32_t type = module->ids[instruction[1]].definition[3];
    Id *variable = &module->ids[instruction[2]];
    variable->type = instruction[1];
    variable->pointer = (Pointer){add_slots(module, module->ids[type].size), ZERO, 0, 1};
    if (instruction[3] != SpvStorageClassFunction)
        module_bind_global(module, instruction, type);
}

static void read_constant(Module *module, Instruction instruction)
{
    const SpvOp opcode = opcode_of(instruction);
    if (opcode == SpvOpConstantComposite) {
        module_run_arithmetic(module, instruction);
        return;
    }
    Value *values = module_result(module, instruction);
    if (opcode == SpvOpConstant)
        values[0] = graph_constant(&module->graph, instruction[3]);
    else if (opcode == SpvOpConstantTrue)
        values[0] = ALWAYS;
}

void module_read(Module *module, Job *job, const uint32_t *words, size_t count)
{
    const int id_count = (int)words[SPIRV_BOUND_WORD];
    *module = (Module){.job = job,
                       .start = words + SPIRV_HEADER_WORDS,
                       .end = words + count,
                       .ids = job_alloc(job, id_count, sizeof(Id)),
                       .blocks = job_alloc(job, id_count, sizeof(Block)),
                       .slots = job_alloc(job, MOST_SLOTS, sizeof(Value)),
                       .uniforms = job_alloc(job, MOST_UNIFORM_WORDS, sizeof(DeclaredUniform)),
                       .uniform_defaults = job_alloc(job, MOST_UNIFORM_WORDS, sizeof(uint32_t))};
    graph_start(&module->graph, job);
    module->discarded_slot = add_slots(module, 1);
    Id *ids = module->ids, *function = ids;
    for (Instruction at = module->start; at < module->end; at += length_of(at)) {
        const SpvOp opcode = opcode_of(at);
        if (opcode == SpvOpName) {
            ids[at[1]].name = (const char *)(at + 2);
        } else if (opcode == SpvOpEntryPoint) {
            module->main = at[2];
        } else if (opcode >= SpvOpTypeVoid && opcode <= SpvOpTypeFunction) {
            read_type(module, at);
        } else if ((opcode >= SpvOpConstantTrue && opcode <= SpvOpConstantNull) ||
                   opcode == SpvOpUndef) {
            read_constant(module, at);
        } else if (opcode == SpvOpVariable) {
            read_variable(module, at);
        } else if (opcode == SpvOpFunction) {
            function = &ids[at[2]];
            *function =
                (Id){.definition = at, .size = ids[at[1]].size, .block = module->block_count};
            function->slot = add_slots(module, function->size);
        } else if (opcode == SpvOpLabel) {
            ids[at[1]] =
                (Id){.definition = at, .slot = add_slots(module, 1), .block = module->block_count};
            module->blocks[module->block_count++].label = at[1];
            function->block_end = module->block_count;
        } else if (opcode == SpvOpLoopMerge) {
            module->blocks[module->block_count - 1].loop_merge = at[1];
        } else if (opcode == SpvOpPhi) {
            ids[at[2]].slot = add_slots(module, ids[at[1]].size);
        }
    }
}
