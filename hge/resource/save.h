// The player's folder.
#pragma once

#include <hge/save.h>

// An absolute name as it is, and a relative one in the player's folder. Free it with hge_free().
char *hge_player_path(const char *name, bool create_folder);
