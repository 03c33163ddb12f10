// TGA, through stb_image, as SDL_image lacks several kinds.
// stb_image fills a file that is cut short with zeros, so that is checked here.
#include "hge/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/error.h"

#ifdef HGE_HAS_STB
#include "hge/image/stb.h"

static hgeImage *decode(const ImageFile *file)
{
    int width = 0, height = 0;
    uint8_t *rgba = hge_stb_load(file->bytes, (int)file->size, &width, &height);
    if (!rgba) {
        hge_error_in(file->name, "the TGA image is damaged: %s", hge_stb_failure());
        return NULL;
    }
    hgeImage *image = hgeImage_Create(width, height);
    for (ptrdiff_t i = 0; image && i < (ptrdiff_t)width * height; i++) {
        const uint8_t *from = rgba + i * 4;
        image->pixels[i] = (uint32_t)from[3] << 24 | read_be32(from) >> 8;
    }
    hge_stb_free(rgba);
    return image;
}
#else
#include <SDL_image.h>

static hgeImage *decode(const ImageFile *file)
{
    SDL_Surface *loaded = hge_surface_load(file, IMG_LoadTGA_RW);
    if (loaded)
        return hge_image_from_surface(file, "TGA", loaded);
    hge_error_in(file->name, "this kind of TGA image needs stb, and this hge was built without it");
    return NULL;
}
#endif

hgeImage *hge_decode_tga(const ImageFile *file)
{
    enum {
        HEADER = 18,
        RUN_LENGTH = 8
    };
    const uint8_t *bytes = file->bytes;
    int64_t width = read_le16(bytes + 12), height = read_le16(bytes + 14);
    if (!hge_check_image_size(file->name, width, height))
        return NULL;
    int64_t pixel_size = (bytes[16] + 7) / 8, size = (int64_t)file->size, left = width * height;
    int64_t palette_size = bytes[1] ? read_le16(bytes + 5) * (int64_t)((bytes[7] + 7) / 8) : 0;
    int64_t at = HEADER + bytes[0] + palette_size;
    while ((bytes[2] & RUN_LENGTH) && left > 0 && at < size) {
        int64_t count = (bytes[at] & 127) + 1;
        at += 1 + (bytes[at] & 128 ? 1 : count) * pixel_size;
        left -= count;
    }
    if (at + (left > 0 ? left * pixel_size : 0) > size)
        return hge_image_is_cut(file);
    return decode(file);
}
