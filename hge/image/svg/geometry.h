// Points, rectangles and affine matrices.
#pragma once

#include <math.h>
#include <stdbool.h>

#define HALF_TURN 3.14159265358979323846

typedef struct Point {
    double x, y;
} Point;

// One with left > right is empty.
typedef struct Bounds {
    double left, top, right, bottom;
} Bounds;

// As in SVG: x' = a x + c y + e, and y' = b x + d y + f.
typedef struct Matrix {
    double a, b, c, d, e, f;
} Matrix;

#define NO_BOUNDS ((Bounds){INFINITY, INFINITY, -INFINITY, -INFINITY})
#define IDENTITY ((Matrix){1, 0, 0, 1, 0, 0})

static inline Point along(Point from, Point step, double count)
{
    return (Point){from.x + step.x * count, from.y + step.y * count};
}

static inline Point transformed(Matrix m, Point p)
{
    return (Point){m.a * p.x + m.c * p.y + m.e, m.b * p.x + m.d * p.y + m.f};
}

// `inner` is applied first.
static inline Matrix combined(Matrix outer, Matrix inner)
{
    Point origin = transformed(outer, (Point){inner.e, inner.f});
    return (Matrix){outer.a * inner.a + outer.c * inner.b,
                    outer.b * inner.a + outer.d * inner.b,
                    outer.a * inner.c + outer.c * inner.d,
                    outer.b * inner.c + outer.d * inner.d,
                    origin.x,
                    origin.y};
}

static inline Matrix inverted(Matrix m)
{
    double area = m.a * m.d - m.b * m.c;
    return (Matrix){m.d / area,
                    -m.b / area,
                    -m.c / area,
                    m.a / area,
                    (m.c * m.f - m.d * m.e) / area,
                    (m.b * m.e - m.a * m.f) / area};
}

static inline Matrix translation(double x, double y)
{
    return (Matrix){1, 0, 0, 1, x, y};
}

static inline Matrix rotation(double degrees)
{
    double sine = sin(degrees * HALF_TURN / 180), cosine = cos(degrees * HALF_TURN / 180);
    return (Matrix){cosine, sine, -sine, cosine, 0, 0};
}

// Maps the unit square to the bounds.
static inline Matrix onto(Bounds bounds)
{
    return (Matrix){bounds.right - bounds.left, 0,           0,
                    bounds.bottom - bounds.top, bounds.left, bounds.top};
}

static inline double largest_scale(Matrix m)
{
    return fmax(hypot(m.a, m.b), hypot(m.c, m.d));
}

static inline bool has_area(Bounds bounds)
{
    return bounds.right > bounds.left && bounds.bottom > bounds.top;
}

static inline Bounds including(Bounds bounds, Point p)
{
    return (Bounds){fmin(bounds.left, p.x), fmin(bounds.top, p.y), fmax(bounds.right, p.x),
                    fmax(bounds.bottom, p.y)};
}

// Grows `bounds` to hold `other` as transformed.
static inline Bounds including_bounds(Bounds bounds, Bounds other, Matrix m)
{
    for (int corner = 0; corner < 4 && other.left <= other.right; corner++)
        bounds = including(bounds, transformed(m, (Point){corner & 1 ? other.right : other.left,
                                                          corner & 2 ? other.bottom : other.top}));
    return bounds;
}
