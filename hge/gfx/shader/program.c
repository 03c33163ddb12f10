#include "hge/gfx/shader/program.h"

#include "hge/base/bytes.h"
#include "hge/base/error.h"

#include <string.h>

uint32_t *hge_uniforms_add(Uniforms *uniforms, Uniform model, size_t name_length)
{
    const int count = uniform_word_count(&model);
    model.first = uniforms->defaults.count;
    model.name = hge_arena_copy_text(&uniforms->names, model.name, name_length);
    if (!model.name || !ARRAY_RESERVE(uniforms->defaults, model.first + count) ||
        !ARRAY_PUSH(uniforms->list, model))
        return NULL;
    uniforms->defaults.count += count;
    return memset(uniforms->defaults.items + model.first, 0, (size_t)count * sizeof(uint32_t));
}

void hge_uniforms_free(Uniforms *uniforms)
{
    ARRAY_FREE(uniforms->list);
    ARRAY_FREE(uniforms->defaults);
    hge_arena_free(&uniforms->names);
}

typedef struct Reader {
    const char *name;
    const uint8_t *at, *end;
} Reader;

static bool refuse(const Reader *reader, const char *cause)
{
    hge_error_in(reader->name, "the compiled shader is damaged: %s", cause);
    return false;
}

// NULL, reported, if there are not so many bytes left.
static const uint8_t *take(Reader *reader, size_t count)
{
    if (count > (size_t)(reader->end - reader->at)) {
        refuse(reader, "it is cut short");
        return NULL;
    }
    reader->at += count;
    return reader->at - count;
}

static uint32_t word_at(const uint8_t *bytes, int index)
{
    return read_le32(bytes + (size_t)index * 4);
}

static bool read_first_values(Reader *reader, ShaderProgram *program, int count)
{
    const uint8_t *words = take(reader, (size_t)count * 4);
    if (!words || !ARRAY_RESERVE(program->first_values, count))
        return false;
    for (int i = 0; i < count; i++)
        program->first_values.items[program->first_values.count++] = word_at(words, i);
    return true;
}

static bool read_uniform(Reader *reader, ShaderProgram *program)
{
    const uint8_t *head = take(reader, UNIFORM_BYTES), *name = head ? take(reader, head[3]) : NULL;
    if (!name)
        return false;
    if (head[0] > HGE_UNIFORM_TEXTURE || head[1] < 1 || head[1] > 4 || head[2] < 1 || head[2] > 4)
        return refuse(reader, "a uniform is of no known type");
    const Uniform uniform = {
        (const char *)name, (hgeUniformKind)head[0], head[1], head[2], (int)read_le16(head + 4), 0};
    const int first = program->uniforms.defaults.count, count = uniform_word_count(&uniform);
    const bool is_texture = uniform.kind == HGE_UNIFORM_TEXTURE;
    program->sampler_count += is_texture ? count : 0;
    if (first + count > min_int(program->first_values.count, MOST_UNIFORM_WORDS) ||
        program->sampler_count > MOST_SAMPLERS)
        return refuse(reader, "it has too many uniforms");
    uint32_t *defaults = hge_uniforms_add(&program->uniforms, uniform, head[3]);
    if (defaults && !is_texture)
        memcpy(defaults, program->first_values.items + first, (size_t)count * sizeof *defaults);
    return defaults != NULL;
}

static bool is_register(const ShaderProgram *program, uint32_t number, bool is_setup)
{
    if (number < VARYING)
        return number < (uint32_t)program->shared_registers;
    return !is_setup && number - VARYING < (uint32_t)program->varying_registers;
}

static bool may_write(const ShaderProgram *program, int number, bool is_setup)
{
    return is_register(program, (uint32_t)number, is_setup) &&
           number >=
               (is_setup ? SHARED_INPUTS + program->first_values.count : VARYING + VARYING_INPUTS);
}

