// The texels of upright shapes, at any scale. See UprightPlan.
#include "hge/gfx/cpu/sample_kernel.h"

enum {
    MOST_RUNGS = 2 * BAND_ROWS
};

void KERNEL(plan_upright)(CopyPlan *plan, Box box)
{
    const Sampler *sampler = plan->sampler;
    const Axis *v = &sampler->v;
    UprightPlan *upright = &plan->upright;
    upright->u_steps = axis_steps(&sampler->u, sampler->u.plane.dx);
    const Words steps = axis_steps(v, v->plane.dy);
    for (int row = 0; row < BAND_ROWS; row += LANES) {
        const Words at = axis_lanes(v, axis_start(v, 0, plan->top + row), steps);
        store(upright->rungs + row, at >> sampler->fraction_bits);
        store(upright->weights + row, (Words)fraction_weights(at, sampler->fraction_bits));
    }
    const int64_t last = (int32_t)plane_at(&v->plane, 0, box.top) +
                         (int64_t)(int32_t)v->plane.dy * (box.bottom - box.top);
    upright->is_ordered = !v->period && last == (int32_t)last;
    upright->lowest = INT32_MAX;
    upright->highest = 0;
    for (int y = box.top; !upright->is_ordered && y < box.bottom; y++) {
        upright->lowest = min_int(upright->lowest, upright->rungs[y - plan->top]);
        upright->highest = max_int(upright->highest, upright->rungs[y - plan->top]);
    }
}

// How far apart a strip's texels lie in a rung.
typedef enum Spread {
    IN_ONE_VECTOR,
    IN_TWO_VECTORS,
    ANYWHERE
} Spread;

typedef struct Columns {
    Shorts across;
    Words offsets;
    const uint32_t *indices; // the same, in memory
    const uint32_t *texels;  // in rung 0; if they are in vectors, where those start
    ptrdiff_t pitch;
} Columns;

typedef struct Pair {
    Words left, right;
} Pair;

ALWAYS_INLINE Pair fetch(const Columns *columns, int rung, Spread spread)
{
    const uint32_t *texels = columns->texels + rung * columns->pitch;
#ifdef HAS_PERMUTE
    const Words offsets = columns->offsets;
    if (spread == IN_ONE_VECTOR)
        return (Pair){permute(load(texels), offsets), permute(load(texels + 1), offsets)};
    if (spread == IN_TWO_VECTORS)
        return (Pair){permute_two(load(texels), load(texels + LANES), offsets),
                      permute_two(load(texels + 1), load(texels + LANES + 1), offsets)};
#endif
    (void)spread;
    Pair pair;
    gather_pairs(texels, columns->indices, &pair.left, &pair.right);
    return pair;
}

ALWAYS_INLINE Colors filter_rung(const Columns *columns, int rung, Spread spread)
{
    const Pair pair = fetch(columns, rung, spread);
    return mix(unpack(pair.left), unpack(pair.right), columns->across);
}

ALWAYS_INLINE bool is_clear(const Columns *columns, int rung, uint32_t visible_bits, Spread spread)
{
    const Pair pair = fetch(columns, rung, spread);
    return !any_bit((pair.left | pair.right) & visible_bits);
}

// From the lowest to the highest that rows start on.
typedef struct Rungs {
    int low, high;
} Rungs;

// Drops the clear rungs at both ends, and the rows that have no others.
ALWAYS_INLINE uint32_t trim(const CopyPlan *plan, const Columns *columns, Rungs *rungs,
                            uint32_t rows, Spread spread)
{
    const int next = plan->filtered;
    int low = rungs->low, high = rungs->high + next;
    while (low <= high && is_clear(columns, low, plan->visible_bits, spread))
        low++;
    if (low > high)
        return 0;
    while (is_clear(columns, high, plan->visible_bits, spread))
        high--;
    *rungs = (Rungs){max_int(low - next, rungs->low), min_int(high, rungs->high)};
    uint32_t kept = 0;
    for (int row = 0; row < BAND_ROWS; row += LANES) {
        const Ints own = (Ints)load(plan->upright.rungs + row);
        kept |= lane_bits((own >= rungs->low) & (own <= rungs->high)) << row;
    }
    return rows & kept;
}

ALWAYS_INLINE void sample_rows(const CopyPlan *plan, const Columns *columns, Sampled *strip,
                               Spread spread)
{
    const UprightPlan *upright = &plan->upright;
    const int32_t *own = upright->rungs;
    int first = first_row(strip->rows), last = last_row(strip->rows);
    Rungs rungs = upright->is_ordered
                      ? (Rungs){min_int(own[first], own[last]), max_int(own[first], own[last])}
                      : (Rungs){upright->lowest, upright->highest};
    const bool shares_rungs = rungs.high - rungs.low < 2 * (last - first + 1);
    if (shares_rungs && upright->is_ordered && plan->visible_bits) {
        if (!(strip->rows = trim(plan, columns, &rungs, strip->rows, spread)))
            return;
        first = first_row(strip->rows);
        last = last_row(strip->rows);
    }

    Words common = splat(~0u), *texels = strip->texels;
    if (!plan->filtered) {
        for (int row = first; row <= last; row++)
            common &= texels[row] = fetch(columns, own[row], spread).left;
    } else if (shares_rungs) {
        Colors lines[MOST_RUNGS + 1];
        for (int rung = rungs.low; rung <= rungs.high + 1; rung++)
            lines[rung - rungs.low] = filter_rung(columns, rung, spread);
        for (int row = first; row <= last; row++) {
            const Colors *upper = &lines[own[row] - rungs.low];
            common &= texels[row] =
                pack(mix(upper[0], upper[1], (Shorts)splat(upright->weights[row])));
        }
    } else {
        for (int row = first; row <= last; row++)
            common &= texels[row] = pack(mix(filter_rung(columns, own[row], spread),
                                             filter_rung(columns, own[row] + 1, spread),
                                             (Shorts)splat(upright->weights[row])));
    }
    strip->common = common;
}

void KERNEL(sample_upright)(const CopyPlan *plan, Sampled *strip)
{
    const Sampler *sampler = plan->sampler;
    const Words u =
        axis_lanes(&sampler->u, axis_start(&sampler->u, strip->x, 0), plan->upright.u_steps);
    const Words index = u >> sampler->fraction_bits;
    Columns columns = {.texels = sampler->texels,
                       .pitch = (ptrdiff_t)sampler->pitch,
                       .across = fraction_weights(u, sampler->fraction_bits)};
#ifdef HAS_PERMUTE
    const uint32_t first = index[0] < index[LANES - 1] ? index[0] : index[LANES - 1];
    columns.offsets = index - first;
    if (!any_lane(columns.offsets >= 2 * LANES)) {
        columns.texels += first;
        if (any_lane(columns.offsets >= LANES))
            sample_rows(plan, &columns, strip, IN_TWO_VECTORS);
        else
            sample_rows(plan, &columns, strip, IN_ONE_VECTOR);
        return;
    }
#endif
    uint32_t indices[LANES];
    store_indices(indices, index);
    columns.indices = indices;
    sample_rows(plan, &columns, strip, ANYWHERE);
}
