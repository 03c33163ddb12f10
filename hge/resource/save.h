// The player's folder.
#pragma once

#include <hge/save.h>

// hgeConfig.headless makes a run a scripted one, as the variables do.
void hge_save_set_headless(bool headless);

// An absolute name as it is, and a relative one in the player's folder. Free it with hge_free().
char *hge_player_path(const char *name, bool create_folder);
