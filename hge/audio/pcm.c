#include "hge/audio/pcm.h"

#include "hge/base/bytes.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"

#include <SDL_audio.h>
#include <math.h>
#include <string.h>

enum {
    PIECE_SIZE = 1 << 14, // bytes decoded at a time, unless one block is larger
    HEADER_ROOM = LONGEST_WAV_FORMAT + 28,
    MOST_CHANNELS = 64,
};

typedef struct Pcm {
    PcmFormat format;
    Downmix downmix;
    int piece_blocks;
    int64_t first; // the frame at which `samples` start
    int count;     // in frames
    int16_t *samples;
    uint8_t bytes[]; // HEADER_ROOM, then a piece
} Pcm;

static int16_t convert(const uint8_t *bytes, int size, const PcmFormat *format)
{
    uint64_t bits = 0;
    for (int i = 0; i < size; i++)
        bits |= (uint64_t)bytes[format->big_endian ? i : size - 1 - i] << (56 - 8 * i);
    if (format->encoding != FLOATING)
        return (int16_t)(bits >> 48 ^ (format->encoding == UNSIGNED ? 0x8000 : 0));
    uint32_t high = (uint32_t)(bits >> 32);
    float single;
    double value;
    memcpy(&single, &high, sizeof single);
    memcpy(&value, &bits, sizeof value);
    value = size == sizeof single ? (double)single : value;
    return (int16_t)(isnan(value) ? 0 : lrint(clamp_double(value * 32768, INT16_MIN, INT16_MAX)));
}

static uint8_t *put_chunk_head(uint8_t *before, const char *id, size_t size)
{
    write_le32(before - 4, (uint32_t)size);
    return memcpy(before - 8, id, 4);
}

// SDL decodes only whole files, so each piece is made into one.
static int decompress(Pcm *pcm, size_t size)
{
    const PcmFormat *format = &pcm->format;
    uint8_t *data = pcm->bytes + HEADER_ROOM, *start = put_chunk_head(data, "data", size);
    start = memcpy(start - format->wav_format_size, format->wav_format, format->wav_format_size);
    start = put_chunk_head(start, "fmt ", format->wav_format_size) - 4;
    write_le32(start, read_le32((const uint8_t *)"WAVE"));
    start = put_chunk_head(start, "RIFF", (size_t)(data - start) + size);

    SDL_AudioSpec spec;
    Uint8 *decoded;
    Uint32 length;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(start, (int)(data - start) + (int)size), 1, &spec,
                        &decoded, &length))
        return 0;
    int frames =
        min_int((int)(length / 2) / format->channels, pcm->piece_blocks * format->block_frames);
    if (frames)
        memcpy(pcm->samples, decoded, (size_t)frames * (size_t)format->channels * 2);
    SDL_FreeWAV(decoded);
    return frames;
}

static void decode_piece(Decoder *decoder, int64_t frame)
{
    Pcm *pcm = decoder->state;
    const PcmFormat *format = &pcm->format;
    int64_t block = frame / format->block_frames;
    uint8_t *data = pcm->bytes + HEADER_ROOM;
    size_t size = hge_source_read_at(&decoder->source, block * format->block_size, data,
                                     (size_t)pcm->piece_blocks * (size_t)format->block_size);
    pcm->first = block * format->block_frames;
    pcm->count = (int)size / format->block_size;
    if (format->encoding == COMPRESSED) {
        pcm->count = decompress(pcm, (size_t)pcm->count * (size_t)format->block_size);
        return;
    }
    int sample_size = format->block_size / format->channels;
    for (int i = 0; i < pcm->count * format->channels; i++, data += sample_size)
        pcm->samples[i] = convert(data, sample_size, format);
}

static int read_frames(Decoder *decoder, Frame *frames, int count)
{
    const Pcm *pcm = decoder->state;
    int64_t frame = decoder->next.frame;
    if (frame >= decoder->length)
        return 0;
    if (frame < pcm->first || frame >= pcm->first + pcm->count)
        decode_piece(decoder, frame);
    int64_t end =
        pcm->first + pcm->count < decoder->length ? pcm->first + pcm->count : decoder->length;
    count = clamp_int((int)(end - frame), 0, count);
    hge_downmix(&pcm->downmix, pcm->samples + (frame - pcm->first) * pcm->format.channels, count,
                frames);
    return count;
}

static void seek(Decoder *decoder, int64_t frame)
{
    (void)decoder, (void)frame; // each read starts from the decoder's mark
}

static void close_pcm(Decoder *decoder)
{
    hge_free(((Pcm *)decoder->state)->samples);
    hge_free(decoder->state);
}

static bool is_possible(const PcmFormat *format)
{
    if (format->channels < 1 || format->block_size < 1 || format->block_frames < 1)
        return false;
    int size = format->block_size / format->channels;
    if (format->encoding == COMPRESSED)
        return format->block_frames <= 2 * format->block_size;
    return format->block_size % format->channels == 0 &&
           (format->encoding == FLOATING ? size == 4 || size == 8 : size <= 4);
}

bool hge_open_pcm(Decoder *decoder, const PcmFormat *format)
{
    static const Codec codec = {read_frames, seek, close_pcm};
    if (format->channels > MOST_CHANNELS) {
        hge_error_in(decoder->source.name, "it has %d channels, and the limit is %d",
                     format->channels, MOST_CHANNELS);
        return false;
    }
    if (!is_possible(format)) {
        hge_error_in(decoder->source.name,
                     "the header is damaged: it has %d channels in blocks of %d bytes",
                     format->channels, format->block_size);
        return false;
    }
    int blocks = max_int(PIECE_SIZE / format->block_size, 1);
    Pcm *pcm = decoder->state =
        hge_alloc(1, sizeof *pcm + HEADER_ROOM + (size_t)blocks * (size_t)format->block_size);
    if (!pcm)
        return false;
    decoder->codec = &codec;
    decoder->length = decoder->source.size / format->block_size * format->block_frames;
    *pcm = (Pcm){.format = *format,
                 .downmix = hge_downmix_for_wav(format->channels, format->speaker_mask),
                 .piece_blocks = blocks};
    pcm->samples = hge_alloc((size_t)blocks * (size_t)format->block_frames,
                             (size_t)format->channels * sizeof *pcm->samples);
    if (!pcm->samples)
        return false;
    decode_piece(decoder, 0);
    if (decoder->length && !pcm->count)
        hge_error_in(decoder->source.name, "its samples cannot be decoded: %s", SDL_GetError());
    return pcm->count || !decoder->length;
}
