// Filled polygons.
#include "hge/gfx/shapes/shapes.h"
#include "hge/base/common.h"
#include "hge/base/memory.h"

#include <math.h>

static void draw_triangle(const hgePen *pen, hgeVector a, hgeVector b, hgeVector c)
{
    const hgeVertex corners[3] = {{a.x, a.y, pen->z, pen->color, 0, 0},
                                  {b.x, b.y, pen->z, pen->color, 0, 0},
                                  {c.x, c.y, pen->z, pen->color, 0, 0}};
    hgeGfx_RenderPrimitives(HGE_TRIPLES, corners, 1, HGE_NO_TEXTURE, pen->blend);
}

void hge_shape_fan(const hgePen *pen, hgeVector hub, const hgeVector *rim, int count)
{
    if (!pen->hard)
        hge_figure_add(hub, rim, count);
    for (int i = 1; pen->hard && i < count; i++)
        draw_triangle(pen, hub, rim[i - 1], rim[i]);
}

// The corners that are still to be cut off, as a ring.
typedef struct Ring {
    const hgeVector *points;
    int *next;
    double winding; // 1 if it runs clockwise, or -1
} Ring;

static double turn(hgeVector a, hgeVector b, hgeVector c)
{
    return ((double)b.x - (double)a.x) * ((double)c.y - (double)a.y) -
           ((double)b.y - (double)a.y) * ((double)c.x - (double)a.x);
}

// Whether the corner after `before` points outwards, and has none of the others in it.
static bool is_ear(const Ring *ring, int before)
{
    int tip = ring->next[before], after = ring->next[tip];
    hgeVector a = ring->points[before], b = ring->points[tip], c = ring->points[after];
    double area = turn(a, b, c) * ring->winding;
    for (int i = ring->next[after]; area > 0 && i != before; i = ring->next[i]) {
        hgeVector point = ring->points[i];
        if (turn(a, b, point) * ring->winding >= 0 && turn(b, c, point) * ring->winding >= 0 &&
            turn(c, a, point) * ring->winding >= 0 && !hgeVector_Equal(point, a) &&
            !hgeVector_Equal(point, b) && !hgeVector_Equal(point, c))
            return false;
    }
    return area >= 0;
}

static void cut_ears(const hgePen *pen, const Ring *ring, int count)
{
    // Only a polygon whose edges cross runs out of ears.
    for (int before = 0, tried = 0; count >= 3 && tried < count; before = ring->next[before]) {
        int tip = ring->next[before], after = ring->next[tip];
        if (!is_ear(ring, before)) {
            tried++;
            continue;
        }
        draw_triangle(pen, ring->points[before], ring->points[tip], ring->points[after]);
        ring->next[before] = after;
        tried = 0;
        count--;
    }
}

static void fill(const hgePen *pen, const hgeVector *points, int count)
{
    int few[512];
    Ring ring = {points, count <= COUNT_OF(few) ? few : hge_alloc((size_t)count, sizeof(int)), 0};
    double area = 0;
    for (int i = 0; ring.next && i < count; i++) {
        ring.next[i] = (i + 1) % count;
        area += turn(points[0], points[i], points[ring.next[i]]);
    }
    ring.winding = area < 0 ? -1 : 1;
    if (ring.next && isfinite(area))
        cut_ears(pen, &ring, count);
    if (ring.next != few)
        hge_free(ring.next);
}

void hgeShape_Polygon(const hgeVector *points, int count, hgePen pen)
{
    if (!points || !hge_shape_take_pen(&pen))
        return;
    pen.hard = pen.hard || hge_figure_is_crisp(&pen, points, count, true);
    if (pen.width > 0)
        hge_shape_stroke(&pen, points, count, true);
    else if (count >= 3 && pen.hard)
        fill(&pen, points, count);
    else if (count >= 3)
        hge_figure_add(points[0], points + 1, count - 1);
    hge_figure_finish(&pen);
}
