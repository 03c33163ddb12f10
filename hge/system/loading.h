// When, in the frame loop, background loads are worked on and finished.
#pragma once

// After a frame has been shown: the main thread's share of the work.
void hge_loading_advance(void);

// Before a frame: finishes what is ready, and records that. A replay's own lines do it instead.
void hge_loading_begin_frame(void);

// Finishes so many loads, waiting for them if need be.
void hge_loading_replay(int count);
