#include "hge/audio/voice.h"

#include "hge/base/common.h"

#include <math.h>
#include <string.h>

enum {
    PHASE_BITS = 10,
    LARGEST_STEP = 64, // source frames to one of output
    LOOK_AHEAD = 3,    // frames of the window that are still to be played
    DYING_FRAMES = 256,
};

typedef int16_t FourFrames __attribute__((vector_size(16)));
typedef int32_t FourInts __attribute__((vector_size(16)));

// Resampling is Catmull-Rom (cubic) interpolation: a weighted sum of four source frames. This table
// has the four weights for each of 1024 positions between the middle two frames.
static Sum weights[1 << PHASE_BITS];

void hge_voices_prepare(void)
{
    for (int phase = 0; phase < COUNT_OF(weights); phase++) {
        float t = (float)phase / (1 << PHASE_BITS);
        weights[phase] =
            (((Sum){-1, 3, -3, 1} * t + (Sum){2, -5, 4, -1}) * t + (Sum){-1, 0, 1, 0}) * t / 2 +
            (Sum){0, 1, 0, 0};
    }
}

// These two copy up to `count` contiguous frames, and return how many; 0 if there are none.

static int take_from_memory(Voice *voice, Frame *frames, int count)
{
    const Material *material = &voice->material;
    int64_t *at = &voice->cursor.frame;
    int64_t end = material->looping && material->loop.end && *at <= material->loop.end
                      ? material->loop.end
                      : material->length;
    if (material->looping && *at >= end) {
        *at = material->loop.start;
        end = material->loop.end ? material->loop.end : material->length;
    }
    count = end - *at < count ? (int)(end - *at) : count;
    memcpy(frames, material->frames + *at, (size_t)count * sizeof *frames);
    *at += count;
    return count;
}

static int take_from_feed(Voice *voice, Frame *frames, int count)
{
    const Piece *piece = hge_feed_peek(voice->material.feed, voice->take);
    if (!piece || !piece->count)
        return 0;
    count = min_int(count, piece->count - voice->piece_offset);
    memcpy(frames, piece->frames + voice->piece_offset, (size_t)count * sizeof *frames);
    voice->piece_offset += count;
    voice->cursor = piece->start;
    voice->cursor.frame += voice->piece_offset;
    if (voice->piece_offset == piece->count) {
        voice->piece_offset = 0;
        hge_feed_pop(voice->material.feed);
    }
    return count;
}

// A sound may end far from zero, and a feed may fall behind. Dropping to zero would click, so in
// both cases the last frame is repeated with a linear fade.
static void take_frames(Voice *voice, Frame *frames, int count)
{
    int done = 0;
    for (int got = 1; got && done < count && !voice->dry_frames; done += got)
        got = (voice->material.feed ? take_from_feed : take_from_memory)(voice, frames + done,
                                                                         count - done);
    if (done)
        voice->last = frames[done - 1];
    for (; done < count; done++) {
        int left = max_int(DYING_FRAMES - ++voice->dry_frames, 0);
        frames[done] = (Frame){(int16_t)(voice->last.left * left / DYING_FRAMES),
                               (int16_t)(voice->last.right * left / DYING_FRAMES)};
    }
}

static void go_silent(Voice *voice)
{
    voice->left_gain = voice->right_gain = 0;
    voice->fresh = true;
    voice->fraction = 0;
    voice->dry_frames = 0;
    voice->last = (Frame){0};
    voice->alias_filter.is_on = false;
}

void hge_voice_place(Voice *voice, Mark mark, unsigned take)
{
    go_silent(voice);
    voice->cursor = mark;
    voice->take = take;
    voice->piece_offset = 0;
    voice->ended = false;
    if (voice->material.feed)
        hge_feed_peek(voice->material.feed, take);
}

