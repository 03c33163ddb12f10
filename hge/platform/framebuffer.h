// Showing the CPU renderer's pixels in the window, one for each of the display's own.
#pragma once

#include "hge/platform/window.h"

// Leaves both alone if the window cannot be drawn in.
void hge_framebuffer_get_size(int *width, int *height);

// Shows XRGB pixels at `place`, with black around them. `pitch` is in bytes.
void hge_framebuffer_show(const void *pixels, int pitch, SDL_Rect place);

// Before the window is closed.
void hge_framebuffer_close(void);
