// Which pixels of a band of rows a convex shape covers.
#pragma once

#include "hge/gfx/renderer.h"

#include <hge/image.h>

enum {
    BAND_SHIFT = 5,
    BAND_ROWS = 1 << BAND_SHIFT,
    MAX_BANDS = HGE_MAX_IMAGE_SIDE / BAND_ROWS
};

// In subpixels.
typedef struct Point {
    int32_t x, y;
} Point;

// By the row of the band. A span is empty unless its left is less than its right.
typedef struct Spans {
    int left[BAND_ROWS], right[BAND_ROWS];
    Box box; // around them, in the target
} Spans;

// Of the parallelogram on two edges, with a sign.
static inline int64_t area_between(Point origin, Point first, Point last)
{
    return (int64_t)(first.x - origin.x) * (last.y - origin.y) -
           (int64_t)(last.x - origin.x) * (first.y - origin.y);
}

Box hge_box_around(const Point *corners, int count);

// Within `clip`, which lies in one band. False if there are none.
bool hge_find_spans(const Point *corners, int count, Box clip, Spans *spans);
