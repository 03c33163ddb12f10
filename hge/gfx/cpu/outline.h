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

// The pixels of a box that are below all of the tops and above all of the bottoms.
typedef struct Outline {
    Box box;
    int top_count, bottom_count;
    Slant tops[3], bottoms[3];
} Outline;

static inline bool outline_is_box(const Outline *outline)
{
    return !outline->top_count && !outline->bottom_count;
}

// Of three or four corners. `box` is the part of hge_box_around() that is to be drawn, and lies in
// one band. False if the shape has no pixels there.
bool hge_outline_make(Outline *outline, const Point *corners, int count, bool clockwise, Box box);
