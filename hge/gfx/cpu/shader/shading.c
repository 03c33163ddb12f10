#include "hge/gfx/cpu/shader/shading.h"

#include "hge/base/error.h"
#include "hge/gfx/cpu/shader/shapes.h"
#include "hge/platform/run.h"
#include "hge/platform/workers.h"

#include <stdatomic.h>
#include <string.h>

// A shader's program as the kernels take it.
typedef struct Device {
    const ShaderProgram *program;
    unsigned varying_inputs, shared_inputs; // a bit for each that it reads
    atomic_int endless_line;
    MachineStep steps[];
} Device;

typedef struct Worker {
    Machine machine;
    void *memory;
    // What the shared registers have been set up for.
    const Batch *batch;
    uint32_t inputs[SHARED_INPUTS];
} Worker;

static struct {
    const DrawList *list;
    const ShaderKernels *kernels;
    ARRAY(Worker) workers;
    int shared_registers, varying_registers; // that each has room for
    ARRAY(const Texture *) textures;         // MOST_SAMPLERS for each batch
} shading;

static const ShaderKernels *kernels_beside(const Kernels *kernels)
{
    static const ShaderKernels *const all[] = {
#ifdef HGE_X86_KERNELS
        &hge_shader_kernels_avx512,
        &hge_shader_kernels_avx2,
#endif
#if defined(HGE_X86_KERNELS) || defined(HGE_WASM_KERNELS)
        &hge_shader_kernels_sse2,
#elif defined(HGE_NEON_KERNELS)
        &hge_shader_kernels_neon,
#endif
        &hge_shader_kernels_none
    };
    int i = 0;
    while (i + 1 < COUNT_OF(all) && all[i]->beside != kernels)
        i++;
    return all[i];
}

static void free_workers(void)
{
    for (int i = 0; i < shading.workers.count; i++)
        hge_free(shading.workers.items[i].memory);
    ARRAY_FREE(shading.workers);
}

static bool make_room_for(const ShaderProgram *program)
{
    if (program->shared_registers > shading.shared_registers ||
        program->varying_registers > shading.varying_registers)
        free_workers();
    shading.shared_registers = max_int(shading.shared_registers, program->shared_registers);
    shading.varying_registers = max_int(shading.varying_registers, program->varying_registers);
    const size_t shared = (size_t)shading.shared_registers * SHARED_BYTES,
                 size = shared + (size_t)shading.varying_registers * VARYING_BYTES;
    while (shading.workers.count < hge_workers_count()) {
        Worker worker = {.memory = hge_alloc(size + SHARED_BYTES, 1)};
        if (worker.memory)
            worker.machine.registers = (char *)align_up(worker.memory, SHARED_BYTES) + shared;
        if (!worker.memory || !ARRAY_PUSH(shading.workers, worker)) {
            hge_free(worker.memory);
            return false;
        }
    }
    return true;
}

// On the game's thread, as finding a texture may make one.
static void find_textures(const Batch *batch, const Texture **textures)
{
    const Build *build = &batch->shader->build;
    for (int i = 0; i < build->program->uniforms.list.count; i++) {
        const Uniform *uniform = &build->program->uniforms.list.items[i];
        for (int k = 0; uniform->kind == HGE_UNIFORM_TEXTURE && k < uniform_word_count(uniform);
             k++)
            *textures++ = hge_shader_texture(batch, build->words.items[uniform->first + k],
                                             shading.list->target);
    }
}

static const Texture **textures_of(const Batch *batch)
{
    return shading.textures.items + (batch - shading.list->batches.items) * MOST_SAMPLERS;
}

static bool prepare(const DrawList *list, const Kernels *kernels)
{
    shading.list = list;
    shading.kernels = kernels_beside(kernels);
    for (int i = 0; i < list->batches.count; i++) {
        const Batch *batch = &list->batches.items[i];
        if (!batch->shader || batch->kind == BATCH_CLEAR)
            continue;
        if (!make_room_for(batch->shader->build.program) ||
            !ARRAY_RESERVE(shading.textures, list->batches.count * MOST_SAMPLERS))
            return false;
        find_textures(batch, textures_of(batch));
    }
    for (int i = 0; i < shading.workers.count; i++)
        shading.workers.items[i].batch = NULL;
    return true;
}

static void set_shared(const Machine *machine, int number, uint32_t word)
{
    uint32_t *lanes = (uint32_t *)(machine->registers + register_offset(number));
    for (int i = 0; i < NARROWEST_BLOCK; i++)
        lanes[i] = word;
}

static void start_batch(Worker *worker, const Batch *batch)
{
    const Build *build = &batch->shader->build;
    const ShaderProgram *program = build->program;
    worker->batch = batch;
    for (int i = 0; i < program->first_values.count; i++)
        set_shared(&worker->machine, SHARED_INPUTS + i,
                   i < build->words.count ? build->words.items[i] : program->first_values.items[i]);
    for (int i = 0; i < program->sampler_count; i++) {
        const Texture *texture = textures_of(batch)[i];
        worker->machine.samplers[i] = texture
                                          ? (ShaderSampler){.levels = surface_of(texture)->levels,
                                                            .level_count = texture->levels,
                                                            .wrap = texture->wrap}
                                          : (ShaderSampler){.level_count = 1, .plain = 0xFF000000};
    }
}

