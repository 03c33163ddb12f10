// Very many small sprites, each with its own tint.
#include "makers.h"

#include <hge/helpers.h>
#include <hge/hge.h>

#include <string.h>

typedef struct Crowd {
    const char *name;
    int size, cpu_count, gpu_count;
    int textures; // used in turn
    bool turning, some_additive, translucent;
} Crowd;

static const Crowd crowds[] = {
    {"specks", .size = 4, .cpu_count = 100000, .gpu_count = 1000000, .textures = 1},
    {"bunnies", .size = 32, .cpu_count = 10000, .gpu_count = 100000, .textures = 1},
    {"hares", .size = 64, .cpu_count = 2000, .gpu_count = 20000, .textures = 1, .turning = true},
    {"mixed", .size = 16, .cpu_count = 20000, .gpu_count = 100000, .textures = 8,
     .some_additive = true},
    {"veils", .size = 256, .cpu_count = 100, .gpu_count = 1000, .textures = 1, .turning = true,
     .translucent = true},
};

static Actor make_actor(const Scene *scene, const Crowd *crowd, hgeRandom *random, int index)
{
    Actor actor = wandering_actor(scene, random);
    actor.picture = (uint8_t)(index % crowd->textures);
    actor.additive = crowd->some_additive && index % 5 == 0;
    actor.color = 0xFF404040 | (uint32_t)hgeRandom_NextInt(random, 0, 0xFFFFFF);
    if (crowd->turning) {
        actor.angle = hgeRandom_NextFloat(random, 0, 6.283f);
        actor.spin = hgeRandom_NextFloat(random, -0.1f, 0.1f);
        actor.scale = hgeRandom_NextFloat(random, 0.5f, 2);
    }
    if (crowd->translucent)
        actor.color -= (uint32_t)hgeRandom_NextInt(random, 96, 192) << 24;
    return actor;
}

static bool make_crowd(Scene *scene, const Crowd *crowd, int count)
{
    const int size = crowd->size;
    if (!scene_allocate(scene, count, crowd->textures, size, size))
        return false;
    for (int y = 0; y < size * crowd->textures; y++) {
        int shade = 255 - 96 * (y % size) / size;
        for (int x = 0; x < size; x++)
            scene->texels[y * size + x] =
                hgeARGB(disc_alpha(x, y % size, size), shade, shade, shade);
    }
    for (int i = 0; i < crowd->textures; i++)
        scene->pictures[i] = (Picture){i, 0, 0, (float)size, (float)size};
    hgeRandom random = hgeRandom_Make(1);
    for (int i = 0; i < count; i++)
        scene->actors[i] = make_actor(scene, crowd, &random, i);
    scene->count = count;
    scene->transformed = crowd->turning;
    scene->tinted = true;
    return true;
}

bool make_swarm(Scene *scene, const char *name, int count, bool for_gpu)
{
    for (const Crowd *crowd = crowds; crowd < crowds + sizeof crowds / sizeof *crowds; crowd++) {
        if (strcmp(name, crowd->name) == 0)
            return make_crowd(scene, crowd,
                              count ? count : (for_gpu ? crowd->gpu_count : crowd->cpu_count));
    }
    return false;
}
