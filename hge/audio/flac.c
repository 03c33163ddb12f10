// FLAC, bare or in an Ogg container, through libFLAC.
#include "hge/audio/downmix.h"
#include "hge/audio/loop_tags.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"

#include <FLAC/stream_decoder.h>
#include <string.h>

// libFLAC hands over a whole block at a time, which is kept here until it has been read.
typedef struct Flac {
    FLAC__StreamDecoder *library;
    LoopTags tags;
    bool is_open;  // the metadata has been read once
    int64_t first; // the frame at which the block starts
    int count, used, rate;
    Frame block[FLAC__MAX_BLOCK_SIZE];
} Flac;

static FLAC__StreamDecoderReadStatus read_bytes(const FLAC__StreamDecoder *library,
                                                FLAC__byte *bytes, size_t *size, void *decoder)
{
    (void)library;
    *size = hge_source_read(&((Decoder *)decoder)->source, bytes, *size);
    return *size ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
                 : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
}

static FLAC__StreamDecoderSeekStatus seek_bytes(const FLAC__StreamDecoder *library,
                                                FLAC__uint64 offset, void *decoder)
{
    (void)library;
    return hge_source_seek(&((Decoder *)decoder)->source, (int64_t)offset, SEEK_SET) < 0
               ? FLAC__STREAM_DECODER_SEEK_STATUS_ERROR
               : FLAC__STREAM_DECODER_SEEK_STATUS_OK;
}

