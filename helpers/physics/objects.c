// Bodies that stand for a map's objects.
#include "helpers/physics/world.h"

#include "hge/base/error.h"

#include <math.h>

enum {
    MOST_CORNERS = 1024
};

typedef struct Shaping {
    hgeVector middle;
    float angle;
    ARRAY(hgeCollider) parts;
    bool failed, one_way;
} Shaping;

static void add_part(Shaping *shaping, hgeCollider part)
{
    part = hgeCollider_Place(&part, -shaping->middle.x, -shaping->middle.y, 0);
    shaping->failed |= !ARRAY_PUSH(shaping->parts, hgeCollider_Place(&part, 0, 0, -shaping->angle));
}

// Whether a run of a clockwise polygon's corners is convex, with none of the others in it.
static bool can_cut_off(const hgeVector *points, int count, int first, int length,
                        hgeCollider *piece)
{
    *piece = (hgeCollider){.count = length};
    for (int i = 0; i < length; i++)
        piece->points[i] = points[(first + i) % count];
    if (signed_area(piece->points, length) <= 0 || !hge_is_convex(piece->points, length))
        return false;
    for (int i = length; i < count; i++) {
        Point other = to_point(points[(first + i) % count]);
        bool inside = true;
        for (int n = 0; inside && n < length; n++) {
            Point from = to_point(piece->points[n]), arm = minus(other, from);
            inside = dot(arm, arm) > 0 &&
                     cross(minus(to_point(piece->points[(n + 1) % length]), from), arm) >= 0;
        }
        if (inside)
            return false;
    }
    return true;
}

// Ear clipping, with ears of as many corners as a collider can have. Gives how many points are
// left, which is more than 2 if the outline crosses itself.
static int add_polygon(Shaping *shaping, hgeVector *points, int count)
{
    for (int first = 0, misses = 0; count > 2 && misses < count; first = (first + 1) % count) {
        hgeCollider piece;
        int length = min_int(count, HGE_COLLIDER_POINTS);
        while (length > 2 && !can_cut_off(points, count, first, length, &piece))
            length--;
        misses = length > 2 ? 0 : misses + 1;
        if (length > 2)
            add_part(shaping, piece);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int along = (i - first + count) % count;
            if (along == 0 || along >= length - 1)
                points[kept++] = points[i];
        }
        count = max_int(kept, 2);
    }
    return count;
}

// The circle or capsule that fills the box around some points, turned as an object is.
static hgeCollider round_collider(const hgeMapObject *shape, const hgeVector *points, int count)
{
    hgeRect box = {0};
    for (int i = 0; i < count; i++) {
        hgeVector point = hgeVector_Rotate(points[i], -shape->rotation);
        hgeRect_Encapsulate(&box, point.x, point.y);
    }
    float radius = min_float(box.x2 - box.x1, box.y2 - box.y1) / 2;
    hgeCollider capsule = hgeCollider_Capsule(box.x1 + radius, box.y1 + radius, box.x2 - radius,
                                              box.y2 - radius, radius);
    return hgeCollider_Place(&capsule, 0, 0, shape->rotation);
}

// Whether all the points are on the collider's edge, as they are unless it has been stretched.
static bool fits(const hgeCollider *collider, const hgeVector *points, int count)
{
    for (int i = 0; i < count; i++) {
        float depth = hge_hull_overlap((Hull){&points[i], 1, 0}, hull_of(collider)).depth;
        if (!(fabsf(depth) <= 0.02f * collider->radius))
            return false;
    }
    return true;
}

static void add_outline(const hgeMapSolid *solid, const hgeVector *given, int count, bool closed,
                        void *user)
{
    Shaping *shaping = user;
    shaping->one_way |= solid->one_way;
    hgeMapObjectKind kind = solid->shape ? solid->shape->kind : solid->object->kind;
    if (kind == HGE_OBJECT_ELLIPSE || kind == HGE_OBJECT_CAPSULE) {
        hgeCollider round = round_collider(solid->object, given, count);
        if (fits(&round, given, count)) {
            add_part(shaping, round);
            return;
        }
    }
    if (count > MOST_CORNERS) {
        hge_error("object %d has over %d corners, too many for a body", solid->object->id,
                  MOST_CORNERS);
        shaping->failed = true;
        return;
    }
    hgeVector points[MOST_CORNERS];
    bool reversed = signed_area(given, count) < 0;
    for (int i = 0; i < count; i++)
        points[i] = given[reversed ? count - 1 - i : i];
    int earlier_parts = shaping->parts.count;
    count = closed ? add_polygon(shaping, points, count) : count;
    // A line, or what could not be filled, becomes thin walls.
    if (closed && count == 2 && shaping->parts.count > earlier_parts)
        return;
    for (int i = !closed; i < count; i++) {
        hgeVector from = points[(i + count - 1) % count];
        add_part(shaping, hgeCollider_Capsule(from.x, from.y, points[i].x, points[i].y, 0));
    }
}

hgeBody hgeWorld_AddObject(hgeWorld *world, const hgeMapObject *object, const hgeBodyInfo *given)
{
    if (!world || !hge_require(object, "the map's object"))
        return 0;
    if (!hge_map_layer(world->map, object->layer)) {
        hge_error("object %d is not in the world's map", object->id);
        return 0;
    }
    hgeBodyInfo info = given ? *given : (hgeBodyInfo){0};
    hgeRect upright = {0};
    for (int i = 0; i < object->point_count; i++) {
        hgeVector point = hgeVector_Rotate(
            hgeVector_Subtract(object->points[i], (hgeVector){object->x, object->y}),
            -object->rotation);
        hgeRect_Encapsulate(&upright, point.x, point.y);
    }
    hgeVector arm = {(upright.x1 + upright.x2) / 2, (upright.y1 + upright.y2) / 2};
    info.position =
        hgeVector_Add((hgeVector){object->x, object->y}, hgeVector_Rotate(arm, object->rotation));
    info.angle = object->rotation;
    Shaping shaping = {.middle = info.position, .angle = info.angle};
    if (!info.collider.count) {
        hge_visit_object_outlines(object, add_outline, &shaping);
        info.collider = shaping.parts.count ? shaping.parts.items[0] : hgeCollider_Circle(0, 0, 0);
        info.more = shaping.parts.count ? shaping.parts.items + 1 : NULL;
        info.more_count = max_int(shaping.parts.count - 1, 0);
    }
    info.one_way |= object->one_way || shaping.one_way;
    Body *body = hge_body_find(shaping.failed ? 0 : hgeWorld_Add(world, &info));
    ARRAY_FREE(shaping.parts);
    if (!body)
        return 0;
    detail_of(body)->object = object;
    detail_of(body)->object_arm = hgeVector_Scale(arm, -1);
    world->object_count++;
    hge_move_object(body);
    return body->handle;
}

void hge_move_object(const Body *body)
{
    const Detail *detail = detail_of(body);
    if (!detail->object)
        return;
    hgeBodyState state = hgeBody_Get(body->handle);
    hgeVector at =
        hgeVector_Add(state.drawn, hgeVector_Rotate(detail->object_arm, state.drawn_angle));
    hgeTileMap_SetObjectSolid(body->world->map, detail->object, false);
    hgeTileMap_MoveObject(body->world->map, detail->object, at.x, at.y, state.drawn_angle);
}

void hge_move_objects(hgeWorld *world)
{
    for (int i = 0, left = world->object_count; left; i++) {
        left -= world->details.items[i].object != NULL;
        hge_move_object(&world->bodies.items[i]);
    }
}
