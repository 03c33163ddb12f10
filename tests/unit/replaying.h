// For tests that are driven by a replay.
#pragma once

#include "support.h"

static inline void start_replay(const char *text)
{
    write_text("run.txt", text);
    start(100, 80);
    assert_true(hgeSystem_Replay("run.txt"));
}
