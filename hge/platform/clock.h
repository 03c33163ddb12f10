// Real time, and the frame loop's waiting. A browser must not block, so web/clock.c gives the page
// its turn in these functions.
#pragma once

// Seconds since some fixed moment.
double hge_clock_now(void);

// For another thread to get on. A browser has none, and does not wait.
void hge_clock_wait(double seconds);

// The next frame is due in `seconds`, or is late if that is negative. Frames are `period` apart.
void hge_clock_wait_for_frame(double seconds, double period);

// A loading screen shows many pictures within one frame, and a page must be let to paint them.
void hge_clock_after_showing(void);

// Returns once the window or a gamepad has an event.
void hge_clock_wait_for_event(void);
