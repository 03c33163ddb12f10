// From a record of the draw list to what a shader's kernels need of it.
#pragma once

#include "hge/gfx/cpu/shader/machine.h"

typedef struct DrawnTexture {
    ShaderSampler sampler;
    float size[2], bounds[4]; // hge_texture_size and hge_bounds
} DrawnTexture;

// Fills in all of `shape` but the program's part, and `spans`. False if it has no pixels here.
bool hge_shaded_shape_make(const Canvas *canvas, const Batch *batch, const Entry *entry,
                           ShadedShape *shape, Spans *spans, DrawnTexture *drawn);
