// Finding what is near, or in the way.
#include "helpers/physics/world.h"

#include <math.h>

static bool belongs_in(const Body *body, int which)
{
    return body->handle && (which == ALL_BODIES || is_blocker(body));
}

bool hge_build_lookup(hgeWorld *world, int which)
{
    Lookup *lookup = &world->lookups[which];
    Index *index = &lookup->index;
    index->given.count = lookup->strays.count = 0;
    for (int i = 0; i < world->bodies.count; i++) {
        Body *body = &world->bodies.items[i];
        body->strayed &= (uint8_t) ~(1u << which);
        if (!belongs_in(body, which))
            continue;
        Box box = which == ALL_BODIES ? reach_of(body) : box_of(body);
        box.x2 += CONTACT_GAP;
        box.y2 += CONTACT_GAP;
        if (!ARRAY_PUSH(index->given, (Entry){box, body->layers, body->ignores, i, 0}))
            return lookup->is_built = false;
    }
    return lookup->is_built = hge_index_build(index);
}

// Strays are looked at one by one, until there are so many that a new index is cheaper.
void hge_note_stray(Body *body)
{
    int most = 16 + 4 * (int)sqrtf((float)body->world->bodies.count);
    for (int which = 0; which < LOOKUPS; which++) {
        Lookup *lookup = &body->world->lookups[which];
        if (!lookup->is_built || body->strayed >> which & 1 || !belongs_in(body, which))
            continue;
        body->strayed |= (uint8_t)(1u << which);
        lookup->is_built = lookup->strays.count < most && ARRAY_PUSH(lookup->strays, slot_of(body));
    }
}

typedef struct Visiting {
    hgeWorld *world;
    int which;
    void (*visit)(Body *body, void *user);
    void *user;
} Visiting;

static void visit_slot(int slot, void *user)
{
    const Visiting *visiting = user;
    Body *body = &visiting->world->bodies.items[slot];
    if (belongs_in(body, visiting->which) && !(body->strayed >> visiting->which & 1))
        visiting->visit(body, visiting->user);
}

void hge_visit_bodies(hgeWorld *world, int which, hgeRect area,
                      void (*visit)(Body *body, void *user), void *user)
{
    const Lookup *lookup = &world->lookups[which];
    if (!lookup->is_built && !hge_build_lookup(world, which))
        return;
    Box wanted = {area.x1, area.y1, area.x2, area.y2};
    hge_index_visit(&lookup->index, wanted, visit_slot, &(Visiting){world, which, visit, user});
    for (int i = 0; i < lookup->strays.count; i++) {
        Body *body = &world->bodies.items[lookup->strays.items[i]];
        Box box = box_of(body);
        if (belongs_in(body, which) && boxes_meet(&box, &wanted))
            visit(body, user);
    }
}

/* Bodies as a map's solids */

hgeMapSolid hge_body_as_solid(const Body *body)
{
    const Detail *detail = detail_of(body);
    const hgeMapObject *object = detail->object;
    return (hgeMapSolid){.layer = object ? object->layer : NULL,
                         .tile = object ? object->tile : NULL,
                         .object = object,
                         .one_way = detail->info.one_way,
                         .body = body->handle};
}

typedef struct Outlining {
    const Obstacles *obstacles;
    hgeMapSolidFunc visit;
    void *user;
} Outlining;

static void outline_blocker(Body *body, void *user)
{
    const Outlining *outlining = user;
    const Obstacles *asker = outlining->obstacles;
    if (body->handle == asker->except ||
        (asker->layers && !layers_meet(asker->layers, asker->ignores, body->layers, body->ignores)))
        return;
    hgeMapSolid solid = hge_body_as_solid(body);
    for (int i = 0; i < part_count(body); i++) {
        hgeCollider part = placed_part(body, i);
        hgeVector points[MOST_HULL_POINTS];
        int count = hge_collider_outline(&part, points);
        if (count > 1)
            outlining->visit(&solid, points, count, count > 2, outlining->user);
    }
}

void hge_visit_blockers(const Obstacles *obstacles, hgeRect area, hgeMapSolidFunc visit, void *user)
{
    hge_visit_bodies(obstacles->world, BLOCKERS, area, outline_blocker,
                     &(Outlining){obstacles, visit, user});
}

Obstacles hge_obstacles_for(const Body *body)
{
    return (Obstacles){meets_map(body) ? body->world->map : NULL,
                       body->world,
                       hge_visit_blockers,
                       body->layers,
                       body->ignores,
                       body->handle};
}

/* A map's solids as hulls */

