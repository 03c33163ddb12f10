// How far from its middle a turned sprite draws anything. Most pictures that games turn, such as
// sparks and smoke, are clear in their corners.
#pragma once

#include "hge/gfx/renderer.h"

enum {
    REACH_STEPS = 16, // to a pixel
    KNOWN_REACHES = 16
};

typedef struct KnownReach {
    const Texture *texture;
    float left, top, right, bottom;
    float texels; // or 0, if it reaches the corners
} KnownReach;

// In REACH_STEPS; or 0, if it may reach its corners. `known` starts as zeros, and is good for as
// long as no texture changes.
uint16_t hge_sprite_reach(const SpriteRecord *sprite, const Texture *texture,
                          KnownReach known[KNOWN_REACHES]);
