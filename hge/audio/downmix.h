// Any number of channels as stereo.
#pragma once

#include "hge/audio/decoder.h"

enum {
    MOST_SPEAKERS = 18 // that a WAV file can name
};

typedef struct Downmix {
    int channels;
    int left[MOST_SPEAKERS], right[MOST_SPEAKERS]; // each channel's weight
    int total; // of the heavier side; 0 where the speakers are not known, and so are averaged
} Downmix;

// `mask` is a WAV file's channel mask. With 0, the order is the usual one of WAV and FLAC.
Downmix hge_downmix_for_wav(int channels, uint32_t mask);
Downmix hge_downmix_for_vorbis(int channels);

void hge_downmix(const Downmix *downmix, const int16_t *samples, int count, Frame *frames);
