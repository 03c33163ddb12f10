// An eighth-order Butterworth low-pass. Its four sections are state-variable filters, which stay
// stable while the pitch slides. Each takes what the one before gave a frame earlier, so all four
// work at once, in the lanes of a vector.
#include "hge/audio/alias_filter.h"

#include "hge/base/fours.h"

#include <math.h>

// Up to this speed, whatever folds back stays above 16 kHz.
#define FASTEST_UNFILTERED 1.25f
#define CUTOFF 0.4f // of the output's rate

// The state of one side's sections.
typedef struct Sections {
    Floats4 band, low, output;
} Sections;

// What a section's output takes of its band and of its input less its low; and the same for its
// band.
typedef struct Shares {
    Floats4 band_to_output, rest_to_output, band_to_band, rest_to_band;
} Shares;

static Shares shares_at(float speed)
{
    const Floats4 dampings = {1.9615706f, 1.6629392f, 1.1111405f, 0.3901806f};
    const float gain = tanf(TURN / 2 * CUTOFF / max_float(speed, FASTEST_UNFILTERED));
    const Floats4 scales = 1 / (1 + gain * (gain + dampings));
    return (Shares){gain * scales, gain * gain * scales, 2 * scales - 1, 2 * gain * scales};
}

static Sections resume(const AliasFilter *filter, int side, float first)
{
    const Floats4 steady = {first, first, first, first};
    return filter->is_on ? (Sections){load_four(filter->band[side]), load_four(filter->low[side]),
                                      load_four(filter->output[side])}
                         : (Sections){.low = steady, .output = steady};
}

// In silence the state would decay into denormal numbers, which are slow.
static void store_without_traces(float *to, Floats4 values)
{
    store_four(to, (Floats4)((Ints4)values & (four_magnitudes(values) >= 1e-6f)));
}

static void keep(AliasFilter *filter, int side, Sections sections)
{
    store_without_traces(filter->band[side], sections.band);
    store_without_traces(filter->low[side], sections.low);
    store_without_traces(filter->output[side], sections.output);
}

// `share` is how much of the filtered sound to take.
ALWAYS_INLINE int16_t filtered(Sections *sections, const Shares *shares, float raw, float share)
{
    const Floats4 inputs = PICK(sections->output, (Floats4){raw}, 4, 0, 1, 2),
                  rest = inputs - sections->low;
    const Floats4 rise = sections->band * shares->band_to_output + rest * shares->rest_to_output;
    sections->band = sections->band * shares->band_to_band + rest * shares->rest_to_band;
    sections->output = sections->low + rise;
    sections->low = sections->output + rise;
    const float value = raw + (sections->output[ALIAS_SECTIONS - 1] - raw) * share;
    return (int16_t)clamp_int((int)(value + copysignf(0.5f, value)), INT16_MIN, INT16_MAX);
}

void hge_alias_filter_run(AliasFilter *filter, Frame *frames, int count, float speed, bool is_fresh)
{
    const bool is_wanted = speed > FASTEST_UNFILTERED;
    if (!count || (!is_wanted && !filter->is_on))
        return;
    // The filter delays the sound a little, so it is faded in and out.
    float share = filter->is_on || is_fresh ? 1 : 0;
    const float change = ((is_wanted ? 1.0f : 0.0f) - share) / (float)count;
    const Shares shares = shares_at(speed);
    Sections left = resume(filter, 0, frames->left), right = resume(filter, 1, frames->right);
    for (Frame *frame = frames; frame < frames + count; frame++) {
        share += change;
        frame->left = filtered(&left, &shares, frame->left, share);
        frame->right = filtered(&right, &shares, frame->right, share);
    }
    keep(filter, 0, left);
    keep(filter, 1, right);
    filter->is_on = is_wanted;
}
