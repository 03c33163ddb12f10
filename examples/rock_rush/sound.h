// The game's sounds. One that is missing is reported, and the game goes on without it.
#pragma once

#include "world.h"

void sound_load(void);
void sound_play_events(const World *world);

// The tune is quieter on the other screens.
void sound_set_playing(bool playing);
