// An eighth-order Butterworth low-pass. Its sections are state-variable filters, which stay stable
// while the pitch slides.
#include "hge/audio/alias_filter.h"

#include "hge/base/common.h"

#include <math.h>

// Up to this speed, whatever folds back stays above 16 kHz.
#define FASTEST_UNFILTERED 1.25f
#define CUTOFF 0.4f // of the output's rate

static void start(AliasFilter *filter, Frame first)
{
    *filter = (AliasFilter){0};
    for (int section = 0; section < ALIAS_SECTIONS; section++) {
        filter->low[section][0] = first.left;
        filter->low[section][1] = first.right;
    }
}

// In silence the state would decay into denormal numbers, which are slow.
static void drop_traces(float state[ALIAS_SECTIONS][2])
{
    for (int i = 0; i < 2 * ALIAS_SECTIONS; i++) {
        if (fabsf(state[i / 2][i % 2]) < 1e-6f)
            state[i / 2][i % 2] = 0;
    }
}

static int16_t to_sample(float value)
{
    return (int16_t)clamp_float(value + copysignf(0.5f, value), INT16_MIN, INT16_MAX);
}

void hge_alias_filter_run(AliasFilter *filter, Frame *frames, int count, float speed, bool is_fresh)
{
    static const float dampings[ALIAS_SECTIONS] = {1.9615706f, 1.6629392f, 1.1111405f, 0.3901806f};
    const bool is_wanted = speed > FASTEST_UNFILTERED;
    if (!count || (!is_wanted && !filter->is_on))
        return;
    // The filter delays the sound a little, so it is faded in and out.
    float share = filter->is_on || is_fresh ? 1 : 0;
    const float change = ((is_wanted ? 1.0f : 0.0f) - share) / (float)count;
    if (!filter->is_on)
        start(filter, frames[0]);
    const float gain = tanf(TURN / 2 * CUTOFF / max_float(speed, FASTEST_UNFILTERED));
    float scales[ALIAS_SECTIONS];
    for (int section = 0; section < ALIAS_SECTIONS; section++)
        scales[section] = 1 / (1 + gain * (gain + dampings[section]));

    for (Frame *frame = frames; frame < frames + count; frame++) {
        const float raw[2] = {frame->left, frame->right};
        float value[2] = {raw[0], raw[1]};
        for (int section = 0; section < ALIAS_SECTIONS; section++) {
            for (int side = 0; side < 2; side++) {
                float *band = &filter->band[section][side], *low = &filter->low[section][side];
                const float passed = (*band + gain * (value[side] - *low)) * scales[section];
                value[side] = *low + gain * passed;
                *band = 2 * passed - *band;
                *low = 2 * value[side] - *low;
            }
        }
        share += change;
        *frame = (Frame){to_sample(raw[0] + (value[0] - raw[0]) * share),
                         to_sample(raw[1] + (value[1] - raw[1]) * share)};
    }
    drop_traces(filter->band);
    drop_traces(filter->low);
    filter->is_on = is_wanted;
}
