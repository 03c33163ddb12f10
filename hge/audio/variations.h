// How one play of an effect differs from the next.
#pragma once

#include "hge/base/handles.h"

#include <hge/sound.h>

// All zero varies nothing.
typedef struct Variations {
    ARRAY(hgeEffect) others;
    uint32_t last; // the handle of the latest pick
    float lowest_pitch, highest_pitch;
} Variations;

// Restarts the random numbers, so that a replay makes the same choices.
void hge_variations_seed(uint32_t seed);

// Returns `own`, or another handle that is still in `effects`.
uint32_t hge_variations_pick(Variations *variations, uint32_t own, const HandleTable *effects);
float hge_variations_pitch(const Variations *variations);
