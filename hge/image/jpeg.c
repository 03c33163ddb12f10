// JPEG, through SDL_image. That hides what is wrong with a file and ignores its orientation, so
// the segments are also walked here.
#include "hge/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/color_profile.h"
#include "hge/base/error.h"
#include "hge/resource/jobs.h"

#include <SDL_image.h>
#include <string.h>

enum {
    FIRST_FRAME = 0xC0,
    HUFFMAN_TABLES = 0xC4,
    ARITHMETIC_TABLES = 0xCC,
    FIRST_RESTART = 0xD0,
    START = 0xD8,
    END = 0xD9,
    EXIF = 0xE1,
    PROFILE = 0xE2,
    PROFILE_START = 18, // in its segment, after a name and the number of the piece
    CMYK_CHANNELS = 4
};

static bool ignores_orientation;

void hgeImage_IgnoreOrientation(bool ignore)
{
    hge_jobs_settle();
    ignores_orientation = ignore;
}

// EXIF data is a small TIFF file, whose first directory may have the tag. Gives 0 if it does not.
static uint32_t read_orientation(const uint8_t *segment, size_t size)
{
    enum {
        TIFF_START = 6,
        ENTRY_SIZE = 12,
        ORIENTATION_TAG = 0x112,
        TYPE_LONG = 4
    };
    if (size < TIFF_START + 8 || memcmp(segment, "Exif", 5) != 0)
        return 0;
    const uint8_t *tiff = segment + TIFF_START;
    size -= TIFF_START;
    uint32_t (*read16)(const uint8_t *) = tiff[0] == 'M' ? read_be16 : read_le16;
    uint32_t (*read32)(const uint8_t *) = tiff[0] == 'M' ? read_be32 : read_le32;
    uint64_t at = (uint64_t)read32(tiff + 4) + 2;
    for (uint32_t left = at <= size ? read16(tiff + at - 2) : 0; left && at + ENTRY_SIZE <= size;
         left--, at += ENTRY_SIZE) {
        if (read16(tiff + at) == ORIENTATION_TAG)
            return (read16(tiff + at + 2) == TYPE_LONG ? read32 : read16)(tiff + at + 8);
    }
    return 0;
}

// Frees the stored image. Orientations 2 to 4 mirror it, and 5 to 8 also swap rows with columns.
static hgeImage *turn_upright(hgeImage *stored, uint32_t orientation)
{
    bool swapped = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    ptrdiff_t across = from_right ? -1 : 1, down = from_bottom ? -stored->width : stored->width;
    const uint32_t *corner = stored->pixels + (from_right ? stored->width - 1 : 0) +
                             (from_bottom ? (ptrdiff_t)(stored->height - 1) * stored->width : 0);
    hgeImage *image = hgeImage_Create(swapped ? stored->height : stored->width,
                                      swapped ? stored->width : stored->height);
    for (ptrdiff_t y = 0; image && y < image->height; y++) {
        for (ptrdiff_t x = 0; x < image->width; x++)
            image->pixels[y * image->width + x] =
                corner[swapped ? x * down + y * across : x * across + y * down];
    }
    hgeImage_Destroy(stored);
    return image;
}

// With libjpeg, SDL_image passes CMYK inks off as blue, green, red and alpha. 255 is no ink.
static SDL_Surface *load_cmyk(SDL_RWops *stream)
{
    SDL_Surface *surface = IMG_LoadJPG_RW(stream);
    if (!surface || surface->format->format != SDL_PIXELFORMAT_BGRA32)
        return surface;
    uint32_t *pixels = surface->pixels;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)surface->w * surface->h; i++) {
        uint32_t inks = pixels[i], pixel = 255;
        for (int shift = 0; shift < 24; shift += 8)
            pixel = pixel << 8 | ((inks >> shift & 255) * (inks >> 24) + 127) / 255;
        pixels[i] = pixel;
    }
    return surface;
}

static hgeImage *decode(const ImageFile *file, int channels, uint32_t orientation)
{
    hgeImage *image =
        hge_decode_with_sdl(file, "JPEG", channels == CMYK_CHANNELS ? load_cmyk : IMG_LoadJPG_RW);
    bool is_turned = orientation >= 2 && orientation <= 8 && !ignores_orientation;
    return image && is_turned ? turn_upright(image, orientation) : image;
}

static bool starts_frame(int marker)
{
    return marker < FIRST_RESTART && marker != HUFFMAN_TABLES && marker != ARITHMETIC_TABLES;
}

static bool check_frame(const ImageFile *file, const uint8_t *frame)
{
    bool is_lossless = (frame[1] & 3) == 3;
    if (!is_lossless && frame[4] != 12)
        return hge_check_image_size(file->name, read_be16(frame + 7), read_be16(frame + 5));
    hge_error_in(file->name, "this is a %s JPEG image, which hge does not read; export it as PNG",
                 is_lossless ? "lossless" : "12-bit");
    return false;
}

hgeImage *hge_decode_jpeg(const ImageFile *file)
{
    const uint8_t *bytes = file->bytes;
    int channels = 0;
    bool has_tables = false;
    uint32_t orientation = 0;
    // Segments are stepped over, as a thumbnail inside one has an end marker of its own.
    for (size_t at = 2; at + 1 < file->size;) {
        int marker = bytes[at] == 0xFF ? bytes[at + 1] : 0;
        has_tables |= marker == HUFFMAN_TABLES || marker == ARITHMETIC_TABLES;
        if (marker == END && !has_tables) { // from which some decoders make a picture of noise
            hge_error_in(file->name, "the JPEG image is damaged: it has no Huffman tables");
            return NULL;
        }
        if (marker == END)
            return decode(file, channels, orientation);
        if (marker < FIRST_FRAME || marker == 0xFF ||
            (marker >= FIRST_RESTART && marker <= START)) {
            at++;
            continue;
        }
        size_t length = at + 10 <= file->size ? read_be16(bytes + at + 2) : file->size;
        if (at + 2 + length > file->size)
            break;
        if (starts_frame(marker) && !check_frame(file, bytes + at))
            return NULL;
        if (starts_frame(marker))
            channels = bytes[at + 9];
        if (marker == EXIF && !orientation && length >= 2)
            orientation = read_orientation(bytes + at + 4, length - 2);
        if (marker == PROFILE && length >= PROFILE_START &&
            memcmp(bytes + at + 4, "ICC_PROFILE\0\1", 13) == 0)
            hge_check_color_profile(file->name, bytes + at + PROFILE_START,
                                    2 + length - PROFILE_START);
        at += 2 + length;
    }
    return hge_image_is_cut(file);
}
