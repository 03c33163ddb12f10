// The rules of Moth Hollow. They draw and play nothing, and only report what happens.
#pragma once

#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    FULL_HEALTH = 100,
    MOST_THINGS = 128,
    MOST_MOTHS = 400,
    MOST_SPARKS = 16
};

// The layers of the world.
enum {
    HERO = 1,
    MOTH = 2,
    SPARK = 4,
    CRATE = 8,
    LIFT = 16,
    NEST = 32,
    GEM = 64,
    LANTERN = 128,
    ZONE = 256
};

typedef struct Controls {
    float run;
    bool jump, jump_held, shoot, drop;
} Controls;

// An object of the map that has a body.
typedef struct Thing {
    const hgeMapObject *object;
    hgeBody body;
    hgeVector target;  // of a lift
    int health, moths; // of a nest, and how many moths it has let out
} Thing;

typedef struct Moth {
    hgeBody body; // 0 if there is none
    Thing *nest;
    int health;
} Moth;

typedef struct Hero {
    hgeBody body;
    int health, gems;
    float facing;
    hgeVector lantern; // where she comes back to
    hgeTween was_standing, wants_jump, reloading, stunned, safe;
} Hero;

typedef struct Level {
    hgeTileMap *map;
    hgeWorld *world;
    hgePaths *paths;
    hgeTweens *clock;
    hgeRandom random;
    float time, zoom;
    Hero hero;
    Thing things[MOST_THINGS];
    Moth moths[MOST_MOTHS];
    hgeBody sparks[MOST_SPARKS];
    int thing_count, moth_count, shots;
    bool queen_is_awake, is_won;
} Level;

typedef enum Happening {
    JUMPED,
    SHOT,
    BURST,
    DAMAGED, // by an amount
    MOTH_FELL,
    NEST_FELL,
    HURT, // by an amount
    THUDDED,
    GEM_TAKEN,
    LANTERN_LIT
} Happening;

// Whoever shows the level defines these two.
void report(Happening what, hgeVector where, int amount);
void say(const char *line);

// It takes over the map.
bool level_start(Level *level, hgeTileMap *map);
void level_step(Level *level, Controls controls, float delta);
void level_free(Level *level);

void hero_add(Level *level, hgeVector feet);
void hero_step(Level *level, Controls controls, float delta);
void hero_hurt(Level *level, int damage, hgeVector from);
void hero_return(Level *level);

void moths_step(Level *level, float delta);
void spark_burst(Level *level, hgeBody spark);
