// WebP, through libwebp, whose animation decoder also reads still images.
#include "hge/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/color_profile.h"

#include <webp/demux.h>

static bool read_frames(WebPAnimDecoder *decoder, hgeImageFrames *frames)
{
    int start = 0;
    for (int i = 0; i < frames->count; i++) {
        uint8_t *canvas;
        int end;
        if (!WebPAnimDecoderGetNext(decoder, &canvas, &end))
            return false;
        hge_frames_set(frames, i, (const uint32_t *)(void *)canvas, end > start ? end - start : 0);
        start = end;
    }
    return true;
}

static void check_profile(const ImageFile *file, const WebPAnimDecoder *decoder)
{
    WebPChunkIterator found;
    if (WebPDemuxGetChunk(WebPAnimDecoderGetDemuxer(decoder), "ICCP", 1, &found))
        hge_check_color_profile(file->name, found.chunk.bytes, found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
}

hgeImageFrames *hge_decode_webp(const ImageFile *file, bool all)
{
    int width = 0, height = 0;
    if (WebPGetInfo(file->bytes, file->size, &width, &height) &&
        !hge_check_image_size(file->name, width, height))
        return NULL;
    if (file->size < (uint64_t)read_le32(file->bytes + 4) + 8) {
        hge_image_is_cut(file);
        return NULL;
    }
    WebPAnimDecoderOptions options;
    WebPAnimDecoderOptionsInit(&options);
    options.color_mode = MODE_BGRA;
    WebPAnimDecoder *decoder =
        width ? WebPAnimDecoderNew(&(WebPData){file->bytes, file->size}, &options) : NULL;
    WebPAnimInfo info;
    hgeImageFrames *frames = NULL;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder, &info) || !info.frame_count)
        hge_image_is_damaged(file, "WebP", "its headers cannot be read");
    else
        frames = hge_frames_create(file, (int)info.canvas_width, (int)info.canvas_height,
                                   all ? (int)info.frame_count : 1);
    if (frames) {
        frames->plays = (int)info.loop_count;
        check_profile(file, decoder);
    }
    if (frames && !read_frames(decoder, frames)) {
        hge_image_is_damaged(file, "WebP", "its pixels cannot be decoded");
        hgeImageFrames_Destroy(frames);
        frames = NULL;
    }
    WebPAnimDecoderDelete(decoder);
    return frames;
}
