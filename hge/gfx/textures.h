// The textures and targets behind handles.
#pragma once

#include "hge/base/handles.h"
#include "hge/gfx/renderer.h"

#include <hge/texture.h>

extern HandleTable hge_textures;

// Whether there is a renderer. If not, reports that once.
bool hge_gfx_require(void);

// A target with no handle, or NULL.
Texture *hge_surface_create(int width, int height, hgeTargetOptions options);
void hge_surface_destroy(Texture *texture);

// Direct3D uploaded a texture when it was first drawn, so old games get away with filling a new one
// through a read-only lock, or after unlocking it.
void hge_texture_before_first_draw(Texture *texture);

// The screen for a zero handle; NULL, reported, for a stale one.
Texture *hge_target_get(hgeTarget target);

void hge_textures_start(bool pad_to_powers_of_two);
void hge_textures_free_all(void);
