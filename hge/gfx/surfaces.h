// The life of every Texture, with or without a handle: textures, targets, the screen, and the
// pages that hold reductions and masks.
#pragma once

#include "hge/gfx/renderer.h"

// Takes the model's unit size and kind, and takes over its image without uploading them. A picture
// that is larger than the renderer allows gets a smaller copy there. NULL on failure.
Texture *hge_surface_create(Texture model);

// A target with alpha and clamped edges, for the front end's own use.
Texture *hge_surface_create_page(int width, int height);

// Nothing queued may use it any more.
void hge_surface_destroy(Texture *texture);

// Gives a target another number of pixels for the same units, and stretches its picture to them.
void hge_surface_resize(Texture *target, int width, int height);

// Sets the size and the levels of the renderer's copy. Any thread may call it on a model.
void hge_surface_fit(Texture *texture, int largest);

// Swaps all that two textures hold, apart from their places in the list.
void hge_surface_trade(Texture *a, Texture *b);

// The first of all that exist; `next` leads to the others.
Texture *hge_surfaces(void);

// Sets `is_plain`, after a change of size or wrapping.
void hge_surface_classify(Texture *texture);

// For changing the renderer or its context: the first frees the renderer's copy, and the second
// makes a blank one.
void hge_surface_drop_device(Texture *texture);
bool hge_surface_make_device(Texture *texture);

// These two draw at once, apart from the draw list, and replace what was there.

// All of `source` over all of `target`.
void hge_stretch_onto(Texture *target, Texture *source, bool smooth);

// Fills `to` with the texels `from`, each pixel taking a step of so many texels. No texel outside
// `from` is read, so a step of 2 averages pairs, and the last of an odd number with itself.
void hge_reduce_onto(Texture *target, Box to, Texture *source, Box from, float step_x,
                     float step_y);
