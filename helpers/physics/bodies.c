// Adding, reading and changing bodies.
#include "helpers/physics/rigid.h"

#include "hge/base/error.h"
#include "hge/base/handles.h"

#include <hge/easing.h>

#include <math.h>

enum {
    MOST_PARTS = 1024
};

static HandleTable handles = {.kind = "body"};

Body *hge_body_find(hgeBody handle)
{
    return hge_handle_peek(&handles, handle);
}

static Form form_of(const hgeCollider *collider)
{
    const hgeVector *at = collider->points;
    if (collider->count == 4 && collider->radius == 0 && at[0].y == at[1].y && at[1].x == at[2].x &&
        at[2].y == at[3].y && at[3].x == at[0].x)
        return FORM_BOX;
    return collider->count == 1 ? FORM_CIRCLE : FORM_OTHER;
}

void hge_body_measure(Body *body)
{
    const hgeVector turn = detail_of(body)->turn = turn_of(body->angle);
    Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < part_count(body); i++) {
        const hgeCollider *part = own_part(body, i);
        for (int n = 0; n < part->count; n++) {
            hgeVector at = turned(part->points[n], turn);
            box = (Box){
                min_float(box.x1, at.x - part->radius), min_float(box.y1, at.y - part->radius),
                max_float(box.x2, at.x + part->radius), max_float(box.y2, at.y + part->radius)};
        }
    }
    body->extent = box;
    Form form = part_count(body) == 1 ? form_of(own_part(body, 0)) : FORM_OTHER;
    body->form = (uint8_t)(form == FORM_BOX && body->angle != 0 ? FORM_OTHER : form);
}

static bool is_sound_part(const hgeCollider *part)
{
    hgeRect bounds = hgeCollider_GetBounds(part);
    return bounds.is_set && min_float(bounds.x1, bounds.y1) >= -FARTHEST &&
           max_float(bounds.x2, bounds.y2) <= FARTHEST;
}

static const char *fault_in(const hgeBodyInfo *info)
{
    const float numbers[] = {info->position.x, info->position.y, info->velocity.x, info->velocity.y,
                             info->angle,      info->spin,       info->mass,       info->friction,
                             info->bounce,     info->drag,       info->step_height};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (!isfinite(numbers[i]))
            return "one of its numbers is not finite";
    }
    if ((unsigned)info->kind > HGE_BODY_RIGID)
        return "its kind is not an hgeBodyKind";
    if (info->more_count < 0 || info->more_count >= MOST_PARTS || (info->more_count && !info->more))
        return "it must have from 1 to 1024 parts";
    for (int i = 0; i <= info->more_count; i++) {
        if (!is_sound_part(i ? &info->more[i - 1] : &info->collider))
            return "its collider is empty, too large or not finite";
    }
    return NULL;
}

static float thickness_of(const hgeCollider *part)
{
    double least = part->count > 2 ? (double)INFINITY : 0;
    for (int i = 0; part->count > 2 && i < part->count; i++) {
        Point from = to_point(part->points[i]);
        Point edge = minus(to_point(part->points[(i + 1) % part->count]), from);
        double most = 0;
        for (int other = 0; other < part->count; other++)
            most = fmax(most, cross(edge, minus(to_point(part->points[other]), from)));
        least = fmin(least, most / sqrt(dot(edge, edge)));
    }
    return (float)least + 2 * part->radius;
}

// Whether leaving a corner out changes the shape by next to nothing.
static bool is_needless(const hgeCollider *part, int corner)
{
    Hull point = {&part->points[corner], 1, 0};
    hgeVector beside[] = {part->points[(corner + part->count - 1) % part->count],
                          part->points[(corner + 1) % part->count]};
    return hge_hull_overlap(point, (Hull){beside, 2, 0}).depth > -(float)SKIN;
}

// Chipmunk needs a true hull with no slivers, and a rigid body needs an area to have mass.
static hgeCollider tidied(const hgeCollider *given, hgeBodyKind kind)
{
    const float least_radius = 0.5f;
    hgeCollider part = hgeCollider_Polygon(given->points, given->count);
    for (int i = part.count - 1; i >= 0 && part.count > 1; i--) {
        if (is_needless(&part, i)) {
            memmove(&part.points[i], &part.points[i + 1],
                    (size_t)(--part.count - i) * sizeof *part.points);
            i = part.count;
        }
    }
    part.radius = given->radius;
    if (kind == HGE_BODY_RIGID && thickness_of(&part) < 2 * least_radius)
        part.radius = max_float(part.radius, least_radius);
    return part;
}

