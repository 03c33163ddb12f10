// What makes the scenes. Each maker gives false if it has no such scene, or no memory for it.
#pragma once

#include "scene.h"

#include <hge/random.h>

bool make_frame(Scene *scene, const char *name, int count);
bool make_swarm(Scene *scene, const char *name, int count, bool for_gpu);
bool make_map(Scene *scene, float zoom);
bool make_page(Scene *scene);

bool scene_allocate(Scene *scene, int actors, int textures, int texture_width, int texture_height);

// Of a disc that fills a square, with a soft edge two pixels wide. It may lie outside 0 to 255.
int disc_alpha(int x, int y, int size);

// Anywhere on the screen and moving, at its own size and untinted.
Actor wandering_actor(const Scene *scene, hgeRandom *random);
