// The random generator's arithmetic, for the loops that draw too many numbers to make a call each.
#pragma once

#include <hge/random.h>

static inline uint32_t random_step(hgeRandom *random)
{
    random->state = 214013 * random->state + 2531011;
    return random->state;
}

static inline float random_float(hgeRandom *random, float min, float max)
{
    return min + (float)(random_step(random) >> 16) / 65535 * (max - min);
}
