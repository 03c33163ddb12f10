// A value that moves steadily to a target, a step for each block that is mixed.
#pragma once

#include "hge/base/common.h"

enum {
    BLOCK_FRAMES = 128, // mixed at a time; a change is ramped over one or two blocks
    FADE_BLOCKS = 2,
};

typedef struct Slide {
    float value, target;
    int blocks_left;
} Slide;

static inline int blocks_in(float seconds, int rate)
{
    return (int)clamp_float(seconds * (float)rate / BLOCK_FRAMES + 0.5f, 0, 1e9f);
}

static inline void slide_begin(Slide *slide, float target, int blocks)
{
    *slide = (Slide){blocks ? slide->value : target, target, blocks};
}

static inline void slide_step(Slide *slide)
{
    if (slide->blocks_left > 1)
        slide->value += (slide->target - slide->value) / (float)slide->blocks_left--;
    else if (slide->blocks_left)
        *slide = (Slide){slide->target, slide->target, 0};
}