static bool is_one_hull(const hgeVector *points, int count, bool closed)
{
    return closed && count <= MOST_HULL_POINTS && hge_is_convex(points, count);
}

// The edge that ends at a point.
static Hull edge_before(const hgeVector *points, int count, int end, hgeVector ends[2])
{
    ends[0] = points[(end + count - 1) % count];
    ends[1] = points[end];
    return (Hull){ends, 2, 0};
}

typedef struct Sounding {
    Hull hull;
    bool stands;
    hgeOverlap deepest;
} Sounding;

static void sound_outline(const hgeMapSolid *solid, const hgeVector *points, int count, bool closed,
                          void *user)
{
    Sounding *sounding = user;
    if (solid->one_way && !sounding->stands)
        return;
    bool whole = is_one_hull(points, count, closed);
    for (int i = !closed; i < (whole ? 1 : count); i++) {
        hgeVector ends[2];
        hgeOverlap overlap = hge_hull_overlap(
            sounding->hull, whole ? (Hull){points, count, 0} : edge_before(points, count, i, ends));
        bool counts = !solid->one_way || (faces_up(to_point(overlap.normal)) && overlap.depth < 1);
        if (counts && overlap.depth > sounding->deepest.depth)
            sounding->deepest = overlap;
    }
    hgeVector inner = sounding->hull.points[0];
    if (!whole && closed && !solid->one_way && sounding->deepest.depth < -CONTACT_GAP &&
        hge_encloses(points, count, to_point(inner)))
        sounding->deepest = (hgeOverlap){inner, {0, -1}, CONTACT_GAP};
}

hgeOverlap hge_overlap_map(const hgeTileMap *map, const hgeCollider *collider, bool stands)
{
    Sounding sounding = {hull_of(collider), stands, {.depth = -INFINITY}};
    hge_visit_obstacles(&(Obstacles){.map = map},
                        grown_rect(hgeCollider_GetBounds(collider), CONTACT_GAP), sound_outline,
                        &sounding);
    return sounding.deepest;
}

/* The game's questions */

typedef struct Question {
    hgeWorldFilter filter;
    Hull hull;
    hgeBody *found;
    int room, count;
    float nearest; // as a depth
    hgeVector movement;
    hgeWorldHit hit;
    bool hits;
} Question;

static bool passes(const hgeWorldFilter *filter, const Body *body)
{
    return body->handle != filter->except && (!filter->layers || body->layers & filter->layers) &&
           !(filter->ignore_one_way && detail_of(body)->info.one_way);
}

static float depth_in(Hull hull, const Body *body)
{
    float depth = -INFINITY;
    for (int i = 0; i < part_count(body); i++) {
        hgeCollider part = placed_part(body, i);
        depth = max_float(depth, hge_hull_overlap(hull, hull_of(&part)).depth);
    }
    return depth;
}

static void note_found(Body *body, void *user)
{
    Question *question = user;
    if (!passes(&question->filter, body) || depth_in(question->hull, body) <= 0)
        return;
    if (question->found && question->count < question->room)
        question->found[question->count] = body->handle;
    question->count++;
}

int hgeWorld_Find(hgeWorld *world, const hgeCollider *area, const hgeWorldFilter *filter,
                  hgeBody *found, int room)
{
    if (!world || !hge_collider_is_usable(area))
        return 0;
    Question question = {.hull = hull_of(area), .room = room};
    question.found = found;
    if (filter)
        question.filter = *filter;
    hge_visit_bodies(world, ALL_BODIES, hgeCollider_GetBounds(area), note_found, &question);
    return question.count;
}

static void note_nearer(Body *body, void *user)
{
    Question *question = user;
    float depth = passes(&question->filter, body) ? depth_in(question->hull, body) : -INFINITY;
    if (depth > question->nearest || (depth == question->nearest && !*question->found)) {
        question->nearest = depth;
        *question->found = body->handle;
    }
}

hgeBody hgeWorld_FindNearest(hgeWorld *world, hgeVector point, float reach,
                             const hgeWorldFilter *filter)
{
    hgeBody nearest = 0;
    if (!world || !isfinite(point.x + point.y) || !(reach >= 0))
        return 0;
    reach = min_float(reach, 10 * FARTHEST);
    Question question = {.hull = {&point, 1, 0}, .found = &nearest};
    if (filter)
        question.filter = *filter;
    // Outwards in rings, so that a long reach in a crowd looks at few.
    for (float ring = 0; !nearest && (ring == 0 || ring < reach);) {
        ring = min_float(ring * 4 + 64, max_float(reach, 1e-6f));
        question.nearest = -ring;
        hge_visit_bodies(world, ALL_BODIES,
                         grown_rect(hgeRect_Make(point.x, point.y, point.x, point.y), ring),
                         note_nearer, &question);
    }
    return nearest;
}

