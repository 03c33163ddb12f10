// Vectors in doubles, for geometry that must not lose a float's last bits.
#pragma once

#include <hge/vector.h>

typedef struct Point {
    double x, y;
} Point;

static inline double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

// Above 0 if `b` is clockwise from `a` on the screen.
static inline double cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline Point minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point plus_scaled(Point a, Point b, double factor)
{
    return (Point){a.x + b.x * factor, a.y + b.y * factor};
}

static inline Point to_point(hgeVector vector)
{
    return (Point){(double)vector.x, (double)vector.y};
}

static inline hgeVector to_vector(Point point)
{
    return (hgeVector){(float)point.x, (float)point.y};
}

// Above 0 for a polygon that runs clockwise on the screen.
static inline double signed_area(const hgeVector *points, int count)
{
    double area = 0;
    for (int i = 2; i < count; i++) {
        Point first = to_point(points[0]);
        area += cross(minus(to_point(points[i - 1]), first), minus(to_point(points[i]), first));
    }
    return area / 2;
}
