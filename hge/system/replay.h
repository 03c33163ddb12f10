// Recording and replaying, and the seed that makes a scripted run repeat.
#pragma once

#include "hge/input/raw_event.h"

// Starts what HGE_REPLAY and HGE_RECORD ask for, or goes on with it after a Shutdown.
bool hge_replay_start(void);
void hge_replay_stop(void);

// Moves both on to the next frame, and passes that frame's replayed raw events to `deliver`.
void hge_replay_begin_frame(Deliver deliver);
void hge_record(const RawEvent *raw);

// The frame's delta: the replay's if there is one, otherwise `measured`. It is recorded.
float hge_replay_step(float measured);

// A recording's "loaded" lines say when loads finish. One that ends before any has finished needs
// a line too, or it would be taken for a replay that was written by hand and has none.
void hge_record_that_loads_are_noted(void);
bool hge_replay_notes_loads(void);

// What a seed of 0 stands for.
uint32_t hge_replay_seed(void);