static void note_hit(Question *question, const hgeMapSolid *solid, hgeHit hit)
{
    if (solid->one_way && (hit.inside || !faces_up(to_point(hit.normal))))
        return;
    if (!question->hits || hit.share < question->hit.share || hit.inside > question->hit.inside)
        question->hit = (hgeWorldHit){*solid, hit.point, hit.normal, hit.share, hit.inside};
    question->hits = true;
}

static void sweep_body(Body *body, void *user)
{
    Question *question = user;
    if (!passes(&question->filter, body) ||
        (body->kind == HGE_BODY_SENSOR && !question->filter.layers))
        return;
    hgeMapSolid solid = hge_body_as_solid(body);
    for (int i = 0; i < part_count(body); i++) {
        hgeCollider part = placed_part(body, i);
        hgeHit hit;
        if (hge_hull_sweep(question->hull, question->movement, hull_of(&part), &hit))
            note_hit(question, &solid, hit);
    }
}

static void sweep_outline(const hgeMapSolid *solid, const hgeVector *points, int count, bool closed,
                          void *user)
{
    Question *question = user;
    if (solid->one_way && question->filter.ignore_one_way)
        return;
    bool whole = is_one_hull(points, count, closed), was_near = false;
    for (int i = !closed; i < (whole ? 1 : count); i++) {
        hgeVector ends[2];
        Hull still = whole ? (Hull){points, count, 0} : edge_before(points, count, i, ends);
        hgeHit hit;
        if (hge_hull_sweep(question->hull, question->movement, still, &hit))
            note_hit(question, solid, hit);
        was_near |= !whole && hge_hull_overlap(question->hull, still).depth > -CONTACT_GAP;
    }
    hgeVector inner = question->hull.points[0];
    if (!whole && closed && !was_near && hge_encloses(points, count, to_point(inner)))
        note_hit(question, solid, (hgeHit){inner, {0, -1}, 0, true});
}

static bool cast(hgeWorld *world, const hgeCollider *collider, Question *question)
{
    enum {
        PIECE = 128, // of the way, looked at in turn so that a long one visits little
        MOST_PIECES = 256
    };
    hgeVector way = question->movement;
    if (!world || !hge_collider_is_usable(collider) || !isfinite(way.x + way.y))
        return false;
    question->hull = hull_of(collider);
    Obstacles ground = {0};
    if (!question->filter.layers || question->filter.layers & HGE_MAP_LAYER)
        ground.map = world->map;
    if (collider->count == 1 && collider->radius == 0) {
        hgeVector from = collider->points[0];
        hgeMapRayOptions options = {question->filter.ignore_one_way, true};
        hgeMapHit hit;
        if (hge_cast_ray(&ground, from, hgeVector_Add(from, way), options, &hit))
            note_hit(question, &hit.solid, (hgeHit){hit.point, hit.normal, hit.share, hit.inside});
        ground.map = NULL;
    }
    hgeRect bounds = grown_rect(hgeCollider_GetBounds(collider), CONTACT_GAP);
    int pieces = (int)clamp_float(hgeVector_Length(way) / PIECE + 1, 1, MOST_PIECES);
    for (int i = 0; i < pieces && question->hit.share * (float)pieces >= (float)i; i++) {
        hgeRect area = {0};
        for (int end = i; end <= i + 1; end++) {
            float share = (float)end / (float)pieces;
            widen_rect(&area, moved_rect(bounds, way.x * share, way.y * share));
        }
        hge_visit_obstacles(&ground, area, sweep_outline, question);
        hge_visit_bodies(world, ALL_BODIES, area, sweep_body, question);
    }
    return question->hits;
}

bool hgeWorld_Sweep(hgeWorld *world, const hgeCollider *collider, float dx, float dy,
                    const hgeWorldFilter *filter, hgeWorldHit *hit)
{
    Question question = {.movement = {dx, dy}, .hit.share = 1};
    if (filter)
        question.filter = *filter;
    bool hits = cast(world, collider, &question);
    if (hit)
        *hit = question.hit;
    return hits;
}

bool hgeWorld_CastRay(hgeWorld *world, hgeVector from, hgeVector to, const hgeWorldFilter *filter,
                      hgeWorldHit *hit)
{
    hgeCollider point = hgeCollider_Circle(from.x, from.y, 0);
    bool hits = hgeWorld_Sweep(world, &point, to.x - from.x, to.y - from.y, filter, hit);
    if (hit && !hits)
        hit->point = to;
    return hits;
}
