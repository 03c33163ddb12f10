// The rules of one level. They know nothing of pictures, sounds or buttons: they take orders, and
// list what happened. A world is a plain value, which borrows its map.
#pragma once

#include <hge/helpers.h>
#include <hge/hge.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TURN 6.2831853f
#define STEP (1.0f / 60)

enum {
    MAX_THINGS = 192,
    FULL_HEALTH = 5,
    FULL_LANTERN = 3, // embers
    GLOOM_HEALTH = 18
};

typedef enum Kind {
    GONE,
    HERO,
    SHADE,
    WATCHER,
    GLOOM,
    EMBER,
    ORB,
    BRAZIER,
    FIRE, // a brazier that burns from the start
    PILLAR,
    POT,
    CRYSTAL,
    SPIKES,
    GEM,
    HEART,
    GATE,
    HINT,
    TORCH,
    MOONLIGHT,
    SHIMMER,
    HEAT,
    KIND_COUNT
} Kind;

typedef struct Thing {
    Kind kind;
    const char *name;
    hgeVector at, before; // where it stands now, and a step ago
    hgeVector speed;
    int health;
    float timer; // how long it has been at what it is doing
    float dazed; // seconds left since it was hit
    bool active; // burning, open or awake
} Thing;

typedef enum Happening {
    THREW,
    DASHED,
    EMBER_FLEW,
    EMBER_BURST,
    STRUCK,
    WAS_HURT,
    BANISHED,
    ORB_CAST,
    SHATTERED,
    KINDLED,
    PICKED_UP,
    OPENED,
    HAPPENING_COUNT
} Happening;

typedef struct Event {
    Happening what;
    hgeVector where;
} Event;

typedef enum Outcome {
    PLAYING,
    ESCAPED,
    FALLEN
} Outcome;

typedef struct World {
    const hgeTileMap *map;
    const hgeMapLayer *ground;
    Thing things[MAX_THINGS]; // the hero is the first
    int count;
    hgeVector facing;
    float embers, since_dash;
    int gems;
    float time;
    Outcome outcome;
    float since_outcome;
    Event events[32]; // of the last step
    int event_count;
} World;

typedef struct Orders {
    hgeVector way;
    bool throw, dash;
} Orders;

// world.c

// Places the things that the map's objects stand for.
void world_start(World *world, const hgeTileMap *map);
void world_step(World *world, Orders orders);

// NULL if the world is full.
Thing *world_add(World *world, Kind kind, hgeVector at);
void world_tell(World *world, Happening what, hgeVector where);
void world_end(World *world, Outcome outcome);

// The first of a kind, or NULL.
const Thing *world_find(const World *world, Kind kind);
int world_count_braziers(const World *world, bool burning);

// Whether the tile there is of a class: "wall" or "pit".
bool world_has(const World *world, const char *class, hgeVector at);
bool world_is_clear(const World *world, hgeVector from, hgeVector to);

float thing_radius(const Thing *thing);
bool thing_is_obstacle(const Thing *thing);
bool thing_is_creature(const Thing *thing);
bool things_touch(const Thing *a, const Thing *b);

// Of length 1.
hgeVector way_to(hgeVector from, hgeVector to);

// hero.c

void hero_step(World *world, Orders orders);
void hero_hurt(World *world, const Thing *by);
bool hero_is_dashing(const World *world);
void ember_step(World *world, Thing *ember);

// dangers.c

void shade_step(World *world, Thing *shade);
void watcher_step(World *world, Thing *watcher);
void gloom_step(World *world, Thing *gloom);
void orb_step(World *world, Thing *orb);
void spikes_step(World *world, Thing *spikes);
void creature_strike(World *world, Thing *creature, const Thing *ember);

// From 0 (down) to 2 (up).
int spikes_height(const World *world, const Thing *spikes);
