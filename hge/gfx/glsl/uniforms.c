// Global variables: hge's own inputs, and the game's uniforms.
#include "hge/gfx/glsl/module.h"

#include <stdio.h>
#include <string.h>

// Where a uniform's next values go, and where their first ones come from (or NULL).
typedef struct Binding {
    Value *slot;
    const Value *initial;
} Binding;

static const char *member_name(const Module *module, uint32_t type, int index)
{
    for (Instruction at = module->start; at < module->end; at += length_of(at)) {
        job_spend(module->job, 1);
        if (opcode_of(at) == SpvOpMemberName && at[1] == type && at[2] == (uint32_t)index)
            return (const char *)(at + 3);
    }
    return "";
}

static SpvOp kind_of_type(const Module *module, uint32_t type)
{
    return opcode_of(module->ids[type].definition);
}

// Takes a type such as vec3[4] apart.
static void describe(const Module *module, uint32_t type, DeclaredUniform *uniform)
{
    const SpvOp layers[] = {SpvOpTypeArray, SpvOpTypeMatrix, SpvOpTypeVector};
    int *const counts[] = {&uniform->length, &uniform->columns, &uniform->rows};
    uniform->columns = uniform->rows = 1;
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (kind_of_type(module, type) != layers[i])
            continue;
        *counts[i] = module_part_count(module, type);
        type = module->ids[type].definition[2];
    }
    const SpvOp kind = kind_of_type(module, type);
    if (kind == SpvOpTypeInt)
        uniform->kind = module->ids[type].definition[3] ? HGE_UNIFORM_INT : HGE_UNIFORM_UINT;
    else if (kind != SpvOpTypeFloat)
        uniform->kind = kind == SpvOpTypeBool ? HGE_UNIFORM_BOOL : HGE_UNIFORM_TEXTURE;
}

static void add_uniform(Module *module, const char *name, uint32_t type, Binding *binding)
{
    Graph *graph = &module->graph;
    const int size = module->ids[type].size;
    if (module->uniform_words + size > MOST_UNIFORM_WORDS)
        job_fail(module->job, "the uniforms are beyond the limit of %d numbers",
                 MOST_UNIFORM_WORDS);
    DeclaredUniform *uniform = &module->uniforms[module->uniform_count++];
    snprintf(uniform->name, sizeof uniform->name, "%s", name);
    describe(module, type, uniform);
    for (int i = 0; i < size; i++) {
        const int word = module->uniform_words++;
        Value value = graph_input(graph, SHARED_INPUTS + word);
        if (binding->initial)
            module->uniform_defaults[word] = graph->nodes[*binding->initial++].bits;
        if (uniform->kind == HGE_UNIFORM_BOOL) {
            module->uniform_defaults[word] &= 1;
            value = op2(graph, OP_UINT_LESS, ZERO, value);
        } else if (uniform->kind == HGE_UNIFORM_TEXTURE) {
            value = graph_constant(graph, (uint32_t)module->sampler_count++);
        }
        *binding->slot++ = value;
    }
    if (module->sampler_count > MOST_SAMPLERS)
        job_fail(module->job, "the shader is beyond the limit of %d samplers", MOST_SAMPLERS);
}

static void add_uniforms(Module *module, const char *name, uint32_t type, Binding *binding)
{
    const bool is_struct = kind_of_type(module, type) == SpvOpTypeStruct;
    if (strlen(name) > MOST_UNIFORM_NAME)
        job_fail(module->job, "a uniform's name is beyond the limit of %d bytes",
                 MOST_UNIFORM_NAME);
    if (!is_struct && (kind_of_type(module, type) != SpvOpTypeArray ||
                       kind_of_type(module, module->ids[type].definition[2]) != SpvOpTypeStruct)) {
        add_uniform(module, name, type, binding);
        return;
    }
    for (int i = 0, offset = 0; i < module_part_count(module, type); i++, offset = 0) {
        char part[2 * MOST_UNIFORM_NAME];
        if (is_struct)
            snprintf(part, sizeof part, "%.255s.%.250s", name, member_name(module, type, i));
        else
            snprintf(part, sizeof part, "%.255s[%d]", name, i);
        add_uniforms(module, part, module_part(module, type, i, &offset), binding);
    }
}

// False if it is none of those in the prelude, or of GLSL's own.
static bool bind_own(Module *module, const char *name, int slot, int size)
{
    static const struct {
        const char *name;
        int first_register;
    } inputs[] = {{"hge_time", SHARED_TIME},
                  {"hge_pixel_size", SHARED_PIXEL_SIZE},
                  {"hge_texture_size", SHARED_TEXTURE_SIZE},
                  {"hge_bounds", SHARED_BOUNDS},
                  {"gl_FragCoord", VARYING + INPUT_X},
                  {"v_uv", VARYING + INPUT_U},
                  {"v_color", VARYING + INPUT_RED}};
    Graph *graph = &module->graph;
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        if (strcmp(name, inputs[i].name) != 0)
            continue;
        for (int k = 0; k < size; k++)
            module->slots[slot + k] = graph_input(graph, inputs[i].first_register + k);
        if (inputs[i].first_register == VARYING + INPUT_X)
            module->slots[slot + 3] = graph_number(graph, 1);
        return true;
    }
    if (strcmp(name, "hge_pixel") == 0)
        module->result_slot = slot;
    else if (strcmp(name, "hge_drawn") == 0)
        module->slots[slot] = graph_constant(graph, DRAWN_SAMPLER);
    else if (strcmp(name, "gl_FrontFacing") == 0)
        module->slots[slot] = ALWAYS;
    else
        return false;
    return true;
}

void module_bind_global(Module *module, Instruction variable, uint32_t type)
{
    const Id *id = &module->ids[variable[2]];
    const char *name = id->name ? id->name : "";
    const int slot = id->pointer.slot, size = module->ids[type].size;
    const Value *initial = length_of(variable) > 4 ? module->ids[variable[4]].values : NULL;
    if (variable[3] == SpvStorageClassPrivate) {
        for (int i = 0; initial && i < size; i++)
            module->slots[slot + i] = initial[i];
    } else if (variable[3] == SpvStorageClassUniform) {
        job_fail(module->job, "hge cannot set a block of uniforms; declare each by itself");
    } else if (bind_own(module, name, slot, size)) {
        return;
    } else if (variable[3] == SpvStorageClassUniformConstant) {
        add_uniforms(module, name, type, &(Binding){module->slots + slot, initial});
    } else {
        job_fail(module->job, "a shader has no input or output '%.100s'", name);
    }
}
