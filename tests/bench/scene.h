// The scenes, as plain data that any library can draw. No header of hge's is included, so that the
// facade's classes can be.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    MOST_TEXTURES = 8,
    MOST_PICTURES = 128,
    LINE_HEIGHT = 16,
    PAGE_LINES = 45,
    LONGEST_LINE = 255,
    TEXT_MARGIN = 8
};

#define BACKGROUND 0xFF203040u

typedef struct Point {
    float x, y;
} Point;

// A rectangle of one of the scene's textures.
typedef struct Picture {
    int texture;
    float x, y, width, height;
} Picture;

typedef struct Actor {
    float x, y; // of its centre
    float speed_x, speed_y;
    float angle, spin, scale; // a circle's scale is its radius
    uint32_t color;
    uint8_t picture;
    bool additive;
} Actor;

typedef struct TextLine {
    char text[LONGEST_LINE + 1];
    uint32_t color;
} TextLine;

typedef struct Scene {
    int width, height; // of the screen
    int texture_count, texture_width, texture_height;
    uint32_t *texels; // 0xAARRGGBB, one texture after another
    Picture pictures[MOST_PICTURES];
    Actor *actors;
    int count;
    bool transformed; // otherwise no actor is turned or scaled
    bool tinted, unfiltered;
    bool round;     // the actors are circles, with no picture
    TextLine *page; // the text that the actors spell, or NULL
    uint8_t *cells; // the map that the actors are the visible tiles of, or NULL
    float zoom;     // of that map
    int frame;
    void (*scroll)(struct Scene *scene); // or NULL
} Scene;

// A `count` of 0 is the scene's own. Gives false for an unknown name; free the scene even then.
bool scene_make(Scene *scene, const char *name, int count, bool for_gpu);
void scene_free(Scene *scene);

// Scrolls, if the scene does. Each library moves the actors itself, as it draws them.
void scene_begin_frame(Scene *scene);

static inline uint32_t *scene_texels(const Scene *scene, int texture)
{
    return scene->texels + (ptrdiff_t)texture * scene->texture_width * scene->texture_height;
}

static inline const Actor *actor_move(const Scene *scene, int index)
{
    Actor *actor = &scene->actors[index];
    actor->x += actor->speed_x;
    actor->y += actor->speed_y;
    actor->angle += actor->spin;
    if (actor->x < 0 || actor->x > (float)scene->width)
        actor->speed_x = -actor->speed_x;
    if (actor->y < 0 || actor->y > (float)scene->height)
        actor->speed_y = -actor->speed_y;
    return actor;
}

// For the libraries that take vertices: clockwise from the top left, on the screen and in texels.
static inline void actor_get_corners(const Scene *scene, const Actor *actor, Point places[4],
                                     Point texels[4])
{
    static const Point corners[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const Picture *picture = &scene->pictures[actor->picture];
    float cosine = scene->transformed ? cosf(actor->angle) * actor->scale : 1;
    float sine = scene->transformed ? sinf(actor->angle) * actor->scale : 0;
    for (int i = 0; i < 4; i++) {
        float x = (corners[i].x - 0.5f) * picture->width;
        float y = (corners[i].y - 0.5f) * picture->height;
        places[i].x = actor->x + x * cosine - y * sine;
        places[i].y = actor->y + x * sine + y * cosine;
        texels[i].x = picture->x + corners[i].x * picture->width;
        texels[i].y = picture->y + corners[i].y * picture->height;
    }
}

// Whether the next actor needs another texture or blend mode, or there is none.
static inline bool actor_ends_batch(const Scene *scene, const Actor *actor)
{
    return actor + 1 == scene->actors + scene->count || actor[1].additive != actor->additive ||
           scene->pictures[actor[1].picture].texture != scene->pictures[actor->picture].texture;
}

#ifdef __cplusplus
}
#endif
