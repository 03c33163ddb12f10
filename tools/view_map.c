// hge view for a map: dragging and zooming, with its objects and what is solid.
#include "view_map.h"

#include <hge/hge.h>

#include <math.h>
#include <stdio.h>

static void fit(hgeCamera *camera, const hgeTileMap *map, hgeRect area)
{
    hgeRect bounds = hgeTileMap_GetInfo(map)->bounds;
    float zoom = fminf((area.x2 - area.x1) / (bounds.x2 - bounds.x1),
                       (area.y2 - area.y1) / (bounds.y2 - bounds.y1));
    *camera = (hgeCamera){.position = {(bounds.x1 + bounds.x2) / 2, (bounds.y1 + bounds.y2) / 2},
                          .zoom = zoom > 1 ? fminf(floorf(zoom), 8) : fmaxf(zoom, 0.125f),
                          .viewport = area};
}

static void steer(hgeCamera *camera, hgeVector mouse)
{
    static hgeVector last_mouse;
    float speed = 600 * hgeTimer_GetDelta();
    hgeVector shift = {
        speed * (float)(hgeInput_GetKeyState(HGEK_RIGHT) - hgeInput_GetKeyState(HGEK_LEFT)),
        speed * (float)(hgeInput_GetKeyState(HGEK_DOWN) - hgeInput_GetKeyState(HGEK_UP))};
    if (hgeInput_GetKeyState(HGEK_LBUTTON) && !hgeInput_KeyDown(HGEK_LBUTTON))
        shift = hgeVector_Subtract(last_mouse, mouse);
    last_mouse = mouse;
    camera->position = hgeVector_Add(camera->position, hgeVector_Scale(shift, 1 / camera->zoom));
    float zoom = camera->zoom * powf(1.25f, (float)hgeInput_GetMouseWheel());
    hgeCamera_ZoomAt(camera, mouse, fminf(fmaxf(zoom, 0.05f), 32) / camera->zoom);
}

static void outline(const hgeVector *points, int count, bool closed, hgePen pen)
{
    if (count == 1)
        hgeShape_Circle(points->x, points->y, 3 * pen.width, pen);
    else
        (closed ? hgeShape_Polygon : hgeShape_Polyline)(points, count, pen);
}

static void show_solid(const hgeMapSolid *solid, const hgeVector *points, int count, bool closed,
                       void *user)
{
    const hgeCamera *camera = user;
    outline(
        points, count, closed,
        (hgePen){.color = solid->one_way ? 0xFF40E0FF : 0xFFFF4060, .width = 1.5f / camera->zoom});
}

static void show_objects(const hgeTileMap *map, const hgeCamera *camera, hgeFont *label)
{
    hgeRect view = hgeCamera_GetVisible(camera);
    hgeFont_SetScale(label, 0.7f / camera->zoom);
    hgeFont_SetColor(label, 0xFFFFE060);
    const hgeMapObject *object;
    for (int i = 0; (object = hgeTileMap_GetObject(map, i)); i++) {
        hgeRect bounds = object->bounds;
        if (bounds.x2 < view.x1 || bounds.x1 > view.x2 || bounds.y2 < view.y1 ||
            bounds.y1 > view.y2)
            continue;
        if (!object->tile || !object->visible)
            outline(object->points, object->point_count, object->kind != HGE_OBJECT_POLYLINE,
                    (hgePen){.color = 0xFFFFE060, .width = 1.5f / camera->zoom});
        hgeFont_Render(label, (bounds.x1 + bounds.x2) / 2, bounds.y1 - 22 / camera->zoom,
                       HGE_TEXT_CENTER, object->name);
    }
    hgeFont_SetScale(label, 1);
}

const char *view_map(hgeTileMap *map, hgeFont *label, hgeRect area)
{
    static hgeCamera camera;
    static bool solids, no_objects;
    static char hint[100];
    if (camera.zoom == 0 || hgeInput_KeyDown(HGEK_HOME))
        fit(&camera, map, area);
    solids ^= hgeInput_KeyDown(HGEK_S);
    no_objects ^= hgeInput_KeyDown(HGEK_O);
    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    steer(&camera, mouse);
    hgeTileMap_Update(map, hgeTimer_GetDelta());

    if (hgeTileMap_GetInfo(map)->background)
        hgeGfx_Clear(hgeTileMap_GetInfo(map)->background);
    hgeCamera_Begin(&camera);
    hgeGfx_SetTextureFilter(camera.zoom < 1);
    hgeTileMap_Render(map, hgeCamera_GetVisible(&camera));
    hgeGfx_SetTextureFilter(true);
    if (solids)
        hgeTileMap_VisitSolids(map, hgeCamera_GetVisible(&camera), show_solid, &camera);
    if (!no_objects)
        show_objects(map, &camera, label);
    hgeCamera_End();

    hgeVector world = hgeCamera_ToWorld(&camera, mouse),
              cell = hgeTileMap_WorldToCell(map, world.x, world.y);
    snprintf(hint, sizeof hint, "cell %.0f, %.0f    Drag, wheel    S: solids    O: objects",
             (double)floorf(cell.x), (double)floorf(cell.y));
    return hint;
}
