// A step of many circles that fly about and are told when they begin to touch, in an hgeWorld and
// in Chipmunk's two broad phases. Chipmunk only finds the boxes that overlap, which is less work.
#include "bench.h"

#include <hge/world.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef HAS_CHIPMUNK
#include <chipmunk/chipmunk.h>
#endif

enum {
    WARM_STEPS = 3,
    STEPS = 21,
    ROOM = 32 // each has a square with this side, as 2,000 would on a screen of 1920 by 1080
};

static const float step = 1.0f / 60;

typedef struct Mover {
    hgeVector position, velocity;
    float radius;
} Mover;

static Mover *scatter(int count)
{
    Mover *movers = calloc((size_t)count, sizeof *movers);
    hgeRandom random = hgeRandom_Make(1);
    float side = sqrtf((float)count) * ROOM;
    for (int i = 0; movers && i < count; i++) {
        movers[i].position.x = hgeRandom_NextFloat(&random, 0, side);
        movers[i].position.y = hgeRandom_NextFloat(&random, 0, side);
        movers[i].velocity.x = hgeRandom_NextFloat(&random, -120, 120);
        movers[i].velocity.y = hgeRandom_NextFloat(&random, -120, 120);
        movers[i].radius = hgeRandom_NextFloat(&random, 4, 8);
    }
    return movers;
}

static void time_world(const Mover *movers, int count)
{
    hgeWorld *world = hgeWorld_Create(NULL, 0, 0);
    for (int i = 0; i < count; i++)
        hgeWorld_Add(world, &(hgeBodyInfo){.collider = hgeCollider_Circle(0, 0, movers[i].radius),
                                           .position = movers[i].position,
                                           .velocity = movers[i].velocity});
    double times[WARM_STEPS + STEPS];
    for (int i = 0; i < WARM_STEPS + STEPS; i++) {
        double start = bench_cpu_time();
        hgeWorld_Step(world, step);
        for (hgeContact contact; hgeWorld_NextEvent(world, &contact);)
            continue;
        times[i] = bench_cpu_time() - start;
    }
    int contacts = 0;
    while (hgeWorld_GetContact(world, contacts))
        contacts++;
    printf("\"ours\": %.4f, \"contacts\": %d", bench_median(times + WARM_STEPS, STEPS) * 1e3,
           contacts);
    hgeWorld_Destroy(world);
}

#ifdef HAS_CHIPMUNK
static cpBB bounds_of(void *object)
{
    const Mover *mover = object;
    return cpBBNewForCircle(cpv(mover->position.x, mover->position.y), mover->radius);
}

static cpVect velocity_of(void *object)
{
    const Mover *mover = object;
    return cpv(mover->velocity.x, mover->velocity.y);
}

static cpCollisionID count_pair(void *a, void *b, cpCollisionID id, void *pairs)
{
    *(int *)pairs += cpBBIntersects(bounds_of(a), bounds_of(b));
    return id;
}

static void time_peer(const char *name, cpSpatialIndex *index, int count)
{
    Mover *movers = scatter(count);
    for (int i = 0; movers && i < count; i++)
        cpSpatialIndexInsert(index, &movers[i], (cpHashValue)i);
    double times[WARM_STEPS + STEPS];
    for (int i = 0; i < WARM_STEPS + STEPS; i++) {
        double start = bench_cpu_time();
        for (int n = 0; movers && n < count; n++) {
            movers[n].position.x += movers[n].velocity.x * step;
            movers[n].position.y += movers[n].velocity.y * step;
        }
        int pairs = 0;
        cpSpatialIndexReindexQuery(index, count_pair, &pairs);
        times[i] = bench_cpu_time() - start;
    }
    printf(", \"%s\": %.4f", name, bench_median(times + WARM_STEPS, STEPS) * 1e3);
    cpSpatialIndexFree(index);
    free(movers);
}
#endif

bool bench_world(int count)
{
    Mover *movers = scatter(count);
    if (!movers)
        return false;
    printf("{");
    time_world(movers, count);
    free(movers);
#ifdef HAS_CHIPMUNK
    cpSpatialIndex *tree = cpBBTreeNew(bounds_of, NULL);
    cpBBTreeSetVelocityFunc(tree, velocity_of); // as a cpSpace does
    time_peer("tree", tree, count);
    // With the cell size and count that its manual advises.
    time_peer("hash", cpSpaceHashNew(12, 10 * count, bounds_of, NULL), count);
#endif
    printf("}\n");
    return true;
}
