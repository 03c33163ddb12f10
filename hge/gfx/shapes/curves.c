// Rectangles, circles and arcs, as the points around them.
#include "hge/gfx/shapes/shapes.h"
#include "hge/base/common.h"

#include <math.h>

int hge_shape_arc(hgeVector *points, hgeVector centre, hgeVector radii, float start, float sweep)
{
    // Within a twentieth of a pixel of the curve.
    float pixels = fmaxf(fabsf(radii.x), fabsf(radii.y)) * hgeGfx_GetDrawingScale();
    float wanted = ceilf(fabsf(sweep) / TURN * fmaxf(10 * sqrtf(pixels), 12));
    int segments = (int)clamp_float(wanted, 1, MAX_ARC_SEGMENTS);
    for (int i = 0; i <= segments; i++) {
        float angle = start + sweep * (float)i / (float)segments;
        points[i] = (hgeVector){centre.x + radii.x * cosf(angle), centre.y + radii.y * sinf(angle)};
    }
    return segments + 1;
}

// `points` has room for one more.
static void draw_convex(const hgePen *pen, hgeVector centre, hgeVector *points, int count)
{
    points[count] = points[0];
    if (pen->width > 0)
        hge_shape_stroke(pen, points, count, true);
    else
        hge_shape_fan(pen, centre, points, count + 1);
}

void hgeShape_Rect(float x, float y, float width, float height, hgePen pen)
{
    float right = x + width, bottom = y + height;
    if (pen.width > 0) {
        hge_shape_stroke(&pen, (hgeVector[]){{x, y}, {right, y}, {right, bottom}, {x, bottom}}, 4,
                         true);
        return;
    }
    hgeGfx_RenderStamp(&(hgeStamp){.x = {x, right, right, x},
                                   .y = {y, y, bottom, bottom},
                                   .color = pen.color,
                                   .z = pen.z,
                                   .blend = pen.blend});
}

void hgeShape_RoundRect(float x, float y, float width, float height, float radius, hgePen pen)
{
    hgeVector centre = {x + width / 2, y + height / 2}, points[4 * (MAX_ARC_SEGMENTS + 1) + 1];
    radius = clamp_float(radius, 0, fminf(fabsf(width), fabsf(height)) / 2);
    float across = fabsf(width) / 2 - radius, down = fabsf(height) / 2 - radius;
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        hgeVector pivot = {centre.x + (corner == 0 || corner == 3 ? across : -across),
                           centre.y + (corner < 2 ? down : -down)};
        count += hge_shape_arc(points + count, pivot, (hgeVector){radius, radius},
                               (float)corner * TURN / 4, TURN / 4);
    }
    draw_convex(&pen, centre, points, count);
}

void hgeShape_Ellipse(float x, float y, float radius_x, float radius_y, hgePen pen)
{
    hgeVector centre = {x, y}, points[MAX_ARC_SEGMENTS + 1];
    int count = hge_shape_arc(points, centre, (hgeVector){radius_x, radius_y}, 0, TURN);
    draw_convex(&pen, centre, points, count - 1);
}

void hgeShape_Circle(float x, float y, float radius, hgePen pen)
{
    if (pen.width > 0 && pen.width >= 2 * fabsf(radius)) { // the line leaves no hole
        radius = fabsf(radius) + pen.width / 2;
        pen.width = 0;
    }
    hgeShape_Ellipse(x, y, radius, radius, pen);
}

void hgeShape_Arc(float x, float y, float radius, float start, float sweep, hgePen pen)
{
    if (fabsf(sweep) >= TURN) {
        hgeShape_Circle(x, y, radius, pen);
        return;
    }
    hgeVector centre = {x, y}, points[MAX_ARC_SEGMENTS + 1];
    int count = hge_shape_arc(points, centre, (hgeVector){radius, radius}, start, sweep);
    if (pen.width > 0)
        hge_shape_stroke(&pen, points, count, false);
    else
        hge_shape_fan(&pen, centre, points, count);
}
