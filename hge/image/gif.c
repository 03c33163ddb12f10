// GIF. giflib unpacks each frame's patch, and they are put together here as browsers do it.
// The file is walked twice: first to count its frames, so that limits apply before memory is taken.
#include "hge/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/common.h"

#include <gif_lib.h>
#include <string.h>

typedef struct Gif {
    const ImageFile *file;
    size_t at;
    bool is_cut;
    bool is_timed; // it has a loop, a delay or a disposal, so it is meant as an animation
    GifFileType *reader;
    GraphicsControlBlock control; // for the next frame
    int width, height, count, plays;
    hgeImageFrames *frames; // NULL during the first walk
    hgeImage *canvas, *previous;
} Gif;

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int read_bytes(GifFileType *reader, GifByteType *bytes, int size)
{
    Gif *gif = reader->UserData;
    if ((size_t)size > gif->file->size - gif->at) {
        gif->is_cut = true;
        return 0;
    }
    memcpy(bytes, gif->file->bytes + gif->at, (size_t)size);
    gif->at += (size_t)size;
    return size;
}

// Each block starts with its length.
static bool read_extension(Gif *gif)
{
    int code;
    GifByteType *block;
    if (!DGifGetExtension(gif->reader, &code, &block))
        return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, &gif->control);
    bool is_loop =
        block && code == APPLICATION_EXT_FUNC_CODE && block[0] == 11 &&
        (memcmp(block + 1, "NETSCAPE2.0", 11) == 0 || memcmp(block + 1, "ANIMEXTS1.0", 11) == 0);
    gif->is_timed |=
        is_loop || gif->control.DelayTime || gif->control.DisposalMode > DISPOSE_DO_NOT;
    while (block) {
        if (!DGifGetExtensionNext(gif->reader, &block))
            return false;
        if (is_loop && block && block[0] >= 3 && block[1] == 1) // it counts repeats, not plays
            gif->plays = read_le16(block + 2) ? (int)read_le16(block + 2) + 1 : 0;
    }
    return true;
}

static bool skip_patch(Gif *gif)
{
    int code_size;
    GifByteType *block = NULL;
    bool read = DGifGetCode(gif->reader, &code_size, &block);
    while (read && block)
        read = DGifGetCodeNext(gif->reader, &block);
    return read;
}

static void draw_row(Gif *gif, const GifPixelType *indices, int y)
{
    const GifImageDesc *patch = &gif->reader->Image;
    const ColorMapObject *palette = patch->ColorMap ? patch->ColorMap : gif->reader->SColorMap;
    int width = y < gif->height ? min_int(patch->Width, gif->width - patch->Left) : 0;
    for (int x = 0; x < width; x++) {
        if (indices[x] == gif->control.TransparentColor)
            continue;
        GifColorType color = palette && indices[x] < palette->ColorCount
                                 ? palette->Colors[indices[x]]
                                 : (GifColorType){0};
        gif->canvas->pixels[(ptrdiff_t)y * gif->width + patch->Left + x] =
            0xFF000000 | (uint32_t)(color.Red << 16 | color.Green << 8 | color.Blue);
    }
}

