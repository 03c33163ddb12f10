/* What drawing costs. HGE_STATS=1 shows this over any game. */
#pragma once

#include <hge/api.h>

enum {
    HGE_STATS_FRAMES = 120
};

/** The library owns it, and a later release may add fields at its end. */
typedef struct hgeStats {
    /** Real seconds, oldest first: from each frame to the next, and the part of that before the
     *  screen's scene ended. The rest is waiting. */
    float frame_times[HGE_STATS_FRAMES], work_times[HGE_STATS_FRAMES];
    int draw_calls, sprites, triangles; /**< In the last frame. A clear is a draw call. */
    int textures;                       /**< With the targets. */
    size_t texture_bytes;
    size_t process_bytes; /**< In memory now; 0 where the system does not say. */
} hgeStats;

/** Never NULL. The next call rewrites it. */
HGE_API const hgeStats *hgeSystem_GetStats(void);

/** Whether the overlay shows them. Initiate turns it on if HGE_STATS=1. */
HGE_API void hgeSystem_ShowStats(bool show);
HGE_API bool hgeSystem_AreStatsShown(void);
