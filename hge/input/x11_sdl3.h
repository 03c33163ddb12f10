// What sdl2-compat loses on X11, put right from the raw events. Elsewhere these do nothing.
#pragma once

#include <hge/api.h>

#include <SDL.h>

// Begins to watch SDL's events, which empties its queue. Returns false if this is not X11.
// From then on, keys type their characters also while text input is off.
bool hge_x11_sdl3_start(SDL_Window *window);
void hge_x11_sdl3_stop(void);
