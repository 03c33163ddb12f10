// The sound device, through SDL2_mixer. It takes 16-bit stereo frames.
#pragma once

#include <hge/api.h>

// Called whenever the device wants sound: on a thread of SDL's, or between frames if there is none.
typedef void (*SoundSource)(void *frames, int count);

// With no device this warns, and hge_sound_device_check() opens one when it appears.
void hge_sound_device_start(int rate, SoundSource source);
void hge_sound_device_stop(void);

// Any thread may ask.
bool hge_sound_device_is_open(void);

// Moves to the default device if the one in use has gone, or if one has appeared.
void hge_sound_device_check(void);

// SDL2_mixer decodes only while it has a device; between these two it has one, if only SDL's dummy.
// Gives the rate that it decodes to, or 0.
int hge_device_lend(void);
void hge_device_take_back(void);
