// From a sprite or triangle to the spans and planes of a fill, within one band of rows.
#pragma once

#include "hge/gfx/cpu/kernels.h"

void hge_raster_shape(const Kernels *kernels, const Canvas *canvas, const Batch *batch,
                      const Entry *entry);
