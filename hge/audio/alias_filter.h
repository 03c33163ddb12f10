// Before a sound is played much faster, this takes out what would become too high for the output,
// and so come back as false lower tones (aliasing).
#pragma once

#include "hge/audio/decoder.h"

enum {
    ALIAS_SECTIONS = 4
};

// All zero is off.
typedef struct AliasFilter {
    bool is_on;
    float band[2][ALIAS_SECTIONS], low[2][ALIAS_SECTIONS], output[2][ALIAS_SECTIONS]; // by side
} AliasFilter;

// `speed` is the source frames to one of output. With `is_fresh`, nothing has sounded before these.
void hge_alias_filter_run(AliasFilter *filter, Frame *frames, int count, float speed,
                          bool is_fresh);
