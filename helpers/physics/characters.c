// A character's step. Solids and rigid bodies have moved by now, so it is first carried by its
// ground, then pushed by whatever has come into it, and only then moves by itself.
#include "helpers/physics/rigid.h"

#include <math.h>

enum {
    MOST_PRESSES = 8
};

typedef struct Walker {
    Body *body;
    Detail *detail;
    float delta;
    Obstacles obstacles, map_only;
    hgeMapMoveOptions options;
    // What has come into it, or is still in it. They are noted first, as moving is a query too.
    struct {
        Body *by;
        hgeOverlap overlap;
    } presses[MOST_PRESSES];
    int press_count;
} Walker;

static bool is_ground(const Walker *walker, hgeVector normal)
{
    return walker->options.side_view && normal.y <= -(float)GROUND_FLATNESS;
}

static hgeCollider collider_of(const Walker *walker)
{
    return placed_part(walker->body, 0);
}

// Sliding along all but `through`, which may be 0.
static BoxMove shift(Walker *walker, hgeVector movement, hgeBody through)
{
    Obstacles obstacles = walker->obstacles;
    obstacles.except = through;
    BoxMove move = hge_move_box(&obstacles, &walker->map_only, rect_of(box_of(walker->body)),
                                movement, walker->options);
    walker->body->position =
        held_within(hgeVector_Add(walker->body->position, move.result.moved), FARTHEST);
    return move;
}

// Where a character presses on a body: level with the middle of what they share.
static hgeVector point_on(const Walker *walker, const Body *other)
{
    Box a = box_of(walker->body), b = box_of(other);
    return (hgeVector){(max_float(a.x1, b.x1) + min_float(a.x2, b.x2)) / 2,
                       (max_float(a.y1, b.y1) + min_float(a.y2, b.y2)) / 2};
}

// Gives the speed along `way` at which the other then moves.
static float lean_on(const Walker *walker, Body *other, hgeVector way, float speed, float weight)
{
    if (other->kind != HGE_BODY_RIGID)
        return hgeVector_Dot(other->velocity, way);
    return hge_rigid_shove(other, point_on(walker, other), way, walker->detail->info.mass, speed,
                           weight);
}

static void ride(Walker *walker, const Body *ground)
{
    Box box = box_of(walker->body);
    hgeVector foot = {(box.x1 + box.x2) / 2, box.y2};
    hgeVector arm = hgeVector_Subtract(foot, ground->last_position);
    hgeVector swing =
        hgeVector_Subtract(hgeVector_Rotate(arm, ground->angle - ground->last_angle), arm);
    hgeVector travel = hgeVector_Subtract(ground->position, ground->last_position);
    shift(walker, hgeVector_Add(travel, swing), ground->handle);
}

static void note_press(Walker *walker, Body *by, hgeOverlap overlap)
{
    if (overlap.depth > (float)SKIN / 2 && walker->press_count < MOST_PRESSES) {
        walker->presses[walker->press_count].by = by;
        walker->presses[walker->press_count++].overlap = overlap;
    }
}

// A body may have come far into the character, or right through. Its sweep tells from which side.
static void note_arrival(Body *other, void *user)
{
    Walker *walker = user;
    const Body *body = walker->body;
    hgeVector travel = hgeVector_Subtract(other->position, other->last_position);
    bool one_way = detail_of(other)->info.one_way;
    if ((travel.x == 0 && travel.y == 0) || other->handle == walker->detail->ground ||
        !layers_meet(body->layers, body->ignores, other->layers, other->ignores) ||
        (one_way && walker->options.drop_through))
        return;
    hgeCollider box = collider_of(walker);
    hgeOverlap deepest = {0};
    for (int i = 0; i < part_count(other); i++) {
        hgeCollider part = hgeCollider_Place(own_part(other, i), other->last_position.x,
                                             other->last_position.y, other->last_angle);
        hgeVector points[MOST_HULL_POINTS];
        Hull outline = {points, hge_collider_outline(&part, points), 0};
        hgeHit hit;
        if (!hge_hull_sweep(hull_of(&box), hgeVector_Scale(travel, -1), outline, &hit) ||
            (one_way && !(faces_up(to_point(hit.normal)) && !hit.inside)))
            continue;
        float depth = hgeVector_Dot(travel, hit.normal) * (1 - hit.share);
        deepest = depth > deepest.depth ? (hgeOverlap){hit.point, hit.normal, depth} : deepest;
    }
    note_press(walker, other, deepest);
}

static void note_overlap(const hgeMapSolid *solid, const hgeVector *points, int count, bool closed,
                         void *user)
{
    (void)closed;
    Walker *walker = user;
    hgeCollider box = collider_of(walker);
    hgeOverlap overlap = hge_hull_overlap(hull_of(&box), (Hull){points, count, 0});
    if (!solid->one_way || (solid->body == walker->detail->ground &&
                            !walker->options.drop_through && is_ground(walker, overlap.normal)))
        note_press(walker, hge_body_find(solid->body), overlap);
}

static void find_overlaps(Walker *walker)
{
    walker->press_count = 0;
    hge_visit_blockers(&walker->obstacles, rect_of(box_of(walker->body)), note_overlap, walker);
}

