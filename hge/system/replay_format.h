// The text form of a recording: a line for each raw event, such as "12 down SPACE".
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/memory.h"
#include "hge/input/raw_event.h"

enum {
    REPLAY_VERSION = 2
};

typedef struct Cue {
    int frame;
    int order; // in the file
    RawEvent raw;
} Cue;

typedef ARRAY(Cue) Cues;

// Gives the raw events in order of their frames. Reports every bad line, and fails if there is one.
// Their texts are kept in `texts`.
bool hge_replay_parse(const char *name, const char *text, Cues *cues, Arena *texts);

bool hge_replay_format(Buffer *line, int frame, const RawEvent *raw);
