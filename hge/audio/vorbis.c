#include "hge/audio/downmix.h"
#include "hge/audio/loop_tags.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

static size_t read_bytes(void *bytes, size_t size, size_t count, void *source)
{
    return hge_source_read(source, bytes, size * count) / size;
}

static int seek_bytes(void *source, ogg_int64_t offset, int whence)
{
    return hge_source_seek(source, offset, whence) < 0 ? -1 : 0;
}

static long tell_bytes(void *source)
{
    return (long)((Source *)source)->at;
}

static int16_t to_sample(float value)
{
    return (int16_t)clamp_float(value * 32768, INT16_MIN, INT16_MAX);
}

static int read_frames(Decoder *decoder, Frame *frames, int count)
{
    float **channels;
    int link;
    long got;
    while ((got = ov_read_float(decoder->state, &channels, count, &link)) == OV_HOLE)
        continue;
    int channel_count = got > 0 ? ov_info(decoder->state, link)->channels : 0;
    const Downmix downmix = hge_downmix_for_vorbis(channel_count);
    for (long i = 0; i < got; i++) {
        int16_t samples[255];
        for (int channel = 0; channel < channel_count; channel++)
            samples[channel] = to_sample(channels[channel][i]);
        hge_downmix(&downmix, samples, 1, &frames[i]);
    }
    return got > 0 ? (int)got : 0;
}

static void seek(Decoder *decoder, int64_t frame)
{
    ov_pcm_seek(decoder->state, frame);
}

static void close_vorbis(Decoder *decoder)
{
    ov_clear(decoder->state);
    hge_free(decoder->state);
}

bool hge_open_vorbis(Decoder *decoder)
{
    static const Codec codec = {read_frames, seek, close_vorbis};
    OggVorbis_File *file = NEW(OggVorbis_File);
    if (!file)
        return false;
    if (ov_open_callbacks(&decoder->source, file, NULL, 0,
                          (ov_callbacks){read_bytes, seek_bytes, NULL, tell_bytes}) != 0) {
        hge_error_in(decoder->source.name, "the OGG file is damaged, cut short or not Vorbis");
        hge_free(file);
        return false;
    }
    decoder->codec = &codec;
    decoder->state = file;
    decoder->rate = (int)ov_info(file, 0)->rate;
    for (int link = 1; link < ov_streams(file); link++) {
        if (ov_info(file, link)->rate != decoder->rate)
            return hge_report_joined_rates(decoder, (int)ov_info(file, link)->rate);
    }
    decoder->length = ov_pcm_total(file, -1);
    const vorbis_comment *comments = ov_comment(file, 0);
    LoopTags tags = {0};
    for (int i = 0; i < comments->comments; i++)
        hge_loop_tags_add(&tags, decoder, comments->user_comments[i],
                          (size_t)comments->comment_lengths[i]);
    decoder->loop = hge_loop_from_tags(tags);
    return true;
}
