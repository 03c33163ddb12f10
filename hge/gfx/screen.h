// The renderer's life, and the screen: a kept surface that is shown, letterboxed, in the window.
#pragma once

#include "hge/gfx/renderer.h"

#include <hge/system.h>

// The config has its defaults filled in.
bool hge_screen_open(const hgeConfig *config);
void hge_screen_close(void);

Texture *hge_screen_surface(void);
hgeScaling hge_screen_scaling(void);

// The window's real pixels.
void hge_screen_get_output_size(int *width, int *height);

// Fits the screen to the window's present size and to the game's, keeping its picture.
void hge_screen_follow_window(void);
void hge_screen_present(void);

void hge_screen_set_vsync(bool on);

// Whether a present has waited for the display since this was last asked.
bool hge_screen_take_vsync_wait(void);