static bool draw_patch(Gif *gif)
{
    // The first row and the step of each pass of an interlaced image, then of a plain one.
    static const int passes[5][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    const GifImageDesc *patch = &gif->reader->Image;
    if (!patch->Width || !patch->Height)
        return skip_patch(gif);
    GifPixelType indices[UINT16_MAX];
    for (int pass = patch->Interlace ? 0 : 4; pass < (patch->Interlace ? 4 : 5); pass++) {
        for (int y = passes[pass][0]; y < patch->Height; y += passes[pass][1]) {
            if (!DGifGetLine(gif->reader, indices, patch->Width))
                return false;
            draw_row(gif, indices, patch->Top + y);
        }
    }
    return true;
}

static void clear_patch(Gif *gif)
{
    const GifImageDesc *patch = &gif->reader->Image;
    int width = min_int(patch->Width, gif->width - patch->Left);
    for (int y = patch->Top; width > 0 && y < min_int(patch->Top + patch->Height, gif->height); y++)
        memset(gif->canvas->pixels + (ptrdiff_t)y * gif->width + patch->Left, 0,
               (size_t)width * sizeof(uint32_t));
}

static bool draw_frame(Gif *gif)
{
    size_t size = (size_t)gif->width * (size_t)gif->height * sizeof(uint32_t);
    bool is_undone = gif->previous && gif->control.DisposalMode == DISPOSE_PREVIOUS;
    if (is_undone)
        memcpy(gif->previous->pixels, gif->canvas->pixels, size);
    if (!draw_patch(gif))
        return false;
    if (gif->count < gif->frames->count)
        hge_frames_set(gif->frames, gif->count, gif->canvas->pixels, gif->control.DelayTime * 10);
    if (is_undone)
        memcpy(gif->canvas->pixels, gif->previous->pixels, size);
    else if (gif->control.DisposalMode == DISPOSE_BACKGROUND)
        clear_patch(gif);
    return true;
}

static bool read_frame(Gif *gif)
{
    if (!DGifGetImageHeader(gif->reader))
        return false;
    if (!gif->count) { // some programs state a canvas too small for the first frame, or none
        const GifImageDesc *patch = &gif->reader->Image;
        gif->width = max_int(gif->reader->SWidth, patch->Left ? 0 : patch->Width);
        gif->height = max_int(gif->reader->SHeight, patch->Top ? 0 : patch->Height);
    }
    bool read = gif->frames ? draw_frame(gif) : skip_patch(gif);
    gif->count++;
    gif->control = no_control;
    return read;
}

static bool walk(Gif *gif, int most_frames)
{
    int error = 0;
    gif->at = 0;
    gif->count = 0;
    gif->control = no_control;
    gif->reader = DGifOpen(gif, read_bytes, &error);
    bool read = gif->reader != NULL;
    while (read && gif->count < most_frames) {
        // The end mark is often missing, or junk stands in its place.
        GifRecordType type;
        if (!DGifGetRecordType(gif->reader, &type) || type == TERMINATE_RECORD_TYPE)
            break;
        read = type == EXTENSION_RECORD_TYPE ? read_extension(gif) : read_frame(gif);
    }
    if (gif->reader) {
        error = gif->reader->Error;
        DGifCloseFile(gif->reader, NULL);
    }
    if (read && gif->count)
        return true;
    if (gif->is_cut)
        return hge_image_is_cut(gif->file);
    const char *cause =
        error == D_GIF_ERR_READ_FAILED ? "its pixels cannot be unpacked" : GifErrorString(error);
    return hge_image_is_damaged(gif->file, "GIF", cause ? cause : "it has no picture");
}

hgeImageFrames *hge_decode_gif(const ImageFile *file, bool all)
{
    Gif gif = {.file = file, .plays = 1};
    if (file->size >= 10 &&
        !hge_check_image_size(file->name, max_int((int)read_le16(file->bytes + 6), 1),
                              max_int((int)read_le16(file->bytes + 8), 1)))
        return NULL;
    if (!walk(&gif, INT32_MAX))
        return NULL;
    // A file with no timing is one picture in several patches, each with a palette of its own.
    int count = all && gif.is_timed ? gif.count : 1, patches = gif.is_timed ? count : gif.count;
    gif.frames = hge_frames_create(file, gif.width, gif.height, count);
    gif.canvas = gif.frames ? hgeImage_Create(gif.width, gif.height) : NULL;
    gif.previous = gif.canvas && count > 1 ? hgeImage_Create(gif.width, gif.height) : NULL;
    if (gif.canvas && (count == 1 || gif.previous) && walk(&gif, patches)) {
        gif.frames->plays = gif.plays;
        if (!gif.is_timed)
            hge_frames_set(gif.frames, 0, gif.canvas->pixels, 0);
    } else {
        hgeImageFrames_Destroy(gif.frames);
        gif.frames = NULL;
    }
    hgeImage_Destroy(gif.canvas);
    hgeImage_Destroy(gif.previous);
    return gif.frames;
}
