// The open render pass (from hgeGfx_BeginScene() to EndScene()), and the state it draws with.
#pragma once

#include "hge/base/fours.h"
#include "hge/gfx/renderer.h"

#include <hge/system.h>

// x' = xx * x + xy * y + dx, and likewise for y'.
typedef struct Affine {
    float xx, xy, dx;
    float yx, yy, dy;
} Affine;

// The transform and the clip as stamps need them, in pairs of x and y.
typedef struct Placing {
    Floats4 along, across, shift;    // to_subpixels: times a place, times it swapped, and added
    Ints4 low, high;                 // the corners of `visible`
    Floats4 least_edges, most_edges; // of an upright sprite that is in view
} Placing;

typedef struct Pass {
    Placing placing;
    Texture *target; // NULL outside a pass
    Affine to_subpixels;
    bool is_upright;                        // the transform does not turn
    Box visible;                            // the clip, in subpixels
    float line_width;                       // in subpixels
    float scale_x, scale_y;                 // pixels to a game unit, without the transform
    uint32_t filter_style;                  // STYLE_NEAREST or 0
    bool samples_as_direct3d, is_pixel_art; // as the config says
    bool all_write_depth;                   // until something asks to: see hgeConfig.direct3d_depth
    bool filters_cleanly;                   // the filter is on, with no fringes and with reductions
} Pass;

extern Pass hge_pass;

// Closes the pass without showing it, if it is drawing on `target`.
void hge_pass_leave(const Texture *target);

// Takes the config's ways of sampling; NULL after Shutdown, which forgets all that was set.
void hge_pass_configure(const hgeConfig *config);

// Sets the overlay, unless the game has called hgeGfx_SetOverlay().
void hge_pass_offer_overlay(void (*draw)(void *user));