// Leaves each press with the depth that it could not get out by.
static void give_way(Walker *walker)
{
    const hgeVector start = walker->body->position;
    for (int i = 0; i < walker->press_count; i++) {
        hgeOverlap *overlap = &walker->presses[i].overlap;
        hgeVector normal = overlap->normal,
                  moved = hgeVector_Subtract(walker->body->position, start);
        overlap->depth -= hgeVector_Dot(moved, normal);
        if (overlap->depth <= 0)
            continue;
        // Straight up out of the ground, so that it does not creep down a slope.
        hgeVector way = is_ground(walker, normal) ? (hgeVector){0, 1 / normal.y} : normal;
        BoxMove move =
            shift(walker, hgeVector_Scale(way, overlap->depth), walker->presses[i].by->handle);
        overlap->depth -= hgeVector_Dot(move.result.moved, normal);
        Body *behind = hge_body_find(move.blocker);
        if (behind && walker->presses[i].by->kind == HGE_BODY_SOLID)
            lean_on(walker, behind, hgeVector_Scale(move.blocker_normal, -1),
                    overlap->depth / walker->delta, 0);
    }
}

static bool report_crush(const Walker *walker)
{
    float give = max_float(walker->detail->thickness / 4, 1);
    for (int i = 0; i < walker->press_count; i++) {
        const Body *by = walker->presses[i].by;
        if (by->kind == HGE_BODY_SOLID && walker->presses[i].overlap.depth > give) {
            hge_report_crush(walker->body, by, walker->presses[i].overlap);
            return true;
        }
    }
    return false;
}

static void be_pushed(Walker *walker)
{
    hgeWorld *world = walker->body->world;
    if (world->blocker_travel > 0)
        hge_visit_bodies(world, BLOCKERS,
                         grown_rect(rect_of(box_of(walker->body)), world->blocker_travel),
                         note_arrival, walker);
    give_way(walker);
    bool crushed = report_crush(walker);
    find_overlaps(walker);
    if (!walker->press_count)
        return;
    give_way(walker);
    if (!crushed)
        report_crush(walker);
    find_overlaps(walker);
}

// An edge that it already overlaps would not stop it, so it is kept from going further in.
static hgeVector held_by_presses(const Walker *walker, hgeVector movement, Body **ground)
{
    for (int i = 0; i < walker->press_count; i++) {
        hgeVector normal = walker->presses[i].overlap.normal;
        float into = hgeVector_Dot(movement, normal);
        if (into >= 0)
            continue;
        if (is_ground(walker, normal)) {
            *ground = walker->presses[i].by;
            movement.y -= into / normal.y;
        } else {
            movement = hgeVector_Subtract(movement, hgeVector_Scale(normal, into));
        }
    }
    return movement;
}

static void walk(Walker *walker, bool was_carried)
{
    Body *body = walker->body, *ground = NULL;
    Detail *detail = walker->detail;
    hgeVector fall =
        hgeVector_Scale(body->world->gravity, detail->info.weightless ? 0 : walker->delta);
    hgeVector velocity = held_within(hgeVector_Add(body->velocity, fall), FASTEST);
    hgeVector movement = hgeVector_Add(hgeVector_Scale(velocity, walker->delta), detail->jostle);
    // A body that tilts may have left a hair's gap under its feet.
    if (was_carried && velocity.y >= 0)
        movement.y = max_float(movement.y, 1);
    detail->approach = velocity;
    detail->jostle = (hgeVector){0};
    BoxMove move = shift(walker, held_by_presses(walker, movement, &ground), 0);
    const hgeMapMove *result = &move.result;
    detail->hit_left = result->hit_left;
    detail->hit_right = result->hit_right;
    detail->hit_top = result->hit_top;
    detail->hit_bottom = result->hit_bottom || ground;
    if (walker->options.side_view && result->hit_bottom)
        ground = hge_body_find(result->solid.body);
    detail->ground = ground ? ground->handle : 0;
    if (ground && velocity.y > 0)
        lean_on(walker, ground, (hgeVector){0, 1}, velocity.y - fall.y + ground->velocity.y,
                fall.y * detail->info.mass);
    // What stops it takes its speed that way, or leaves it the speed at which it gives.
    hgeVector kept = {0};
    Body *blocker = hge_body_find(move.blocker);
    if (blocker) {
        hgeVector way = hgeVector_Scale(move.blocker_normal, -1);
        float speed = hgeVector_Dot(velocity, way);
        kept = hgeVector_Scale(
            way, clamp_float(lean_on(walker, blocker, way, speed, 0), 0, max_float(speed, 0)));
    }
    if (velocity.x < 0 ? detail->hit_left : detail->hit_right)
        velocity.x = kept.x;
    if (velocity.y < 0 ? detail->hit_top : detail->hit_bottom)
        velocity.y = ground ? 0 : kept.y;
    body->velocity = velocity;
}

void hge_move_character(Body *body, float delta)
{
    Detail *detail = detail_of(body);
    Walker walker = {.body = body,
                     .detail = detail,
                     .delta = delta,
                     .obstacles = hge_obstacles_for(body),
                     .options = {body->world->gravity.y > 0 && !detail->info.weightless,
                                 detail->drop_through, detail->info.step_height}};
    walker.map_only.map = walker.obstacles.map;
    const Body *ground = hge_body_find(detail->ground);
    if (ground)
        ride(&walker, ground);
    be_pushed(&walker);
    walk(&walker, ground != NULL);
}
