// Texels, LANES at a time. It is compiled once for each instruction set.
#include "hge/gfx/cpu/sample_kernel.h"

#include "hge/gfx/cpu/floats.h"

static void plan_steps(Steps *steps, const Axis *axis)
{
    const uint32_t period = axis->period;
    if (!period)
        return;
    uint32_t lanes[LANES] = {0};
    for (int i = 1; i < LANES; i++) {
        lanes[i] = lanes[i - 1] + axis->plane.dx;
        lanes[i] -= lanes[i] < period ? 0 : period;
    }
    steps->lanes = load(lanes);
    steps->rows[0] = 0;
    for (int row = 1; row < BAND_ROWS; row++) {
        steps->rows[row] = steps->rows[row - 1] + axis->plane.dy;
        steps->rows[row] -= steps->rows[row] < period ? 0 : period;
    }
}

static void plan_ladder(Ladder *ladder, const Sampler *sampler, Box box, bool filtered)
{
    const int bits = sampler->fraction_bits;
    int count = 0;
    for (int y = box.top; y < box.bottom; y++) {
        const int row = y & (BAND_ROWS - 1);
        const uint32_t v = axis_at(&sampler->v, 0, y), start = (v >> bits) * sampler->pitch;
        ladder->weights[row] = (v >> (bits - WEIGHT_BITS) & FULL_WEIGHT) * 0x10001;
        if (count && ladder->rungs[ladder->upper[row - 1]] == start) {
            ladder->upper[row] = ladder->upper[row - 1];
            continue;
        }
        if (!count || ladder->rungs[count - 1] != start)
            ladder->rungs[count++] = start;
        ladder->upper[row] = (uint8_t)(count - 1);
        if (filtered)
            ladder->rungs[count++] = start + sampler->pitch;
    }
}

static void plan_copy(CopyPlan *plan, const Sampler *sampler, Box box, bool filtered)
{
    plan->sampler = sampler;
    plan->is_upright = sampler->u.plane.dy == 0 && sampler->v.plane.dx == 0;
    plan_steps(&plan->u_steps, &sampler->u);
    if (plan->is_upright)
        plan_ladder(&plan->ladder, sampler, box, filtered);
    else
        plan_steps(&plan->v_steps, &sampler->v);
}

void KERNEL(plan_sampling)(SamplingPlan *plan, const Fill *fill, int top)
{
    plan->fill = fill;
    plan->top = top;
    if (fill->sampling != SAMPLE_ROUND)
        plan_copy(&plan->fine, &fill->fine, fill->spans->box, fill->sampling == SAMPLE_LINEAR);
    if (fill->coarse_weight)
        plan_copy(&plan->coarse, &fill->coarse, fill->spans->box, true);
}

ALWAYS_INLINE Words wrapped_sums(Words values, uint32_t more, uint32_t period)
{
    return min_words(values + more, values + more - period);
}

// A coordinate in a strip's first row, before it is mirrored and clamped.
ALWAYS_INLINE Words axis_start(const Axis *axis, const Steps *steps, int x, int y, bool may_wrap)
{
    if (may_wrap && axis->period)
        return wrapped_sums(steps->lanes, plane_wrapped_at(&axis->plane, x, y, axis->period),
                            axis->period);
    return plane_lanes(&axis->plane, x, y);
}

// As axis_at().
ALWAYS_INLINE Words axis_lanes(const Axis *axis, const Steps *steps, Words start, int row,
                               bool may_wrap)
{
    Words at = start + (uint32_t)row * axis->plane.dy;
    if (may_wrap && axis->period) {
        at = wrapped_sums(start, steps->rows[row], axis->period);
        at = (axis->mirrors ? min_words(at, axis->period - at) : at) + axis->offset;
    }
    return (Words)clamp_ints((Ints)at, (Ints){0} + axis->low, (Ints){0} + axis->high);
}

ALWAYS_INLINE Shorts fraction_weights(Words coordinates, int bits)
{
    return paired(coordinates >> (bits - WEIGHT_BITS) & FULL_WEIGHT);
}

