// Drawing a level.
#pragma once

#include "journey.h"

bool view_create(void);
void view_destroy(void);

// Moves the camera after the hero. A `half_life` of 0 jumps there.
void view_follow(const World *world, float half_life);

// `dawn`, from 0 to 1, fills the keep with daylight.
void view_render(Journey *journey, float dawn);

// hud.c
void hud_render(const Journey *journey);

// lights.c: the lamps and the walls' shadows that reach into the view.
void lights_add(hgeLighting *lighting, const World *world, hgeRect visible);

// Where a thing is drawn: between its last two steps, on a whole pixel.
hgeVector thing_place(const Thing *thing);
