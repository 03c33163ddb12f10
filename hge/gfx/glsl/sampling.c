// Reading textures. A sampler's value is its number, which is always known here.
#include "hge/gfx/glsl/module.h"

enum {
    MEASURE_LEVELS = 2 // after the width and the height
};

typedef struct Reading {
    Graph *graph;
    uint8_t sampler;
    Value at[2];
    Value bias, level;                   // `level` is a float, except in a fetch
    const Value *across, *down, *offset; // or NULL
} Reading;

static Value measure(const Reading *reading, int which)
{
    return graph_add(reading->graph, (Node){OP_MEASURE, reading->sampler, .from = {which}});
}

static Value size_at_level(const Reading *reading, int axis, Value level)
{
    Graph *graph = reading->graph;
    const Value whole = measure(reading, axis);
    if (level == ZERO)
        return whole;
    const Value size = op2(graph, OP_UINT_SHIFT_RIGHT, whole, level);
    return op2(graph, OP_INT_SUBTRACT, size, op2(graph, OP_INT_EQUAL, size, ZERO));
}

static Value squared_texels(const Reading *reading, const Value *given, Operation derivative)
{
    Graph *graph = reading->graph;
    Value texels[2];
    for (int axis = 0; axis < 2; axis++) {
        const Value step = given ? given[axis] : op1(graph, derivative, reading->at[axis]);
        texels[axis] =
            op2(graph, OP_MULTIPLY, step, op1(graph, OP_FROM_INT, measure(reading, axis)));
    }
    return module_dot(graph, texels, 1, texels, 2);
}

// Most textures have one level. For those this is skipped, and its value is never looked at.
static Value level_from_slopes(const Reading *reading)
{
    Graph *graph = reading->graph;
    const Value mask = graph->mask, levels = measure(reading, MEASURE_LEVELS);
    const Value has_levels = op2(graph, OP_INT_LESS, graph_constant(graph, 1), levels);
    graph->mask = graph_add_unguarded(graph, OP_AND, mask, has_levels, ZERO);
    const Value across = squared_texels(reading, reading->across, OP_ACROSS);
    const Value most = op2(graph, OP_MAX, across, squared_texels(reading, reading->down, OP_DOWN));
    const Value level = op2(
        graph, OP_ADD, op_by(graph, OP_MULTIPLY, op1(graph, OP_LOG2, most), 0.5f), reading->bias);
    graph->mask = mask;
    return level;
}

static Value sample(const Reading *reading, Value level)
{
    return graph_add(reading->graph, (Node){OP_SAMPLE, reading->sampler,
                                            .from = {reading->at[0], reading->at[1], level}});
}

static Value filtered(Reading *reading, bool is_level_given)
{
    Graph *graph = reading->graph;
    const Value level = is_level_given ? reading->level : level_from_slopes(reading);
    const Value whole = is_level_given && reading->offset
                            ? op1(graph, OP_TO_INT, op_by(graph, OP_ADD, level, 0.5f))
                            : ZERO;
    for (int axis = 0; reading->offset && axis < 2; axis++) {
        const Value size = op1(graph, OP_FROM_INT, size_at_level(reading, axis, whole));
        const Value shift =
            op2(graph, OP_DIVIDE, op1(graph, OP_FROM_INT, reading->offset[axis]), size);
        reading->at[axis] = op2(graph, OP_ADD, reading->at[axis], shift);
    }
    return sample(reading, level);
}

// Outside the texture it gives zeros.
static Value fetched(Reading *reading)
{
    Graph *graph = reading->graph;
    Value is_inside = ALWAYS;
    for (int axis = 0; axis < 2; axis++) {
        const Value size = size_at_level(reading, axis, reading->level);
        const Value at = op2(graph, OP_INT_ADD, reading->at[axis],
                             reading->offset ? reading->offset[axis] : ZERO);
        is_inside = op2(graph, OP_AND, is_inside, op2(graph, OP_UINT_LESS, at, size));
        const Value centre = op_by(graph, OP_ADD, op1(graph, OP_FROM_INT, at), 0.5f);
        reading->at[axis] = op2(graph, OP_DIVIDE, centre, op1(graph, OP_FROM_INT, size));
    }
    return op2(graph, OP_AND, sample(reading, op1(graph, OP_FROM_INT, reading->level)), is_inside);
}

// Gives whether the level is among them.
static bool read_options(const Module *module, Instruction instruction, Reading *reading)
{
    const uint32_t given = length_of(instruction) > 5 ? instruction[5] : 0;
    Instruction next = instruction + 6;
    if (given & SpvImageOperandsBiasMask)
        reading->bias = module->ids[*next++].values[0];
    if (given & SpvImageOperandsLodMask)
        reading->level = module->ids[*next++].values[0];
    if (given & SpvImageOperandsGradMask) {
        reading->across = module->ids[*next++].values;
        reading->down = module->ids[*next++].values;
    }
    if (given & (SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask))
        reading->offset = module->ids[*next].values;
    return given & SpvImageOperandsLodMask;
}

bool module_run_sampling(Module *module, Instruction instruction)
{
    Graph *graph = &module->graph;
    const SpvOp opcode = opcode_of(instruction);
    const bool projects =
        opcode == SpvOpImageSampleProjImplicitLod || opcode == SpvOpImageSampleProjExplicitLod;
    if (!projects && opcode != SpvOpImageSampleImplicitLod && opcode != SpvOpImageFetch &&
        opcode != SpvOpImageSampleExplicitLod && opcode != SpvOpImageQuerySizeLod)
        return false;
    const Value sampler = module->ids[instruction[3]].values[0];
    if (!graph_is_constant(graph, sampler))
        job_fail(module->job, "an array of samplers needs a constant index");
    Reading reading = {.graph = graph, .sampler = (uint8_t)graph->nodes[sampler].bits};
    const Value *given = module->ids[instruction[4]].values;
    Value *result = module_result(module, instruction);
    for (int axis = 0; axis < 2; axis++) {
        if (opcode == SpvOpImageQuerySizeLod)
            result[axis] = size_at_level(&reading, axis, given[0]);
        else
            reading.at[axis] =
                projects ? op2(graph, OP_DIVIDE, given[axis], given[2]) : given[axis];
    }
    if (opcode == SpvOpImageQuerySizeLod)
        return true;
    const bool is_level_given = read_options(module, instruction, &reading);
    const Value texel =
        opcode == SpvOpImageFetch ? fetched(&reading) : filtered(&reading, is_level_given);
    const Value plain = graph_number(graph, 1.0f / 255);
    const Value scale =
        reading.sampler == DRAWN_SAMPLER ? op1(graph, OP_TEXEL_SCALE, texel) : plain;
    static const Operation channels[] = {OP_BYTE_2, OP_BYTE_1, OP_BYTE_0, OP_BYTE_3};
    for (int i = 0; i < COUNT_OF(channels); i++)
        result[i] = op2(graph, channels[i], texel, i < 3 ? scale : plain);
    return true;
}
