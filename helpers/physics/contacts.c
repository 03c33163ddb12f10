// What touches what. The contacts are kept in the order of their slots, so one pass over this
// step's and the last one's tells which have begun and ended.
#include "helpers/physics/world.h"

#include <math.h>

static hgeOverlap overlap_circles(const Body *a, const Body *b)
{
    Box one = box_of(a), other = box_of(b);
    float radius = (b->extent.x2 - b->extent.x1) / 2;
    hgeVector centre = {(other.x1 + other.x2) / 2, (other.y1 + other.y2) / 2};
    hgeVector apart = {(one.x1 + one.x2) / 2 - centre.x, (one.y1 + one.y2) / 2 - centre.y};
    float distance = sqrtf(apart.x * apart.x + apart.y * apart.y);
    float depth = (a->extent.x2 - a->extent.x1) / 2 + radius - distance;
    hgeVector normal =
        distance > 1e-6f ? (hgeVector){apart.x / distance, apart.y / distance} : (hgeVector){0, -1};
    radius -= depth / 2;
    return (hgeOverlap){
        {centre.x + normal.x * radius, centre.y + normal.y * radius}, normal, depth};
}

static hgeOverlap overlap_boxes(Box a, Box b)
{
    float left = a.x2 - b.x1, right = b.x2 - a.x1, up = a.y2 - b.y1, down = b.y2 - a.y1;
    float across = min_float(left, right), upright = min_float(up, down);
    return (hgeOverlap){{(max_float(a.x1, b.x1) + min_float(a.x2, b.x2)) / 2,
                         (max_float(a.y1, b.y1) + min_float(a.y2, b.y2)) / 2},
                        across < upright ? (hgeVector){left < right ? -1 : 1, 0}
                                         : (hgeVector){0, up < down ? -1 : 1},
                        min_float(across, upright)};
}

// `b` is NULL for the map.
static hgeOverlap overlap_of(const Body *a, const Body *b)
{
    if (b && a->form == b->form && a->form != FORM_OTHER)
        return a->form == FORM_CIRCLE ? overlap_circles(a, b) : overlap_boxes(box_of(a), box_of(b));
    hgeOverlap deepest = {.depth = -INFINITY};
    for (int i = 0; i < part_count(a); i++) {
        hgeCollider part = placed_part(a, i);
        for (int n = 0; n < (b ? part_count(b) : 1); n++) {
            hgeCollider other = b ? placed_part(b, n) : part;
            hgeOverlap overlap =
                b ? hge_hull_overlap(hull_of(&part), hull_of(&other))
                  : hge_overlap_map(a->world->map, &part, a->kind != HGE_BODY_SENSOR);
            deepest = overlap.depth > deepest.depth ? overlap : deepest;
        }
    }
    return deepest;
}

// One pass of a counting sort. MAP_SLOT comes first.
static void sort_pairs_by(hgeWorld *world, const Pairs *from, Pairs *to, bool second)
{
    int *places = world->pair_places.items + 1;
    memset(places - 1, 0, ((size_t)world->bodies.count + 1) * sizeof *places);
    for (int i = 0; i < from->count; i++)
        places[second ? from->items[i].b : from->items[i].a]++;
    for (int slot = MAP_SLOT, sum = 0; slot < world->bodies.count; slot++) {
        sum += places[slot];
        places[slot] = sum - places[slot];
    }
    for (int i = 0; i < from->count; i++)
        to->items[places[second ? from->items[i].b : from->items[i].a]++] = from->items[i];
    to->count = from->count;
}

static int compare_pairs(Pair one, Pair other)
{
    return one.a != other.a ? one.a - other.a : one.b - other.b;
}

// Chipmunk's bumps are few, and are sorted in place.
static void sort_bumps(hgeWorld *world)
{
    Bump *bumps = world->bumps.items;
    for (int gap = world->bumps.count / 2; gap; gap /= 2) {
        for (int i = gap; i < world->bumps.count; i++) {
            Bump bump = bumps[i];
            int at = i;
            for (; at >= gap && compare_pairs(bumps[at - gap].slots, bump.slots) > 0; at -= gap)
                bumps[at] = bumps[at - gap];
            bumps[at] = bump;
        }
    }
}

static void note_solid(const hgeMapSolid *solid, const hgeVector *points, int count, bool closed,
                       void *found)
{
    (void)solid, (void)points, (void)count, (void)closed;
    *(bool *)found = true;
}

// A body in the open need not look at the map again until it leaves the place that was clear.
static bool is_near_map(const Body *body)
{
    const float margin = 32;
    hgeWorld *world = body->world;
    while (world->clearings.count <= slot_of(body)) {
        if (!ARRAY_PUSH(world->clearings, (Box){0}))
            return true;
    }
    Box box = reach_of(body), *clear = &world->clearings.items[slot_of(body)];
    if (box.x1 > clear->x1 && box.y1 > clear->y1 && box.x2 < clear->x2 && box.y2 < clear->y2)
        return false;
    bool found = false;
    hgeRect around = grown_rect(rect_of(box), margin);
    hge_visit_obstacles(&(Obstacles){.map = world->map}, grown_rect(around, 1), note_solid, &found);
    *clear = found ? (Box){0} : (Box){around.x1, around.y1, around.x2, around.y2};
    return found;
}

