// Opus, through opusfile. It always decodes to 48 kHz, whatever it was made from.
#include "hge/audio/decoder.h"
#include "hge/audio/loop_tags.h"

#include "hge/base/common.h"
#include "hge/base/error.h"

#include <opusfile.h>

enum {
    OPUS_RATE = 48000,
    LONGEST_PACKET = 5760 // frames
};

static int read_bytes(void *source, unsigned char *bytes, int size)
{
    return (int)hge_source_read(source, bytes, (size_t)size);
}

static int seek_bytes(void *source, opus_int64 offset, int whence)
{
    return hge_source_seek(source, offset, whence) < 0 ? -1 : 0;
}

static opus_int64 tell_bytes(void *source)
{
    return ((Source *)source)->at;
}

static int read_frames(Decoder *decoder, Frame *frames, int count)
{
    if (decoder->next.frame >= decoder->length)
        return 0;
    int got;
    while ((got = op_read_stereo(decoder->state, (opus_int16 *)frames,
                                 2 * min_int(count, LONGEST_PACKET))) == OP_HOLE)
        continue;
    return max_int(got, 0);
}

static void seek(Decoder *decoder, int64_t frame)
{
    op_pcm_seek(decoder->state, frame);
}

static void close_opus(Decoder *decoder)
{
    op_free(decoder->state);
}

static void read_loop(Decoder *decoder)
{
    const OpusTags *comments = op_tags(decoder->state, 0);
    LoopTags tags = {0};
    for (int i = 0; i < comments->comments; i++)
        hge_loop_tags_add(&tags, decoder, comments->user_comments[i],
                          (size_t)comments->comment_lengths[i]);
    decoder->loop = hge_loop_from_tags(tags);

    // Encoders copy the tags of their input unchanged, although they change its rate. Points past
    // the input's end cannot have come from there.
    const unsigned long input_rate = op_head(decoder->state, 0)->input_sample_rate;
    const int64_t last = decoder->loop.end ? decoder->loop.end : decoder->loop.start;
    if (tags.in_samples && input_rate && input_rate != OPUS_RATE &&
        (double)last <= (double)decoder->length * (double)input_rate / OPUS_RATE + 1)
        hge_warning_at((Place){.file = decoder->source.name},
                       "its loop tags are counted at Opus's 48000 Hz, but it was made from a sound "
                       "of %lu Hz; give them as times, such as 1:02.5, which suit both",
                       input_rate);
}

bool hge_open_opus(Decoder *decoder)
{
    static const Codec codec = {read_frames, seek, close_opus};
    static const OpusFileCallbacks callbacks = {read_bytes, seek_bytes, tell_bytes, NULL};
    int error = 0;
    decoder->state = op_open_callbacks(&decoder->source, &callbacks, NULL, 0, &error);
    if (!decoder->state) {
        hge_error_in(decoder->source.name, "%s",
                     error == OP_EFAULT  ? "there is not enough memory for the Opus sound"
                     : error == OP_EIMPL ? "this Opus sound is ambisonic or has over 8 channels, "
                                           "which hge does not read; export it as stereo"
                                         : "the Opus file is damaged or cut short");
        return false;
    }
    decoder->codec = &codec;
    decoder->rate = OPUS_RATE;
    decoder->length = op_pcm_total(decoder->state, -1);
    op_set_dither_enabled(decoder->state, 0); // so that silence stays silent
    read_loop(decoder);
    return true;
}
