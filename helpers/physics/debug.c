// Drawing what a world and a grid of paths hold.
#include "helpers/paths/grid.h"
#include "helpers/physics/rigid.h"

#include <math.h>

static const uint32_t kind_colors[] = {[HGE_BODY_SENSOR] = 0xFFFFE040,
                                       [HGE_BODY_SOLID] = 0xFF40C0FF,
                                       [HGE_BODY_CHARACTER] = 0xFF60FF60,
                                       [HGE_BODY_RIGID] = 0xFFFF9030};

// One pixel wide at any zoom.
static hgePen thin(uint32_t color)
{
    return (hgePen){.color = color, .width = 1 / max_float(hgeGfx_GetDrawingScale(), 1e-3f)};
}

// The part of the world that the open scene shows.
static hgeRect visible_area(void)
{
    hgeSceneView view = hgeGfx_GetSceneView();
    float scale = view.xx * view.yy - view.xy * view.yx;
    hgeRect area = {0};
    for (int corner = 0; corner < 4 && scale != 0 && view.right > view.left; corner++) {
        float x = (float)(corner & 1 ? view.right : view.left) - view.dx;
        float y = (float)(corner & 2 ? view.bottom : view.top) - view.dy;
        hgeRect_Encapsulate(&area, (x * view.yy - y * view.xy) / scale,
                            (y * view.xx - x * view.yx) / scale);
    }
    return area;
}

static void draw_solid(const hgeMapSolid *solid, const hgeVector *points, int count, bool closed,
                       void *user)
{
    (void)user;
    hgePen pen = thin(solid->one_way ? 0xA0A0FFE0 : 0xA0FFFFFF);
    (closed ? hgeShape_Polygon : hgeShape_Polyline)(points, count, pen);
}

static void draw_body(Body *body, void *user)
{
    (void)user;
    hgePen pen = thin(kind_colors[body->kind]);
    for (int i = 0; i < part_count(body); i++) {
        hgeCollider part = placed_part(body, i);
        hgeCollider_Render(&part, (hgePen){.color = pen.color & 0x30FFFFFF});
        hgeCollider_Render(&part, pen);
        hgeVector at = part.points[0];
        if (part.count == 1 && body->kind == HGE_BODY_RIGID) // a spoke shows it turning
            hgeShape_Line(at.x, at.y, at.x + part.radius * cosf(body->angle),
                          at.y + part.radius * sinf(body->angle), pen);
    }
}

static void draw_arrow(hgeVector from, hgeVector way, hgePen pen)
{
    hgeShape_Line(from.x, from.y, from.x + way.x, from.y + way.y, pen);
    hgeShape_Circle(from.x, from.y, 2 * pen.width, (hgePen){.color = pen.color});
}

static void draw_world(hgeWorld *world, hgeRect area)
{
    hge_visit_obstacles(&(Obstacles){.map = world->map}, area, draw_solid, NULL);
    hge_visit_bodies(world, ALL_BODIES, area, draw_body, NULL);
    hge_rigid_draw_joints(world, thin(0xFFE080FF));
    hgePen pen = thin(0xFFFF3030);
    for (int i = 0; i < world->contacts.count; i++) {
        hgeOverlap overlap = world->contacts.items[i].public.overlap;
        if (hgeRect_TestPoint(&area, overlap.point.x, overlap.point.y))
            draw_arrow(overlap.point, hgeVector_Scale(overlap.normal, 12 * pen.width), pen);
    }
}

static void draw_cell(hgePaths *paths, int cell)
{
    float width = paths->info.cell_width, height = paths->info.cell_height;
    float cost = paths->costs[cell];
    hgeVector middle = hge_cell_middle(paths, cell);
    if (cost != 1)
        hgeShape_Rect(middle.x - width / 2, middle.y - height / 2, width, height,
                      (hgePen){.color = cost == 0  ? 0x50FF4040
                                        : cost > 1 ? 0x40FFC040
                                                   : 0x4040FF80});
    for (int field = 0; cost > 0 && field < HGE_FLOW_FIELDS; field++) {
        hgeVector way = hgePaths_GetFlow(paths, field, middle.x, middle.y);
        if (way.x != 0 || way.y != 0)
            draw_arrow(middle, hgeVector_Scale(way, min_float(width, height) * 0.4f),
                       thin(0x8080C0FF));
    }
}

static void draw_paths(hgePaths *paths, hgeRect area)
{
    const hgePathsInfo *info = &paths->info;
    float columns = (float)paths->columns, rows = (float)paths->rows;
    int left = (int)clamp_float((area.x1 - info->area.x1) / info->cell_width, 0, columns);
    int right = (int)clamp_float((area.x2 - info->area.x1) / info->cell_width + 1, 0, columns);
    int top = (int)clamp_float((area.y1 - info->area.y1) / info->cell_height, 0, rows);
    int bottom = (int)clamp_float((area.y2 - info->area.y1) / info->cell_height + 1, 0, rows);
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++)
            draw_cell(paths, row * paths->columns + column);
    }
    // The paths that were found within a moment of the latest one.
    double latest = paths->trail[(paths->trail_end + TRAIL_LENGTH - 1) % TRAIL_LENGTH].time;
    hgePen pen = thin(0xFF40FFFF);
    pen.width *= 2;
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        Stride stride = paths->trail[i];
        hgeVector from = hge_cell_middle(paths, stride.from),
                  to = hge_cell_middle(paths, stride.to);
        if (stride.from != stride.to && stride.time > latest - 0.25)
            hgeShape_Line(from.x, from.y, to.x, to.y, pen);
    }
}

void hgeWorld_RenderDebug(hgeWorld *world, hgePaths *paths)
{
    hgeRect area = visible_area();
    if (paths && area.is_set)
        draw_paths(paths, area);
    if (world && area.is_set)
        draw_world(world, area);
}
