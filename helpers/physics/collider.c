#include "helpers/physics/hull.h"

#include "helpers/point.h"
#include "hge/base/common.h"
#include "hge/base/error.h"

#include <math.h>
#include <string.h>

bool hge_collider_is_usable(const hgeCollider *collider)
{
    if (!collider || collider->count < 1 || collider->count > HGE_COLLIDER_POINTS)
        return false;
    bool usable = collider->radius >= 0 && isfinite(collider->radius);
    for (int i = 0; i < collider->count; i++)
        usable &= isfinite(collider->points[i].x) && isfinite(collider->points[i].y);
    return usable;
}

float hge_collider_area(const hgeCollider *collider)
{
    float rim = 0, radius = collider->radius;
    for (int i = 0; i < collider->count; i++)
        rim += hgeVector_Distance(collider->points[i], collider->points[(i + 1) % collider->count]);
    return (float)fabs(signed_area(collider->points, collider->count)) +
           (rim + TURN / 2 * radius) * radius;
}

hgeCollider hgeCollider_Circle(float x, float y, float radius)
{
    return (hgeCollider){{{x, y}}, 1, radius};
}

hgeCollider hgeCollider_Box(float x, float y, float width, float height)
{
    return (hgeCollider){{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}, 4, 0};
}

hgeCollider hgeCollider_Capsule(float x1, float y1, float x2, float y2, float radius)
{
    return (hgeCollider){{{x1, y1}, {x2, y2}}, 2, radius};
}

// The corner after `from`, going clockwise round the hull.
static hgeVector next_corner(const hgeVector *points, int count, hgeVector from)
{
    hgeVector best = from;
    for (int i = 0; i < count; i++) {
        Point known = minus(to_point(best), to_point(from));
        Point arm = minus(to_point(points[i]), to_point(from));
        double turn = cross(known, arm);
        if (turn < 0 || (turn == 0 && dot(arm, arm) > dot(known, known)))
            best = points[i];
    }
    return best;
}

hgeCollider hgeCollider_Polygon(const hgeVector *points, int count)
{
    hgeCollider hull = {0};
    if (!points || count < 1)
        return hull;
    hgeVector corner = points[0];
    for (int i = 0; i < count; i++) {
        if (!isfinite(points[i].x) || !isfinite(points[i].y))
            return hull;
        if (points[i].y < corner.y || (points[i].y == corner.y && points[i].x < corner.x))
            corner = points[i];
    }
    // Rounding may close the loop at a later corner, if that is all but the same as the first.
    hgeVector corners[2 * HGE_COLLIDER_POINTS];
    for (int found = 0; found < COUNT_OF(corners); found++) {
        corners[found] = corner;
        corner = next_corner(points, count, corner);
        for (int first = max_int(found + 1 - HGE_COLLIDER_POINTS, 0); first <= found; first++) {
            if (hgeVector_Equal(corner, corners[first])) {
                hull.count = found + 1 - first;
                memcpy(hull.points, corners + first, (size_t)hull.count * sizeof *corners);
                return hull;
            }
        }
    }
    hge_error("a collider has at most %d corners; make this one of several parts",
              HGE_COLLIDER_POINTS);
    return hull;
}

hgeCollider hgeCollider_Place(const hgeCollider *collider, float x, float y, float angle)
{
    return collider ? placed_collider(collider, (hgeVector){x, y}, turn_of(angle))
                    : (hgeCollider){0};
}

hgeRect hgeCollider_GetBounds(const hgeCollider *collider)
{
    hgeRect core = {0};
    if (!hge_collider_is_usable(collider))
        return core;
    for (int i = 0; i < collider->count; i++)
        hgeRect_Encapsulate(&core, collider->points[i].x, collider->points[i].y);
    float radius = collider->radius;
    return hgeRect_Make(core.x1 - radius, core.y1 - radius, core.x2 + radius, core.y2 + radius);
}

bool hgeCollider_TestPoint(const hgeCollider *collider, float x, float y)
{
    hgeCollider point = hgeCollider_Circle(x, y, 0);
    return hge_collider_is_usable(collider) && hge_collider_is_usable(&point) &&
           hge_hull_overlap(hull_of(&point), hull_of(collider)).depth >= 0;
}

bool hgeCollider_Overlap(const hgeCollider *a, const hgeCollider *b, hgeOverlap *overlap)
{
    hgeOverlap found = {0};
    if (hge_collider_is_usable(a) && hge_collider_is_usable(b))
        found = hge_hull_overlap(hull_of(a), hull_of(b));
    if (overlap)
        *overlap = found;
    return found.depth > 0;
}

bool hgeCollider_Sweep(const hgeCollider *moving, float dx, float dy, const hgeCollider *still,
                       hgeHit *hit)
{
    hgeHit found = {.share = 1};
    bool hits = hge_collider_is_usable(moving) && hge_collider_is_usable(still) && isfinite(dx) &&
                isfinite(dy) &&
                hge_hull_sweep(hull_of(moving), (hgeVector){dx, dy}, hull_of(still), &found);
    if (hit)
        *hit = found;
    return hits;
}

bool hgeCollider_CastRay(const hgeCollider *collider, hgeVector from, hgeVector to, hgeHit *hit)
{
    hgeCollider point = hgeCollider_Circle(from.x, from.y, 0);
    bool hits = hgeCollider_Sweep(&point, to.x - from.x, to.y - from.y, collider, hit);
    if (hit && !hits)
        hit->point = to;
    return hits;
}

void hgeCollider_Render(const hgeCollider *collider, hgePen pen)
{
    if (!hge_collider_is_usable(collider))
        return;
    hgeVector outline[MOST_HULL_POINTS];
    int count = collider->count > 1 ? hge_collider_outline(collider, outline) : 1;
    if (count == 1)
        hgeShape_Circle(collider->points[0].x, collider->points[0].y, collider->radius, pen);
    else if (count == 2)
        hgeShape_Polyline(outline, count, pen);
    else
        hgeShape_Polygon(outline, count, pen);
}
