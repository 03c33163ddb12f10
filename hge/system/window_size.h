// The window's size and the game's, as the game sees them: changed by raw events, so they replay.
#pragma once

#include "hge/input/raw_event.h"

#include <hge/system.h>

// Once the window is open. The config has its defaults filled in.
void hge_sizes_start(const hgeConfig *config);

// Delivers whatever has changed in the real window, or in a headless run's pretended one.
void hge_sizes_follow_window(Deliver deliver);

// Takes RAW_WINDOW and RAW_SIZE, and ignores the rest.
void hge_sizes_apply(const RawEvent *raw);

// A replay starts from the config's size, and so a recording starts with what differs from that.
void hge_sizes_reset(void);
void hge_sizes_describe(Deliver record);
