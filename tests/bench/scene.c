#include "makers.h"

#include <stdlib.h>
#include <string.h>

bool scene_allocate(Scene *scene, int actors, int textures, int texture_width, int texture_height)
{
    scene->texture_count = textures;
    scene->texture_width = texture_width;
    scene->texture_height = texture_height;
    scene->texels = calloc((size_t)textures * (size_t)texture_width * (size_t)texture_height,
                           sizeof *scene->texels);
    scene->actors = calloc((size_t)actors, sizeof *scene->actors);
    return scene->texels && scene->actors;
}

int disc_alpha(int x, int y, int size)
{
    float radius = (float)size / 2;
    return (int)((radius - hypotf((float)x + 0.5f - radius, (float)y + 0.5f - radius)) / 2 * 255);
}

Actor wandering_actor(const Scene *scene, hgeRandom *random)
{
    Actor actor = {.scale = 1, .color = 0xFFFFFFFF};
    actor.x = hgeRandom_NextFloat(random, 0, (float)scene->width);
    actor.y = hgeRandom_NextFloat(random, 0, (float)scene->height);
    actor.speed_x = hgeRandom_NextFloat(random, -3, 3);
    actor.speed_y = hgeRandom_NextFloat(random, -3, 3);
    return actor;
}

bool scene_make(Scene *scene, const char *name, int count, bool for_gpu)
{
    *scene = (Scene){.width = 1280, .height = 720};
    if (strcmp(name, "tiles") == 0)
        return make_map(scene, 1);
    if (strcmp(name, "text") == 0)
        return make_page(scene);
    return make_swarm(scene, name, count, for_gpu) || make_frame(scene, name, count);
}

void scene_begin_frame(Scene *scene)
{
    scene->frame++;
    if (scene->scroll)
        scene->scroll(scene);
}

void scene_free(Scene *scene)
{
    free(scene->texels);
    free(scene->actors);
    free(scene->page);
    free(scene->cells);
}
