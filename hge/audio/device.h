// Playing the mix in real time: on the sound device, or silently while there is none.
#pragma once

#include <hge/api.h>

bool hge_device_start(int rate);
void hge_device_stop(void);

// Tells the feeding thread that there is something to feed.
void hge_device_wake(void);

// Moves to the default device if the one in use has gone, or if one has appeared.
void hge_device_check(void);

// SDL2_mixer decodes only while it has a device; between these two it has one, if only SDL's dummy.
// Gives the rate that it decodes to, or 0.
int hge_device_lend(void);
void hge_device_take_back(void);
