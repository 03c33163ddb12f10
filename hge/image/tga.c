// TGA. Neither SDL_image nor stb_image minds a file's direction, its palette's first index or the
// alpha bit of 16-bit pixels, so it is read here.
#include "hge/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/common.h"
#include "hge/image/pixels.h"

#include <string.h>

enum {
    HEADER_SIZE = 18,
    FOOTER_SIZE = 26,
    LONGEST_RUN = 128,

    // The image's type
    INDEXED = 1,
    GREY = 3,
    RUN_LENGTH = 8,

    // Its descriptor
    ALPHA_BITS = 0x0F,
    FROM_RIGHT = 0x10,
    FROM_TOP = 0x20,
};

// What the extension area of a version 2 file says of the alpha channel.
typedef enum AlphaKind {
    ALPHA_UNSTATED = -1,
    ALPHA_NONE,
    ALPHA_JUNK,
    ALPHA_OTHER_DATA,
    ALPHA_STRAIGHT,
    ALPHA_PREMULTIPLIED
} AlphaKind;

typedef struct Tga {
    int kind, descriptor, pixel_size;
    const uint8_t *palette;
    int first_index, palette_count, entry_size;
    bool has_alpha_bit; // in 16-bit colours
} Tga;

static uint32_t read_color(const Tga *tga, const uint8_t *bytes, int size)
{
    uint32_t value = read_pixel(bytes, size);
    if (size == 1 || (size == 2 && tga->kind == GREY))
        return (size == 2 ? value >> 8 : 255) << 24 | (value & 255) * 0x010101;
    if (size == 2)
        return masked_to_argb(value,
                              (uint32_t[]){0x7C00, 0x3E0, 0x1F, tga->has_alpha_bit ? 0x8000 : 0});
    return size == 3 ? value | 0xFF000000 : value;
}

static bool decode_pixel(const Tga *tga, const uint8_t *bytes, uint32_t *pixel)
{
    if (tga->kind != INDEXED) {
        *pixel = read_color(tga, bytes, tga->pixel_size);
        return true;
    }
    int64_t index = (int64_t)read_pixel(bytes, tga->pixel_size) - tga->first_index;
    if (index < 0 || index >= tga->palette_count)
        return false;
    *pixel = read_color(tga, tga->palette + index * tga->entry_size, tga->entry_size);
    return true;
}

static bool read_pixels(const ImageFile *file, const Tga *tga, size_t at, hgeImage *image)
{
    int literals = 0, repeats = 0; // what is left of a packet, which may span rows
    uint32_t pixel = 0;
    for (int y = 0; y < image->height; y++) {
        ptrdiff_t row = tga->descriptor & FROM_TOP ? y : image->height - 1 - y;
        for (int x = 0; x < image->width; x++) {
            if ((file->bytes[2] & RUN_LENGTH) && !literals && !repeats && at < file->size) {
                int packet = file->bytes[at++];
                literals = packet < LONGEST_RUN ? packet + 1 : 1;
                repeats = max_int(packet - LONGEST_RUN, 0);
            }
            if (repeats && !literals) {
                repeats--;
            } else {
                if (at + (size_t)tga->pixel_size > file->size)
                    return hge_image_is_cut(file);
                if (!decode_pixel(tga, file->bytes + at, &pixel))
                    return hge_image_is_damaged(file, "TGA", "a pixel is not in its palette");
                at += (size_t)tga->pixel_size;
                literals = max_int(literals - 1, 0);
            }
            int column = tga->descriptor & FROM_RIGHT ? image->width - 1 - x : x;
            image->pixels[row * image->width + column] = pixel;
        }
    }
    return true;
}

static AlphaKind stated_alpha(const ImageFile *file)
{
    enum {
        AT_ALPHA_KIND = 494
    };
    if (file->size < HEADER_SIZE + FOOTER_SIZE)
        return ALPHA_UNSTATED;
    const uint8_t *footer = file->bytes + file->size - FOOTER_SIZE;
    uint64_t area = read_le32(footer);
    if (memcmp(footer + 8, "TRUEVISION-XFILE", 16) != 0 || !area ||
        area + AT_ALPHA_KIND >= file->size)
        return ALPHA_UNSTATED;
    return (AlphaKind)min_int(file->bytes[area + AT_ALPHA_KIND], ALPHA_PREMULTIPLIED + 1);
}

// Many programs write real alpha and declare none, and many others write zeros that mean nothing.
// So alpha is kept unless the file disowns it, or it is doubtful and would hide the whole image.
static void settle_alpha(const ImageFile *file, const Tga *tga, hgeImage *image)
{
    AlphaKind kind = stated_alpha(file);
    ptrdiff_t count = (ptrdiff_t)image->width * image->height, clear = 0;
    while (clear < count && image->pixels[clear] >> 24 == 0)
        clear++;
    bool is_doubtful = kind == ALPHA_NONE || (tga->descriptor & ALPHA_BITS) != 8;
    bool is_opaque = kind == ALPHA_JUNK || kind == ALPHA_OTHER_DATA ||
                     (kind < ALPHA_STRAIGHT && is_doubtful && clear == count);
    for (ptrdiff_t i = 0; (is_opaque || kind == ALPHA_PREMULTIPLIED) && i < count; i++)
        image->pixels[i] =
            is_opaque ? image->pixels[i] | 0xFF000000 : unpremultiplied(image->pixels[i]);
}

hgeImage *hge_decode_tga(const ImageFile *file)
{
    const uint8_t *bytes = file->bytes;
    int width = (int)read_le16(bytes + 12), height = (int)read_le16(bytes + 14);
    if (!hge_check_image_size(file->name, width, height))
        return NULL;
    Tga tga = {.kind = bytes[2] & ~RUN_LENGTH,
               .descriptor = bytes[17],
               .pixel_size = (bytes[16] + 7) / 8,
               .first_index = (int)read_le16(bytes + 3),
               .palette_count = bytes[1] ? (int)read_le16(bytes + 5) : 0,
               .entry_size = (bytes[7] + 7) / 8};
    tga.has_alpha_bit = (tga.descriptor & ALPHA_BITS) && bytes[tga.kind == INDEXED ? 7 : 16] == 16;
    if (tga.kind == INDEXED && (tga.entry_size < 1 || tga.entry_size > 4))
        return hge_image_is_damaged(file, "TGA", "its palette's colours are not of 8 to 32 bits");
    size_t start = HEADER_SIZE + bytes[0] + (size_t)tga.palette_count * (size_t)tga.entry_size;
    size_t fewest_bytes = (size_t)width * (size_t)height * (size_t)tga.pixel_size /
                          (bytes[2] & RUN_LENGTH ? LONGEST_RUN : 1);
    if (file->size < start + fewest_bytes)
        return hge_image_is_cut(file);
    tga.palette = bytes + HEADER_SIZE + bytes[0];

    hgeImage *image = hgeImage_Create(width, height);
    if (image && read_pixels(file, &tga, start, image)) {
        settle_alpha(file, &tga, image);
        return image;
    }
    hgeImage_Destroy(image);
    return NULL;
}
