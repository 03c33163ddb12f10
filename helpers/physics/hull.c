// Two convex shapes touch when the origin is in their Minkowski difference, which is again a convex
// polygon with a radius. So an overlap is the point of that nearest to the origin, and a sweep is a
// ray from the origin. Both are exact, with no iteration.
#include "helpers/physics/hull.h"

#include "helpers/point.h"
#include "hge/base/common.h"

#include <math.h>

// A sweep takes an overlap as slight as this for a touch. It absorbs the rounding of floats.
#define TOUCH (1.0 / 128)

typedef struct Corner {
    Point at;
    Point on_second; // the point of the second shape that it comes from
} Corner;

// The last corner repeats the first.
typedef struct Difference {
    Corner corners[2 * MOST_HULL_POINTS + 1];
    int edge_count;
    double radius;
} Difference;

// A shape's points, clockwise from the top left one and back to it.
typedef struct Ring {
    Point points[MOST_HULL_POINTS + 1];
    int edge_count;
} Ring;

static void make_ring(Ring *ring, Hull hull, float sign)
{
    int first = 0, step = signed_area(hull.points, hull.count) < 0 ? hull.count - 1 : 1;
    for (int i = 1; i < hull.count; i++) {
        float lower = (hull.points[i].y - hull.points[first].y) * sign;
        if (lower < 0 || (lower == 0 && (hull.points[i].x - hull.points[first].x) * sign < 0))
            first = i;
    }
    ring->edge_count = 0;
    ring->points[0] = plus_scaled((Point){0}, to_point(hull.points[first]), (double)sign);
    for (int i = 0, at = first; i < hull.count; i++) {
        at += at + step < hull.count ? step : step - hull.count;
        Point point = plus_scaled((Point){0}, to_point(hull.points[at]), (double)sign);
        Point last = ring->points[ring->edge_count];
        if (point.x != last.x || point.y != last.y)
            ring->points[++ring->edge_count] = point;
    }
}

// Whether a ring comes to an edge in direction `a` no later than to one in direction `b`.
static bool comes_first(Point a, Point b)
{
    bool a_rises = a.y < 0 || (a.y == 0 && a.x < 0), b_rises = b.y < 0 || (b.y == 0 && b.x < 0);
    return a_rises != b_rises ? b_rises : cross(a, b) >= 0;
}

// `second` minus `first`: the edges of both, merged in order of direction.
static void subtract(Difference *difference, Hull first, Hull second)
{
    Ring a, b;
    make_ring(&a, first, -1);
    make_ring(&b, second, 1);
    difference->radius = (double)first.radius + (double)second.radius;
    difference->edge_count = a.edge_count + b.edge_count;
    for (int i = 0, j = 0;;) {
        difference->corners[i + j] =
            (Corner){plus_scaled(a.points[i], b.points[j], 1), b.points[j]};
        if (i >= a.edge_count && j >= b.edge_count)
            return;
        if (j >= b.edge_count ||
            (i < a.edge_count &&
             comes_first(minus(a.points[i + 1], a.points[i]), minus(b.points[j + 1], b.points[j]))))
            i++;
        else
            j++;
    }
}

static Point outward(Point edge)
{
    double length = sqrt(dot(edge, edge));
    return length > 0 ? (Point){edge.y / length, -edge.x / length} : (Point){0, -1};
}

typedef struct Nearest {
    double depth;
    Point normal, on_second;
} Nearest;

static Nearest nearest_to(const Difference *difference, Point point)
{
    const Corner *corners = difference->corners;
    Point away = minus(point, corners[0].at), on_second = corners[0].on_second, side = {0};
    double least = INFINITY;
    bool inside = difference->edge_count > 2, at_corner = true;
    for (int i = 0; i < difference->edge_count; i++) {
        Point edge = minus(corners[i + 1].at, corners[i].at), arm = minus(point, corners[i].at);
        double square = dot(edge, edge);
        if (square == 0)
            continue;
        double along = clamp_double(dot(arm, edge) / square, 0, 1);
        Point gap = plus_scaled(arm, edge, -along);
        inside &= cross(edge, arm) > 0;
        double distance = dot(gap, gap);
        if (distance >= least)
            continue;
        least = distance;
        away = gap;
        side = edge;
        at_corner = along == 0 || along == 1;
        on_second = plus_scaled(corners[i].on_second,
                                minus(corners[i + 1].on_second, corners[i].on_second), along);
    }
    const double hair = 1e-9;
    double distance = sqrt(dot(away, away));
    Point normal = outward(side);
    if (distance <= hair)
        return (Nearest){difference->radius, normal, on_second};
    // From inside, a corner is never nearest, unless rounding has given a flat shape an inside.
    bool is_square_on = fabs(cross(normal, away)) <= 1e-6 * distance;
    if (inside && (!at_corner || is_square_on))
        return (Nearest){difference->radius + distance, normal, on_second};
    return (Nearest){
        difference->radius - distance, {away.x / distance, away.y / distance}, on_second};
}

