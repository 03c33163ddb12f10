// The samples of WAV and AIFF files, which come in blocks of one size.
#pragma once

#include "hge/audio/downmix.h"

enum {
    LONGEST_WAV_FORMAT = 256
};

typedef enum Encoding {
    SIGNED,
    UNSIGNED,
    FLOATING,
    COMPRESSED // ADPCM, A-law or mu-law
} Encoding;

typedef struct PcmFormat {
    Encoding encoding;
    bool big_endian;
    int channels;
    uint32_t speaker_mask;                  // 0 if the file has none
    int block_size, block_frames;           // a block is one frame, unless it is ADPCM
    uint8_t wav_format[LONGEST_WAV_FORMAT]; // a compressed file's "fmt " chunk
    uint32_t wav_format_size;
} PcmFormat;

// The decoder's source has been narrowed to the samples.
bool hge_open_pcm(Decoder *decoder, const PcmFormat *format);
