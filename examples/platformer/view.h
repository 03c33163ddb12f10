// What the player sees and hears of a level.
#pragma once

#include "level.h"

enum {
    WIDTH = 1920,
    HEIGHT = 1080
};

void view_start(hgeResourceManager *resources, const Level *level);
void view_update(const Level *level, float delta);
void view_draw_world(const Level *level, bool debug);
void view_draw_hud(const Level *level);
void view_free(void);
