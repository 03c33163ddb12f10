// The built-in font's letters, as the paths of a round pen.
//
// A path is points "x,y" on a grid where capitals run from y = 6 down to the baseline at 20, small
// letters from 10, and tails to 24. A point after "~" bends the line towards it without reaching
// it; "|" lifts the pen. A lone point is a dot.
#pragma once

#include <hge/api.h>

enum {
    STROKE_GRID_HEIGHT = 27,
    STROKE_GRID_MIDDLE = 15,  // of the small letters
    STROKE_GRID_BASELINE = 21 // below the pen's lower edge
};

#define STROKE_LETTER_GAP 4.2f // from one path to the next

typedef struct Strokes {
    uint32_t character;
    int width; // of the path, on the grid
    const char *path;
    const char *mark; // an accent, drawn about the middle of the letter; or NULL
    int mark_y;       // how far that is moved down
} Strokes;

// False past the last.
bool hge_strokes_get(int index, Strokes *strokes);
