// The sprite scenes, and the interface through which each library draws them.
#pragma once

#include "bench.h"

enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
    MOST_TEXTURES = 8,
};

#define BACKGROUND 0xFF203040u

typedef struct Actor {
    float x, y; // of its centre
    float speed_x, speed_y;
    float angle, spin, scale;
    uint32_t color;
} Actor;

typedef struct Scene {
    const char *name;
    int size, cpu_count, gpu_count;
    int textures; // used in turn
    bool turning, some_additive;

    int count;
    Actor *actors;
    hgeImage *image;
} Scene;

typedef struct Contender {
    const char *name;
    const char *driver;
    bool (*open)(const Scene *scene, const char *driver);
    // Moves and draws every actor, and returns when the picture is finished.
    void (*draw_frame)(const Scene *scene);
    // The picture, to free with hgeImage_Destroy().
    hgeImage *(*read)(void);
    void (*close)(void);
} Contender;

extern const Contender hge_contender;
extern const Contender sdl_contenders[4];

static inline void actor_move(Actor *actor)
{
    actor->x += actor->speed_x;
    actor->y += actor->speed_y;
    actor->angle += actor->spin;
    if (actor->x < 0 || actor->x > SCREEN_WIDTH)
        actor->speed_x = -actor->speed_x;
    if (actor->y < 0 || actor->y > SCREEN_HEIGHT)
        actor->speed_y = -actor->speed_y;
}

static inline int texture_of(const Scene *scene, int actor)
{
    return actor & (scene->textures - 1);
}

static inline bool is_additive(const Scene *scene, int actor)
{
    return scene->some_additive && actor % 5 == 0;
}
