// Real time, and every way in which the game's thread waits. A platform that must not block, such
// as a browser, yields in these two functions and nowhere else.
#pragma once

// Seconds since some fixed moment.
double hge_clock_now(void);

void hge_clock_wait(double seconds);

// Returns once the window or a gamepad has an event.
void hge_clock_wait_for_event(void);
