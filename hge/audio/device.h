// Playing the mix in real time: on the sound device, or silently while there is none.
#pragma once

#include <hge/api.h>

void hge_device_start(int rate);
void hge_device_stop(void);

// Tells the feeding thread that there is something to feed.
void hge_device_wake(void);

// Looks after the device. Call it once a frame.
void hge_device_check(void);
