// The first stage of a fill: finding the texels for a strip's pixels.
#pragma once

#include "hge/gfx/cpu/strips.h"

// What each lane and each row add to a coordinate that wraps, within its period.
typedef struct Steps {
    Words lanes;
    uint32_t rows[BAND_ROWS];
} Steps;

// An upright shape's filter is separable: all pixels of a column have one u, and all of a row one
// v. So each row of texels is filtered across once, however many rows of pixels it serves.
typedef struct Ladder {
    uint32_t rungs[2 * BAND_ROWS]; // where the rows of texels start, in the order of their use
    uint8_t upper[BAND_ROWS];      // each row's rung; with the filter, it also takes the next
    uint32_t weights[BAND_ROWS];   // of that next one, in both halves
} Ladder;

typedef struct CopyPlan {
    Steps u_steps, v_steps;
    Ladder ladder;
    const Sampler *sampler;
    bool is_upright;
} CopyPlan;

// What is worked out once for a shape's part of a band.
typedef struct SamplingPlan {
    const Fill *fill;
    int top;
    CopyPlan fine, coarse;
} SamplingPlan;

ALWAYS_INLINE Words plane_lanes(const Plane *plane, int x, int y)
{
    return plane_at(plane, x, y) + lane_numbers() * plane->dx;
}

void KERNEL(plan_sampling)(SamplingPlan *plan, const Fill *fill, int top);

// Fills in at least the given rows, of which there is one or more.
void KERNEL(sample)(const SamplingPlan *plan, int x, uint32_t rows, Colors texels[BAND_ROWS]);
