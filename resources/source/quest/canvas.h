// A sheet of pixel art with a shape and a finish, which is saved as the four maps of a material.
#pragma once

#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TURN 6.2831853f

enum {
    SHEET = 256
};

typedef struct Texel {
    uint32_t color; // 0xRRGGBB; 0 is clear
    uint32_t glow;  // what it gives off in the dark
    float height;   // in texels, whose slopes give the normal
    hgeVector tilt; // added to those slopes
    float shine;    // 0 is matt
    float thinness; // 0 is opaque
} Texel;

typedef struct Area {
    int x, y, width, height;
} Area;

// The texel at a place in an area. `variant` is a frame, or which neighbours a tile has.
typedef Texel (*Painter)(int x, int y, int variant);

void canvas_clear(void);

// A `seamless` area's slopes run on round its edges, as a floor's do.
void canvas_paint(Area area, Painter painter, int variant, bool seamless);

// Rings what has been painted in an area with a dark line.
void canvas_outline(Area area);

// Writes the first `count` of NAME.png, NAME-normal.png, NAME-glow.png and NAME-rough.png.
bool canvas_save(const char *name, int width, int height, int count);

uint32_t mix(uint32_t from, uint32_t to, float share);
uint32_t shade(uint32_t color, float factor);
float clamp01(float value);

// From 0 to 1. `noise` is smooth, with bumps `size` apart, and repeats every `period`.
float hash(int x, int y, int seed);
float noise(int x, int y, int size, int period, int seed);
