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

/** Runs a game's rules at a fixed rate, whatever the frame rate:
 *
 *      while (hgeTimer_NextStep())
 *          update(hgeTimer_GetDelta());
 *      draw(hgeTimer_GetStepShare());
 *
 *  Within the loop, hgeTimer_GetDelta() is the step's length, and keys, the mouse, gamepads and
 *  actions describe the step: each press is seen by exactly one. A frame that does not call this
 *  is a pause, whose time and presses no step gets.
 *  @return whether another step is due in this frame. */
HGE_API bool hgeTimer_NextStep(void);

/** Steps a second, from 1 to 1000: 60 after Initiate. */
HGE_API void hgeTimer_SetStepRate(int rate);

/** From 0 to 1: where to draw things between their last two steps' places. */
HGE_API float hgeTimer_GetStepShare(void);
