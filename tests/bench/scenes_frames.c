// Whole frames as games draw them, at 1920×1080 and untinted.
#include "makers.h"

#include <hge/helpers.h>
#include <hge/hge.h>

#include <string.h>

enum {
    LAYERS = 5,
    LAYER_WIDTH = 1024,
    LAYER_HEIGHT = 512,
    CLOUDS = 1, // the layer
    LARGE_SIDE = 2048,
    SPARK = 32,
    CHARACTER_WIDTH = 48,
    CHARACTER_HEIGHT = 64,
    CHARACTER_KINDS = 16,
};

#define LAYER_SCALE 2.125f

// A pattern that no two neighbouring texels share, from 0 to 15.
static int grain(int x, int y)
{
    return (int)(((uint32_t)x * 7919u + (uint32_t)y * 104729u) * 2654435761u >> 28);
}

// From -1 to 1, and the same at both ends of a layer.
static float waves(int x, int seed)
{
    const float turn = (float)x * 6.2831853f / LAYER_WIDTH;
    return 0.6f * sinf(turn * (float)(1 + seed) + (float)seed) +
           0.4f * sinf(turn * 7 + (float)seed * 2);
}

// An opaque sky, translucent clouds, and three ranges of hills that are clear above.
static uint32_t layer_texel(int layer, int x, int y)
{
    float alpha = 1;
    if (layer == CLOUDS)
        alpha = 0.8f - fabsf((float)y - 130 - 50 * waves(x, 3)) / 110 + 0.3f * waves(x, 4);
    else if (layer > CLOUDS)
        alpha = ((float)y - 100 - 75 * (float)layer + 45 * waves(x, layer)) / 2;
    const int shade = 200 - 35 * layer - y / 16 + grain(x, y);
    return hgeARGB((int)(alpha * 255), shade - 20, shade + 10, shade + 40 - 12 * layer);
}

// Each layer is two sprites side by side.
static void scroll_layers(Scene *scene)
{
    const float width = LAYER_WIDTH * LAYER_SCALE;
    for (int i = 0; i < 2 * LAYERS; i++) {
        const int layer = i / 2;
        const float moved = fmodf((float)((scene->frame + 400) * (layer + 1)) * 0.75f, width);
        scene->actors[i] = (Actor){.x = width * (0.5f + (float)(i % 2)) - floorf(moved * 4) / 4,
                                   .y = (float)scene->height / 2,
                                   .scale = LAYER_SCALE,
                                   .color = 0xFFFFFFFF,
                                   .picture = (uint8_t)layer};
    }
}

static bool make_parallax(Scene *scene, int count)
{
    if (!scene_allocate(scene, count, LAYERS, LAYER_WIDTH, LAYER_HEIGHT))
        return false;
    for (int layer = 0; layer < LAYERS; layer++) {
        scene->pictures[layer] = (Picture){layer, 0, 0, LAYER_WIDTH, LAYER_HEIGHT};
        for (int i = 0; i < LAYER_WIDTH * LAYER_HEIGHT; i++)
            scene_texels(scene, layer)[i] = layer_texel(layer, i % LAYER_WIDTH, i / LAYER_WIDTH);
    }
    scene->scroll = scroll_layers;
    return true;
}

static bool make_zoomed(Scene *scene, int count)
{
    (void)count;
    return make_map(scene, 1.37f);
}

static bool make_pixels(Scene *scene, int count)
{
    (void)count;
    scene->unfiltered = true;
    return make_map(scene, 2);
}

// It turns fast, so that a few frames see every angle.
static bool make_turning(Scene *scene, int count)
{
    if (!scene_allocate(scene, count, 1, LARGE_SIDE, LARGE_SIDE))
        return false;
    for (int i = 0; i < LARGE_SIDE * LARGE_SIDE; i++) {
        const int x = i % LARGE_SIDE, y = i / LARGE_SIDE, square = (x / 128 + y / 128) % 2 * 60;
        scene->texels[i] = hgeARGB(255, x / 12 + square, y / 12 + grain(x, y), 90 + square);
    }
    scene->pictures[0] = (Picture){0, 0, 0, LARGE_SIDE, LARGE_SIDE};
    scene->actors[0] = (Actor){(float)scene->width / 2, (float)scene->height / 2, .spin = 0.61f,
                               .scale = 1.1f, .color = 0xFFFFFFFF};
    return true;
}