static bool find_pairs(hgeWorld *world)
{
    Pairs *pairs = &world->pairs;
    pairs->count = 0;
    if (!hge_build_lookup(world, ALL_BODIES) ||
        !hge_index_find_pairs(&world->lookups[ALL_BODIES].index, pairs) ||
        !ARRAY_RESERVE(*pairs, pairs->count + world->bodies.count + world->bumps.count) ||
        !ARRAY_RESERVE(world->sorted_pairs, pairs->capacity) ||
        !ARRAY_RESERVE(world->pair_places, world->bodies.count + 1))
        return false;
    for (int i = 0; world->map && i < world->bodies.count; i++) {
        const Body *body = &world->bodies.items[i];
        if (body->handle && body->kind != HGE_BODY_SOLID && meets_map(body) && is_near_map(body))
            pairs->items[pairs->count++] = (Pair){i, MAP_SLOT};
    }
    for (int i = 0; i < world->bumps.count; i++)
        pairs->items[pairs->count++] = world->bumps.items[i].slots;
    sort_pairs_by(world, pairs, &world->sorted_pairs, true);
    sort_pairs_by(world, &world->sorted_pairs, pairs, false);
    sort_bumps(world);
    return true;
}

static hgeContact contact_between(const Body *a, const Body *b, hgeOverlap overlap)
{
    return (hgeContact){
        HGE_CONTACT_STAY, a->handle, b ? b->handle : 0, a->layers, b ? b->layers : HGE_MAP_LAYER,
        overlap,          0};
}

void hge_report_crush(const Body *victim, const Body *solid, hgeOverlap overlap)
{
    Event event = {.contact = contact_between(victim, solid, overlap)};
    event.contact.type = HGE_CONTACT_CRUSH;
    (void)ARRAY_PUSH(victim->world->events, event);
}

// A rigid body that a solid has sunk far into had nowhere to go.
static void note_crush(const Body *victim, const Body *solid, hgeOverlap overlap)
{
    if (victim->kind == HGE_BODY_RIGID && solid->kind == HGE_BODY_SOLID &&
        !detail_of(solid)->info.one_way &&
        overlap.depth > max_float(detail_of(victim)->thickness / 4, 1))
        hge_report_crush(victim, solid, overlap);
}

static void jostle(const Body *a, const Body *b, hgeOverlap overlap, float delta)
{
    const float rate = 8; // of the overlap, a second
    Detail *one = detail_of(a), *other = detail_of(b);
    if (!one->info.jostles || !other->info.jostles || overlap.depth <= 0)
        return;
    // Where their middles meet, the slots give each pair a way of its own.
    hgeVector apart = hgeVector_Subtract(a->position, b->position);
    if (apart.x == 0 && apart.y == 0)
        apart = (hgeVector){(float)(slot_of(a) % 7) - 3.5f, (float)(slot_of(b) % 5) - 2.5f};
    hgeVector push =
        hgeVector_Scale(hgeVector_Normalize(apart), overlap.depth * min_float(rate * delta, 0.5f));
    one->jostle = hgeVector_Add(one->jostle, push);
    other->jostle = hgeVector_Subtract(other->jostle, push);
}

static void react(const Body *a, const Body *b, hgeOverlap overlap, bool is_new, float delta)
{
    if (a->kind == HGE_BODY_CHARACTER && b->kind == HGE_BODY_CHARACTER)
        jostle(a, b, overlap, delta);
    if (is_new)
        return;
    note_crush(a, b, overlap);
    overlap.normal = hgeVector_Scale(overlap.normal, -1);
    note_crush(b, a, overlap);
}

static hgeVector approach_of(const Body *body)
{
    if (!body)
        return (hgeVector){0};
    return body->kind == HGE_BODY_CHARACTER || body->kind == HGE_BODY_RIGID
               ? detail_of(body)->approach
               : body->velocity;
}

static void tell(hgeWorld *world, const Contact *contact, hgeContactType type, float earliness)
{
    Event event = {contact->public, world->contacts.count, earliness};
    event.contact.type = type;
    if (!contact->untold)
        (void)ARRAY_PUSH(world->events, event);
}

// Ends the old contacts that come before this one, from `*next` on. Gives its own, if it has one.
static const Contact *catch_up(hgeWorld *world, const Contact *contact, int *next)
{
    while (*next < world->old_contacts.count) {
        const Contact *old = &world->old_contacts.items[*next];
        int order = contact ? compare_pairs(old->slots, contact->slots) : -1;
        if (order > 0)
            break;
        ++*next;
        if (order == 0 && old->public.a == contact->public.a && old->public.b == contact->public.b)
            return old;
        tell(world, old, HGE_CONTACT_END, 0);
    }
    return NULL;
}

