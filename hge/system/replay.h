// Recording and replaying, and the seed that makes a scripted run repeat.
#pragma once

#include "hge/input/raw_event.h"

// Starts what HGE_REPLAY and HGE_RECORD ask for.
bool hge_script_start(bool headless);
void hge_script_stop(void);

// Moves both on to the next frame, and passes that frame's replayed actions to `act`.
void hge_script_begin_frame(void (*act)(const Action *action));
void hge_script_record(const Action *action);

// The frame's delta: the replay's if there is one, otherwise `measured`. It is recorded.
float hge_script_step(float measured);

// What a seed of 0 stands for.
uint32_t hge_script_seed(void);