// Resamples one block and adds it to `sums`, ramping from the voice's gains to the given ones.
// Positions are 32.32 fixed point, so they never drift: the top half indexes `frames`, and the top
// bits of the bottom half index `weights`. The source is first gathered into one array, so that
// the inner loop need not check for loops or ends.
static void add_block(Voice *voice, Sum *sums, float left_gain, float right_gain, int output_rate)
{
    const float pitch = voice->slides[PITCH].value * voice->slides[DETUNE].value;
    double ratio = (double)pitch * voice->material.rate / output_rate;
    uint64_t step = (uint64_t)(fmin(ratio, LARGEST_STEP) * 0x1p32), at = voice->fraction;
    uint64_t end = at + step * BLOCK_FRAMES;
    Frame frames[4 + LARGEST_STEP * BLOCK_FRAMES + 1];
    memcpy(frames, voice->window, sizeof voice->window);
    take_frames(voice, frames + 4, (int)(end >> 32));
    hge_alias_filter_run(&voice->alias_filter, frames + 4, (int)(end >> 32), (float)step * 0x1p-32f,
                         voice->fresh);

    Sum gain = {voice->left_gain, voice->right_gain, voice->left_gain, voice->right_gain};
    Sum change = ((Sum){left_gain, right_gain, left_gain, right_gain} - gain) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++, at += step) {
        FourFrames four;
        memcpy(&four, frames + (at >> 32), sizeof four);
        // Each sample goes to the top of a 32-bit lane, which one shift then sign-extends.
        Sum early = __builtin_convertvector(
            (FourInts)__builtin_shufflevector(four, four, 0, 0, 1, 1, 2, 2, 3, 3) >> 16, Sum);
        Sum late = __builtin_convertvector(
            (FourInts)__builtin_shufflevector(four, four, 4, 4, 5, 5, 6, 6, 7, 7) >> 16, Sum);
        Sum weight = weights[(uint32_t)at >> (32 - PHASE_BITS)];
        gain += change;
        sums[i] += (early * (Sum){weight[0], weight[0], weight[1], weight[1]} +
                    late * (Sum){weight[2], weight[2], weight[3], weight[3]}) *
                   gain;
    }
    memcpy(voice->window, frames + (end >> 32), sizeof voice->window);
    voice->fraction = (uint32_t)end;
    voice->left_gain = left_gain;
    voice->right_gain = right_gain;
}

// False while a feed has nothing yet.
static bool fill_window(Voice *voice)
{
    if (voice->material.feed && !hge_feed_peek(voice->material.feed, voice->take))
        return false;
    take_frames(voice, voice->window + 1, LOOK_AHEAD);
    voice->window[0] = voice->window[1];
    return true;
}

static float towards(float from, float to, bool at_once)
{
    const float most = 1.0f / FADE_BLOCKS;
    return at_once ? to : from + clamp_float(to - from, -most, most);
}

static void sound(Voice *voice, Sum *sums, float level, int output_rate)
{
    const Slide *slides = voice->slides;
    const float volume = level * slides[VOLUME].value * slides[BOOST].value *
                         slides[NEARNESS].value * sqrtf(slides[POWER].value);
    const float pan = clamp_float(slides[PAN].value + slides[BEARING].value, -1, 1);
    // Gain changes are spread over FADE_BLOCKS, but a start takes only one, to keep a sharp attack.
    add_block(voice, sums, towards(voice->left_gain, volume * fminf(1 - pan, 1), voice->fresh),
              towards(voice->right_gain, volume * fminf(1 + pan, 1), voice->fresh), output_rate);
    voice->fresh = false;
    if (voice->dry_frames < DYING_FRAMES + 4)
        return;
    const Piece *piece =
        voice->material.feed ? hge_feed_peek(voice->material.feed, voice->take) : NULL;
    voice->ended = !voice->material.feed || (piece && !piece->count);
    go_silent(voice);
}

void hge_voice_play(Voice *voice, Sum *sums, float level, int output_rate)
{
    for (int i = 0; i < PARAMETER_COUNT; i++)
        slide_step(&voice->slides[i]);
    if (!voice->held && !voice->ended && (!voice->fresh || fill_window(voice)))
        sound(voice, sums, level, output_rate);
    hge_voice_show(voice);
}

void hge_voice_fade_out(Voice *voice, Sum *sums, int output_rate)
{
    for (int left = FADE_BLOCKS; left > 0 && (voice->left_gain > 0 || voice->right_gain > 0);
         left--, sums += BLOCK_FRAMES) {
        float kept = (float)(left - 1) / (float)left;
        add_block(voice, sums, voice->left_gain * kept, voice->right_gain * kept, output_rate);
    }
}

void hge_voice_show(Voice *voice)
{
    const Slide *slides = voice->slides;
    int64_t frame = voice->cursor.frame - (voice->fresh || voice->dry_frames ? 0 : LOOK_AHEAD);
    atomic_store_explicit(&voice->shown.frame, frame > 0 ? frame : 0, memory_order_relaxed);
    atomic_store_explicit(&voice->shown.order_and_row,
                          voice->cursor.order << 16 | voice->cursor.row, memory_order_relaxed);
    atomic_store_explicit(&voice->shown.volume, slides[VOLUME].value, memory_order_relaxed);
    atomic_store_explicit(&voice->shown.sliding,
                          slides[VOLUME].blocks_left || slides[PAN].blocks_left ||
                              slides[PITCH].blocks_left,
                          memory_order_relaxed);
    atomic_store_explicit(&voice->shown.faded_out, slides[POWER].value == 0, memory_order_relaxed);
    if (voice->ended)
        atomic_store(&voice->shown.ended_take, voice->take);
}
