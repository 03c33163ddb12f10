/* 2D vectors, passed and returned by value. Angles are radians, clockwise on the screen. */
#pragma once

#include <hge/api.h>

typedef struct hgeVector {
    float x, y;
} hgeVector;

HGE_API hgeVector hgeVector_Make(float x, float y);
HGE_API hgeVector hgeVector_Add(hgeVector a, hgeVector b);
HGE_API hgeVector hgeVector_Subtract(hgeVector a, hgeVector b);
HGE_API hgeVector hgeVector_Scale(hgeVector vector, float factor);
HGE_API bool hgeVector_Equal(hgeVector a, hgeVector b);
HGE_API float hgeVector_Dot(hgeVector a, hgeVector b);
HGE_API float hgeVector_Length(hgeVector vector);
HGE_API float hgeVector_Distance(hgeVector a, hgeVector b);

/** `from` at a share of 0, and `to` at 1. */
HGE_API hgeVector hgeVector_Lerp(hgeVector from, hgeVector to, float share);

/** From the x axis: -pi to pi. */
HGE_API float hgeVector_Angle(hgeVector vector);

/** 0 to pi, whichever comes first. */
HGE_API float hgeVector_AngleBetween(hgeVector a, hgeVector b);

/** Shortened to `max_length`, if it is longer. */
HGE_API hgeVector hgeVector_Clamp(hgeVector vector, float max_length);

/** Of length 1; zero stays zero. */
HGE_API hgeVector hgeVector_Normalize(hgeVector vector);
HGE_API hgeVector hgeVector_Rotate(hgeVector vector, float angle);

/** HGE's InvSqrt: 1 / sqrt(x) to within 0.2%, and finite at 0. Nothing above depends on it. */
HGE_API float hgeInvSqrt(float x);
