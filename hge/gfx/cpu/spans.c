#include "hge/gfx/cpu/spans.h"

#include <limits.h>

// Widens each row's span to where the edge crosses the row's centre. An edge is always walked from
// its top, so two shapes that share it agree on every pixel.
static void walk_edge(Point a, Point b, int top, int bottom, Spans *spans)
{
    Point from = a.y < b.y ? a : b, to = a.y < b.y ? b : a;
    int first = max_int(first_pixel(from.y), top), end = min_int(first_pixel(to.y), bottom);
    if (a.y == b.y || first >= end)
        return;
    const int64_t one = (int64_t)1 << 32;
    int64_t run = (to.x - from.x) * one, rise = to.y - from.y;
    int64_t slope = run / rise - (run % rise < 0); // rounded down, so a tie still counts as inside
    int64_t x = from.x * one + slope * (first * SUBPIXELS + SUBPIXELS / 2 - from.y);
    x += SUBPIXELS / 2 * one - 1;
    for (int y = first; y < end; y++, x += slope * SUBPIXELS) {
        int row = y & (BAND_ROWS - 1), column = (int)(x >> (32 + SUBPIXEL_BITS));
        spans->left[row] = min_int(spans->left[row], column);
        spans->right[row] = max_int(spans->right[row], column);
    }
}

bool hge_find_spans(const Point *corners, int count, Box clip, Spans *spans)
{
    for (int row = 0; row < BAND_ROWS; row++) {
        spans->left[row] = INT_MAX;
        spans->right[row] = INT_MIN;
    }
    for (int i = 0; i < count; i++)
        walk_edge(corners[i], corners[i + 1 < count ? i + 1 : 0], clip.top, clip.bottom, spans);
    int left = INT_MAX, right = INT_MIN;
    for (int row = 0; row < BAND_ROWS; row++) {
        left = min_int(left, spans->left[row] = max_int(spans->left[row], clip.left));
        right = max_int(right, spans->right[row] = min_int(spans->right[row], clip.right));
    }
    spans->box = (Box){left, clip.top, right, clip.bottom};
    return left < right;
}
