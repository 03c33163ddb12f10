// stb_image, built with only the format that we use it for, and kept out of the game's symbols.
#pragma once

#include <hge/api.h>

// Gives RGBA bytes, or NULL.
uint8_t *hge_stb_load(const uint8_t *bytes, int size, int *width, int *height);
const char *hge_stb_failure(void);
void hge_stb_free(uint8_t *rgba);
