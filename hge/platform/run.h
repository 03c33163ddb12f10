// The facts about this run of the game that several layers need. This is their only copy:
// hge/system writes them, and the layers beneath it read them here.
#pragma once

#include <hge/api.h>

// All zero before hgeSystem_Initiate(). `headless` and the clock are kept after Shutdown.
typedef struct Run {
    bool initiated;
    bool headless;
    bool replaying;
    bool skips_screen; // in this frame, which is before HGE_DRAW_FROM
    int width, height; // the game's size, in game units
    double time;       // the game's clock, in seconds
    float delta;       // what this frame added to it
} Run;

const Run *hge_run(void);

// For hge/system alone.
Run *hge_run_to_change(void);

// Unlike the field, this also answers before Initiate, from HGE_HEADLESS.
bool hge_run_is_headless(void);

// Whether Initiate has succeeded. If not, reports that `what` needs it.
bool hge_run_require(const char *what);
