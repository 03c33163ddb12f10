// The mouse pointer's picture.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum {
    MOST_CURSOR_SIDE = 128 // browsers refuse more
};

// The pixels are copied; NULL gives the system's pointer. With `is_pixel_art` it is enlarged as the
// game's picture is. On failure SDL_GetError() has the cause.
bool hge_cursor_set(uint32_t *pixels, SDL_Point size, SDL_Point hot_spot, bool is_pixel_art);

// After the picture has been placed anew.
void hge_cursor_follow_picture(void);
