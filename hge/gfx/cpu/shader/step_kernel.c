// The interpreter.
#include "hge/gfx/cpu/shader/kernel.h"

ALWAYS_INLINE void run_plain(const Machine *machine, const MachineStep *step, Operation operation,
                             int reads)
{
    Words *to = (Words *)(machine->registers + step->to);
    Cursor a = cursor_at(machine, step->from[0]), b = cursor_at(machine, step->from[1]),
           c = cursor_at(machine, step->from[2]);
#if LANES == 16
#pragma GCC unroll 8
#elif LANES > 1
#pragma GCC unroll 4
#endif
    for (int i = 0; i < BLOCK_VECTORS; i++)
        to[i] = operate(operation, take(&a), reads > 1 ? take(&b) : splat(0),
                        reads > 2 ? take(&c) : splat(0));
}

static void run_across(const float *from, float *to)
{
    for (int i = 0; i < BLOCK_PIXELS; i += 2)
        to[i] = to[i + 1] = from[i + 1] - from[i];
}

static void run_down(const Floats *from, Floats *to, int row)
{
    for (int top = 0; top < BLOCK_VECTORS; top += 2 * row) {
        for (int i = top; i < top + row; i++)
            to[i] = to[i + row] = from[i + row] - from[i];
    }
}

static void run_texel_scale(const Machine *machine, Words *to, Cursor texels, int vectors)
{
    const bool is_premultiplied = machine->samplers[DRAWN_SAMPLER].is_premultiplied;
    for (int i = 0; i < vectors; i++) {
        const Ints alpha = (Ints)(take(&texels) >> 24);
        Floats scale = all(1.0f / 255);
        if (is_premultiplied && any_lane((alpha > 0) & (alpha < 255)))
            scale = choose(alpha > 0, 1 / floats_from(alpha), scale);
        to[i] = (Words)scale;
    }
}

static void run_measure(const ShaderSampler *sampler, int which, Words *to, int vectors)
{
    const Level *level = sampler->levels;
    const int sizes[] = {level ? level->width : 1, level ? level->height : 1, sampler->level_count};
    for (int i = 0; i < vectors; i++)
        to[i] = splat((uint32_t)sizes[which]);
}

static void run_look_up(const Machine *machine, const MachineStep *step, Words *to, int vectors)
{
    const char *table = machine->registers + register_offset(step->from[1]);
    Cursor indices = cursor_at(machine, step->from[0]);
    for (int i = 0; i < vectors; i++) {
        const Words index = min_words(take(&indices), splat((uint32_t)step->from[2] - 1));
        Words found = load(table - (size_t)index[0] * SHARED_BYTES);
        // A loop's counter is the same for all pixels.
        if (any_lane(index != index[0])) {
            for (int lane = 1; lane < LANES; lane++)
                found[lane] = *(const uint32_t *)(table - (size_t)index[lane] * SHARED_BYTES);
        }
        to[i] = found;
    }
}

ALWAYS_INLINE bool is_any_set(Cursor mask)
{
    Words any = splat(0);
    for (int i = 0; i < BLOCK_VECTORS; i++)
        any |= take(&mask);
    return any_lane((Ints)any);
}

static void run_special(const Machine *machine, const MachineStep *step, int vectors)
{
    Words *to = (Words *)(machine->registers + step->to);
    const Cursor first = cursor_at(machine, step->operation == OP_MEASURE ? 0 : step->from[0]);
    switch (step->operation) {
    case OP_ACROSS:
        run_across((const float *)first.at, (float *)to);
        break;
    case OP_DOWN:
        run_down((const Floats *)first.at, (Floats *)to, machine->block_width / LANES);
        break;
    case OP_SAMPLE:
        KERNEL(read_texels)
        (&machine->samplers[step->detail], to, first, cursor_at(machine, step->from[1]),
         cursor_at(machine, step->from[2]), vectors);
        break;
    case OP_TEXEL_SCALE:
        run_texel_scale(machine, to, first, vectors);
        break;
    case OP_MEASURE:
        run_measure(&machine->samplers[step->detail], step->from[0], to, vectors);
        break;
    default:
        run_look_up(machine, step, to, vectors);
    }
}

// The setup has no jumps, and runs too seldom to be worth a copy of each operation's loop.
void KERNEL(set_up)(const Machine *machine, const MachineStep *step, const MachineStep *end)
{
    for (char *registers = machine->registers; step < end; step++) {
        if (step->operation >= OP_ACROSS)
            run_special(machine, step, 1);
        else
            store(registers + step->to,
                  operate(step->operation, load(registers + step->from[0]),
                          load(registers + step->from[1]), load(registers + step->from[2])));
    }
}

int KERNEL(run_steps)(const Machine *machine, const MachineStep *steps, int count)
{
    int steps_left = MOST_LOOP_STEPS;
    for (const MachineStep *step = steps, *end = steps + count; step < end;) {
        switch (step->operation) {
#define PLAIN_CASE(name, reads)                                                                    \
    case OP_##name:                                                                                \
        run_plain(machine, step, OP_##name, reads);                                                \
        break;
            PLAIN_OPERATIONS(PLAIN_CASE)
        case OP_SKIP:
            if (!is_any_set(cursor_at(machine, step->from[0])))
                step += step->from[1];
            break;
        case OP_REPEAT:
            if (!is_any_set(cursor_at(machine, step->from[0])))
                break;
            steps_left -= step->from[1] + 1;
            if (steps_left < 0)
                return step->from[2];
            step -= step->from[1];
            continue;
        default:
            run_special(machine, step, BLOCK_VECTORS);
        }
        step++;
    }
    return -1;
}
