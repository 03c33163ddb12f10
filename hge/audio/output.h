// Where the mix goes: to the device in real time, or in step with the frames in a scripted run.
#pragma once

#include <hge/system.h>

bool hge_output_open(const hgeConfig *config);
void hge_output_close(void);

// The device is opened when it is first needed, so a game without sound pays nothing for it.
// False before Initiate.
bool hge_output_start(void);

// Brings a scripted run's mix up to the game's time, or looks after the device.
void hge_output_update(void);

int hge_output_rate(void);