// Finding and fetching texels in one loop is a chain too long for a processor to overlap one row
// with the next.
ALWAYS_INLINE void sample_turned(const CopyPlan *plan, int x, int top, uint32_t all_rows,
                                 bool filtered, bool may_wrap, Colors texels[BAND_ROWS])
{
    const Sampler sampler = *plan->sampler; // which no store can change
    const int bits = sampler.fraction_bits;
    const Words first_u = axis_start(&sampler.u, &plan->u_steps, x, top, may_wrap),
                first_v = axis_start(&sampler.v, &plan->v_steps, x, top, may_wrap);
    _Alignas(Words) uint32_t indices[BAND_ROWS][LANES];
    Shorts across[BAND_ROWS], down[BAND_ROWS];
    for (uint32_t rows = all_rows; rows;) {
        const int row = take_row(&rows);
        const Words u = axis_lanes(&sampler.u, &plan->u_steps, first_u, row, may_wrap),
                    v = axis_lanes(&sampler.v, &plan->v_steps, first_v, row, may_wrap);
        store(indices[row], (v >> bits) * sampler.pitch + (u >> bits));
        across[row] = fraction_weights(u, bits);
        down[row] = fraction_weights(v, bits);
    }
    for (uint32_t rows = all_rows; rows;) {
        const int row = take_row(&rows);
        Words left, right;
        gather_pairs(sampler.texels, indices[row], &left, &right);
        texels[row] = unpack(left);
        if (!filtered)
            continue;
        const Colors upper = mix(unpack(left), unpack(right), across[row]);
        __asm__("" : "+m"(indices[row])); // loading them again is cheaper than keeping them
        gather_pairs(sampler.texels + sampler.pitch, indices[row], &left, &right);
        texels[row] = mix(upper, mix(unpack(left), unpack(right), across[row]), down[row]);
    }
}

ALWAYS_INLINE void sample_upright(const CopyPlan *plan, int x, uint32_t rows, bool filtered,
                                  Colors texels[BAND_ROWS])
{
    const Sampler *sampler = plan->sampler;
    const Ladder *ladder = &plan->ladder;
    const uint32_t *start = sampler->texels;
    const Words u = axis_lanes(&sampler->u, &plan->u_steps,
                               axis_start(&sampler->u, &plan->u_steps, x, 0, true), 0, true);
    const Shorts across = fraction_weights(u, sampler->fraction_bits);
    Places places;
    find_places(&places, u >> sampler->fraction_bits, true);
    const int first = __builtin_ctz(rows), last = 31 - __builtin_clz(rows);
    Colors lines[2 * BAND_ROWS];
    for (int rung = ladder->upper[first], end = ladder->upper[last] + filtered; rung <= end; rung++)
        lines[rung] = filtered ? gather_row(start + ladder->rungs[rung], &places, across)
                               : unpack(fetch_nearest(start + ladder->rungs[rung], &places));
    for (int row = first; row <= last; row++) {
        const Colors *upper = &lines[ladder->upper[row]];
        texels[row] =
            filtered ? mix(upper[0], upper[1], (Shorts)splat(ladder->weights[row])) : upper[0];
    }
}

static void sample_copy(const CopyPlan *plan, int x, int top, uint32_t rows, bool filtered,
                        Colors texels[BAND_ROWS])
{
    if (plan->is_upright && filtered)
        sample_upright(plan, x, rows, true, texels);
    else if (plan->is_upright)
        sample_upright(plan, x, rows, false, texels);
    else if (plan->sampler->u.period || plan->sampler->v.period)
        sample_turned(plan, x, top, rows, filtered, true, texels);
    else if (filtered)
        sample_turned(plan, x, top, rows, true, false, texels);
    else
        sample_turned(plan, x, top, rows, false, false, texels);
}

ALWAYS_INLINE Floats distances_past(Words coordinates, float inner)
{
    return magnitudes(floats_from((Ints)coordinates) * (1.0f / (1 << ROUND_FRACTION_BITS))) - inner;
}

static void sample_round(const RoundBox *shared, int x, int top, uint32_t rows,
                         Colors texels[BAND_ROWS])
{
    const RoundBox box = *shared;
    const Words first_x = plane_lanes(&box.x, x, top), first_y = plane_lanes(&box.y, x, top);
    while (rows) {
        const int row = take_row(&rows);
        const Floats across = distances_past(first_x + (uint32_t)row * box.x.dy, box.inner_x),
                     down = distances_past(first_y + (uint32_t)row * box.y.dy, box.inner_y);
        const Floats out_x = max_floats(across, all(0)), out_y = max_floats(down, all(0));
        const Floats depth = box.reach - (square_roots(out_x * out_x + out_y * out_y) +
                                          min_floats(max_floats(across, down), all(0)));
        const Floats coverage = clamped(depth, 0, 1) - clamped(depth - box.line_width, 0, 1);
        const Shorts level = paired((Words)ints_from(coverage * 255 + 0.5f));
        texels[row] = (Colors){level, level};
    }
}

void KERNEL(sample)(const SamplingPlan *plan, int x, uint32_t rows, Colors texels[BAND_ROWS])
{
    const Fill *fill = plan->fill;
    if (fill->sampling == SAMPLE_ROUND) {
        sample_round(&fill->round, x, plan->top, rows, texels);
        return;
    }
    sample_copy(&plan->fine, x, plan->top, rows, fill->sampling == SAMPLE_LINEAR, texels);
    if (!fill->coarse_weight)
        return;
    Colors coarse[BAND_ROWS];
    sample_copy(&plan->coarse, x, plan->top, rows, true, coarse);
    const Shorts weight = splat_short(fill->coarse_weight);
    while (rows) {
        const int row = take_row(&rows);
        texels[row] = mix(texels[row], coarse[row], weight);
    }
}
