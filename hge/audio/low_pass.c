// A two-pole Butterworth filter in state-variable form, which stays stable while its cutoff moves.
#include "hge/audio/filters.h"

#include <math.h>

#define HIGHEST_CUTOFF 0.45f // of the sample rate
#define LOWEST_HERTZ 10.0f
#define DAMPING 1.41421356f
#define BLENDING_OCTAVES 0.25f // over which the filter is mixed in, so that it starts with no click

float hge_low_pass_octaves(float hertz, int rate)
{
    return hertz > 0
               ? max_float(log2f(HIGHEST_CUTOFF * (float)rate / fmaxf(hertz, LOWEST_HERTZ)), 0)
               : 0;
}

// Denormal numbers are very slow on some processors.
static float flushed(float value)
{
    return fabsf(value) < 1e-6f ? 0 : value;
}

void hge_low_pass_run(LowPass *filter, Block *block)
{
    slide_step(&filter->octaves);
    const float from = filter->share, to = min_float(filter->octaves.value / BLENDING_OCTAVES, 1);
    if (from == 0 && to == 0) {
        *filter = (LowPass){.octaves = filter->octaves};
        return;
    }
    const float slope = tanf(TURN / 2 * HIGHEST_CUTOFF * exp2f(-filter->octaves.value));
    const float scale = 1 / (1 + slope * (slope + DAMPING));
    for (int side = 0; side < 2; side++) {
        float band_state = filter->band[side], low_state = filter->low[side];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            float *sample = &block->frames[i][side];
            const float band = (band_state + slope * (*sample - low_state)) * scale;
            const float low = low_state + slope * band;
            band_state = 2 * band - band_state;
            low_state = 2 * low - low_state;
            *sample += (low - *sample) * (from + (to - from) * (float)(i + 1) / BLOCK_FRAMES);
        }
        filter->band[side] = flushed(band_state);
        filter->low[side] = flushed(low_state);
    }
    filter->share = to;
}
