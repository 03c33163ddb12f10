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
    else if (pen->hard)
        hge_shape_fan(pen, centre, points, count + 1);
    else
        hge_figure_add(points[0], points + 1, count - 1);
    hge_figure_finish(pen);
}

void hgeShape_Rect(float x, float y, float width, float height, hgePen pen)
{
    const float right = x + width, bottom = y + height;
    const hgeVector corners[] = {{x, y}, {right, y}, {right, bottom}, {x, bottom}};
    if (!hge_shape_take_pen(&pen))
        return;
    if (pen.width > 0 || !(pen.hard || hge_figure_is_crisp(&pen, corners, 4, true))) {
        hgeShape_Polygon(corners, 4, pen);
        return;
    }
    hgeGfx_RenderStamp(&(hgeStamp){.x = {x, right, right, x},
                                   .y = {y, y, bottom, bottom},
                                   .color = pen.color,
                                   .z = pen.z,
                                   .blend = pen.blend});
}

// With the pen's line around it. False if it must be drawn by its points instead.
static bool draw_as_box(const hgePen *pen, hgeVector centre, hgeVector half_size, float radius)
{
    const float line = max_float(pen->width, 0), reach = line / 2;
    return hge_shape_draw_round(
        pen, (RoundRect){
                 centre, {1, 0}, half_size.x + reach, half_size.y + reach, radius + reach, line});
}

void hgeShape_RoundRect(float x, float y, float width, float height, float radius, hgePen pen)
{
    if (!hge_shape_take_pen(&pen) || !isfinite(x + y + width + height))
        return;
    if (!(radius > 0)) {
        hgeShape_Rect(x, y, width, height, pen);
        return;
    }
    hgeVector low = {min_float(x, x + width), min_float(y, y + height)},
              high = {max_float(x, x + width), max_float(y, y + height)};
    hge_figure_make_crisp(&pen, &low, &high);
    const hgeVector centre = {(low.x + high.x) / 2, (low.y + high.y) / 2},
                    half = {fabsf(high.x - low.x) / 2, fabsf(high.y - low.y) / 2};
    radius = min_float(radius, min_float(half.x, half.y));
    if (draw_as_box(&pen, centre, half, radius))
        return;
    const float across = half.x - radius, down = half.y - radius;
    hgeVector points[4 * (MAX_ARC_SEGMENTS + 1) + 1];
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        hgeVector pivot = {centre.x + (corner == 0 || corner == 3 ? across : -across),
                           centre.y + (corner < 2 ? down : -down)};
        count += hge_shape_arc(points + count, pivot, (hgeVector){radius, radius},
                               (float)corner * TURN / 4, TURN / 4);
    }
    draw_convex(&pen, centre, points, count);
}

static void draw_ellipse(const hgePen *pen, hgeVector centre, hgeVector radii)
{
    hgeVector points[MAX_ARC_SEGMENTS + 1];
    draw_convex(pen, centre, points, hge_shape_arc(points, centre, radii, 0, TURN) - 1);
}

void hgeShape_Circle(float x, float y, float radius, hgePen pen)
{
    radius = fabsf(radius);
    if (pen.width > 0 && pen.width >= 2 * radius) { // the line leaves no hole
        radius += pen.width / 2;
        pen.width = 0;
    }
    const hgeVector centre = {x, y}, radii = {radius, radius};
    if (hge_shape_take_pen(&pen) && isfinite(radius) && !draw_as_box(&pen, centre, radii, radius))
        draw_ellipse(&pen, centre, radii);
}

void hgeShape_Ellipse(float x, float y, float radius_x, float radius_y, hgePen pen)
{
    if (fabsf(radius_x) == fabsf(radius_y))
        hgeShape_Circle(x, y, radius_x, pen);
    else if (hge_shape_take_pen(&pen))
        draw_ellipse(&pen, (hgeVector){x, y}, (hgeVector){radius_x, radius_y});
}

void hgeShape_Arc(float x, float y, float radius, float start, float sweep, hgePen pen)
{
    if (fabsf(sweep) >= TURN) {
        hgeShape_Circle(x, y, radius, pen);
        return;
    }
    if (!hge_shape_take_pen(&pen))
        return;
    hgeVector centre = {x, y}, points[MAX_ARC_SEGMENTS + 1];
    int count = hge_shape_arc(points, centre, (hgeVector){radius, radius}, start, sweep);
    if (pen.width > 0)
        hge_shape_stroke(&pen, points, count, false);
    else
        hge_shape_fan(&pen, centre, points, count);
    hge_figure_finish(&pen);
}
