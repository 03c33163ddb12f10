// Going on after a GL driver has lost its context, or has refused one of our programs.
#pragma once

#include "hge/gfx/renderer.h"

typedef enum Recovery {
    RECOVERY_NEEDLESS,
    RECOVERY_DONE,  // in a new context or on the CPU renderer; every target is blank again
    RECOVERY_FAILED // the CPU renderer is in use, but without a window or some of the textures
} Recovery;

// Between frames only.
Recovery hge_recover_renderer(void);

// Calls the game's function for drawing its targets again.
void hge_recovery_tell_game(void);
