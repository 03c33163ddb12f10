// Which pixels of a band a convex shape covers, column by column. A pixel whose centre is on an
// edge belongs to the shape on the right, or below a level edge, so neighbours never overlap.
#pragma once

#include "hge/gfx/cpu/spans.h"

// An edge that is neither level nor upright. At a column, the first row below it is the whole
// number nearest to y + (column - x) * slope.
typedef struct Slant {
    double x, y, slope;
} Slant;

// Adding this to a double and taking it off again leaves the nearest whole number.
#define TO_WHOLE 0x1.8p52

static inline double slant_row(const Slant *slant, int column)
{
    const double rounded = slant->y + (column - slant->x) * slant->slope + TO_WHOLE;
    return rounded - TO_WHOLE;
}

enum {
    BOTTOMS,
    TOPS
};

// The pixels of a box that are below all of the tops and above all of the bottoms.
typedef struct Outline {
    Box box;
    int counts[2];
    Slant slants[2][3];
    // Outside this circle the shape is clear, so kernels need not draw it. None if the radius is 0.
    float middle_x, middle_y, radius;
} Outline;

static inline bool outline_is_box(const Outline *outline)
{
    return !outline->counts[BOTTOMS] && !outline->counts[TOPS];
}

// Smaller than any true distance between an edge and a pixel's centre, and larger than the error of
// doubles. So rounding settles only the ties, and settles those by the rule.
#define TIE_BREAK 0x1p-33

// Of three or four corners. `box` is the part of box_around() that is to be drawn, and lies in
// one band. False if the shape has no pixels there.
//
// Which way a turned shape's edges run is unpredictable, so they are sorted without a branch.
ALWAYS_INLINE bool outline_make(Outline *outline, const Point *corners, int count, bool clockwise,
                                Box box)
{
    int counts[2] = {0};
    // Where the edges leave the band, the shape does too.
    double left = box.left, right = box.right;
    static const double out_of_reach[2] = {0, 0x1p60};
    const double heights[2] = {box.top + 0.5, box.bottom - 0.5};
#pragma GCC unroll 4
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const Point from = corners[before];
        const int32_t run = corners[i].x - from.x, rise = corners[i].y - from.y;
        if (!run || !rise)
            continue; // the box has that edge already
        const double slope = (double)rise / run, x = (double)from.x / SUBPIXELS - 0.5,
                     y = (double)from.y / SUBPIXELS;
        const bool is_top = (run > 0) == clockwise, is_right = (rise > 0) == clockwise;
        outline->slants[is_top][counts[is_top]++] =
            (Slant){x, y + __builtin_copysign(TIE_BREAK, slope), slope};
        const double limit = x + (heights[is_top] - y) * ((double)run / rise);
        const double on_left = limit - out_of_reach[is_right],
                     on_right = limit + 1 + out_of_reach[!is_right];
        left = on_left > left ? on_left : left;
        right = on_right < right ? on_right : right;
    }
    if (left > right + 1)
        return false;
    // Both are rounded outwards, with room for the error of the division.
    outline->box =
        box_intersection(box, (Box){(int)(left + 0.99), box.top, (int)(right + 0.01), box.bottom});
    outline->counts[0] = counts[0];
    outline->counts[1] = counts[1];
    outline->radius = 0;
    return outline->box.left < outline->box.right;
}