static FLAC__StreamDecoderTellStatus tell_bytes(const FLAC__StreamDecoder *library,
                                                FLAC__uint64 *offset, void *decoder)
{
    (void)library;
    *offset = (FLAC__uint64)((Decoder *)decoder)->source.at;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus count_bytes(const FLAC__StreamDecoder *library,
                                                   FLAC__uint64 *size, void *decoder)
{
    (void)library;
    *size = (FLAC__uint64)((Decoder *)decoder)->source.size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool is_at_end(const FLAC__StreamDecoder *library, void *decoder)
{
    (void)library;
    const Source *source = &((Decoder *)decoder)->source;
    return source->at >= source->size;
}

static FLAC__StreamDecoderWriteStatus on_block(const FLAC__StreamDecoder *library,
                                               const FLAC__Frame *block,
                                               const FLAC__int32 *const channels[], void *decoder)
{
    (void)library;
    Flac *flac = ((Decoder *)decoder)->state;
    const FLAC__FrameHeader *header = &block->header;
    flac->first = (int64_t)header->number.sample_number;
    flac->count = min_int((int)header->blocksize, COUNT_OF(flac->block));
    flac->used = 0;
    flac->rate = (int)header->sample_rate;
    const unsigned unused_bits = (32 - header->bits_per_sample) % 32;
    const Downmix downmix = hge_downmix_for_wav((int)header->channels, 0);
    for (int i = 0; i < flac->count; i++) {
        int16_t samples[FLAC__MAX_CHANNELS];
        for (unsigned channel = 0; channel < header->channels; channel++)
            samples[channel] = (int16_t)((uint32_t)channels[channel][i] << unused_bits >> 16);
        hge_downmix(&downmix, samples, 1, &flac->block[i]);
    }
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void on_metadata(const FLAC__StreamDecoder *library, const FLAC__StreamMetadata *metadata,
                        void *user)
{
    (void)library;
    Decoder *decoder = user;
    Flac *flac = decoder->state;
    if (flac->is_open)
        return;
    if (metadata->type == FLAC__METADATA_TYPE_STREAMINFO) {
        decoder->rate = (int)metadata->data.stream_info.sample_rate;
        decoder->length = (int64_t)metadata->data.stream_info.total_samples;
        return;
    }
    const FLAC__StreamMetadata_VorbisComment *tags = &metadata->data.vorbis_comment;
    for (uint32_t i = 0; i < tags->num_comments; i++) {
        if (tags->comments[i].entry)
            hge_loop_tags_add(&flac->tags, decoder, (const char *)tags->comments[i].entry,
                              tags->comments[i].length);
    }
}

// libFLAC goes on from the next whole block.
static void on_damage(const FLAC__StreamDecoder *library, FLAC__StreamDecoderErrorStatus status,
                      void *decoder)
{
    (void)library, (void)status, (void)decoder;
}

// At the end of the file, the last block's place is left as it was.
static bool decode_block(Flac *flac)
{
    flac->used = flac->count;
    while (flac->used == flac->count &&
           FLAC__stream_decoder_get_state(flac->library) < FLAC__STREAM_DECODER_END_OF_STREAM &&
           FLAC__stream_decoder_process_single(flac->library))
        continue;
    return flac->used < flac->count;
}

static int read_frames(Decoder *decoder, Frame *frames, int count)
{
    Flac *flac = decoder->state;
    if (decoder->next.frame >= decoder->length ||
        (flac->used == flac->count && !decode_block(flac)))
        return 0;
    count = min_int(count, flac->count - flac->used);
    memcpy(frames, flac->block + flac->used, (size_t)count * sizeof *frames);
    flac->used += count;
    return count;
}

static void seek(Decoder *decoder, int64_t frame)
{
    Flac *flac = decoder->state;
    flac->used = flac->count = 0;
    FLAC__stream_decoder_flush(flac->library);
    if (frame >= decoder->length ||
        (frame && FLAC__stream_decoder_seek_absolute(flac->library, (FLAC__uint64)frame)))
        return;
    // libFLAC's search can fail in a file that is cut short, but reading from the start cannot.
    FLAC__stream_decoder_reset(flac->library);
    while (frame && decode_block(flac)) {
        if (flac->first + flac->count > frame) {
            flac->used = frame > flac->first ? (int)(frame - flac->first) : 0;
            return;
        }
    }
}

static void close_flac(Decoder *decoder)
{
    Flac *flac = decoder->state;
    if (flac->library)
        FLAC__stream_decoder_delete(flac->library);
    hge_free(flac);
}

// The header's length is missing if the encoder wrote to a pipe, and too long if the file was cut.
// Each block states its own place, so the last one gives the truth.
static void decode_last_block(Decoder *decoder)
{
    Flac *flac = decoder->state;
    Source *source = &decoder->source;
    for (int64_t tail = 1 << 15, start = 1; start && !flac->count; tail *= 4) {
        FLAC__stream_decoder_flush(flac->library);
        source->at = start = tail < source->size ? source->size - tail : 0;
        while (decode_block(flac))
            continue;
    }
}

bool hge_open_flac(Decoder *decoder, bool in_ogg)
{
    static const Codec codec = {read_frames, seek, close_flac};
    const char *name = decoder->source.name;
    Flac *flac = decoder->state = NEW(Flac);
    if (!flac)
        return false;
    decoder->codec = &codec;
    if (in_ogg && !FLAC_API_SUPPORTS_OGG_FLAC) {
        hge_error_in(name, "this libFLAC was built without Ogg; save it as a plain FLAC file");
        return false;
    }
    flac->library = FLAC__stream_decoder_new();
    if (!flac->library ||
        !FLAC__stream_decoder_set_metadata_respond(flac->library,
                                                   FLAC__METADATA_TYPE_VORBIS_COMMENT) ||
        (in_ogg ? FLAC__stream_decoder_init_ogg_stream : FLAC__stream_decoder_init_stream)(
            flac->library, read_bytes, seek_bytes, tell_bytes, count_bytes, is_at_end, on_block,
            on_metadata, on_damage, decoder) != FLAC__STREAM_DECODER_INIT_STATUS_OK) {
        hge_error_in(name, "there is not enough memory for the FLAC sound");
        return false;
    }
    flac->is_open =
        FLAC__stream_decoder_process_until_end_of_metadata(flac->library) && decoder->rate;
    if (!flac->is_open) {
        hge_error_in(name, "%s",
                     FLAC__stream_decoder_get_state(flac->library) ==
                             FLAC__STREAM_DECODER_MEMORY_ALLOCATION_ERROR
                         ? "there is not enough memory for the FLAC sound"
                         : "the FLAC file is damaged or cut short in its header");
        return false;
    }
    decode_last_block(decoder);
    if (flac->count && flac->rate != decoder->rate)
        return hge_report_joined_rates(decoder, flac->rate);
    decoder->is_cut |= decoder->length > flac->first + flac->count;
    if (!decoder->length || decoder->length > flac->first + flac->count)
        decoder->length = flac->first + flac->count;
    decoder->loop = hge_loop_from_tags(flac->tags);
    seek(decoder, 0);
    return true;
}