hgeOverlap hge_hull_overlap(Hull a, Hull b)
{
    Difference difference;
    subtract(&difference, a, b);
    Nearest nearest = nearest_to(&difference, (Point){0});
    Point middle =
        plus_scaled(nearest.on_second, nearest.normal, (double)b.radius - nearest.depth / 2);
    return (hgeOverlap){to_vector(middle), to_vector(nearest.normal), (float)nearest.depth};
}

// Whether the moving shape would at most graze the other, however far it went. That lets it slide
// over the seam between two shapes; a ray has no such slack, or it would slip into the seam.
static bool only_grazes(const Difference *difference, Hull moving, Point sideways)
{
    double low = INFINITY, high = -INFINITY, width = 0;
    for (int i = 0; i <= difference->edge_count; i++) {
        low = fmin(low, dot(difference->corners[i].at, sideways));
        high = fmax(high, dot(difference->corners[i].at, sideways));
    }
    for (int i = 1; i < moving.count; i++) {
        Point arm = minus(to_point(moving.points[i]), to_point(moving.points[0]));
        width = fmax(width, fabs(dot(arm, sideways)));
    }
    double slack = width + (double)moving.radius > 4 * TOUCH ? TOUCH : -1e-9;
    return low - difference->radius > -slack || high + difference->radius < slack;
}

// Gives the share of `movement` at which a ray from the origin enters, or above 1.
static double enter(const Difference *difference, Point movement, Point *normal)
{
    double first = 2, radius = difference->radius, square = dot(movement, movement);
    for (int i = 0; i < difference->edge_count; i++) {
        Point from = difference->corners[i].at, to = difference->corners[i + 1].at;
        Point out = outward(minus(to, from));
        from = plus_scaled(from, out, radius);
        to = plus_scaled(to, out, radius);
        double approach = dot(out, movement);
        if (approach >= 0 || cross(movement, from) * cross(movement, to) > 0)
            continue;
        double share = dot(out, from) / approach;
        if (share >= 0 && share < first) {
            first = share;
            *normal = out;
        }
    }
    for (int i = 0; radius > 0 && i < max_int(difference->edge_count, 1); i++) {
        Point centre = difference->corners[i].at;
        double aside = cross(movement, centre), room = radius * radius * square - aside * aside;
        double share = room > 0 ? (dot(centre, movement) - sqrt(room)) / square : -1;
        if (share >= 0 && share < first) {
            first = share;
            *normal = (Point){(movement.x * share - centre.x) / radius,
                              (movement.y * share - centre.y) / radius};
        }
    }
    return first;
}

bool hge_hull_sweep(Hull moving, hgeVector movement, Hull still, hgeHit *hit)
{
    Difference difference;
    subtract(&difference, moving, still);
    Point way = to_point(movement);
    Nearest nearest = nearest_to(&difference, (Point){0});
    Point normal = nearest.normal;
    bool inside = nearest.depth > TOUCH;
    double share = 0;
    if (!inside && (dot(way, way) == 0 || only_grazes(&difference, moving, outward(way))))
        return false;
    if (!inside && nearest.depth >= 0 && dot(normal, way) >= 0)
        return false;
    if (nearest.depth < 0) {
        share = enter(&difference, way, &normal);
        if (share > 1)
            return false;
        nearest = nearest_to(&difference, (Point){way.x * share, way.y * share});
    }
    Point point = plus_scaled(nearest.on_second, normal, (double)still.radius - nearest.depth);
    *hit = (hgeHit){to_vector(point), to_vector(normal), (float)share, inside};
    return true;
}

bool hge_is_convex(const hgeVector *points, int count)
{
    double area = signed_area(points, count);
    for (int i = 0; i < count; i++) {
        Point from = to_point(points[i]), edge = minus(to_point(points[(i + 1) % count]), from);
        for (int other = 0; other < count; other++) {
            if (cross(edge, minus(to_point(points[other]), from)) * area < 0)
                return false;
        }
    }
    return area != 0 || count <= 2;
}

int hge_collider_outline(const hgeCollider *collider, hgeVector points[MOST_HULL_POINTS])
{
    Ring ring;
    make_ring(&ring, hull_of(collider), 1);
    int count = 0, edges = ring.edge_count;
    for (int i = 0; i < max_int(edges, 1); i++) {
        hgeVector centre = to_vector(ring.points[i]), before = {0, -1};
        float turn = TURN;
        if (edges) {
            Point in = outward(minus(ring.points[i], ring.points[i ? i - 1 : edges - 1]));
            Point out = outward(minus(ring.points[i + 1], ring.points[i]));
            before = to_vector(in);
            turn = (float)fabs(atan2(cross(in, out), dot(in, out)));
        }
        int sides = collider->radius > 0 ? (int)ceilf(turn / TURN * ROUND_SIDES - 0.01f) : 0;
        for (int side = 0; side < sides + (edges || !sides) && count < MOST_HULL_POINTS; side++) {
            hgeVector arm =
                side ? hgeVector_Rotate(before, turn * (float)side / (float)sides) : before;
            points[count++] = hgeVector_Add(centre, hgeVector_Scale(arm, collider->radius));
        }
    }
    return count;
}
