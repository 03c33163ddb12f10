#include "world.h"

#include <string.h>

typedef struct Traits {
    const char *class; // of its objects in Tiled
    float radius;
    int health;
    bool is_obstacle;
    void (*step)(World *world, Thing *thing);
} Traits;

static void pickup_step(World *world, Thing *pickup)
{
    Thing *hero = &world->things[0];
    if (pickup->timer < 0.4f || (pickup->kind == HEART && hero->health == FULL_HEALTH))
        return;
    if (hgeVector_Distance(pickup->at, hero->at) < 28)
        pickup->at = hgeVector_Lerp(pickup->at, hero->at, 0.15f);
    if (!things_touch(pickup, hero))
        return;
    world->gems += pickup->kind == GEM;
    hero->health += pickup->kind == HEART;
    world_tell(world, PICKED_UP, pickup->at);
    pickup->kind = GONE;
}

static void gate_step(World *world, Thing *gate)
{
    if (!gate->active && world_count_braziers(world, false) == 0) {
        gate->active = true;
        gate->timer = 0;
        world_tell(world, OPENED, gate->at);
    }
    if (gate->active && things_touch(gate, &world->things[0]))
        world_end(world, ESCAPED);
}

static const Traits traits[KIND_COUNT] = {
    [HERO] = {"hero", 4, FULL_HEALTH, false, NULL},
    [SHADE] = {"shade", 6, 2, false, shade_step},
    [WATCHER] = {"watcher", 6, 3, true, watcher_step},
    [GLOOM] = {"gloom", 16, GLOOM_HEALTH, false, gloom_step},
    [EMBER] = {NULL, 3, 0, false, ember_step},
    [ORB] = {NULL, 2, 0, false, orb_step},
    [BRAZIER] = {"brazier", 6, 0, true, NULL},
    [FIRE] = {"fire", 6, 0, true, NULL},
    [PILLAR] = {"pillar", 7, 0, true, NULL},
    [POT] = {"pot", 5, 0, true, NULL},
    [CRYSTAL] = {"crystal", 6, 0, true, NULL},
    [SPIKES] = {"spikes", 5, 0, false, spikes_step},
    [GEM] = {"gem", 4, 0, false, pickup_step},
    [HEART] = {"heart", 4, 0, false, pickup_step},
    [GATE] = {"gate", 9, 0, false, gate_step},
    [HINT] = {"hint", 44, 0, false, NULL},
    [TORCH] = {"torch", 0, 0, false, NULL},
    [MOONLIGHT] = {"moonlight", 0, 0, false, NULL},
    [SHIMMER] = {"shimmer", 0, 0, false, NULL},
    [HEAT] = {"heat", 0, 0, false, NULL},
};

float thing_radius(const Thing *thing)
{
    return traits[thing->kind].radius;
}

bool thing_is_obstacle(const Thing *thing)
{
    return traits[thing->kind].is_obstacle;
}

bool thing_is_creature(const Thing *thing)
{
    return thing->kind == SHADE || thing->kind == WATCHER || thing->kind == GLOOM;
}

bool things_touch(const Thing *a, const Thing *b)
{
    return hgeVector_Distance(a->at, b->at) < thing_radius(a) + thing_radius(b);
}

hgeVector way_to(hgeVector from, hgeVector to)
{
    return hgeVector_Normalize(hgeVector_Subtract(to, from));
}

static Thing make_thing(Kind kind, hgeVector at)
{
    return (Thing){.kind = kind,
                   .at = at,
                   .before = at,
                   .health = traits[kind].health,
                   .active = kind == FIRE};
}

Thing *world_add(World *world, Kind kind, hgeVector at)
{
    int slot = kind == HERO ? 0 : 1;
    while (slot && slot < world->count && world->things[slot].kind != GONE)
        slot++;
    if (slot == MAX_THINGS)
        return NULL;
    world->count += slot == world->count;
    world->things[slot] = make_thing(kind, at);
    return &world->things[slot];
}

static Kind kind_of(const hgeMapObject *object)
{
    for (Kind kind = HERO; kind < KIND_COUNT; kind++) {
        if (traits[kind].class && strcmp(traits[kind].class, object->type) == 0)
            return kind;
    }
    hgeSystem_Log("object %d of the map has the unknown class '%s'", object->id, object->type);
    return GONE;
}

void world_start(World *world, const hgeTileMap *map)
{
    *world = (World){.map = map,
                     .ground = hgeTileMap_FindLayer(map, "ground"),
                     .facing = {0, 1},
                     .embers = FULL_LANTERN,
                     .since_dash = 1};
    world_add(world, HERO, (hgeVector){0, 0});
    const hgeMapObject *object;
    for (int i = 0; (object = hgeTileMap_GetObject(map, i)); i++) {
        Thing *thing = world_add(world, kind_of(object), (hgeVector){object->x, object->y});
        if (thing)
            thing->name = object->name;
    }
}

void world_step(World *world, Orders orders)
{
    world->event_count = 0;
    world->time += STEP;
    for (Thing *thing = world->things; thing < world->things + world->count; thing++) {
        thing->before = thing->at;
        thing->timer += STEP;
        thing->dazed = hgeApproach(thing->dazed, 0, STEP);
    }
    if (world->outcome != PLAYING) {
        world->since_outcome += STEP;
        return;
    }
    hero_step(world, orders);
    for (Thing *thing = world->things; thing < world->things + world->count; thing++) {
        if (traits[thing->kind].step)
            traits[thing->kind].step(world, thing);
    }
}

void world_tell(World *world, Happening what, hgeVector where)
{
    if (world->event_count < COUNT(world->events))
        world->events[world->event_count++] = (Event){what, where};
}

void world_end(World *world, Outcome outcome)
{
    if (world->outcome == PLAYING)
        world->outcome = outcome;
}

const Thing *world_find(const World *world, Kind kind)
{
    for (int i = 0; i < world->count; i++) {
        if (world->things[i].kind == kind)
            return &world->things[i];
    }
    return NULL;
}

int world_count_braziers(const World *world, bool burning)
{
    int count = 0;
    for (int i = 0; i < world->count; i++)
        count += world->things[i].kind == BRAZIER && world->things[i].active == burning;
    return count;
}

bool world_has(const World *world, const char *class, hgeVector at)
{
    const hgeMapTile *tile = hgeTileMap_GetTileAt(world->map, world->ground, at.x, at.y);
    return strcmp(tile ? tile->type : "wall", class) == 0; // under a roof there is no ground
}

bool world_is_clear(const World *world, hgeVector from, hgeVector to)
{
    int strides = (int)(hgeVector_Distance(from, to) / 6);
    for (int i = 1; i < strides; i++) {
        if (world_has(world, "wall", hgeVector_Lerp(from, to, (float)i / (float)strides)))
            return false;
    }
    return true;
}
