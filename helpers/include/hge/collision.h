/* Collisions between circles, boxes, capsules and convex polygons, as plain functions that can be
 * called from any thread. A collider with a NaN or an infinity in it touches nothing. */
#pragma once

#include <hge/rect.h>
#include <hge/shapes.h>

enum {
    HGE_COLLIDER_POINTS = 8
};

/** A plain value: all that lies within `radius` of a convex polygon. One point makes a circle, and
 *  two make a capsule. A zeroed collider is empty. */
typedef struct hgeCollider {
    hgeVector points[HGE_COLLIDER_POINTS];
    int count;
    float radius; /**< Set it on a box or a polygon to grow that, with round corners. */
} hgeCollider;

/** Makes a circle around (x, y). */
HGE_API hgeCollider hgeCollider_Circle(float x, float y, float radius);

/** Makes an upright box from its top left corner. */
HGE_API hgeCollider hgeCollider_Box(float x, float y, float width, float height);

/** Makes a line with round ends, which is twice `radius` thick. */
HGE_API hgeCollider hgeCollider_Capsule(float x1, float y1, float x2, float y2, float radius);

/** Makes the convex hull of some points, which may be in any order. If that has more than
 *  HGE_COLLIDER_POINTS corners, it reports an error and gives an empty collider. */
HGE_API hgeCollider hgeCollider_Polygon(const hgeVector *points, int count);

/** Returns the collider turned clockwise by `angle` about (0, 0), and then moved by (x, y). */
HGE_API hgeCollider hgeCollider_Place(const hgeCollider *collider, float x, float y, float angle);

/** Returns the smallest upright rectangle around the collider. */
HGE_API hgeRect hgeCollider_GetBounds(const hgeCollider *collider);

/** Tells whether a point is in the collider or on its edge. */
HGE_API bool hgeCollider_TestPoint(const hgeCollider *collider, float x, float y);

typedef struct hgeOverlap {
    hgeVector point;  /**< In the middle of the overlap. */
    hgeVector normal; /**< Of length 1. Moving `a` by normal * depth is the shortest way out. */
    float depth;
} hgeOverlap;

/** Tells whether two colliders overlap, and how unless `overlap` is NULL. Those that only touch do
 *  not. Then the depth is the gap between them, as a negative number. */
HGE_API bool hgeCollider_Overlap(const hgeCollider *a, const hgeCollider *b, hgeOverlap *overlap);

typedef struct hgeHit {
    hgeVector point, normal; /**< On the surface that was hit, and out of it. */
    float share;             /**< Of the way, from 0 to 1. */
    bool inside;             /**< It started inside, so `share` is 0. */
} hgeHit;

/** Finds where `moving` first meets `still` as it moves by (dx, dy). Sliding along a surface, or
 *  leaving one, is no hit. `hit` may be NULL. */
HGE_API bool hgeCollider_Sweep(const hgeCollider *moving, float dx, float dy,
                               const hgeCollider *still, hgeHit *hit);

/** Finds where a line first meets the collider. `hit` may be NULL. */
HGE_API bool hgeCollider_CastRay(const hgeCollider *collider, hgeVector from, hgeVector to,
                                 hgeHit *hit);

/** Draws the collider's shape. Main thread only. */
HGE_API void hgeCollider_Render(const hgeCollider *collider, hgePen pen);
