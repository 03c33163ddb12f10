// The buses, as the mixer has them. Voices add to their bus's sums, and each bus adds to its
// parent's, the deepest first.
#pragma once

#include "hge/audio/filters.h"
#include "hge/audio/voice.h"

enum {
    MASTER_BUS,
    MUSIC_BUS,
    EFFECTS_BUS,
    VOICE_BUS,
    BUILT_IN_BUSES,
    MOST_BUSES = 64
};

// All that the game has asked of one bus. It is sent whole after each change.
typedef struct BusSettings {
    uint8_t parent, ducked_by;
    float volume;
    float level, level_seconds;
    float cutoff, cutoff_seconds;
    float duck_amount, attack, release; // an amount of 0 is no ducking
    float reverb_amount, decay;
    Reverb *reverb; // the game's thread owns it
} BusSettings;

void hge_bus_mix_reset(int rate);

// A bus must first be set before any with a higher number, and before anything names it.
void hge_bus_mix_set(int index, const BusSettings *settings);

// This block, and the fades that reach beyond it.
Sum *hge_bus_mix_sums(int bus);

// Gives the master's output, and moves all sums on by a block.
void hge_bus_mix_finish(Block *output);

// Any thread may call this.
float hge_bus_mix_peak(int bus);
