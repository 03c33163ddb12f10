// The frame loop.
#pragma once

#include <hge/system.h>

bool hge_loop_open(const hgeConfig *config);

// Saves the last frame, if HGE_SNAPSHOT asks for it and that is still to do.
void hge_loop_close(void);