static bool describe(Detail *detail, const hgeBodyInfo *given)
{
    *detail = (Detail){.info = *given, .thickness = FARTHEST, .approach = given->velocity};
    hgeBodyInfo *info = &detail->info;
    hgeRect bounds = {0};
    for (int i = 0; given->kind == HGE_BODY_CHARACTER && i <= given->more_count; i++)
        widen_rect(&bounds, hgeCollider_GetBounds(i ? &given->more[i - 1] : &given->collider));
    if (bounds.is_set) {
        info->collider =
            hgeCollider_Box(bounds.x1, bounds.y1, bounds.x2 - bounds.x1, bounds.y2 - bounds.y1);
        info->more_count = 0;
    }
    hgeCollider *more = info->more_count ? hge_alloc((size_t)info->more_count, sizeof *more) : NULL;
    info->more = more;
    if (info->more_count && !more)
        return false;
    float area = 0;
    for (int i = 0; i <= info->more_count; i++) {
        hgeCollider *part = i ? &more[i - 1] : &info->collider;
        *part = tidied(i ? &given->more[i - 1] : part, info->kind);
        area += hge_collider_area(part);
        detail->thickness = min_float(detail->thickness, thickness_of(part));
    }
    info->mass = clamp_float(info->mass > 0 ? info->mass : area / (32 * 32), 1e-4f, 1e9f);
    info->friction = info->friction == 0 ? 0.6f : clamp_float(info->friction, 0, 1e3f);
    info->bounce = clamp_float(info->bounce, 0, 1);
    info->drag = max_float(info->drag, 0);
    info->step_height = info->step_height == 0 ? 2 : info->step_height;
    info->one_way &= info->kind == HGE_BODY_SOLID;
    return true;
}

static bool make_free_slot(hgeWorld *world)
{
    int count = world->bodies.count, capacity = world->bodies.capacity;
    // With room for every slot among the free ones, removing a body cannot fail.
    if (!ARRAY_RESERVE(world->details, count + 1) || !ARRAY_RESERVE(world->free_slots, count + 1) ||
        !ARRAY_RESERVE(world->bodies, count + 1))
        return false;
    for (int i = 0; capacity != world->bodies.capacity && i < count; i++) {
        if (world->bodies.items[i].handle)
            hge_handle_slot(&handles, world->bodies.items[i].handle)->object =
                &world->bodies.items[i];
    }
    world->bodies.items[world->bodies.count++] = (Body){.world = world};
    world->details.items[world->details.count++] = (Detail){0};
    world->free_slots.items[world->free_slots.count++] = count;
    return true;
}

static bool can_turn(const Body *body)
{
    return body->kind != HGE_BODY_CHARACTER &&
           !(body->kind == HGE_BODY_RIGID && detail_of(body)->info.upright);
}

static void put(Body *body, hgeVector position, float angle)
{
    body->last_position = body->position = held_within(position, FARTHEST);
    angle = fabsf(angle) > 1000 ? fmodf(angle, TURN) : angle;
    body->last_angle = body->angle = body->kind == HGE_BODY_CHARACTER ? 0 : angle;
    hge_body_measure(body);
    hge_note_stray(body);
}

static void free_body(Body *body)
{
    hgeWorld *world = body->world;
    Detail *detail = detail_of(body);
    hge_rigid_remove(body);
    world->character_count -= body->kind == HGE_BODY_CHARACTER;
    world->object_count -= detail->object != NULL;
    hge_free((void *)detail->info.more);
    *detail = (Detail){0};
    hge_handle_remove(&handles, body->handle);
    body->handle = 0;
    world->free_slots.items[world->free_slots.count++] = slot_of(body);
}

hgeBody hgeWorld_Add(hgeWorld *world, const hgeBodyInfo *info)
{
    if (!world || !hge_require(info, "the body's info"))
        return 0;
    const char *fault = fault_in(info);
    if (fault) {
        hge_error("a body cannot be added: %s", fault);
        return 0;
    }
    if (!world->free_slots.count && !make_free_slot(world))
        return 0;
    Body *body = &world->bodies.items[world->free_slots.items[--world->free_slots.count]];
    *body = (Body){.world = world,
                   .layers = info->layers ? info->layers : 1,
                   .ignores = info->ignores,
                   .kind = (uint8_t)info->kind,
                   .strayed = body->strayed,
                   .velocity = held_within(info->velocity, FASTEST)};
    world->character_count += body->kind == HGE_BODY_CHARACTER;
    if (describe(detail_of(body), info))
        body->handle = hge_handle_add(&handles, body);
    if (body->handle) {
        body->spin = can_turn(body) ? clamp_float(info->spin, -FASTEST, FASTEST) : 0;
        put(body, info->position, info->angle);
    }
    if (!body->handle || !hge_rigid_add(body))
        free_body(body);
    return body->handle;
}

