#pragma once

#include <hge/helpers.h>

// Takes this frame's input, and draws the map in an area of the screen. Gives a hint for the user.
const char *view_map(hgeTileMap *map, hgeFont *label, hgeRect area);
