// Saving images.
#include "hge/image/image.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/utf8.h"

#include <SDL_image.h>
#include <string.h>

static size_t SDLCALL write_to_buffer(SDL_RWops *stream, const void *data, size_t size,
                                      size_t count)
{
    return hge_buffer_add(stream->hidden.unknown.data1, data, size * count) ? count : 0;
}

static bool encode_png(const hgeImage *image, const char *path, Buffer *out)
{
    SDL_RWops stream = {.write = write_to_buffer, .hidden.unknown.data1 = out};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * 4, SDL_PIXELFORMAT_ARGB8888);
    bool encoded = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0;
    if (!encoded)
        hge_error_in(path, "cannot make the PNG image: %s", SDL_GetError());
    SDL_FreeSurface(surface);
    return encoded && !out->failed;
}

bool hgeImage_Save(const hgeImage *image, const char *path)
{
    if (!hge_require(image, "the image") || !hge_require(path, "the image's path") ||
        !hge_check_image_size(path, image->width, image->height))
        return false;
    const char *extension = strrchr(path, '.');
    bool bmp = extension && hge_equal_ignoring_case(extension, ".bmp");
    Buffer file = {0};
    bool saved = (bmp ? hge_encode_bmp(image, &file) : encode_png(image, path, &file)) &&
                 hge_file_replace(path, file.data, file.length);
    hge_buffer_free(&file);
    return saved;
}
