/* Random numbers, in HGE's sequence. Quick and repeatable, but no good for secrets. */
#pragma once

#include <hge/api.h>

/** A generator of one's own: a plain value to copy or save. Any thread. */
typedef struct hgeRandom {
    uint32_t state;
} hgeRandom;

/** A seed of 0 takes the clock (in a scripted run, the script's seed); main thread only. */
HGE_API hgeRandom hgeRandom_Make(int seed);

/** From `min` to `max`, both included, in either order. */
HGE_API int hgeRandom_NextInt(hgeRandom *random, int min, int max);
HGE_API float hgeRandom_NextFloat(hgeRandom *random, float min, float max);

/** The core's generator, which the three calls below use. Initiate seeds it with 0. */
HGE_API hgeRandom *hgeRandom_GetShared(void);
HGE_API void hgeRandom_Seed(int seed);
HGE_API int hgeRandom_Int(int min, int max);
HGE_API float hgeRandom_Float(float min, float max);
