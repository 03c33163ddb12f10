// Drawing the game. Every word comes from the string table.
#pragma once

#include "world.h"

typedef enum Screen {
    TITLE,
    PLAYING,
    PAUSED,
    RESULT,
} Screen;

bool view_load(void);
void view_free(void);
void view_draw(const World *world, Screen screen, int best_score);
