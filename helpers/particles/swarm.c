#include "helpers/particles/swarm.h"

#include "hge/base/common.h"
#include "hge/base/memory.h"

#include <math.h>
#include <string.h>

static bool allocate(Swarm *swarm, int capacity)
{
    swarm->looks = hge_alloc((size_t)capacity, sizeof(Look) + COLUMN_COUNT * sizeof(float));
    if (!swarm->looks)
        return false;
    swarm->capacity = capacity;
    for (ptrdiff_t column = 0; column < COLUMN_COUNT; column++)
        swarm->columns[column] = (float *)(swarm->looks + capacity) + column * capacity;
    return true;
}

static bool copy_with_room(Swarm *to, const Swarm *from, int capacity)
{
    if (!allocate(to, capacity))
        return false;
    to->count = from->count;
    for (int column = 0; from->count && column < COLUMN_COUNT; column++)
        memcpy(to->columns[column], from->columns[column], (size_t)from->count * sizeof(float));
    if (from->count)
        memcpy(to->looks, from->looks, (size_t)from->count * sizeof(Look));
    return true;
}

bool hge_swarm_reserve(Swarm *swarm, int count)
{
    if (count <= swarm->capacity)
        return true;
    Swarm larger = {0};
    // Never a power of two, which would put all the columns in the same lines of the cache.
    if (!copy_with_room(&larger, swarm, min_int(count * 2, HGE_MAX_PARTICLES) | 17))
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
    hge_free(swarm->looks);
    *swarm = (Swarm){0};
}

static void remove_dead(Swarm *swarm, float delta)
{
    float *age = swarm->columns[AGE];
    const float *life = swarm->columns[LIFE];
    int count = swarm->count;
    for (int i = 0; i < count; i++)
        age[i] += delta;
    for (int i = 0; i < count;) {
        if (age[i] < life[i]) {
            i++;
            continue;
        }
        count--;
        for (int column = 0; column < COLUMN_COUNT; column++)
            swarm->columns[column][i] = swarm->columns[column][count];
        swarm->looks[i] = swarm->looks[count];
    }
    swarm->count = count;
}

static void move(const Swarm *swarm, float *restrict x, float *restrict y, float *restrict speed_x,
                 float *restrict speed_y, hgeVector emitter, float delta)
{
    const float *gravity = swarm->columns[GRAVITY], *radial = swarm->columns[RADIAL];
    const float *tangential = swarm->columns[TANGENTIAL];
    for (int i = 0, count = swarm->count; i < count; i++) {
        float out_x = x[i] - emitter.x, out_y = y[i] - emitter.y;
        // The tiny addition leaves a particle that is on the emitter with no direction.
        float step = delta / sqrtf(out_x * out_x + out_y * out_y + 1e-20f);
        out_x *= step;
        out_y *= step;
        speed_x[i] += out_x * radial[i] - out_y * tangential[i];
        speed_y[i] += out_y * radial[i] + out_x * tangential[i] + gravity[i] * delta;
        x[i] += speed_x[i] * delta;
        y[i] += speed_y[i] * delta;
    }
}

void hge_swarm_update(Swarm *swarm, hgeVector emitter, float delta)
{
    remove_dead(swarm, delta);
    float *const *columns = swarm->columns;
    move(swarm, columns[X], columns[Y], columns[SPEED_X], columns[SPEED_Y], emitter, delta);
}
