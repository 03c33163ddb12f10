// What the tests of hgeWorld share.
#pragma once

#include "drawn_map.h"

#define STEP (1.0f / 60)

// A box around (x, y), with any further fields of hgeBodyInfo.
#define ADD_BOX(world, body_kind, x, y, width, height, ...)                                        \
    hgeWorld_Add(world, &(hgeBodyInfo){.kind = HGE_BODY_##body_kind,                               \
                                       .collider = hgeCollider_Box(                                \
                                           -(width) / 2.0f, -(height) / 2.0f, width, height),      \
                                       .position = {x, y},                                         \
                                       __VA_ARGS__})

static inline void run(hgeWorld *world, int steps)
{
    while (steps--)
        hgeWorld_Step(world, STEP);
}

static inline void walk(hgeWorld *world, hgeBody body, float speed, int steps)
{
    while (steps--) {
        hgeBody_SetVelocity(body, speed, hgeBody_Get(body).velocity.y);
        hgeWorld_Step(world, STEP);
    }
}

// Steps until there is such an event. Its `a` is 0 if there was none.
static inline hgeContact run_until(hgeWorld *world, hgeContactType type, int steps)
{
    while (steps--) {
        hgeWorld_Step(world, STEP);
        for (hgeContact contact; hgeWorld_NextEvent(world, &contact);) {
            if (contact.type == type)
                return contact;
        }
    }
    return (hgeContact){0};
}