// The setup is run again only if something that it reads has changed.
static void set_up(Worker *worker, const Batch *batch, const DrawnTexture *drawn)
{
    const Device *device = batch->shader->build.device;
    const Texture *target = shading.list->target;
    float values[SHARED_INPUTS] = {[SHARED_TIME] = (float)hge_run()->time,
                                   [SHARED_PIXEL_SIZE] =
                                       (float)target->unit_width / (float)target->width};
    memcpy(values + SHARED_TEXTURE_SIZE, drawn->size, sizeof drawn->size);
    memcpy(values + SHARED_BOUNDS, drawn->bounds, sizeof drawn->bounds);
    uint32_t inputs[SHARED_INPUTS];
    memcpy(inputs, values, sizeof inputs);
    worker->machine.samplers[DRAWN_SAMPLER] = drawn->sampler;
    bool is_stale = worker->batch != batch;
    for (int i = 0; i < SHARED_INPUTS; i++)
        is_stale |= (device->shared_inputs >> i & 1) && inputs[i] != worker->inputs[i];
    if (!is_stale)
        return;
    if (worker->batch != batch)
        start_batch(worker, batch);
    for (int i = 0; i < SHARED_INPUTS; i++)
        set_shared(&worker->machine, i, worker->inputs[i] = inputs[i]);
    shading.kernels->set_up(&worker->machine, device->steps,
                            device->steps + device->program->setup_steps);
}

static void draw(const Canvas *canvas, const Batch *batch, const Entry *entry)
{
    Device *device = batch->shader->build.device;
    const ShaderProgram *program = device->program;
    Worker *worker = &shading.workers.items[canvas->worker];
    ShadedShape shape;
    Spans spans;
    DrawnTexture drawn;
    if (atomic_load_explicit(&device->endless_line, memory_order_relaxed) >= 0 ||
        !hge_shaded_shape_make(canvas, batch, entry, &shape, &spans, &drawn))
        return;
    set_up(worker, batch, &drawn);
    shape.steps = device->steps + program->setup_steps;
    shape.step_count = program->steps.count - program->setup_steps;
    shape.inputs = device->varying_inputs | (canvas->depths ? 1u << INPUT_Z : 0);
    for (int i = 0; i < OUTPUTS; i++)
        shape.outputs[i] = register_offset(program->outputs[i]);
    const int endless_line = shading.kernels->shade(&worker->machine, &shape);
    if (endless_line >= 0)
        atomic_store(&device->endless_line, endless_line);
}

static int32_t note_read(Device *device, int number)
{
    if (number < SHARED_INPUTS)
        device->shared_inputs |= 1u << number;
    else if (number >= VARYING && number < VARYING + VARYING_INPUTS)
        device->varying_inputs |= 1u << (number - VARYING);
    return register_offset(number);
}

static Device *make_device(const ShaderProgram *program)
{
    Device *device =
        hge_alloc(1, sizeof *device + (size_t)program->steps.count * sizeof(MachineStep));
    if (!device)
        return NULL;
    device->program = program;
    atomic_init(&device->endless_line, -1);
    for (int i = 0; i < program->steps.count; i++) {
        const ShaderStep *step = &program->steps.items[i];
        MachineStep *made = &device->steps[i];
        *made = (MachineStep){register_offset(step->to), {0}, step->operation, step->detail};
        for (int k = 0; k < 3; k++) {
            if (k < registers_read_by(step->operation))
                made->from[k] = note_read(device, step->from[k]);
            else if (step->operation >= OP_ACROSS)
                made->from[k] = step->from[k];
        }
    }
    for (int i = 0; i < OUTPUTS; i++)
        note_read(device, program->outputs[i]);
    return device;
}

static bool compile(Shader *shader)
{
    static const CpuShading own = {prepare, draw};
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    const ShaderProgram *program = hge_shader_program(shader);
    if (!hge_attempt_end(&attempt))
        return false;
    if (!program) {
        hge_error_in(shader->name,
                     "the CPU renderer cannot run this shader: it has no compiled form, and %s",
                     hge_shader_compiler_absence());
        return false;
    }
    hge_cpu_shading = &own;
    shader->build.device = make_device(program);
    return shader->build.device != NULL;
}

static void discard(Build *build)
{
    hge_free(build->device);
}

const ShaderBackEnd hge_cpu_shaders = {compile, discard};

int hge_cpu_shader_endless_line(const Build *build)
{
    Device *device = build->device;
    return device ? atomic_load(&device->endless_line) : -1;
}

void hge_cpu_shading_free(void)
{
    free_workers();
    ARRAY_FREE(shading.textures);
    shading.shared_registers = shading.varying_registers = 0;
    hge_cpu_shading = NULL;
}
