// What the shapes are made with.
#pragma once

#include <hge/shapes.h>

enum {
    MAX_ARC_SEGMENTS = 256
};

void hge_shape_triangle(const hgePen *pen, hgeVector a, hgeVector b, hgeVector c);
void hge_shape_fan(const hgePen *pen, hgeVector centre, const hgeVector *rim, int count);
void hge_shape_stroke(const hgePen *pen, const hgeVector *points, int count, bool closed);

// Writes up to MAX_ARC_SEGMENTS + 1 points along an ellipse, with both ends. Returns how many.
int hge_shape_arc(hgeVector *points, hgeVector centre, hgeVector radii, float start, float sweep);

// Positive if `b` turns clockwise from `a`.
static inline float cross(hgeVector a, hgeVector b)
{
    return a.x * b.y - a.y * b.x;
}
