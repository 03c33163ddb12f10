// From a record to the work of a kernel, within one band of rows.
#pragma once

#include "hge/gfx/cpu/kernels.h"
#include "hge/gfx/cpu/surface.h"

enum {
    BAND_SHIFT = 5,
    BAND_ROWS = 1 << BAND_SHIFT
};

typedef struct Band {
    const Kernels *kernels;
    const Surface *target;
    const Batch *batch;
    Box clip; // the batch's, within the band
} Band;

// The first pixel whose centre is at or after a position in subpixels.
static inline int first_pixel(int32_t position)
{
    return (position + SUBPIXELS / 2 - 1) >> SUBPIXEL_BITS;
}

void hge_raster_sprite(const Band *band, const SpriteRecord *sprite);
void hge_raster_triangle(const Band *band, const VertexRecord vertices[3]);
