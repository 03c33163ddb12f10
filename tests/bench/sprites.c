// Times each scene in hge and in its peers, and checks that they drew alike.
#include "scene.h"

#include <hge/helpers.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_FRAMES = 7,
    MOST_FRAMES = 300,
    BLOCK = 40, // pictures are compared in blocks, as SDL's software renderer does not filter
};

#define SECONDS_EACH 1.2
#define MOST_DIFFERENCE 12.0

static const Scene scenes[] = {
    {"specks", .size = 4, .cpu_count = 100000, .gpu_count = 1000000, .textures = 1},
    {"bunnies", .size = 32, .cpu_count = 10000, .gpu_count = 100000, .textures = 1},
    {"hares", .size = 64, .cpu_count = 2000, .gpu_count = 20000, .textures = 1, .turning = true},
    {"mixed", .size = 16, .cpu_count = 20000, .gpu_count = 100000, .textures = 8,
     .some_additive = true},
};

// An opaque disc with a soft edge two pixels wide.
static hgeImage *make_disc(int size)
{
    hgeImage *image = hgeImage_Create(size, size);
    float radius = (float)size / 2;
    for (int y = 0; image && y < size; y++) {
        for (int x = 0; x < size; x++) {
            float inside = radius - hypotf((float)x + 0.5f - radius, (float)y + 0.5f - radius);
            int shade = 255 - 96 * y / size;
            image->pixels[y * size + x] = hgeARGB((int)(inside / 2 * 255), shade, shade, shade);
        }
    }
    return image;
}

static void place_actors(const Scene *scene)
{
    hgeRandom random = hgeRandom_Make(1);
    for (Actor *actor = scene->actors; actor < scene->actors + scene->count; actor++) {
        *actor = (Actor){.scale = 1};
        actor->x = hgeRandom_NextFloat(&random, 0, SCREEN_WIDTH);
        actor->y = hgeRandom_NextFloat(&random, 0, SCREEN_HEIGHT);
        actor->speed_x = hgeRandom_NextFloat(&random, -3, 3);
        actor->speed_y = hgeRandom_NextFloat(&random, -3, 3);
        actor->color = 0xFF404040 | (uint32_t)hgeRandom_NextInt(&random, 0, 0xFFFFFF);
        if (scene->turning) {
            actor->angle = hgeRandom_NextFloat(&random, 0, 6.283f);
            actor->spin = hgeRandom_NextFloat(&random, -0.1f, 0.1f);
            actor->scale = hgeRandom_NextFloat(&random, 0.5f, 2);
        }
    }
}

// The mean difference of a channel between the blocks of two pictures.
static double difference(const hgeImage *a, const hgeImage *b)
{
    static int sums[SCREEN_HEIGHT / BLOCK][SCREEN_WIDTH / BLOCK][3];
    memset(sums, 0, sizeof sums);
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        int *sum = sums[i / SCREEN_WIDTH / BLOCK][i % SCREEN_WIDTH / BLOCK];
        for (int channel = 0; channel < 3; channel++)
            sum[channel] +=
                (uint8_t)(a->pixels[i] >> 8 * channel) - (uint8_t)(b->pixels[i] >> 8 * channel);
    }
    double total = 0;
    for (int y = 0; y < SCREEN_HEIGHT / BLOCK; y++) {
        for (int x = 0; x < SCREEN_WIDTH / BLOCK; x++)
            total += abs(sums[y][x][0]) + abs(sums[y][x][1]) + abs(sums[y][x][2]);
    }
    return total / (SCREEN_WIDTH * SCREEN_HEIGHT * 3);
}

typedef struct Result {
    double median, low, high; // milliseconds; the quartiles
    hgeImage *first_frame;    // NULL if the contender cannot run here
} Result;

static Result measure(const Contender *contender, const Scene *scene)
{
    Result result = {0};
    place_actors(scene);
    if (!contender->open(scene, contender->driver))
        return result;
    contender->draw_frame(scene);
    result.first_frame = contender->read();
    double times[MOST_FRAMES];
    int frames = 0;
    for (double end = bench_now() + SECONDS_EACH;
         frames < FEWEST_FRAMES || (frames < MOST_FRAMES && bench_now() < end);) {
        double start = bench_now();
        contender->draw_frame(scene);
        times[frames++] = (bench_now() - start) * 1000;
    }
    contender->close();
    result.median = bench_median(times, frames);
    result.low = times[frames / 4];
    result.high = times[frames * 3 / 4];
    return result;
}

static void print_result(const char *name, const Result *result, const char *remark)
{
    printf("  %-22s %8.2f ms  (%.2f to %.2f)%s\n", name, result->median, result->low, result->high,
           remark);
}

static bool race(const Scene *scene)
{
    printf("%s: %d sprites of %dx%d\n", scene->name, scene->count, scene->size, scene->size);
    Result ours = measure(&hge_contender, scene);
    if (!ours.first_frame)
        return false;
    print_result(hge_contender.name, &ours, "");
    const char *best_name = NULL;
    double best = INFINITY;
    for (size_t i = 0; i < sizeof sdl_contenders / sizeof *sdl_contenders; i++) {
        const Contender *peer = &sdl_contenders[i];
        Result theirs = measure(peer, scene);
        if (!theirs.first_frame) {
            printf("  %-22s cannot run here\n", peer->name);
            continue;
        }
        bool alike = difference(ours.first_frame, theirs.first_frame) <= MOST_DIFFERENCE;
        print_result(peer->name, &theirs, alike ? "" : "  but it drew a different picture");
        if (theirs.median < best) {
            best = theirs.median;
            best_name = peer->name;
        }
        hgeImage_Destroy(theirs.first_frame);
    }
    if (best_name)
        printf("  hge is %.1f times as fast as the best, %s\n\n", best / ours.median, best_name);
    hgeImage_Destroy(ours.first_frame);
    return true;
}

bool bench_sprites(void)
{
    bool ran = true, on_gpu = false, described = false;
    for (size_t i = 0; ran && i < sizeof scenes / sizeof *scenes; i++) {
        Scene scene = scenes[i];
        if (!bench_wanted(scene.name))
            continue;
        if (!described && hgeSystem_Initiate(&(hgeConfig){.headless = true})) {
            const char *name = hgeSystem_GetRendererName();
            printf("Median frame and its quartiles at %dx%d; hge draws on %s\n\n", SCREEN_WIDTH,
                   SCREEN_HEIGHT, name);
            on_gpu = strncmp(name, "gl", 2) == 0 && !strstr(name, "llvmpipe");
            described = true;
            hgeSystem_Shutdown();
        }
        scene.count = on_gpu ? scene.gpu_count : scene.cpu_count;
        scene.actors = calloc((size_t)scene.count, sizeof *scene.actors);
        scene.image = make_disc(scene.size);
        ran = scene.actors && scene.image && race(&scene);
        hgeImage_Destroy(scene.image);
        free(scene.actors);
    }
    return ran;
}
