// The game's clock, and the waiting that spaces frames evenly.
#pragma once

#include <hge/timer.h>

#define DEFAULT_STEP (1.0f / 60)

void hge_timer_reset(void);

// Sleeps until `period` seconds after the last frame was due.
void hge_timer_pace(double period);

// Real seconds since the last call, as a frame's delta. A long pause counts as `after_pause`.
float hge_timer_measure(float after_pause);

// Starts a frame that stands for `delta` seconds.
void hge_timer_advance(float delta);
