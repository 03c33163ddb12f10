// The open scene, and the state that shapes are drawn with.
#pragma once

#include "hge/gfx/renderer.h"

// x' = xx * x + xy * y + dx, and likewise for y'.
typedef struct Affine {
    float xx, xy, dx;
    float yx, yy, dy;
} Affine;

typedef struct Scene {
    Texture *target; // NULL outside a scene
    Affine to_subpixels;
    Box visible;           // the clip, in subpixels
    float line_width;      // in subpixels
    uint32_t filter_style; // STYLE_NEAREST or 0
} Scene;

extern Scene hge_scene;

// Closes the scene without showing it, if it is drawing on `target`.
void hge_scene_leave(const Texture *target);

// Forgets the clip and the transform.
void hge_scene_reset(void);
