// The living particles of one system.
#pragma once

#include <hge/particles.h>

// What every update touches is kept side by side for a group of particles, which the compiler then
// moves at once.
enum {
    GROUP_SIZE = 8
};

typedef enum Field {
    AGE,
    LIFE,
    X,
    Y,
    SPEED_X,
    SPEED_Y,
    GRAVITY,
    RADIAL,
    TANGENTIAL,
    FIELD_COUNT
} Field;

typedef struct Group {
    float fields[FIELD_COUNT][GROUP_SIZE];
} Group;

// What changes steadily is worked out from the age, and only when it is drawn.
typedef struct Drift {
    float start, per_second;
} Drift;

typedef struct Look {
    Drift size, spin, red, green, blue, alpha;
} Look;

// All zero is empty.
typedef struct Swarm {
    int count, capacity;
    void *memory; // holds both of these
    Group *groups;
    Look *looks;
} Swarm;

static inline float *swarm_field(const Swarm *swarm, int index, Field field)
{
    return &swarm->groups[(unsigned)index / GROUP_SIZE].fields[field][(unsigned)index % GROUP_SIZE];
}

static inline void prefetch(const void *memory, size_t size)
{
    const size_t cache_line = 64;
    for (size_t at = 0; at < size; at += cache_line)
        __builtin_prefetch((const char *)memory + at);
    __builtin_prefetch((const char *)memory + size - 1);
}

bool hge_swarm_reserve(Swarm *swarm, int count);

// `to` is empty.
bool hge_swarm_copy(Swarm *to, const Swarm *from);
void hge_swarm_free(Swarm *swarm);

// Ages all, replaces each dead one by the last, and moves the rest.
void hge_swarm_update(Swarm *swarm, hgeVector emitter, float delta);
