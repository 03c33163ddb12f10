// The geometry of convex shapes with round corners, which is all that colliders are.
#pragma once

#include <hge/collision.h>

#include <math.h>

enum {
    ROUND_SIDES = 24, // of a full circle, when it is made a polygon
    MOST_HULL_POINTS = ROUND_SIDES + 2 * HGE_COLLIDER_POINTS
};

// From 1 to MOST_HULL_POINTS finite points, in either winding.
typedef struct Hull {
    const hgeVector *points;
    int count;
    float radius;
} Hull;

static inline Hull hull_of(const hgeCollider *collider)
{
    return (Hull){collider->points, collider->count, collider->radius};
}

// An angle as its cosine and sine.
static inline hgeVector turn_of(float angle)
{
    return angle != 0 ? (hgeVector){cosf(angle), sinf(angle)} : (hgeVector){1, 0};
}

static inline hgeVector turned(hgeVector point, hgeVector turn)
{
    return (hgeVector){point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

static inline hgeCollider placed_collider(const hgeCollider *collider, hgeVector at, hgeVector turn)
{
    hgeCollider placed = *collider;
    for (int i = 0; i < placed.count && i < HGE_COLLIDER_POINTS; i++) {
        hgeVector point = turned(placed.points[i], turn);
        placed.points[i] = (hgeVector){point.x + at.x, point.y + at.y};
    }
    return placed;
}

// Whether it can be a hull.
bool hge_collider_is_usable(const hgeCollider *collider);

// The depth is negative for a gap.
hgeOverlap hge_hull_overlap(Hull a, Hull b);

// Leaves `hit` alone if there is none.
bool hge_hull_sweep(Hull moving, hgeVector movement, Hull still, hgeHit *hit);

bool hge_is_convex(const hgeVector *points, int count);

// A polygon with its corners on the collider's edge. Gives the number of points.
int hge_collider_outline(const hgeCollider *collider, hgeVector points[MOST_HULL_POINTS]);

float hge_collider_area(const hgeCollider *collider);
