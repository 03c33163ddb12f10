// How much of each pixel a figure covers, found exactly and only along its edges.
#pragma once

#include "hge/gfx/shapes/masks.h"

// In pixels. The figure lies to the right of an edge that runs down.
typedef struct Edge {
    double x0, y0, x1, y1;
} Edge;

// What lies to the wrong side of a figure's edges, as where they cross, is part of it too.
typedef enum Edging {
    EDGES_SMOOTH,
    EDGES_MOVED, // by up to half a pixel, which may leave that much on the wrong side
    EDGES_HARD   // a pixel is in or out by its centre, as a triangle's is
} Edging;

void hge_coverage_draw(Brush *brush, const Edge *edges, int count, Edging edging);

void hge_coverage_free(void);
