// Decides which keys the input method sees under SDL2's X11 driver. Elsewhere these do nothing.
#pragma once

#include <hge/api.h>

// Begins to watch SDL's events, which empties its queue. Returns false if this is not X11.
bool hge_x11_keys_start(void);
void hge_x11_keys_stop(void);

// While it is not in use, the input method sees no key, and yet keys type their characters.
void hge_x11_keys_use_input_method(bool use);

// Call this when SDL's queue has been emptied. Keys that the input method took but had no use for
// are sent again, past it. Returns whether there were any.
bool hge_x11_keys_take_back(void);
