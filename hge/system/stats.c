#include "hge/gfx/stats.h"

static bool shown;

const hgeStats *hgeSystem_GetStats(void)
{
    return hge_stats_read();
}

void hgeSystem_ShowStats(bool show)
{
    shown = show;
}

bool hgeSystem_AreStatsShown(void)
{
    return shown;
}
