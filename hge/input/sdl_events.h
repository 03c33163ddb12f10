// Turns SDL's events into raw events.
#pragma once

#include "hge/input/raw_event.h"

// Handles every waiting event. It calls `redraw` when the window is resized or uncovered.
void hge_events_pump(Deliver deliver, void (*redraw)(void));

// Lets go of a relative mouse.
void hge_events_close(void);
