#include "hge/system/script.h"

#include <hge/random.h>

static hgeRandom shared;

static uint32_t step(hgeRandom *random)
{
    random->state = 214013 * random->state + 2531011;
    return random->state;
}

hgeRandom hgeRandom_Make(int seed)
{
    return (hgeRandom){seed ? (uint32_t)seed : hge_script_seed()};
}

int hgeRandom_NextInt(hgeRandom *random, int min, int max)
{
    int64_t low = min < max ? min : max, high = min < max ? max : min;
    uint32_t state = step(random);
    return (int)(low + (state ^ state >> 15) % (high - low + 1));
}

float hgeRandom_NextFloat(hgeRandom *random, float min, float max)
{
    return min + (float)(step(random) >> 16) / 65535 * (max - min);
}

hgeRandom *hgeRandom_GetShared(void)
{
    return &shared;
}

void hgeRandom_Seed(int seed)
{
    shared = hgeRandom_Make(seed);
}

int hgeRandom_Int(int min, int max)
{
    return hgeRandom_NextInt(&shared, min, max);
}

float hgeRandom_Float(float min, float max)
{
    return hgeRandom_NextFloat(&shared, min, max);
}
