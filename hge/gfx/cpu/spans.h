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

// Of a sprite.
static inline Point middle_of(const Point corners[4])
{
    return (Point){(corners[1].x + corners[3].x) / 2, (corners[1].y + corners[3].y) / 2};
}

ALWAYS_INLINE Box box_around(const Point *corners, int count)
{
    Point low = corners[0], high = corners[0];
    for (int i = 1; i < count; i++) {
        low = (Point){min_int(low.x, corners[i].x), min_int(low.y, corners[i].y)};
        high = (Point){max_int(high.x, corners[i].x), max_int(high.y, corners[i].y)};
    }
    return (Box){first_pixel(low.x), first_pixel(low.y), first_pixel(high.x), first_pixel(high.y)};
}

// Within `clip`, which lies in one band. False if there are none.
bool hge_find_spans(const Point *corners, int count, Box clip, Spans *spans);