void hge_free_bodies(hgeWorld *world)
{
    for (int i = world->bodies.count - 1; i >= 0; i--) {
        if (world->bodies.items[i].handle)
            free_body(&world->bodies.items[i]);
    }
    if (!handles.used)
        hge_handle_table_free(&handles);
}

void hgeBody_Remove(hgeBody handle)
{
    Body *body = hge_body_find(handle);
    if (!body)
        return;
    hgeTileMap_ShowObject(body->world->map, detail_of(body)->object, false);
    free_body(body);
}

hgeBodyState hgeBody_Get(hgeBody handle)
{
    const Body *body = hge_body_find(handle);
    if (!body)
        return (hgeBodyState){0};
    const Detail *detail = detail_of(body);
    float back = 1 - body->world->share;
    return (hgeBodyState){.exists = true,
                          .kind = detail->info.kind,
                          .layers = body->layers,
                          .user = detail->info.user,
                          .position = body->position,
                          .velocity = body->velocity,
                          .angle = body->angle,
                          .spin = body->spin,
                          .mass = detail->info.mass,
                          .drawn = hgeVector_Lerp(body->position, body->last_position, back),
                          .drawn_angle = hgeLerp(body->angle, body->last_angle, back),
                          .bounds = rect_of(box_of(body)),
                          .hit_left = detail->hit_left,
                          .hit_right = detail->hit_right,
                          .hit_top = detail->hit_top,
                          .hit_bottom = detail->hit_bottom,
                          .ground = detail->ground};
}

// The body, if it may be given numbers with this sum.
static Body *to_change(hgeBody handle, double sum, const char *what)
{
    static bool told;
    if (isfinite(sum))
        return hge_body_find(handle);
    hge_error_once(&told, "a body's %s is not a finite number", what);
    return NULL;
}

void hgeBody_Place(hgeBody handle, float x, float y, float angle)
{
    Body *body = to_change(handle, (double)x + (double)y + (double)angle, "place");
    if (!body)
        return;
    put(body, (hgeVector){x, y}, angle);
    body->steps_aimed = body->steps_aimed != 0;
    detail_of(body)->ground = 0;
    hge_rigid_update(body);
    hge_move_object(body);
}

void hgeBody_MoveTo(hgeBody handle, float x, float y)
{
    Body *body = to_change(handle, (double)x + (double)y, "target");
    if (!body)
        return;
    detail_of(body)->target = held_within((hgeVector){x, y}, FARTHEST);
    body->steps_aimed = 2;
}

void hgeBody_SetVelocity(hgeBody handle, float x, float y)
{
    Body *body = to_change(handle, (double)x + (double)y, "velocity");
    if (!body)
        return;
    body->velocity = held_within((hgeVector){x, y}, FASTEST);
    body->steps_aimed = 0;
    if (body->kind == HGE_BODY_RIGID)
        hge_rigid_update(body);
}

void hgeBody_SetSpin(hgeBody handle, float spin)
{
    Body *body = to_change(handle, (double)spin, "spin");
    if (!body || !can_turn(body))
        return;
    body->spin = clamp_float(spin, -FASTEST, FASTEST);
    hge_rigid_update(body);
}

void hgeBody_Push(hgeBody handle, hgeVector impulse, hgeVector at)
{
    double sum = (double)impulse.x + (double)impulse.y + (double)at.x + (double)at.y;
    Body *body = to_change(handle, sum, "push");
    if (!body)
        return;
    float mass = detail_of(body)->info.mass;
    impulse = held_within(impulse, FASTEST * mass);
    if (body->kind == HGE_BODY_RIGID)
        hge_rigid_push(body, impulse, held_within(at, FARTHEST));
    else if (body->kind == HGE_BODY_CHARACTER)
        hgeBody_SetVelocity(handle, body->velocity.x + impulse.x / mass,
                            body->velocity.y + impulse.y / mass);
}

void hgeBody_SetLayers(hgeBody handle, uint32_t layers, uint32_t ignores)
{
    Body *body = hge_body_find(handle);
    if (!body)
        return;
    body->layers = layers ? layers : 1;
    body->ignores = ignores;
    hge_rigid_update(body);
}

void hgeBody_SetDropThrough(hgeBody handle, bool drop_through)
{
    const Body *body = hge_body_find(handle);
    if (body)
        detail_of(body)->drop_through = drop_through;
}
