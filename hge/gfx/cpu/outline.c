#include "hge/gfx/cpu/outline.h"

// Smaller than any true distance between an edge and a pixel's centre, and larger than the error of
// doubles. So rounding settles only the ties, and settles those by the rule.
#define TIE_BREAK 0x1p-33

enum {
    FLOAT_ERROR = 8 // in subpixels, at most
};

// Where an edge that runs down from `from` crosses a height, or else its nearer end.
static float crossing(Point from, Point to, float run_per_rise, int y)
{
    return (float)from.x + (float)(clamp_int(y, from.y, to.y) - from.y) * run_per_rise;
}

// Leaves out the columns that the shape reaches only in other bands: nearly all, for a long line.
static void narrow(Box *box, const Point *corners, int count)
{
    const int top = box->top * SUBPIXELS + SUBPIXELS / 2,
              bottom = box->bottom * SUBPIXELS - SUBPIXELS / 2;
    float left = GUARD_BAND, right = -GUARD_BAND;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const bool falls = corners[before].y < corners[i].y;
        const Point from = corners[falls ? before : i], to = corners[falls ? i : before];
        const float run_per_rise = (float)(to.x - from.x) / (float)max_int(to.y - from.y, 1);
        const float first = crossing(from, to, run_per_rise, top),
                    last = crossing(from, to, run_per_rise, bottom);
        const float away = (float)((from.y > bottom) | (to.y < top)) * (2.0f * GUARD_BAND);
        left = min_float(left, min_float(first, last) + away);
        right = max_float(right, max_float(first, last) - away);
    }
    box->left = max_int(box->left, first_pixel((int32_t)left - FLOAT_ERROR));
    box->right = min_int(box->right, first_pixel((int32_t)right + FLOAT_ERROR));
}

bool hge_outline_make(Outline *outline, const Point *corners, int count, bool clockwise, Box box)
{
    int tops = 0, bottoms = 0;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        const Point from = corners[before];
        const int32_t run = corners[i].x - from.x, rise = corners[i].y - from.y;
        if (!run || !rise)
            continue; // the box has that edge already
        const double slope = (double)rise / run;
        const bool is_top = (run > 0) == clockwise;
        *(is_top ? &outline->tops[tops] : &outline->bottoms[bottoms]) =
            (Slant){(double)from.x / SUBPIXELS - 0.5,
                    (double)from.y / SUBPIXELS + __builtin_copysign(TIE_BREAK, slope), slope};
        tops += is_top;
        bottoms += !is_top;
    }
    if (tops + bottoms)
        narrow(&box, corners, count);
    outline->top_count = tops;
    outline->bottom_count = bottoms;
    outline->box = box;
    return box.left < box.right;
}
