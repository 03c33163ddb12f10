// Getting a texture's pixels to the renderer.
//
// The filter mixes neighbouring texels. With straight alpha, that mixes in the colour of clear
// ones, which shows as a fringe. So the renderer's copy is premultiplied, while `pixels` keeps what
// the file had. Maps that hold data rather than colour need the straight form, and get a twin.
#pragma once

#include "hge/gfx/renderer.h"

// Copies a box of `pixels` to the renderer, for the texture and its twin.
bool hge_texels_upload(Texture *texture, Box changed);

// For a renderer: copies straight pixels into the form that its copy of the texture has.
void hge_texels_copy_row(const Texture *texture, uint32_t *to, const uint32_t *from, int count);

// Direct3D uploaded a texture when it was first drawn, so old games get away with filling a new one
// through a read-only lock, or after unlocking it.
void hge_texels_before_drawing(Texture *texture);

// The texture itself, or its twin if that has the form asked for and the forms differ.
Texture *hge_texels_in_form(Texture *texture, bool premultiplied);
