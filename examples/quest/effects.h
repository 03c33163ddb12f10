// What the player sees, hears and feels of each event.
#pragma once

#include "world.h"

bool effects_create(void);
void effects_destroy(void);

// Ends those of the last level, and starts the embers over this one's fires.
void effects_restart(const World *world);
void effects_take_events(const World *world);
void effects_update(float delta);
void effects_render(void);

// How far the camera is thrown at present.
hgeVector effects_shake(void);