// Looks among the old contacts from `next` on.
static bool touched_before(const hgeWorld *world, const Contact *contact, int next)
{
    const Contact *olds = world->old_contacts.items;
    for (int end = world->old_contacts.count; next < end;) {
        const int middle = next + (end - next) / 2;
        const int order = compare_pairs(olds[middle].slots, contact->slots);
        if (order == 0)
            return olds[middle].public.a == contact->public.a &&
                   olds[middle].public.b == contact->public.b;
        if (order < 0)
            next = middle + 1;
        else
            end = middle;
    }
    return false;
}

static const Bump *bump_of(const hgeWorld *world, Pair pair, int *next)
{
    for (; *next < world->bumps.count; ++*next) {
        int order = compare_pairs(world->bumps.items[*next].slots, pair);
        if (order >= 0)
            return order == 0 ? &world->bumps.items[*next] : NULL;
    }
    return NULL;
}

static void prefetch(const Body *body)
{
    __builtin_prefetch(&body->handle);
    __builtin_prefetch(&body->extent.y2);
}

void hge_find_contacts(hgeWorld *world, float delta)
{
    const Body *bodies = world->bodies.items;
    if (!bodies || !find_pairs(world) || !ARRAY_RESERVE(world->old_contacts, world->pairs.count))
        return;
    Contacts room = world->old_contacts;
    world->old_contacts = world->contacts;
    world->contacts = room;
    world->contacts.count = 0;
    const Pair *pairs = world->pairs.items;
    int next_old = 0, next_bump = 0;
    bool has_passes = false;
    for (int i = 0, count = world->pairs.count; i < count; i++) {
        const Pair ahead = pairs[min_int(i + 12, count - 1)];
        prefetch(&bodies[ahead.a]);
        prefetch(&bodies[max_int(ahead.b, 0)]);
        const Body *a = &bodies[pairs[i].a];
        const Body *b = pairs[i].b == MAP_SLOT ? NULL : &bodies[pairs[i].b];
        if ((i && compare_pairs(pairs[i - 1], pairs[i]) == 0) ||
            (b && a->kind == HGE_BODY_SOLID && b->kind == HGE_BODY_SOLID))
            continue;
        bool senses = a->kind == HGE_BODY_SENSOR || (b && b->kind == HGE_BODY_SENSOR);
        hgeOverlap overlap = overlap_of(a, b);
        float earliness = 0;
        if (senses && overlap.depth <= 0) {
            // A body that starts inside another is leaving it, unless that has not been told yet.
            hgeHit hit;
            if (delta == 0 || !hge_find_pass(a, b, &hit) ||
                (hit.inside &&
                 touched_before(world, &(Contact){pairs[i], false, contact_between(a, b, overlap)},
                                next_old)))
                continue;
            overlap = (hgeOverlap){hit.point, hit.normal, 0};
            earliness = 1 - hit.share;
        } else if (overlap.depth <= -CONTACT_GAP) {
            const Bump *bump = bump_of(world, pairs[i], &next_bump);
            if (!bump)
                continue;
            overlap = bump->overlap;
        }
        Contact contact = {pairs[i], false, contact_between(a, b, overlap)};
        const Contact *old = catch_up(world, &contact, &next_old);
        if (old) {
            contact.untold = old->untold;
            contact.public.speed = old->public.speed;
        } else {
            hgeVector closing = hgeVector_Subtract(approach_of(b), approach_of(a));
            contact.public.speed = max_float(hgeVector_Dot(closing, overlap.normal), 0);
            hgeHit hit;
            if (senses && overlap.depth > 0 && delta > 0 && hge_find_pass(a, b, &hit))
                earliness = 1 - hit.share;
            has_passes |= earliness > 0;
            tell(world, &contact, HGE_CONTACT_BEGIN, earliness);
        }
        if (b && !senses)
            react(a, b, overlap, !old, delta);
        world->contacts.items[world->contacts.count++] = contact;
    }
    catch_up(world, NULL, &next_old);
    if (has_passes)
        hge_order_events(world);
}

bool hgeWorld_NextEvent(hgeWorld *world, hgeContact *contact)
{
    while (world && contact && world->next_event < world->events.count) {
        const Event *event = &world->events.items[world->next_event++];
        *contact = event->contact;
        if (contact->type == HGE_CONTACT_END ||
            (hge_body_find(contact->a) && (!contact->b || hge_body_find(contact->b))))
            return true;
        if (contact->type == HGE_CONTACT_BEGIN)
            world->contacts.items[event->place].untold = true;
    }
    return false;
}

const hgeContact *hgeWorld_GetContact(const hgeWorld *world, int index)
{
    return world && index >= 0 && index < world->contacts.count
               ? &world->contacts.items[index].public
               : NULL;
}

bool hgeContact_Match(hgeContact *contact, uint32_t a_layers, uint32_t b_layers)
{
    if (!contact)
        return false;
    const hgeContact was = *contact;
    if (was.a_layers & a_layers && was.b_layers & b_layers)
        return true;
    if (!(was.b_layers & a_layers && was.a_layers & b_layers) || was.type == HGE_CONTACT_CRUSH)
        return false;
    contact->a = was.b;
    contact->b = was.a;
    contact->a_layers = was.b_layers;
    contact->b_layers = was.a_layers;
    contact->overlap.normal = hgeVector_Scale(was.overlap.normal, -1);
    return true;
}
