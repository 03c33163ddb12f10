// The first stage of a fill: finding the texels for a strip's pixels. There is a kernel for upright
// shapes, one for turned ones and one for round boxes, each compiled for every instruction set.
#pragma once

#include "hge/gfx/cpu/strips.h"

// A strip on its way from the first stage to the second.
typedef struct Sampled {
    Words texels[BAND_ROWS]; // at least those that are open
    Words open;
    Words common;  // the bits that all of those have
    uint32_t rows; // any_bits(open), less those that turn out to be clear
    int x;
    const uint32_t *pixels; // where it will be laid, to fetch meanwhile
    ptrdiff_t pitch;
} Sampled;

// An upright shape's filter is separable: all pixels of a column have one u, and all of a row one
// v. So each row of texels, a rung, is filtered across once, however many rows of pixels it serves.
typedef struct UprightPlan {
    int32_t rungs[BAND_ROWS];    // each row's; with the filter, it also takes the next
    uint32_t weights[BAND_ROWS]; // of that next one, in both halves
    Words u_steps;
    bool is_ordered;     // the rungs only rise or only fall
    int lowest, highest; // if not
} UprightPlan;

// A turned shape is sampled in blocks that are four pixels wide. Those fit its outline better than
// rows do, and their texels lie close together.
typedef struct TurnedAxis {
    Words lanes;                     // what each lane adds, within a block
    Words blocks[BAND_ROWS / LANES]; // what each block adds, within a strip
    Words row_lanes;                 // what each lane adds within a row, if the axis repeats
    int32_t dx, dy, lowest_in_block;
} TurnedAxis;

typedef struct TurnedPlan {
    TurnedAxis u, v;
    bool fits_window;
    // From a block's texels to some that a strip further on will need; 0 in a narrow shape.
    _Alignas(Words) int32_t ahead[BAND_ROWS];
} TurnedPlan;

// What is worked out once for a shape's part of a band, for one copy of its picture.
typedef struct CopyPlan {
    union {
        UprightPlan upright;
        TurnedPlan turned;
    };
    const Sampler *sampler;
    int top;
    bool is_upright, is_wide, filtered;
    uint32_t visible_bits; // a texel with none of these draws nothing; or 0 to skip none
} CopyPlan;

void KERNEL(plan_upright)(CopyPlan *plan, Box box);
void KERNEL(plan_turned)(CopyPlan *plan);
void KERNEL(sample_upright)(const CopyPlan *plan, Sampled *strip);
void KERNEL(sample_turned)(const CopyPlan *plan, Sampled *strip);
void KERNEL(sample_round)(const Fill *fill, int top, Sampled *strip);

void KERNEL(lay_with_extras)(const Canvas *canvas, const Fill *fill, const Sampled *strip);

// Both stages at once, for SAMPLE_ARCS in a whole box, with nothing hidden and no extras.
void KERNEL(fill_arcs)(const Canvas *canvas, const Fill *fill);

ALWAYS_INLINE int first_row(uint32_t rows)
{
    return __builtin_ctz(rows) & (BAND_ROWS - 1); // which tells the analyser its range
}

ALWAYS_INLINE int last_row(uint32_t rows)
{
    return (__builtin_clz(rows) ^ 31) & (BAND_ROWS - 1);
}

ALWAYS_INLINE Words plane_lanes(const Plane *plane, int x, int y)
{
    return plane_at(plane, x, y) + lane_numbers() * plane->dx;
}

// What each lane adds to a coordinate that takes this step from lane to lane.
ALWAYS_INLINE Words axis_steps(const Axis *axis, uint32_t step)
{
    if (!axis->period)
        return lane_numbers() * step;
    uint32_t lanes[LANES] = {0};
    for (int i = 1; i < LANES; i++) {
        lanes[i] = lanes[i - 1] + step;
        lanes[i] -= lanes[i] < axis->period ? 0 : axis->period;
    }
    return load(lanes);
}

ALWAYS_INLINE Words held(Words at, int32_t low, int32_t high)
{
    return (Words)clamp_ints((Ints)at, (Ints){0} + low, (Ints){0} + high);
}

// As axis_at(), from axis_start() and axis_steps().
ALWAYS_INLINE Words axis_lanes(const Axis *axis, uint32_t start, Words steps)
{
    Words at = start + steps;
    if (axis->period) {
        at = min_words(at, at - axis->period);
        at = (axis->mirrors ? min_words(at, axis->period - at) : at) + axis->offset;
    }
    return held(at, axis->low, axis->high);
}

ALWAYS_INLINE Shorts fraction_weights(Words coordinates, int bits)
{
    return paired_bits(coordinates, bits - WEIGHT_BITS) & FULL_WEIGHT;
}
