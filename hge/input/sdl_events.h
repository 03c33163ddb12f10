// Turns SDL's events into raw events, and keeps the screen fitted to the window.
#pragma once

#include "hge/input/raw_event.h"

// Handles every waiting event. With `wait`, it first sleeps until there is one.
void hge_events_pump(bool wait, Deliver deliver);
