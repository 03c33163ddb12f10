// Thick lines. Their pieces meet without overlapping, so that a translucent line is even.
#include "hge/gfx/shapes/shapes.h"
#include "hge/base/common.h"

#include <math.h>

#define MITRE_LIMIT 4.0f // in half widths; a sharper corner is cut off
#define WIDEST_BOX 4.0f  // in pixels
#define NEAREST 0.002f   // points nearer than this are one

// Where the line's two sides are, on its way.
typedef struct Sides {
    hgeVector left, right;
} Sides;

// Where one piece ends, and the next begins.
typedef struct Joint {
    Sides in, out;
} Joint;

// Positive if `b` turns clockwise from `a`.
static float cross(hgeVector a, hgeVector b)
{
    return a.x * b.y - a.y * b.x;
}

static hgeVector offset(hgeVector point, hgeVector direction, float distance)
{
    return hgeVector_Add(point, hgeVector_Scale(direction, distance));
}

static hgeVector right_of(hgeVector from, hgeVector to)
{
    return hgeVector_Normalize((hgeVector){from.y - to.y, to.x - from.x});
}

// Fills from `hub` to the arc around `centre`, which starts and ends at exactly these points.
static void round_off(const hgePen *pen, hgeVector hub, hgeVector centre, hgeVector from,
                      hgeVector to, float sweep)
{
    hgeVector rim[MAX_ARC_SEGMENTS + 1], radii = {pen->width / 2, pen->width / 2};
    int count =
        hge_shape_arc(rim, centre, radii, hgeVector_Angle(hgeVector_Subtract(from, centre)), sweep);
    rim[0] = from;
    rim[count - 1] = to;
    hge_shape_fan(pen, hub, rim, count);
}

static Sides square_at(const hgePen *pen, hgeVector point, hgeVector right)
{
    return (Sides){offset(point, right, -pen->width / 2), offset(point, right, pen->width / 2)};
}

// Also draws what lies between the two pieces.
static Joint join(const hgePen *pen, hgeVector before, hgeVector point, hgeVector after)
{
    hgeVector first = right_of(before, point), second = right_of(point, after);
    Joint joint = {square_at(pen, point, first), square_at(pen, point, second)};
    float half = pen->width / 2, bend = cross(first, second), along = hgeVector_Dot(first, second);
    float inwards = bend >= 0 ? 1 : -1; // to the right
    hgeVector *inner_in = bend >= 0 ? &joint.in.right : &joint.in.left;
    hgeVector *inner_out = bend >= 0 ? &joint.out.right : &joint.out.left;
    hgeVector *outer_in = bend >= 0 ? &joint.in.left : &joint.in.right;
    hgeVector *outer_out = bend >= 0 ? &joint.out.left : &joint.out.right;
    hgeVector mitre = hgeVector_Scale(hgeVector_Add(first, second), half / fmaxf(1 + along, 1e-6f));

    // The inner sides meet, unless a piece is too short to reach that point.
    float room = fminf(hgeVector_Distance(before, point), hgeVector_Distance(point, after));
    hgeVector hub = point;
    if (half * fabsf(bend) < room * (1 + along))
        hub = *inner_in = *inner_out = offset(point, mitre, inwards);

    if (pen->round) {
        round_off(pen, hub, point, *outer_in, *outer_out, inwards * atan2f(fabsf(bend), along));
        return joint;
    }
    if ((1 + along) * MITRE_LIMIT * MITRE_LIMIT >= 2)
        hge_shape_fan(pen, *outer_in,
                      (hgeVector[]){offset(point, mitre, -inwards), *outer_out, hub}, 3);
    else
        hge_shape_fan(pen, hub, (hgeVector[]){*outer_in, *outer_out}, 2);
    return joint;
}

static void draw_piece(const hgePen *pen, Sides from, Sides to)
{
    hge_shape_fan(pen, from.left, (hgeVector[]){to.left, to.right, from.right}, 3);
}

// The next point that is not where this one is, or `count`.
static int next_apart(const hgeVector *points, int count, int index)
{
    int next = index + 1;
    while (next < count && hgeVector_Distance(points[index], points[next]) < NEAREST)
        next++;
    return next;
}

static Sides cap(const hgePen *pen, hgeVector point, hgeVector right, bool is_end)
{
    Sides sides = square_at(pen, point, right);
    if (pen->round)
        round_off(pen, sides.left, point, sides.left, sides.right, is_end ? TURN / 2 : -TURN / 2);
    return sides;
}

void hge_shape_stroke(const hgePen *pen, const hgeVector *points, int count, bool closed)
{
    while (closed && count > 1 && hgeVector_Distance(points[0], points[count - 1]) < NEAREST)
        count--;
    int here = next_apart(points, count, 0);
    if (here >= count) {
        if (count > 0 && pen->round)
            hgeShape_Circle(points[0].x, points[0].y, 0, *pen);
        return;
    }
    hgeVector before = points[0];
    Joint start = closed ? join(pen, points[count - 1], before, points[here])
                         : (Joint){.out = cap(pen, before, right_of(before, points[here]), false)};
    Sides from = start.out;
    while (here < count) {
        int next = next_apart(points, count, here);
        hgeVector point = points[here];
        Joint joint = next < count || closed
                          ? join(pen, before, point, points[next % count])
                          : (Joint){.in = cap(pen, point, right_of(before, point), true)};
        draw_piece(pen, from, joint.in);
        from = joint.out;
        before = point;
        here = next;
    }
    if (closed)
        draw_piece(pen, from, start.in);
}

// One straight piece is a box. A wide one is left to be a figure, which can have neighbours.
static bool draw_as_box(const hgePen *pen, hgeVector from, hgeVector to)
{
    const float length = hgeVector_Distance(from, to), half = pen->width / 2;
    if (!(length >= NEAREST) || (!pen->round && pen->width * hgeGfx_GetDrawingScale() > WIDEST_BOX))
        return false;
    const float radius = pen->round ? half : 0;
    return hge_shape_draw_round(pen,
                                (RoundRect){{(from.x + to.x) / 2, (from.y + to.y) / 2},
                                            {(to.x - from.x) / length, (to.y - from.y) / length},
                                            length / 2 + radius,
                                            half,
                                            radius,
                                            0});
}

void hgeShape_Polyline(const hgeVector *points, int count, hgePen pen)
{
    pen.width = pen.width > 0 ? pen.width : 1;
    if (!points || !hge_shape_take_pen(&pen))
        return;
    pen.hard = pen.hard || hge_figure_is_crisp(&pen, points, count, false);
    if (count == 2 && draw_as_box(&pen, points[0], points[1]))
        return;
    hge_shape_stroke(&pen, points, count, false);
    hge_figure_finish(&pen);
}

void hgeShape_Line(float x1, float y1, float x2, float y2, hgePen pen)
{
    hgeShape_Polyline((hgeVector[]){{x1, y1}, {x2, y2}}, 2, pen);
}
