// JPEG and TGA, through stb_image: SDL_image gets CMYK wrong and lacks several kinds of TGA.
// stb_image fills a file that is cut short with zeros, so that is checked here.
#include "hge/gfx/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/error.h"
#include "hge/gfx/image/stb.h"

static hgeImage *decode(const ImageFile *file, const char *type)
{
    int width = 0, height = 0;
    uint8_t *rgba = hge_stb_load(file->bytes, (int)file->size, &width, &height);
    if (!rgba) {
        hge_error_in(file->name, "the %s image is damaged: %s", type, hge_stb_failure());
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

hgeImage *hge_decode_jpeg(const ImageFile *file)
{
    enum {
        FIRST_FRAME = 0xC0,
        LAST_FRAME = 0xC2,
        FIRST_RESTART = 0xD0,
        START = 0xD8,
        END = 0xD9
    };
    const uint8_t *bytes = file->bytes;
    // Segments are stepped over, as a thumbnail inside one has an end marker of its own.
    for (size_t at = 2; at + 1 < file->size;) {
        int marker = bytes[at] == 0xFF ? bytes[at + 1] : 0;
        if (marker == END)
            return decode(file, "JPEG");
        if (marker < FIRST_FRAME || marker == 0xFF ||
            (marker >= FIRST_RESTART && marker <= START)) {
            at++;
            continue;
        }
        if (at + 9 > file->size)
            break;
        if (marker <= LAST_FRAME &&
            !hge_check_image_size(file->name, read_be16(bytes + at + 7), read_be16(bytes + at + 5)))
            return NULL;
        at += 2 + read_be16(bytes + at + 2);
    }
    return hge_image_is_cut(file);
}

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
    return decode(file, "TGA");
}
