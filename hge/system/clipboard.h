// The clipboard. What a game reads there is input, so it is recorded and replayed.
#pragma once

// Sets what a run with no window, or a replay, finds there.
void hge_clipboard_pretend(const char *text);

// Has the next reading recorded, even if it finds nothing new.
void hge_clipboard_begin_recording(void);
