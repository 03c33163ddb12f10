// Plays a sound that was decoded all at once, for want of a library to stream it.
#include "hge/audio/decoder.h"

#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/resource/jobs.h"

#include <string.h>

static int read_decoded(Decoder *decoder, Frame *frames, int count)
{
    int64_t left = decoder->length - decoder->next.frame;
    count = left < count ? (int)left : count;
    memcpy(frames, (Frame *)decoder->state + decoder->next.frame, (size_t)count * sizeof *frames);
    return count;
}

static void seek_decoded(Decoder *decoder, int64_t frame)
{
    (void)decoder, (void)frame; // each read starts from the decoder's mark
}

static void free_decoded(Decoder *decoder)
{
    hge_free(decoder->state);
}

bool hge_open_whole(Decoder *decoder, const char *format)
{
    static const Codec codec = {read_decoded, seek_decoded, free_decoded};
    Source *source = &decoder->source;
    if ((decoder->needs_main_thread = hge_job_is_working()))
        return false;
    void *bytes = hge_check_file_size(source->name, (uint64_t)source->size, MAX_FILE_SIZE)
                      ? hge_alloc((size_t)source->size, 1)
                      : NULL;
    if (!bytes)
        return false;
    int size = (int)hge_source_read_at(source, 0, bytes, (size_t)source->size);
    decoder->state = hge_decode_whole(decoder, bytes, size, format);
    decoder->codec = decoder->state ? &codec : NULL;
    hge_free(bytes);
    return decoder->state != NULL;
}
