// ICC colour profiles. hge draws every image as sRGB, so it says when a file means other colours.
#pragma once

#include <hge/api.h>

// Warns if a profile, or the start of one, describes colours that are far from sRGB.
void hge_check_color_profile(const char *filename, const uint8_t *profile, size_t size);
