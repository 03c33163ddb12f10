#include "hge/audio/decoder.h"

#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/signatures.h"

#include <string.h>

enum {
    HIGHEST_RATE = 768000
};

#define KNOWN_SOUND "a WAV, AIFF, FLAC, OGG, Opus or MP3 sound"

bool hge_report_unknown_sound(const Decoder *decoder)
{
    hge_error_in(decoder->source.name, "%s",
                 decoder->source.size ? "not " KNOWN_SOUND : "the file is empty");
    return false;
}

bool hge_report_joined_rates(const Decoder *decoder, int other_rate)
{
    hge_error_in(decoder->source.name,
                 "it is joined from parts of %d and %d Hz; save it at one rate", decoder->rate,
                 other_rate);
    return false;
}

// Tag editors put an ID3 tag in front of more than MP3 files. Its size has 7 bits to a byte.
static void skip_id3_tag(Source *source)
{
    uint8_t head[10];
    if (hge_source_read_at(source, 0, head, sizeof head) < sizeof head ||
        memcmp(head, "ID3", 3) != 0 || (head[6] | head[7] | head[8] | head[9]) > 127)
        return;
    const int64_t size = (head[6] << 21 | head[7] << 14 | head[8] << 7 | head[9]) + 10;
    if (size < source->size) {
        source->start += size;
        source->size -= size;
    }
}

void hge_report_cut_sound(const Decoder *decoder)
{
    hge_warning_at((Place){.file = decoder->source.name},
                   "the file is cut short, so it stops after %lld ms",
                   (long long)((double)decoder->length * 1000 / decoder->rate));
}

// The last page of an Ogg file says that it is the last, and how long it is.
static bool is_cut_ogg(Source *source)
{
    enum {
        HEAD = 27,
        LONGEST_PAGE = HEAD + 255 * 256,
        ENDS_STREAM = 4
    };
    const int64_t start = source->size > LONGEST_PAGE ? source->size - LONGEST_PAGE : 0;
    uint8_t *tail = hge_alloc(LONGEST_PAGE + HEAD + 255, 1);
    const int size = tail ? (int)hge_source_read_at(source, start, tail, LONGEST_PAGE) : 0;
    int page = size - HEAD;
    while (page >= 0 && memcmp(tail + page, "OggS", 5) != 0)
        page--;
    bool is_cut = false;
    if (page >= 0) {
        const int segments = tail[page + HEAD - 1];
        int end = page + HEAD + segments;
        for (int i = 0; i < segments; i++)
            end += tail[page + HEAD + i];
        is_cut = end > size || !(tail[page + 5] & ENDS_STREAM);
    }
    hge_free(tail);
    return is_cut;
}

static bool open_codec(Decoder *decoder)
{
    Source *source = &decoder->source;
    char head[SIGNATURE_SIZE] = "";
    skip_id3_tag(source);
    const size_t size = hge_source_read_at(source, 0, head, sizeof head);
    const bool is_ogg = memcmp(head, "OggS", 4) == 0;
    decoder->is_cut = is_ogg && is_cut_ogg(source);
    source->at = 0;
    if (memcmp(head, "RIFF", 4) == 0 && memcmp(head + 8, "WAVE", 4) == 0)
        return hge_open_wav(decoder);
    if (memcmp(head, "FORM", 4) == 0 && memcmp(head + 8, "AIF", 3) == 0)
        return hge_open_aiff(decoder);
    if (hge_is_flac(head, size))
        return hge_open_flac(decoder, is_ogg);
    if (hge_is_opus(head, size))
        return hge_open_opus(decoder);
    if (hge_refuse_by_signature(source->name, head, size, is_ogg ? NULL : KNOWN_SOUND))
        return false;
    if (hge_is_vorbis(head, size))
        return hge_open_vorbis(decoder);
    return size ? hge_open_mp3(decoder) : hge_report_unknown_sound(decoder); // MP3 has no signature
}

bool hge_decoder_open(Decoder *decoder)
{
    if (!open_codec(decoder))
        return false;
    if (decoder->rate < 1 || decoder->rate > HIGHEST_RATE) {
        hge_error_in(decoder->source.name, "a rate of %d Hz is outside the limit of 1 to %d",
                     decoder->rate, HIGHEST_RATE);
        return false;
    }
    if (decoder->length <= 0) {
        hge_error_in(decoder->source.name, "the file has no sound in it");
        return false;
    }
    if (decoder->is_cut)
        hge_report_cut_sound(decoder);
    if (decoder->loop.end > decoder->length) // the file may be cut
        decoder->loop.end = 0;
    if (!hge_check_loop(decoder->loop, decoder->length, NULL)) {
        hge_warning_at((Place){.file = decoder->source.name},
                       "its loop points are not within the sound, and are ignored");
        decoder->loop = (LoopPoints){0};
    }
    return true;
}

void hge_decoder_close(Decoder *decoder)
{
    if (decoder->codec)
        decoder->codec->close(decoder);
    hge_source_close(&decoder->source);
    *decoder = (Decoder){0};
}

int hge_decoder_read(Decoder *decoder, Frame *frames, int count)
{
    int got = decoder->codec->read(decoder, frames, count);
    decoder->next.frame += got;
    return got;
}

void hge_decoder_seek(Decoder *decoder, int64_t frame)
{
    decoder->next.frame = frame;
    decoder->codec->seek(decoder, frame);
}

bool hge_check_loop(LoopPoints loop, int64_t length, const char *name)
{
    bool within =
        loop.start >= 0 && loop.end <= length && loop.start < (loop.end ? loop.end : length);
    if (!within && name) {
        hge_error_in(name, "a loop from frame %lld to %lld is not within the sound's %lld",
                     (long long)loop.start, (long long)loop.end, (long long)length);
    }
    return within;
}
