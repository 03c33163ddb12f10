/* Random numbers, in the same sequence as HGE's. They are fast and repeatable, but not suitable
 * for cryptography. */
#pragma once

#include <hge/api.h>

/** A random generator of your own. It is a plain value that can be copied or saved, and used on any
 *  thread. */
typedef struct hgeRandom {
    uint32_t state;
} hgeRandom;

/** Returns a generator that starts from `seed`. A seed of 0 uses the clock, or in a scripted run
 *  that run's seed; use 0 only on the main thread. */
HGE_API hgeRandom hgeRandom_Make(int seed);

/** Returns a whole number from `min` to `max`, both included. The two may be in either order. */
HGE_API int hgeRandom_NextInt(hgeRandom *random, int min, int max);

/** Returns a number between `min` and `max`, which may be in either order. */
HGE_API float hgeRandom_NextFloat(hgeRandom *random, float min, float max);

/** Returns the shared generator, which hgeRandom_Int() and hgeRandom_Float() use.
 *  hgeSystem_Initiate() seeds it as hgeRandom_Seed(0) does. */
HGE_API hgeRandom *hgeRandom_GetShared(void);

/** Restarts the shared generator from a seed, as for hgeRandom_Make(). */
HGE_API void hgeRandom_Seed(int seed);

/** Returns a whole number from `min` to `max`, both included, from the shared generator. */
HGE_API int hgeRandom_Int(int min, int max);

/** Returns a number between `min` and `max`, from the shared generator. */
HGE_API float hgeRandom_Float(float min, float max);
