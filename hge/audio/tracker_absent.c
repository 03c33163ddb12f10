// Stands in for tracker.c in a build without libopenmpt. As nothing opens, the rest is never
// called.
#include "hge/audio/tracker.h"

#include "hge/base/error.h"

bool hge_open_tracker(Decoder *decoder, int rate)
{
    (void)rate;
    hge_error_in(decoder->source.name,
                 "tracker music needs libopenmpt, and this hge was built without it");
    return false;
}

void hge_tracker_set_looping(Decoder *decoder, bool looping)
{
    (void)decoder, (void)looping;
}

void hge_tracker_seek_row(Decoder *decoder, int order, int row)
{
    (void)decoder, (void)order, (void)row;
}

int hge_tracker_orders(const Decoder *decoder)
{
    (void)decoder;
    return -1;
}

int hge_tracker_volume(const Decoder *decoder, TrackerPart part, int index)
{
    (void)decoder, (void)part, (void)index;
    return -1;
}

bool hge_tracker_set_volume(Decoder *decoder, TrackerPart part, int index, int volume)
{
    (void)decoder, (void)part, (void)index, (void)volume;
    return false;
}
