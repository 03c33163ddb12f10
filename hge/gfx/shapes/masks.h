// Drawing a figure as squares of pixels: plain inside, and through a mask along its edges.
#pragma once

#include "hge/gfx/renderer.h"

#include <hge/shapes.h>

enum {
    MASK_SIDE = 8,
    MASK_AREA = MASK_SIDE * MASK_SIDE
};

// How much of each pixel is covered, from 0 to 255, row by row.
typedef struct Mask {
    uint8_t levels[MASK_AREA];
} Mask;

// One figure's squares on their way into the draw list. Nothing else may be drawn meanwhile.
typedef struct Brush {
    SpriteRecord model;
    unsigned mode;
    bool lays_over;    // it neither adds nor multiplies
    SpriteRecord *run; // the latest record, which grows to take in squares to its right; or NULL
} Brush;

// A scene must be open.
Brush hge_brush_make(const hgePen *pen);

// The square's top left is a multiple of its side. With no mask it is filled.
void hge_brush_draw(Brush *brush, int left, int top, const Mask *mask);

void hge_masks_free(void);
