/* 2D vectors, passed and returned by value. Angles are in radians, and grow clockwise on the
 * screen. */
#pragma once

#include <hge/api.h>

typedef struct hgeVector {
    float x, y;
} hgeVector;

/** Returns the vector (x, y). */
HGE_API hgeVector hgeVector_Make(float x, float y);

/** Returns a + b. */
HGE_API hgeVector hgeVector_Add(hgeVector a, hgeVector b);

/** Returns a - b. */
HGE_API hgeVector hgeVector_Subtract(hgeVector a, hgeVector b);

/** Returns the vector multiplied by `factor`. */
HGE_API hgeVector hgeVector_Scale(hgeVector vector, float factor);

/** Returns whether both components are exactly equal. */
HGE_API bool hgeVector_Equal(hgeVector a, hgeVector b);

/** Returns the dot product. */
HGE_API float hgeVector_Dot(hgeVector a, hgeVector b);

/** Returns the vector's length. */
HGE_API float hgeVector_Length(hgeVector vector);

/** Returns the distance between two points. */
HGE_API float hgeVector_Distance(hgeVector a, hgeVector b);

/** Interpolates linearly: returns `from` when `share` is 0 and `to` when it is 1. It does not
 *  clamp. */
HGE_API hgeVector hgeVector_Lerp(hgeVector from, hgeVector to, float share);

/** Returns the angle from the x axis to the vector, from -pi to pi. */
HGE_API float hgeVector_Angle(hgeVector vector);

/** Returns the angle between two vectors, from 0 to pi. Their order does not matter. */
HGE_API float hgeVector_AngleBetween(hgeVector a, hgeVector b);

/** Returns the vector shortened to `max_length`, or unchanged if it is no longer than that. */
HGE_API hgeVector hgeVector_Clamp(hgeVector vector, float max_length);

/** Returns a vector of length 1 in the same direction. The zero vector stays zero. */
HGE_API hgeVector hgeVector_Normalize(hgeVector vector);

/** Returns the vector rotated clockwise by `angle`. */
HGE_API hgeVector hgeVector_Rotate(hgeVector vector, float angle);

/** HGE's InvSqrt: returns 1 / sqrt(x) to within 0.2%, and a finite number for 0. The other
 *  functions here are exact, and do not use it. */
HGE_API float hgeInvSqrt(float x);
