/* The game's clock. It stands still during a frame, and follows the script in a scripted run. */
#pragma once

#include <hge/api.h>

/** Seconds since Initiate: the sum of all deltas. */
HGE_API double hgeTimer_GetTime(void);

/** Seconds that this frame stands for: at least 0.001. A pause of more than 0.2 s counts as one
 *  step of the fixed frame rate, or as 0.01 s if there is none. */
HGE_API float hgeTimer_GetDelta(void);

/** Frames in the last whole second of game time. */
HGE_API int hgeTimer_GetFPS(void);

/** The number of this frame, from 1; 0 before the first. */
HGE_API int64_t hgeTimer_GetFrame(void);
