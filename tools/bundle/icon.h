// A game's icon, in the forms that a page and a Windows program need.
#pragma once

#include "tool.h"

// Both fit the image into a square. With no `source` they use hge's own icon.
bool write_png_icon(const char *source, const char *path);
bool write_windows_icon(const char *source, const char *path);
