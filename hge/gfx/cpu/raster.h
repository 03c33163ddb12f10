// From a record to the work of a kernel, within one band of rows.
#pragma once

#include "hge/gfx/cpu/kernels.h"
#include "hge/gfx/cpu/surface.h"

typedef struct Band {
    const Kernels *kernels;
    const Surface *target;
    const Batch *batch;
    Box clip; // the batch's, within the band
} Band;

void hge_raster_sprite(const Band *band, const SpriteRecord *sprite);
void hge_raster_triangle(const Band *band, const VertexRecord vertices[3]);
