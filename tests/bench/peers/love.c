// LÖVE is a program and not a library, so love/main.lua loads this, and gives it what draws.
#include "contender.h"

#include <SDL.h>
#include <SDL_opengl.h>

// What main.lua declares of the scene's types must agree with scene.h.
_Static_assert(sizeof(Actor) == 36 && sizeof(Picture) == 20, "see love/main.lua");

typedef struct LoveGame {
    const char *(*open)(int width, int height, bool unfiltered, const char *way);
    void (*add_texture)(int width, int height, const uint32_t *texels);
    void (*draw)(const Actor *actors, int count, const Picture *pictures, bool round,
                 uint32_t background);
} LoveGame;

LoveGame love_game;

static void read_corner(int width, int height, uint32_t *pixels)
{
    void (*read)(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);
    *(void **)&read = SDL_GL_GetProcAddress("glReadPixels");
    read(0, 0, width, height, GL_BGRA, GL_UNSIGNED_BYTE, pixels);
}

const char *contender_open(const Scene *scene, const char *way)
{
    const char *name = scene->round && SDL_strcmp(way, "batches") == 0
                           ? NULL
                           : love_game.open(scene->width, scene->height, scene->unfiltered, way);
    for (int i = 0; name && i < scene->texture_count; i++) {
        uint32_t *texels = scene_texels(scene, i);
        swap_all_red_and_blue(texels, texels, scene->texture_width * scene->texture_height);
        love_game.add_texture(scene->texture_width, scene->texture_height, texels);
    }
    return name;
}

void contender_draw(const Scene *scene)
{
    for (int i = 0; i < scene->count; i++)
        actor_move(scene, i);
    love_game.draw(scene->actors, scene->count, scene->pictures, scene->round, BACKGROUND);
    uint32_t pixel;
    read_corner(1, 1, &pixel);
}

// It draws on a canvas, whose top row comes first.
bool contender_read(const Scene *scene, uint32_t *pixels)
{
    read_corner(scene->width, scene->height, pixels);
    return true;
}

void contender_close(void) {}
