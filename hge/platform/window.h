// The SDL window. The renderer opens it, as only that knows what kind it must be.
#pragma once

#include <hge/system.h>

#include <SDL.h>

// Starts SDL's video, unless the run needs none. The config, with its defaults filled in, must
// last until the window is open.
bool hge_video_start(const hgeConfig *config);
void hge_video_stop(void);

// A headless run gets no window but for GL's sake. On failure SDL_GetError() has the cause.
bool hge_window_open(bool for_gl);
void hge_window_close(void);

SDL_Window *hge_window(void);
bool hge_window_is_shown(void);
bool hge_window_has_focus(void);
void hge_window_get_size(int *width, int *height);

// Of the window's display, in Hz.
int hge_window_refresh_rate(void);
