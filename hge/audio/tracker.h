// Tracker music, as a decoder with more to it.
#pragma once

#include "hge/audio/decoder.h"

// The source must be in memory.
bool hge_open_tracker(Decoder *decoder, int rate);

// Its own restart position applies, so a tracker loops by itself.
void hge_tracker_set_looping(Decoder *decoder, bool looping);
void hge_tracker_seek_row(Decoder *decoder, int order, int row);
int hge_tracker_orders(const Decoder *decoder);

typedef enum TrackerPart {
    TRACKER_INSTRUMENT,
    TRACKER_CHANNEL
} TrackerPart;

// From 0 to 100, or -1 if there is no such part.
int hge_tracker_volume(const Decoder *decoder, TrackerPart part, int index);

// Returns whether the decoder must now seek, to bring its layers into step.
bool hge_tracker_set_volume(Decoder *decoder, TrackerPart part, int index, int volume);
