// What each library supplies. With contender.c it becomes a program of its own, as several of them
// cannot share a process.
#pragma once

#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

// `way` picks among a library's back ends and styles; scenes.py lists them.
// Gives the library's name and version, or NULL if it cannot run here.
const char *contender_open(const Scene *scene, const char *way);

// Clears, moves and draws every actor, and returns when the picture is finished.
void contender_draw(const Scene *scene);

// Copies the screen as 0xAARRGGBB, top row first. Alpha is ignored.
bool contender_read(const Scene *scene, uint32_t *pixels);

void contender_close(void);

// Turns 0xAARRGGBB into the bytes R, G, B, A of a little-endian word, and back.
static inline uint32_t swap_red_and_blue(uint32_t color)
{
    return (color & 0xFF00FF00) | (color >> 16 & 0xFF) | (color & 0xFF) << 16;
}

static inline void swap_all_red_and_blue(uint32_t *to, const uint32_t *from, int count)
{
    for (int i = 0; i < count; i++)
        to[i] = swap_red_and_blue(from[i]);
}

#ifdef __cplusplus
}
#endif
