// The SDL window. The renderer opens it, as only that knows what kind it must be.
#pragma once

#include <hge/system.h>

#include <SDL.h>

// Starts SDL's video, unless the run needs none. The config has its defaults filled in.
bool hge_video_start(const hgeConfig *config);
void hge_video_stop(void);

// A headless run gets no window but for GL's sake. On failure SDL_GetError() has the cause.
bool hge_window_open(bool for_gl);
void hge_window_close(void);

SDL_Window *hge_window(void);
bool hge_window_is_shown(void);
bool hge_window_has_focus(void);

// Both are kept, for the window that a renderer opens after another has failed.
void hge_window_set_title(const char *title);
void hge_window_set_icon(uint32_t *pixels, int width, int height);

// Whether the system can show pixels from memory, with no GL in between.
bool hge_window_has_plain_surface(void);

// As hgeSystem_SetFullscreen() and hgeSystem_IsFullscreen().
bool hge_window_set_fullscreen(bool fullscreen, int display);
bool hge_window_is_fullscreen(void);

// In the window's coordinates, and at least 1 by 1.
SDL_Point hge_window_size(void);
bool hge_window_resize(SDL_Point size);

// Of the window's display, in Hz.
int hge_window_refresh_rate(void);

// Where the game's picture lies in the window, in real pixels. The rest is black bars.
typedef struct Picture {
    int left, top, width, height;
    int window_width, window_height;
} Picture;

void hge_window_place_picture(Picture placed);

// Between game units and the window's coordinates, which mouse events use. On a HiDPI display those
// are not pixels.
void hge_window_to_game(float *x, float *y);
void hge_window_from_game(float *x, float *y);
