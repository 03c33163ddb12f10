#include "hge/audio/variations.h"

#include "hge/base/random_step.h"

static hgeRandom generator;

void hge_variations_seed(uint32_t seed)
{
    generator.state = seed;
}

uint32_t hge_variations_pick(Variations *variations, uint32_t own, const HandleTable *effects)
{
    if (!variations->others.count)
        return own;
    // Keeping the nth candidate one time in n gives each the same chance.
    uint32_t pick = own, candidates = own != variations->last;
    for (int i = 0; i < variations->others.count; i++) {
        const uint32_t other = variations->others.items[i].id;
        if (other != variations->last && hge_handle_peek(effects, other) &&
            (random_step(&generator) >> 16) % ++candidates == 0)
            pick = other;
    }
    return variations->last = pick;
}

float hge_variations_pitch(const Variations *variations)
{
    return variations->lowest_pitch > 0
               ? random_float(&generator, variations->lowest_pitch, variations->highest_pitch)
               : 1;
}
