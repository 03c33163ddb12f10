// PNG and BMP, through SDL. It allocates what a header claims, so headers are checked first.
#include "hge/image/image.h"

#include "hge/base/buffer.h"
#include "hge/base/bytes.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/utf8.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

enum {
    BMP_FILE_HEADER = 14,
    BMP_INFO_HEADER = 40,
    BMP_CORE_HEADER = 12,
    BMP_BITFIELDS = 3,
};

SDL_Surface *hge_surface_load(const ImageFile *file, SDL_Surface *(*load)(SDL_RWops *))
{
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    SDL_Surface *surface = stream ? load(stream) : NULL;
    if (stream)
        SDL_RWclose(stream);
    return surface;
}

hgeImage *hge_image_from_surface(const ImageFile *file, const char *type, SDL_Surface *loaded)
{
    SDL_Surface *argb =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    hgeImage *image = argb ? hgeImage_Create(argb->w, argb->h) : NULL;
    if (!argb)
        hge_error_in(file->name, "the %s image is damaged: %s", type, SDL_GetError());
    for (ptrdiff_t y = 0; image && y < image->height; y++) {
        memcpy(image->pixels + y * image->width, (const char *)argb->pixels + y * argb->pitch,
               (size_t)image->width * sizeof *image->pixels);
    }
    SDL_FreeSurface(argb);
    SDL_FreeSurface(loaded);
    return image;
}

hgeImage *hge_decode_png(const ImageFile *file)
{
    enum {
        SIGNATURE = 8,
        CHUNK_FRAME = 12,
        HEADER_END = 33,
        BEST_DEFLATE_RATIO = 1032
    };
    const uint8_t *bytes = file->bytes;
    if (file->size < HEADER_END)
        return hge_image_is_cut(file);
    int64_t width = read_be32(bytes + 16), height = read_be32(bytes + 20);
    if (!hge_check_image_size(file->name, width, height))
        return NULL;
    uint64_t at = SIGNATURE;
    while (at + CHUNK_FRAME <= file->size && memcmp(bytes + at + 4, "IEND", 4) != 0)
        at += CHUNK_FRAME + (uint64_t)read_be32(bytes + at);
    int64_t fewest_bytes = width * height * bytes[24] / 8 / BEST_DEFLATE_RATIO;
    if (at + CHUNK_FRAME > file->size || (int64_t)file->size < fewest_bytes)
        return hge_image_is_cut(file);
    return hge_image_from_surface(file, "PNG", hge_surface_load(file, IMG_LoadPNG_RW));
}

hgeImage *hge_decode_bmp(const ImageFile *file)
{
    if (file->size < BMP_FILE_HEADER + 20)
        return hge_image_is_cut(file);
    const uint8_t *info = file->bytes + BMP_FILE_HEADER;
    bool core = read_le32(info) == BMP_CORE_HEADER;
    int64_t width = core ? (int64_t)read_le16(info + 4) : (int32_t)read_le32(info + 4);
    int64_t height = core ? (int64_t)read_le16(info + 6) : llabs((int32_t)read_le32(info + 8));
    if (!hge_check_image_size(file->name, width, height))
        return NULL;
    int64_t bits = read_le16(info + (core ? 10 : 14));
    uint32_t compression = core ? 0 : read_le32(info + 16);
    int64_t end = read_le32(file->bytes + 10) + (width * bits + 31) / 32 * 4 * height;
    if ((compression == 0 || compression == BMP_BITFIELDS) && (int64_t)file->size < end)
        return hge_image_is_cut(file);
    return hge_image_from_surface(file, "BMP", hge_surface_load(file, IMG_LoadBMP_RW));
}

static void write_file_header(uint8_t *header, size_t file_size, uint32_t pixels_start)
{
    header[0] = 'B';
    header[1] = 'M';
    write_le32(header + 2, (uint32_t)file_size);
    write_le32(header + 10, pixels_start);
}

hgeImage *hge_decode_dib(const ImageFile *file)
{
    if (file->size < BMP_INFO_HEADER)
        return hge_image_is_cut(file);
    uint32_t header = read_le32(file->bytes), bits = read_le16(file->bytes + 14);
    uint32_t colors = read_le32(file->bytes + 32);
    if (colors == 0 && bits <= 8)
        colors = 1u << bits;
    if (header == BMP_INFO_HEADER && read_le32(file->bytes + 16) == BMP_BITFIELDS)
        colors += 3; // the masks
    size_t size = BMP_FILE_HEADER + file->size;
    uint8_t *whole = hge_alloc(size, 1);
    if (!whole)
        return NULL;
    write_file_header(whole, size, BMP_FILE_HEADER + header + colors * 4);
    memcpy(whole + BMP_FILE_HEADER, file->bytes, file->size);
    hgeImage *image = hge_decode_bmp(&(ImageFile){file->name, whole, size});
    hge_free(whole);
    return image;
}

static bool encode_bmp(const hgeImage *image, Buffer *out)
{
    enum {
        HEADERS = BMP_FILE_HEADER + BMP_INFO_HEADER
    };
    size_t pitch = ((size_t)image->width * 3 + 3) / 4 * 4,
           size = HEADERS + pitch * (size_t)image->height;
    if (!hge_buffer_reserve(out, size))
        return false;
    uint8_t *bytes = memset(out->data, 0, size), *info = bytes + BMP_FILE_HEADER;
    write_file_header(bytes, size, HEADERS);
    write_le32(info, BMP_INFO_HEADER);
    write_le32(info + 4, (uint32_t)image->width);
    write_le32(info + 8, (uint32_t)image->height);
    write_le16(info + 12, 1);
    write_le16(info + 14, 24);
    const uint32_t *pixel = image->pixels;
    for (int y = image->height - 1; y >= 0; y--) {
        uint8_t *to = bytes + HEADERS + (size_t)y * pitch;
        for (int x = 0; x < image->width; x++, pixel++, to += 3) {
            write_le16(to, *pixel);
            to[2] = (uint8_t)(*pixel >> 16);
        }
    }
    out->length = size;
    return true;
}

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
    bool saved = (bmp ? encode_bmp(image, &file) : encode_png(image, path, &file)) &&
                 hge_file_replace(path, file.data, file.length);
    hge_buffer_free(&file);
    return saved;
}
