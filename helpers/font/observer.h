// Lets a tool see every text that is drawn.
#pragma once

#include <hge/text.h>

// Rectangles are in game units, before the scene's transform and before the text is turned.
typedef struct DrawnText {
    const hgeFont *font;
    const char *string;  // the caller's own pointer, or an hgeText's copy
    const hgeText *text; // NULL if it was drawn in one call
    float x, y;
    float angle;    // by which it was turned about (x, y)
    hgeRect box;    // not set if there is none, and 0 high if it has only a width
    hgeRect bounds; // of its lines
    hgeRect ink;    // of what was drawn; not set if nothing was
    int lines;
    int revealed; // characters; -1 for all
    uint32_t color;
    uint32_t missing;  // the first character that has no glyph, or 0
    uint32_t borrowed; // the first one from an installed font that the game did not name, or 0
} DrawnText;

// Called once for each text that is drawn in a scene, unless it is NULL.
extern void (*hge_text_observer)(const DrawnText *drawn);
