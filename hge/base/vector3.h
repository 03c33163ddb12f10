// hge/space.h's arithmetic, inline and with short names, for formulas.
#pragma once

#include "hge/base/common.h"

#include <hge/space.h>

#include <math.h>

static inline hgeVector3 plus(hgeVector3 a, hgeVector3 b)
{
    return (hgeVector3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline hgeVector3 minus(hgeVector3 a, hgeVector3 b)
{
    return (hgeVector3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline hgeVector3 times(hgeVector3 vector, float factor)
{
    return (hgeVector3){vector.x * factor, vector.y * factor, vector.z * factor};
}

static inline float dot(hgeVector3 a, hgeVector3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline hgeVector3 cross(hgeVector3 a, hgeVector3 b)
{
    return (hgeVector3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float length_of(hgeVector3 vector)
{
    return sqrtf(dot(vector, vector));
}

static inline hgeVector3 normalized(hgeVector3 vector)
{
    float length = length_of(vector);
    return length > 0 ? times(vector, 1 / length) : (hgeVector3){0};
}

static inline hgeVector3 column_of(const hgeMatrix *matrix, int index)
{
    return (hgeVector3){matrix->m[index][0], matrix->m[index][1], matrix->m[index][2]};
}

// One of the four coordinates of a transformed point.
static inline float transformed_by_row(const hgeMatrix *matrix, int row, hgeVector3 point)
{
    return matrix->m[0][row] * point.x + matrix->m[1][row] * point.y + matrix->m[2][row] * point.z +
           matrix->m[3][row];
}

// For a matrix without perspective.
static inline hgeVector3 transformed(const hgeMatrix *matrix, hgeVector3 point)
{
    return (hgeVector3){transformed_by_row(matrix, 0, point), transformed_by_row(matrix, 1, point),
                        transformed_by_row(matrix, 2, point)};
}

// A box along the axes.
typedef struct Bounds {
    hgeVector3 low, high;
} Bounds;

#define NO_BOUNDS ((Bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline bool bounds_are_empty(const Bounds *bounds)
{
    return !(bounds->low.x <= bounds->high.x);
}

// A NaN is left out.
static inline void bounds_add(Bounds *bounds, hgeVector3 point)
{
    bounds->low = (hgeVector3){min_float(point.x, bounds->low.x), min_float(point.y, bounds->low.y),
                               min_float(point.z, bounds->low.z)};
    bounds->high =
        (hgeVector3){max_float(point.x, bounds->high.x), max_float(point.y, bounds->high.y),
                     max_float(point.z, bounds->high.z)};
}

// `index` is 0 to 7.
static inline hgeVector3 bounds_corner(const Bounds *bounds, int index)
{
    return (hgeVector3){index & 1 ? bounds->high.x : bounds->low.x,
                        index & 2 ? bounds->high.y : bounds->low.y,
                        index & 4 ? bounds->high.z : bounds->low.z};
}

// Around the transformed corners of `other`.
static inline void bounds_add_bounds(Bounds *bounds, const Bounds *other, const hgeMatrix *matrix)
{
    for (int i = 0; i < 8 && !bounds_are_empty(other); i++)
        bounds_add(bounds,
                   matrix ? transformed(matrix, bounds_corner(other, i)) : bounds_corner(other, i));
}

static inline float bounds_distance_squared(const Bounds *bounds, hgeVector3 point)
{
    hgeVector3 away =
        minus(point, (hgeVector3){clamp_float(point.x, bounds->low.x, bounds->high.x),
                                  clamp_float(point.y, bounds->low.y, bounds->high.y),
                                  clamp_float(point.z, bounds->low.z, bounds->high.z)});
    return dot(away, away);
}
