// How much of each pixel a figure covers, found exactly and only along its edges.
#pragma once

#include "hge/gfx/shapes/masks.h"

// In pixels. The figure lies to the right of an edge that runs down.
typedef struct Edge {
    double x0, y0, x1, y1;
} Edge;

// With `fills_both_ways`, what lies to the wrong side of its edges is part of the figure too.
void hge_coverage_draw(Brush *brush, const Edge *edges, int count, bool fills_both_ways);

void hge_coverage_free(void);
