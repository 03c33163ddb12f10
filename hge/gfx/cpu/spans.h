// Which pixels of a band of rows a convex shape covers.
#pragma once

#include "hge/gfx/renderer.h"

enum {
    BAND_SHIFT = 5,
    BAND_ROWS = 1 << BAND_SHIFT
};

// In subpixels.
typedef struct Point {
    int32_t x, y;
} Point;

typedef struct Span {
    int left, right;
} Span;

// Of the parallelogram on two edges, with a sign.
static inline int64_t area_between(Point origin, Point first, Point last)
{
    return (int64_t)(first.x - origin.x) * (last.y - origin.y) -
           (int64_t)(last.x - origin.x) * (first.y - origin.y);
}

Box hge_box_around(const Point *corners, int count);

// A span for each row of `box`, within that.
void hge_find_spans(const Point *corners, int count, Box box, Span spans[BAND_ROWS]);
