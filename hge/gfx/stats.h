// Counting what frames cost.
#pragma once

#include <hge/stats.h>

void hge_stats_start(void);
const hgeStats *hge_stats_read(void);
void hge_stats_count(int draw_calls, int sprites, int triangles);

// When the wait for a frame is over, and when its picture is ready to be shown.
void hge_stats_begin_frame(void);
void hge_stats_end_frame(void);
