/* Smooth noise, for terrain, wind and flicker. The same arguments give the same number on every
 * machine. It can be called from any thread. */
#pragma once

#include <hge/api.h>

/** Returns gradient noise from -1 to 1, with hills about 1 apart. Pass 0 for the dimensions that
 *  you do not need. Each seed is another landscape. A NaN or an infinity gives 0. */
HGE_API float hgeNoise_Get(int seed, float x, float y, float z);

/** Returns noise from -1 to 1 with finer detail: the sum of 1 to 16 `octaves`, each half as large
 *  and half as strong as the one before. */
HGE_API float hgeNoise_GetFractal(int seed, float x, float y, float z, int octaves);
