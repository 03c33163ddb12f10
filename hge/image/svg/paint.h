// What a shape is filled with, and filling it.
#pragma once

#include "hge/image/svg/path.h"

typedef enum PaintKind {
    PAINT_COLOR,
    PAINT_LINEAR,
    PAINT_RADIAL,
    PAINT_PICTURE
} PaintKind;

typedef enum Spread {
    SPREAD_PAD,
    SPREAD_REPEAT,
    SPREAD_REFLECT
} Spread;

enum {
    RAMP_SIZE = 1024
};

typedef struct Paint {
    Rgba color;
    float opacity;
    PaintKind kind;
    Matrix from_pixels; // to the gradient's space, or to the picture's own pixels

    // A gradient runs from the first point, or circle, to the second.
    Point start, end;
    double start_radius, end_radius;
    Rgba *ramp;

    Layer picture; // a pattern's tile, or an <image>
    bool is_pixelated;

    Spread spread; // what lies beyond the gradient or the picture
} Paint;

// Reads a gradient for a shape with these bounds. Returns false if it paints nothing.
bool hge_svg_read_gradient(const Scope *gradient, Bounds bounds, Paint *paint);

// A gradient or pattern takes what it lacks from the one that its href names. These give the
// attribute, or NULL, and the element whose children count.
const char *hge_svg_get_through_href(const Scope *scope, const char *name);
Element *hge_svg_content_through_href(const Scope *scope);

// The colour of a pixel.
Rgba hge_svg_paint_at(const Paint *paint, int x, int y);

// How many steps that takes.
int hge_svg_paint_cost(const Paint *paint);

typedef struct FillRule {
    bool is_even_odd;
    bool is_crisp; // no anti-aliasing
} FillRule;

// Fills the path on the scope's layer.
void hge_svg_fill(const Scope *scope, const Path *path, FillRule rule, const Paint *paint);
