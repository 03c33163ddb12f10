// The living particles of one system.
#pragma once

#include <hge/particles.h>

// What every update touches has an array each, so that the compiler moves several particles at
// once.
typedef enum Column {
    AGE,
    LIFE,
    X,
    Y,
    SPEED_X,
    SPEED_Y,
    GRAVITY,
    RADIAL,
    TANGENTIAL,
    COLUMN_COUNT
} Column;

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
    float *columns[COLUMN_COUNT];
    Look *looks;
} Swarm;

bool hge_swarm_reserve(Swarm *swarm, int count);

// `to` is empty.
bool hge_swarm_copy(Swarm *to, const Swarm *from);
void hge_swarm_free(Swarm *swarm);

// Ages all, replaces each dead one by the last, and moves the rest.
void hge_swarm_update(Swarm *swarm, hgeVector emitter, float delta);
