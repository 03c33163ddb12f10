// The rules of the game, with no input or drawing.
#pragma once

#include <hge/helpers.h>

enum {
    WIDTH = 960,
    HEIGHT = 600,
    ROUND_SECONDS = 60,
    MOST_THINGS = 1024,
};

typedef enum Kind {
    GONE,
    GEM,
    ROCK,
    SHOT,
    SPARK,
} Kind;

typedef struct Thing {
    Kind kind;
    hgeVector at, speed;
    float radius, angle, spin;
    float life; // seconds left; rocks last until they are broken
    uint32_t color;
} Thing;

typedef struct Controls {
    hgeVector move; // no longer than 1
    float aim;
    bool fire;
} Controls;

typedef struct World {
    Thing ship;
    Thing things[MOST_THINGS];
    int score, multiplier, shields;
    float time_left, reload, next_rock;
    float safe_for; // seconds in which the ship cannot be hit again
    float shake;
    // What happened in the last update.
    int shots_fired, rocks_broken, gems_taken, hits_taken;
} World;

void world_start(World *world);

// With NULL controls the rocks drift on, but there is no ship.
void world_update(World *world, const Controls *controls, float delta);

bool world_is_over(const World *world);
