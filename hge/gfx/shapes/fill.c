// Filled polygons.
#include "hge/gfx/shapes/shapes.h"

#include "hge/gfx/draw_list.h"

static void draw_triangle(const hgePen *pen, hgeVector a, hgeVector b, hgeVector c)
{
    const hgeVertex corners[3] = {{a.x, a.y, pen->z, pen->color, 0, 0},
                                  {b.x, b.y, pen->z, pen->color, 0, 0},
                                  {c.x, c.y, pen->z, pen->color, 0, 0}};
    hgeGfx_RenderPrimitives(HGE_TRIPLES, corners, 1, HGE_NO_TEXTURE, pen->blend);
}

void hge_shape_fan(const hgePen *pen, hgeVector hub, const hgeVector *rim, int count)
{
    // The parts of a line may overlap, which shows unless they just replace what is there.
    const bool replaces =
        pen->color >= 0xFF000000 && pen->blend == HGE_BLEND_ALPHA && !hge_recorder.shader;
    if (!pen->hard || (pen->width > 0 && !replaces)) {
        hge_figure_add(hub, rim, count);
        return;
    }
    for (int i = 1; i < count; i++)
        draw_triangle(pen, hub, rim[i - 1], rim[i]);
}

void hgeShape_Polygon(const hgeVector *points, int count, hgePen pen)
{
    if (!points || !hge_shape_take_pen(&pen))
        return;
    pen.hard = pen.hard || hge_figure_is_crisp(&pen, points, count, true);
    if (pen.width > 0)
        hge_shape_stroke(&pen, points, count, true);
    else if (count == 3)
        hge_shape_fan(&pen, points[0], points + 1, 2);
    else if (count > 3)
        hge_figure_add(points[0], points + 1, count - 1);
    hge_figure_finish(&pen);
}
