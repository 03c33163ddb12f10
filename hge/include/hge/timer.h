/* The game's clock, and real time. The game's clock does not change during a frame. In a scripted
 * run, it follows the replay instead of real time. */
#pragma once

#include <hge/api.h>

/** Returns the seconds of game time since hgeSystem_Initiate(): the sum of all frames' deltas. */
HGE_API double hgeTimer_GetTime(void);

/** Returns the seconds since the previous frame, at least 0.001. So that a game does not jump after
 *  a stall, a gap of more than 0.2 s counts as one frame of the fixed frame rate, or as 0.01 s if
 *  there is no fixed rate. */
HGE_API float hgeTimer_GetDelta(void);

/** Returns the number of frames in the last whole second of game time. */
HGE_API int hgeTimer_GetFPS(void);

/** Returns the number of the current frame, counted from 1. Before the first frame it is 0. */
HGE_API int64_t hgeTimer_GetFrame(void);

/** Runs a game's logic at a fixed time step, whatever the frame rate:
 *
 *      while (hgeTimer_NextStep())
 *          update(hgeTimer_GetDelta());
 *      draw(hgeTimer_GetStepShare());
 *
 *  Inside the loop, hgeTimer_GetDelta() returns the step's length. Keys, the mouse, gamepads and
 *  actions describe the step too, so each press is seen by exactly one step. If a frame does not
 *  call this, the game is paused: no step ever gets that frame's time or presses.
 *  @return whether another step is due in this frame. */
HGE_API bool hgeTimer_NextStep(void);

/** Sets the steps per second, from 1 to 1000. hgeSystem_Initiate() resets it to 60. */
HGE_API void hgeTimer_SetStepRate(int rate);

/** Returns how far time has moved towards the next step, from 0 to 1. For smooth movement, use it
 *  to interpolate between each object's last two positions when drawing. */
HGE_API float hgeTimer_GetStepShare(void);

/** Returns the seconds of real time since hgeSystem_Initiate(), to a microsecond. Unlike the game's
 *  clock, it moves during a frame, a stall or a loss of focus. A recording notes each answer,
 *  and its replay gives the same ones. */
HGE_API double hgeTimer_GetRealTime(void);

/** A moment, and how the player's own calendar and clock show it. */
typedef struct hgeDate {
    int64_t unix_time;    /**< Seconds since the start of 1970, in UTC. Compare dates by this. */
    int year, month, day; /**< The month and the day count from 1. */
    int hour, minute, second;
} hgeDate;

/** Returns the date and time now. A recording notes it too. */
HGE_API hgeDate hgeTimer_GetDate(void);
