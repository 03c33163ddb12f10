/* Performance statistics. Setting HGE_STATS=1 shows them on top of any game. */
#pragma once

#include <hge/api.h>

enum {
    HGE_STATS_FRAMES = 120
};

/** The library owns this struct, and a later release may add fields at its end. */
typedef struct hgeStats {
    /** Real seconds for recent frames, oldest first. A frame time runs from one frame to the
     *  next. Its work time is the part until the screen's scene ended; the rest was spent
     *  waiting. */
    float frame_times[HGE_STATS_FRAMES], work_times[HGE_STATS_FRAMES];
    /** In the last frame. A clear counts as a draw call. */
    int draw_calls, sprites, triangles;
    int textures; /**< Including render targets. */
    size_t texture_bytes;
    size_t process_bytes; /**< Resident memory, or 0 if the system does not report it. */
} hgeStats;

/** Returns the current statistics, never NULL. The next call overwrites them. */
HGE_API const hgeStats *hgeSystem_GetStats(void);

/** Shows or hides the statistics overlay. hgeSystem_Initiate() shows it if HGE_STATS=1. */
HGE_API void hgeSystem_ShowStats(bool show);

/** Returns whether the statistics overlay is shown. */
HGE_API bool hgeSystem_AreStatsShown(void);
