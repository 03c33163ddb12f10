#include "helpers/particles/swarm.h"

#include "hge/base/common.h"
#include "hge/base/memory.h"

#include <math.h>
#include <string.h>

enum {
    STRETCH = 32 // groups that are updated together, while they are in the nearest cache
};

// The groups of a stretch in which particles die.
typedef struct Deaths {
    int count;
    int first[STRETCH];      // particle of each
    unsigned dying[STRETCH]; // a bit a particle
} Deaths;

static int groups_for(int count)
{
    return (count + GROUP_SIZE - 1) / GROUP_SIZE;
}

static bool copy_with_room(Swarm *to, const Swarm *from, int room)
{
    const size_t groups = (size_t)groups_for(room);
    const size_t alignment = sizeof(float[GROUP_SIZE]); // so that no field straddles cache lines
    to->memory = hge_alloc(1, groups * (sizeof(Group) + GROUP_SIZE * sizeof(Look)) + alignment);
    if (!to->memory)
        return false;
    to->groups = align_up(to->memory, alignment);
    to->looks = (Look *)(to->groups + groups);
    to->capacity = (int)groups * GROUP_SIZE;
    to->count = from->count;
    if (from->count) {
        memcpy(to->groups, from->groups, (size_t)groups_for(from->count) * sizeof(Group));
        memcpy(to->looks, from->looks, (size_t)from->count * sizeof(Look));
    }
    return true;
}

bool hge_swarm_reserve(Swarm *swarm, int count)
{
    if (count <= swarm->capacity)
        return true;
    Swarm larger = {0};
    if (!copy_with_room(&larger, swarm, min_int(count * 2, HGE_MAX_PARTICLES)))
        return false;
    hge_swarm_free(swarm);
    *swarm = larger;
    return true;
}

bool hge_swarm_copy(Swarm *to, const Swarm *from)
{
    return !from->count || copy_with_room(to, from, from->capacity);
}

void hge_swarm_free(Swarm *swarm)
{
    hge_free(swarm->memory);
    *swarm = (Swarm){0};
}

// A bit for each particle that will not outlive the step.
static unsigned find_dying(const Group *group, float delta)
{
    static const unsigned bits[GROUP_SIZE] = {1, 2, 4, 8, 16, 32, 64, 128};
    unsigned dying = 0;
#pragma GCC unroll 1 // or it is unrolled before it can be vectorised
    for (int i = 0; i < GROUP_SIZE; i++)
        dying |= bits[i] & ((group->fields[AGE][i] + delta < group->fields[LIFE][i]) - 1u);
    return dying;
}

static void remove_dying(Swarm *swarm, int index, float delta)
{
    while (index < swarm->count &&
           !(*swarm_field(swarm, index, AGE) + delta < *swarm_field(swarm, index, LIFE))) {
        const int last = --swarm->count;
        for (Field field = 0; field < FIELD_COUNT; field++)
            *swarm_field(swarm, index, field) = *swarm_field(swarm, last, field);
        swarm->looks[index] = swarm->looks[last];
    }
}

// The last group's empty places are moved too, and never read.
static void move(Group *group, hgeVector emitter, float delta)
{
    float(*const all)[GROUP_SIZE] = group->fields;
    for (int i = 0; i < GROUP_SIZE; i++) {
        float out_x = all[X][i] - emitter.x, out_y = all[Y][i] - emitter.y;
        // The tiny addition leaves a particle that is on the emitter with no direction.
        float step = delta / sqrtf(out_x * out_x + out_y * out_y + 1e-20f);
        out_x *= step;
        out_y *= step;
        all[SPEED_X][i] += out_x * all[RADIAL][i] - out_y * all[TANGENTIAL][i];
        all[SPEED_Y][i] +=
            out_y * all[RADIAL][i] + out_x * all[TANGENTIAL][i] + all[GRAVITY][i] * delta;
        all[X][i] += all[SPEED_X][i] * delta;
        all[Y][i] += all[SPEED_Y][i] * delta;
        all[AGE][i] += delta;
    }
}

static int end_of_stretch(const Swarm *swarm, int start)
{
    return min_int(start + STRETCH, groups_for(swarm->count));
}

// The processor cannot foresee a death, so the groups with one are listed without a branch.
static void list_deaths(Deaths *deaths, const Swarm *swarm, int start, float delta)
{
    int count = 0;
    for (int group = start, end = end_of_stretch(swarm, start); group < end; group++) {
        deaths->first[count] = group * GROUP_SIZE;
        deaths->dying[count] = find_dying(&swarm->groups[group], delta);
        count += deaths->dying[count] != 0;
    }
    deaths->count = count;
    for (int i = 0; i < count; i++)
        prefetch(&swarm->looks[deaths->first[i] + __builtin_ctz(deaths->dying[i])], sizeof(Look));
}

static void remove_listed(Swarm *swarm, const Deaths *deaths, float delta)
{
    for (int i = 0; i < deaths->count; i++) {
        for (unsigned dying = deaths->dying[i]; dying; dying &= dying - 1)
            remove_dying(swarm, deaths->first[i] + __builtin_ctz(dying), delta);
    }
}

// A stretch moves between the listing and the removing of the next one's deaths, which gives their
// looks time to arrive from memory.
static void update(Swarm *swarm, hgeVector emitter, float delta)
{
    Deaths deaths;
    list_deaths(&deaths, swarm, 0, delta);
    for (int start = 0; start < groups_for(swarm->count); start += STRETCH) {
        remove_listed(swarm, &deaths, delta);
        list_deaths(&deaths, swarm, start + STRETCH, delta);
        for (int group = start, end = end_of_stretch(swarm, start); group < end; group++) {
            if (group + 2 * STRETCH < groups_for(swarm->count))
                prefetch(&swarm->groups[group + 2 * STRETCH], sizeof(Group));
            move(&swarm->groups[group], emitter, delta);
        }
    }
}

#ifdef __x86_64__
// The same operations, and so the same results, on a whole group at once.
__attribute__((target("avx2"), flatten)) static void update_wide(Swarm *swarm, hgeVector emitter,
                                                                 float delta)
{
    update(swarm, emitter, delta);
}
#endif

void hge_swarm_update(Swarm *swarm, hgeVector emitter, float delta)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        update_wide(swarm, emitter, delta);
        return;
    }
#endif
    update(swarm, emitter, delta);
}
