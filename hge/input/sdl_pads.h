// The real gamepads.
#pragma once

#include "hge/input/raw_event.h"

#include <SDL_events.h>

// Searching the system takes time, which a game that never asks about gamepads is spared.
void hge_sdl_pads_want(void);

// Starts the search once it is wanted, and tells `deliver` of each gamepad that the game does not
// know.
void hge_sdl_pads_update(Deliver deliver);

// Ignores events that are not a gamepad's.
void hge_sdl_pads_event(const SDL_Event *event, Deliver deliver);
void hge_sdl_pads_close(void);
