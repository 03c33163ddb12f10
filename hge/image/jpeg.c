// JPEG, through SDL_image, which hides what is wrong with a file: so its size and its end are
// checked here. stb_image's decoder reads outside its tables when a file is damaged.
#include "hge/image/image.h"

#include "hge/base/bytes.h"

#include <SDL_image.h>

enum {
    FIRST_FRAME = 0xC0,
    HUFFMAN_TABLES = 0xC4,
    ARITHMETIC_TABLES = 0xCC,
    FIRST_RESTART = 0xD0,
    START = 0xD8,
    END = 0xD9,
    CMYK_CHANNELS = 4
};

static bool starts_frame(int marker)
{
    return marker < FIRST_RESTART && marker != HUFFMAN_TABLES && marker != ARITHMETIC_TABLES;
}

// SDL_image passes libjpeg's inks off as blue, green, red and alpha. 255 is no ink.
static void mix_inks(hgeImage *image)
{
    for (ptrdiff_t i = 0; i < (ptrdiff_t)image->width * image->height; i++) {
        uint32_t inks = image->pixels[i], pixel = 255;
        for (int shift = 0; shift < 24; shift += 8)
            pixel = pixel << 8 | ((inks >> shift & 255) * (inks >> 24) + 127) / 255;
        image->pixels[i] = pixel;
    }
}

static hgeImage *decode(const ImageFile *file, int channels)
{
    SDL_Surface *surface = hge_surface_load(file, IMG_LoadJPG_RW);
    bool has_inks =
        surface && channels == CMYK_CHANNELS && surface->format->format == SDL_PIXELFORMAT_BGRA32;
    hgeImage *image = hge_image_from_surface(file, "JPEG", surface);
    if (image && has_inks)
        mix_inks(image);
    return image;
}

hgeImage *hge_decode_jpeg(const ImageFile *file)
{
    const uint8_t *bytes = file->bytes;
    int channels = 0;
    // Segments are stepped over, as a thumbnail inside one has an end marker of its own.
    for (size_t at = 2; at + 1 < file->size;) {
        int marker = bytes[at] == 0xFF ? bytes[at + 1] : 0;
        if (marker == END)
            return decode(file, channels);
        if (marker < FIRST_FRAME || marker == 0xFF ||
            (marker >= FIRST_RESTART && marker <= START)) {
            at++;
            continue;
        }
        if (at + 10 > file->size)
            break;
        if (starts_frame(marker) &&
            !hge_check_image_size(file->name, read_be16(bytes + at + 7), read_be16(bytes + at + 5)))
            return NULL;
        channels = starts_frame(marker) ? bytes[at + 9] : channels;
        at += 2 + read_be16(bytes + at + 2);
    }
    return hge_image_is_cut(file);
}
