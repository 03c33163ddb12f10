#include "hge/audio/variations.h"
#include "hge/base/random_step.h"
#include "hge/system/replay.h"

#include <hge/random.h>

static hgeRandom shared;

hgeRandom hgeRandom_Make(int seed)
{
    return (hgeRandom){seed ? (uint32_t)seed : hge_replay_seed()};
}

int hgeRandom_NextInt(hgeRandom *random, int min, int max)
{
    int64_t low = min < max ? min : max, high = min < max ? max : min;
    uint32_t state = random_step(random);
    return (int)(low + (state ^ state >> 15) % (high - low + 1));
}

float hgeRandom_NextFloat(hgeRandom *random, float min, float max)
{
    return random_float(random, min, max);
}

hgeRandom *hgeRandom_GetShared(void)
{
    return &shared;
}

void hgeRandom_Seed(int seed)
{
    shared = hgeRandom_Make(seed);
    if (!seed) // as at Initiate, and when a recording or a replay starts
        hge_variations_seed(shared.state);
}

int hgeRandom_Int(int min, int max)
{
    return hgeRandom_NextInt(&shared, min, max);
}

float hgeRandom_Float(float min, float max)
{
    return hgeRandom_NextFloat(&shared, min, max);
}
