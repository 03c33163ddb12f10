// Formats whose library a web game leaves out, decoded whole by the browser.
#include "hge/audio/decoder.h"
#include "hge/audio/output.h"

#include "hge/base/browser.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"

Frame *hge_decode_whole(Decoder *decoder, const void *bytes, int size, const char *format)
{
    decoder->rate = hge_output_rate();
    decoder->length = hge_browser_decode_sound(bytes, size, decoder->rate);
    if (!decoder->length) {
        hge_error_in(decoder->source.name, "this browser cannot decode it as %s", format);
        return NULL;
    }
    const bool fits = hge_check_file_size(decoder->source.name,
                                          (uint64_t)decoder->length * sizeof(Frame), MAX_FILE_SIZE);
    Frame *frames = fits ? hge_alloc((size_t)decoder->length, sizeof *frames) : NULL;
    hge_browser_take_sound(frames);
    return frames;
}
