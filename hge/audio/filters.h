// What a bus can do to a block of sound. Only the mixer runs these.
#pragma once

#include "hge/audio/slide.h"

#include <math.h>

typedef struct Block {
    float frames[BLOCK_FRAMES][2];
} Block;

static inline float block_peak(const Block *block)
{
    float peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        peak = max_float(max_float(fabsf(block->frames[i][0]), fabsf(block->frames[i][1])), peak);
    return peak;
}

typedef struct LowPass {
    Slide octaves; // how far the cutoff is below the highest one; at 0 the filter is off
    float share;   // of the filtered sound in the output
    float band[2], low[2];
} LowPass;

// Where `octaves` must go for a cutoff. 0 Hz is off.
float hge_low_pass_octaves(float hertz, int rate);
void hge_low_pass_run(LowPass *filter, Block *block);

typedef struct Reverb Reverb;

// For the game's thread. Free it with hge_free().
Reverb *hge_reverb_create(int rate);

// `decay` is the seconds in which the sound falls by 60 dB.
void hge_reverb_set(Reverb *reverb, float amount, float decay);

// Adds the room's sound to the block.
void hge_reverb_run(Reverb *reverb, Block *block);
