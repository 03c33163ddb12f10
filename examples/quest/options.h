// The options and controls menus, and the files that remember what was chosen there.
#pragma once

#include <stdbool.h>

void options_load(void);
void options_open(void);

// True once the player has left them.
bool options_update(void);
