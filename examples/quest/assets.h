// What quest.res declares, by name, and the player's controls.
#pragma once

#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    WIDTH = 480,
    HEIGHT = 270
};

extern hgeResourceManager *resources;
extern hgeStringTable *strings;
extern hgeActions *actions;

bool assets_load(void);
void assets_free(void);

// A copy of one of an animation's frames. The number wraps around.
hgeSprite frame_of(const char *name, int frame);

// In the player's language.
const char *say(const char *name);

void write_text(const char *font, float x, float y, int align, uint32_t color, const char *text);
void draw_panel(float x, float y, float width, float height);
void play_sound(const char *name, int volume, int pan);

// Fades over to a tune, unless that is playing already.
void play_music(const char *name);
