// Loop points from the "NAME=value" comments of OGG, Opus and FLAC files.
#pragma once

#include "hge/audio/decoder.h"

// In frames; 0 where there is no such tag.
typedef struct LoopTags {
    int64_t start, end, length;
    bool in_samples; // some tag counts samples, rather than giving a time
} LoopTags;

// Takes any comment, and passes over those that are not about loops. The decoder's rate must be
// set. `comment` need not end in a zero byte.
void hge_loop_tags_add(LoopTags *tags, const Decoder *decoder, const char *comment, size_t length);

LoopPoints hge_loop_from_tags(LoopTags tags);
