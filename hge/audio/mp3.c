#include "hge/audio/decoder.h"

#include "hge/base/error.h"

#include <mpg123.h>

static ssize_t read_bytes(void *source, void *bytes, size_t size)
{
    return (ssize_t)hge_source_read(source, bytes, size);
}

static off_t seek_bytes(void *source, off_t offset, int whence)
{
    return (off_t)hge_source_seek(source, offset, whence);
}

static int read_frames(Decoder *decoder, Frame *frames, int count)
{
    size_t size = 0;
    while (mpg123_read(decoder->state, frames, (size_t)count * sizeof *frames, &size) ==
               MPG123_NEW_FORMAT &&
           !size)
        continue;
    return (int)(size / sizeof *frames);
}

static void seek(Decoder *decoder, int64_t frame)
{
    mpg123_seek(decoder->state, (off_t)frame, SEEK_SET);
}

static void close_mp3(Decoder *decoder)
{
    mpg123_delete(decoder->state);
}

// mpg123 finds a frame or two in any long file, but there they are far apart.
static bool frames_adjoin(mpg123_handle *handle)
{
    enum {
        RUN = 4,
        TRIES = 64
    };
    off_t expected = -1;
    int run = 0, frames = 0;
    for (; frames < TRIES && run < RUN; frames++) {
        int status = mpg123_framebyframe_next(handle);
        struct mpg123_frameinfo info;
        if ((status != MPG123_OK && status != MPG123_NEW_FORMAT) ||
            mpg123_info(handle, &info) != MPG123_OK)
            break;
        run = mpg123_framepos(handle) == expected ? run + 1 : 1;
        expected = mpg123_framepos(handle) + info.framesize;
    }
    return run == RUN || (run > 1 && run == frames);
}

// By LAME's header, or 0 without one: mpg123 then only guesses.
static int64_t stated_length(mpg123_handle *handle)
{
    long delay = -1;
    mpg123_getstate(handle, MPG123_ENC_DELAY, &delay, NULL);
    return delay >= 0 ? mpg123_length(handle) : 0;
}

bool hge_open_mp3(Decoder *decoder)
{
    static const Codec codec = {read_frames, seek, close_mp3};
    mpg123_init();
    mpg123_handle *handle = decoder->state = mpg123_new(NULL, NULL);
    if (!handle) {
        hge_error_in(decoder->source.name, "mpg123 cannot start");
        return false;
    }
    decoder->codec = &codec;
    mpg123_param(handle, MPG123_FLAGS,
                 MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_STEREO | MPG123_SKIP_ID3V2, 0);
    mpg123_param(handle, MPG123_RESYNC_LIMIT, -1, 0); // any amount of junk
    // At the lowest bit rates a frame's data starts 85 frames earlier, and a seek must too.
    mpg123_param(handle, MPG123_PREFRAMES, 90, 0);
    mpg123_format_none(handle);
    mpg123_format2(handle, 0, MPG123_STEREO, MPG123_ENC_SIGNED_16);
    mpg123_replace_reader_handle(handle, read_bytes, seek_bytes, NULL);
    long rate = 0;
    if (mpg123_open_handle(handle, &decoder->source) != MPG123_OK || !frames_adjoin(handle))
        return hge_report_unknown_sound(decoder);
    const int64_t stated = stated_length(handle);
    // Only a scan gives the true length of a file whose bit rate varies.
    if (mpg123_scan(handle) != MPG123_OK || mpg123_seek(handle, 0, SEEK_SET) < 0 ||
        mpg123_getformat(handle, &rate, NULL, NULL) != MPG123_OK)
        return hge_report_unknown_sound(decoder);
    decoder->rate = (int)rate;
    decoder->length = mpg123_length(handle);
    const int slack = 2 * 1152; // encoders differ in whether they count the header's own frame
    decoder->is_cut |= stated > decoder->length + slack;
    return true;
}