static bool is_sound(const ShaderProgram *program, ShaderStep step, int index, int count)
{
    const bool is_setup = index < program->setup_steps;
    if (step.operation >= OPERATION_COUNT)
        return false;
    for (int i = 0; i < registers_read_by(step.operation); i++) {
        if (!is_register(program, step.from[i], is_setup))
            return false;
    }
    if (step.operation == OP_SKIP)
        return !is_setup && step.from[1] < count - index;
    if (step.operation == OP_REPEAT)
        return !is_setup && step.from[1] <= index - program->setup_steps;
    if (!may_write(program, step.to, is_setup))
        return false;
    if (step.operation == OP_ACROSS || step.operation == OP_DOWN)
        return step.from[0] >= VARYING && step.from[0] != step.to;
    if (step.operation == OP_LOOK_UP)
        return step.from[2] > 0 && step.from[1] + step.from[2] <= program->shared_registers;
    if (step.operation == OP_MEASURE && step.from[0] > 2)
        return false;
    return (step.operation != OP_SAMPLE && step.operation != OP_MEASURE) ||
           step.detail < program->sampler_count || step.detail == DRAWN_SAMPLER;
}

static bool read_steps(Reader *reader, ShaderProgram *program, int count)
{
    const uint8_t *at = take(reader, (size_t)count * STEP_BYTES);
    if (!at || !ARRAY_RESERVE(program->steps, count))
        return false;
    for (int i = 0; i < count; i++, at += STEP_BYTES) {
        ShaderStep step = {at[0], at[1], (uint16_t)read_le16(at + 2), {0}};
        for (size_t k = 0; k < 3; k++)
            step.from[k] = (uint16_t)read_le16(at + 4 + 2 * k);
        if (!is_sound(program, step, i, count))
            return refuse(reader, "a step reaches outside it");
        program->steps.items[program->steps.count++] = step;
    }
    return reader->at == reader->end || refuse(reader, "it goes on after its last step");
}

static bool read_program(Reader *reader, ShaderProgram *program)
{
    const uint8_t *header = take(reader, (size_t)HEADER_WORDS * 4);
    if (!header)
        return false;
    const uint32_t shared = word_at(header, HEADER_SHARED_REGISTERS),
                   varying = word_at(header, HEADER_VARYING_REGISTERS),
                   values = word_at(header, HEADER_FIRST_VALUES),
                   setup = word_at(header, HEADER_SETUP_STEPS),
                   steps = word_at(header, HEADER_STEPS);
    if (shared < SHARED_INPUTS || shared > MOST_SHARED_REGISTERS || varying < VARYING_INPUTS ||
        varying > MOST_VARYING_REGISTERS || values > shared - SHARED_INPUTS ||
        steps > MOST_SHADER_STEPS || setup > steps)
        return refuse(reader, "a count is outside its limits");
    program->shared_registers = (int)shared;
    program->varying_registers = (int)varying;
    program->setup_steps = (int)setup;
    for (int i = 0; i < OUTPUTS; i++) {
        if (!is_register(program, word_at(header, HEADER_OUTPUTS + i), false))
            return refuse(reader, "its result is in no register");
        program->outputs[i] = (uint16_t)word_at(header, HEADER_OUTPUTS + i);
    }
    bool good = read_first_values(reader, program, (int)values);
    for (uint32_t i = 0; good && i < word_at(header, HEADER_UNIFORMS); i++)
        good = read_uniform(reader, program);
    return good && read_steps(reader, program, (int)steps);
}

bool hge_program_is_of(const uint8_t *bytes, size_t size, const char *source)
{
    const uint64_t hash = shader_source_hash(source);
    return size >= (size_t)HEADER_SHARED_REGISTERS * 4 &&
           word_at(bytes, HEADER_MAGIC) == BYTECODE_MAGIC &&
           word_at(bytes, HEADER_VERSION) == BYTECODE_VERSION &&
           word_at(bytes, HEADER_HASH_LOW) == (uint32_t)hash &&
           word_at(bytes, HEADER_HASH_HIGH) == hash >> 32;
}

ShaderProgram *hge_program_read(const char *name, const uint8_t *bytes, size_t size)
{
    ShaderProgram *program = NEW(ShaderProgram);
    if (program && read_program(&(Reader){name, bytes, bytes + size}, program))
        return program;
    hge_program_free(program);
    return NULL;
}

void hge_program_free(ShaderProgram *program)
{
    if (!program)
        return;
    hge_uniforms_free(&program->uniforms);
    ARRAY_FREE(program->first_values);
    ARRAY_FREE(program->steps);
    hge_free(program);
}
