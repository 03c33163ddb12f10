// Flattening the layers of an .aseprite file, as Aseprite does when it exports.
#pragma once

#include "helpers/sheets/ase_file.h"

// Part of an image to draw in, which starts out clear.
typedef struct Canvas {
    uint32_t *pixels;
    int stride;
} Canvas;

// `only` is the index of the one layer or group to draw, even if it is hidden; or -1 for all.
void hge_ase_draw(Reading *reading, AseFile *file, int frame, int only, Canvas canvas);
