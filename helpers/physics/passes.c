// What a fast body meets on its way, between where one step leaves it and the next.
#include "helpers/physics/world.h"

static hgeCollider part_at_start(const Body *body, int part)
{
    const hgeVector turn =
        body->angle == body->last_angle ? detail_of(body)->turn : turn_of(body->last_angle);
    return placed_collider(own_part(body, part), body->last_position, turn);
}

static bool sweep_map(const Body *body, const hgeCollider *part, hgeVector movement, hgeHit *hit)
{
    const hgeWorldFilter filter = {
        .layers = HGE_MAP_LAYER, .except = body->handle, .ignore_one_way = true};
    hgeWorldHit found;
    if (!hgeWorld_Sweep(body->world, part, movement.x, movement.y, &filter, &found))
        return false;
    *hit = (hgeHit){found.point, found.normal, found.share, found.inside};
    return true;
}

bool hge_sweep_bodies(const Body *a, const Body *b, hgeVector movement, hgeHit *first)
{
    bool hits = false;
    for (int i = 0; i < part_count(a); i++) {
        const hgeCollider part = part_at_start(a, i);
        for (int n = 0; n < (b ? part_count(b) : 1); n++) {
            const hgeCollider other = b ? part_at_start(b, n) : part;
            hgeHit hit;
            if (!(b ? hge_hull_sweep(hull_of(&part), movement, hull_of(&other), &hit)
                    : sweep_map(a, &part, movement, &hit)))
                continue;
            if (!hits || hit.share < first->share || hit.inside)
                *first = hit;
            hits = true;
        }
    }
    return hits;
}

bool hge_find_pass(const Body *a, const Body *b, hgeHit *hit)
{
    if (!is_fast(a) && !(b && is_fast(b)))
        return false;
    const hgeVector others = b ? travel_of(b) : (hgeVector){0};
    if (!hge_sweep_bodies(a, b, hgeVector_Subtract(travel_of(a), others), hit))
        return false;
    hit->point = hgeVector_Add(hit->point, hgeVector_Scale(others, hit->share));
    return true;
}

void hge_order_events(hgeWorld *world)
{
    const int count = world->events.count;
    if (!ARRAY_RESERVE(world->event_order, 2 * world->events.capacity) ||
        !ARRAY_RESERVE(world->unordered_events, world->events.capacity))
        return;
    Event *events = world->events.items, *unordered = world->unordered_events.items;
    for (int i = 0; i < count; i++) {
        unordered[i] = events[i];
        world->event_order.items[i] = (SortItem){sort_key_of(-events[i].earliness), i};
    }
    const SortItem *order = hge_sort_items(world->event_order.items, count);
    for (int i = 0; i < count; i++)
        events[i] = unordered[order[i].index];
}

typedef struct Rush {
    const Body *body;
    float delta, substeps;
} Rush;

// Chipmunk pushes two bodies apart the right way only if their middles have not passed each other.
static void note_substeps(Body *other, void *user)
{
    Rush *rush = user;
    const Body *body = rush->body;
    if (other == body || (other->kind != HGE_BODY_RIGID && other->kind != HGE_BODY_CHARACTER) ||
        !layers_meet(body->layers, body->ignores, other->layers, other->ignores))
        return;
    // To Chipmunk, a character stands still.
    const hgeVector others = other->kind == HGE_BODY_RIGID ? other->velocity : (hgeVector){0};
    const hgeVector movement =
        hgeVector_Scale(hgeVector_Subtract(body->velocity, others), rush->delta);
    const float needed =
        hgeVector_Length(movement) * 2 / (detail_of(body)->thickness + detail_of(other)->thickness);
    hgeHit hit;
    if (needed > rush->substeps && hge_sweep_bodies(body, other, movement, &hit) &&
        hgeVector_Dot(hit.normal, movement) < 0)
        rush->substeps = needed;
}

int hge_count_substeps(hgeWorld *world, float delta, int least)
{
    Rush rush = {.delta = delta, .substeps = (float)least};
    for (int i = 0; i < world->bodies.count; i++) {
        const Body *body = rush.body = &world->bodies.items[i];
        if (!body->handle || body->kind != HGE_BODY_RIGID)
            continue;
        // The faster of two makes at least half of their closing speed, and looks for the other.
        const float travel = hgeVector_Length(body->velocity) * delta;
        if (travel > (float)least * detail_of(body)->thickness / 4)
            hge_visit_bodies(world, ALL_BODIES, grown_rect(rect_of(box_of(body)), 2 * travel),
                             note_substeps, &rush);
    }
    world->lookups[ALL_BODIES].is_built = false;
    return (int)ceilf(min_float(rush.substeps, MOST_SUBSTEPS));
}