static bool make_sparks(Scene *scene, int count)
{
    if (!scene_allocate(scene, count, 1, SPARK, SPARK))
        return false;
    for (int i = 0; i < SPARK * SPARK; i++) {
        const int x = i % SPARK, y = i / SPARK;
        const float glow = fmaxf((float)disc_alpha(x, y, SPARK) / (255.0f * SPARK / 4), 0);
        scene->texels[i] = hgeARGB((int)(glow * glow * 200), 255, 90 + x * 3, 30 + y * 2);
    }
    scene->pictures[0] = (Picture){0, 0, 0, SPARK, SPARK};
    hgeRandom random = hgeRandom_Make(1);
    for (Actor *actor = scene->actors; actor < scene->actors + count; actor++) {
        *actor = wandering_actor(scene, &random);
        actor->angle = hgeRandom_NextFloat(&random, 0, 6.283f);
        actor->spin = hgeRandom_NextFloat(&random, -0.1f, 0.1f);
        actor->scale = hgeRandom_NextFloat(&random, 0.5f, 2);
        actor->additive = true;
    }
    return true;
}

// A head, a body and two legs, with soft edges. They fill about half of their rectangle.
static uint32_t character_texel(int kind, float x, float y)
{
    const float across = fabsf(x - CHARACTER_WIDTH / 2.0f), girth = 15 + (float)(kind % 4) * 2;
    const float head = 10 - hypotf(across, y - 12), body = girth - hypotf(across, (y - 35) * 1.3f);
    const float leg = fminf(5 - fabsf(across - 8), fminf(y - 40, 62 - y));
    const int alpha = (int)(fmaxf(fmaxf(head, body), leg) * 255), shade = grain((int)x, (int)y);
    return head > 0 ? hgeARGB(alpha, 230 + shade, 180 + shade, 140)
                    : hgeARGB(alpha, 40 + kind * 12, 190 - kind * 8 + shade, 60 + (int)y * 2);
}

static bool make_crowd(Scene *scene, int count)
{
    const int width = CHARACTER_KINDS * CHARACTER_WIDTH;
    if (!scene_allocate(scene, count, 1, width, CHARACTER_HEIGHT))
        return false;
    for (int y = 0; y < CHARACTER_HEIGHT; y++) {
        for (int x = 0; x < width; x++)
            scene->texels[y * width + x] = character_texel(
                x / CHARACTER_WIDTH, (float)(x % CHARACTER_WIDTH) + 0.5f, (float)y + 0.5f);
    }
    for (int kind = 0; kind < CHARACTER_KINDS; kind++)
        scene->pictures[kind] =
            (Picture){0, (float)(kind * CHARACTER_WIDTH), 0, CHARACTER_WIDTH, CHARACTER_HEIGHT};
    hgeRandom random = hgeRandom_Make(1);
    for (int i = 0; i < count; i++) {
        scene->actors[i] = wandering_actor(scene, &random);
        scene->actors[i].scale = hgeRandom_NextFloat(&random, 0.5f, 2);
        scene->actors[i].picture = (uint8_t)(i % CHARACTER_KINDS);
    }
    return true;
}

static bool make_circles(Scene *scene, int count)
{
    if (!scene_allocate(scene, count, 1, 1, 1))
        return false;
    hgeRandom random = hgeRandom_Make(1);
    for (Actor *actor = scene->actors; actor < scene->actors + count; actor++) {
        *actor = wandering_actor(scene, &random);
        actor->scale = hgeRandom_NextFloat(&random, 4, 44);
        actor->color = (uint32_t)hgeRandom_NextInt(&random, 64, 192) << 24;
        actor->color |= (uint32_t)hgeRandom_NextInt(&random, 0, 0xFFFFFF);
    }
    scene->round = true;
    return true;
}

bool make_frame(Scene *scene, const char *name, int count)
{
    static const struct {
        const char *name;
        bool (*make)(Scene *scene, int count);
        int count;
        bool takes_any_count;
    } frames[] = {
        {"parallax", make_parallax, 2 * LAYERS, false},
        {"zoomed", make_zoomed, 0, false},
        {"pixels", make_pixels, 0, false},
        {"turning", make_turning, 1, false},
        {"sparks", make_sparks, 10000, true},
        {"crowd", make_crowd, 3000, true},
        {"circles", make_circles, 5000, true},
    };
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) {
        if (strcmp(name, frames[i].name) != 0)
            continue;
        count = count && frames[i].takes_any_count ? count : frames[i].count;
        *scene = (Scene){1920, 1080, .count = count, .transformed = true};
        return frames[i].make(scene, count);
    }
    return false;
}
