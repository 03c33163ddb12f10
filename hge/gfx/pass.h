// The open render pass (from hgeGfx_BeginScene() to EndScene()), and the state it draws with.
#pragma once

#include "hge/gfx/renderer.h"

// x' = xx * x + xy * y + dx, and likewise for y'.
typedef struct Affine {
    float xx, xy, dx;
    float yx, yy, dy;
} Affine;

typedef struct Pass {
    Texture *target; // NULL outside a pass
    Affine to_subpixels;
    Box visible;           // the clip, in subpixels
    float line_width;      // in subpixels
    uint32_t filter_style; // STYLE_NEAREST or 0
} Pass;

extern Pass hge_pass;

// Closes the pass without showing it, if it is drawing on `target`.
void hge_pass_leave(const Texture *target);

// Forgets the clip and the transform.
void hge_pass_reset(void);

// Sets the overlay, unless the game has called hgeGfx_SetOverlay().
void hge_pass_offer_overlay(void (*draw)(void *user));
