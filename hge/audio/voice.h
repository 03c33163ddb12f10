// One playing sound, as the mixer has it.
#pragma once

#include "hge/audio/alias_filter.h"
#include "hge/audio/feed.h"
#include "hge/audio/slide.h"

// One output frame as two partial sums, {left, right, left, right}. Interpolation leaves its result
// in this form, and adding the halves once for all voices is cheaper than once for each.
typedef float Sum __attribute__((vector_size(16)));

typedef enum Group {
    GROUP_EFFECTS,
    GROUP_STREAMS,
    GROUP_MUSIC,
    GROUP_COUNT
} Group;

typedef enum Parameter {
    VOLUME, // 0 to 1
    PAN,    // -1 to 1
    PITCH,
    BOOST,    // a music's amplification
    POWER,    // its share of a cross-fade: the square of a volume
    NEARNESS, // the volume that its place gives it
    BEARING,  // the pan that its place adds
    DETUNE,   // the pitch that this play of an effect was given at random
    PARAMETER_COUNT
} Parameter;

// What a voice plays: frames in memory, or a feed.
typedef struct Material {
    Group group;
    int rate;
    const Frame *frames;
    int64_t length;
    bool looping;
    LoopPoints loop;
    Feed *feed;
} Material;

typedef struct Voice {
    // Only the mixer touches these.
    struct Voice *next, **link; // `link` is NULL while it is not in the mixer's list
    Material material;
    int bus;
    unsigned take; // the number of its latest seek; see feed.h
    bool held, ended;
    Slide slides[PARAMETER_COUNT];
    float left_gain, right_gain;
    bool fresh; // it has not sounded since it was placed
    Mark cursor;
    int piece_offset;
    uint32_t fraction; // the position between two source frames, in 2^-32ths
    Frame window[4];   // the last four source frames, kept for the next block's interpolation
    Frame last;        // the last real frame, which fades out when the source runs dry
    int dry_frames;    // frames since the source ran dry
    AliasFilter alias_filter;

    // The mixer publishes these for the game's thread to read.
    struct {
        _Atomic int64_t frame;
        atomic_int order_and_row;
        atomic_uint ended_take;
        _Atomic float volume;
        atomic_bool sliding, faded_out;
    } shown;
} Voice;

void hge_voices_prepare(void);

// Seeks to a frame of its material, or to a take of its feed. It then fades in from silence.
void hge_voice_place(Voice *voice, Mark mark, unsigned take);

// Adds a block to `sums`, at `level` times its own volume, and moves its slides on.
void hge_voice_play(Voice *voice, Sum *sums, float level, int output_rate);

// Adds FADE_BLOCKS blocks in which it dies away, if it is sounding.
void hge_voice_fade_out(Voice *voice, Sum *sums, int output_rate);

// Updates `shown`.
void hge_voice_show(Voice *voice);
