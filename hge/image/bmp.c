// BMP, and DIB, which is BMP without its first header. SDL reads the usual kinds. It gets pixels
// wrong that are described by bit masks, so those are read here.
#include "hge/image/image.h"

#include "hge/base/buffer.h"
#include "hge/base/bytes.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/image/pixels.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

enum {
    BMP_FILE_HEADER = 14,
    BMP_CORE_HEADER = 12,
    BMP_INFO_HEADER = 40,
    BMP_HEADER_WITH_ALPHA = 56,
    BMP_V4_HEADER = 108,
};

// The kinds of compression.
enum {
    BMP_PLAIN,
    BMP_RLE8,
    BMP_RLE4,
    BMP_BITFIELDS,
    BMP_ALPHA_BITFIELDS = 6,
};

typedef struct Bmp {
    uint32_t header_size, compression;
    int bits;
    int64_t width, height, pitch, start;
    bool top_down;
} Bmp;

static hgeImage *decode_masked(const ImageFile *file, const Bmp *bmp)
{
    uint32_t masks[4] = {0x7C00, 0x3E0, 0x1F, 0};
    size_t mask_count = 0, at = BMP_FILE_HEADER + BMP_INFO_HEADER;
    bool has_alpha =
        bmp->compression == BMP_ALPHA_BITFIELDS || bmp->header_size >= BMP_HEADER_WITH_ALPHA;
    if (bmp->compression != BMP_PLAIN)
        mask_count = has_alpha ? 4 : 3;
    if (file->size < at + mask_count * 4)
        return hge_image_is_cut(file);
    for (size_t i = 0; i < mask_count; i++)
        masks[i] = read_le32(file->bytes + at + i * 4);

    hgeImage *image = hgeImage_Create((int)bmp->width, (int)bmp->height);
    int size = bmp->bits / 8;
    for (int64_t y = 0; image && y < bmp->height; y++) {
        const uint8_t *row =
            file->bytes + bmp->start + (bmp->top_down ? y : bmp->height - 1 - y) * bmp->pitch;
        for (int64_t x = 0; x < bmp->width; x++)
            image->pixels[y * bmp->width + x] =
                masked_to_argb(read_pixel(row + x * size, size), masks);
    }
    return image;
}

hgeImage *hge_decode_bmp(const ImageFile *file)
{
    if (file->size < BMP_FILE_HEADER + 20)
        return hge_image_is_cut(file);
    const uint8_t *info = file->bytes + BMP_FILE_HEADER;
    Bmp bmp = {.header_size = read_le32(info), .start = read_le32(file->bytes + 10)};
    bool core = bmp.header_size == BMP_CORE_HEADER;
    bmp.width = core ? (int64_t)read_le16(info + 4) : (int32_t)read_le32(info + 4);
    bmp.height = core ? (int64_t)read_le16(info + 6) : (int32_t)read_le32(info + 8);
    bmp.top_down = bmp.height < 0;
    bmp.height = llabs(bmp.height);
    // SDL allocates whatever a header claims, so the header is checked first.
    if (!hge_check_image_size(file->name, bmp.width, bmp.height))
        return NULL;
    bmp.bits = (int)read_le16(info + (core ? 10 : 14));
    bmp.compression = bmp.header_size < BMP_INFO_HEADER ? BMP_PLAIN : read_le32(info + 16);
    bmp.pitch = (bmp.width * bmp.bits + 31) / 32 * 4;

    bool has_runs = bmp.compression == BMP_RLE8 || bmp.compression == BMP_RLE4;
    bool has_masks = (bmp.compression == BMP_BITFIELDS || bmp.compression == BMP_ALPHA_BITFIELDS) &&
                     (bmp.bits == 16 || bmp.bits == 24 || bmp.bits == 32);
    if ((bmp.compression != BMP_PLAIN && !has_runs && !has_masks) || bmp.bits == 64 ||
        (bmp.header_size > BMP_CORE_HEADER && bmp.header_size < BMP_INFO_HEADER)) {
        hge_error_in(file->name, "this is a rare kind of BMP image, which hge does not read; "
                                 "export it as PNG");
        return NULL;
    }
    if (!has_runs && (int64_t)file->size < bmp.start + bmp.pitch * bmp.height)
        return hge_image_is_cut(file);
    if (has_masks || (bmp.bits == 16 && !has_runs))
        return decode_masked(file, &bmp);
    return hge_decode_with_sdl(file, "BMP", IMG_LoadBMP_RW);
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

static bool is_opaque(const hgeImage *image)
{
    uint32_t common_bits = 0xFFFFFFFF;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        common_bits &= image->pixels[i];
    return common_bits >> 24 == 255;
}

static void describe_alpha(uint8_t *info)
{
    static const uint32_t masks_and_space[] = {0xFF0000, 0xFF00, 0xFF, 0xFF000000,
                                               0x73524742 /* "sRGB" */};
    write_le32(info + 16, BMP_BITFIELDS);
    for (size_t i = 0; i < sizeof masks_and_space / 4; i++)
        write_le32(info + BMP_INFO_HEADER + 4 * i, masks_and_space[i]);
}

bool hge_encode_bmp(const hgeImage *image, Buffer *out)
{
    const bool has_alpha = !is_opaque(image);
    const uint32_t pixel_size = has_alpha ? 4 : 3,
                   info_size = has_alpha ? BMP_V4_HEADER : BMP_INFO_HEADER,
                   headers = BMP_FILE_HEADER + info_size;
    size_t pitch = ((size_t)image->width * pixel_size + 3) / 4 * 4,
           size = headers + pitch * (size_t)image->height;
    if (!hge_buffer_reserve(out, size))
        return false;
    uint8_t *bytes = memset(out->data, 0, size), *info = bytes + BMP_FILE_HEADER;
    write_file_header(bytes, size, headers);
    write_le32(info, info_size);
    write_le32(info + 4, (uint32_t)image->width);
    write_le32(info + 8, (uint32_t)image->height);
    write_le16(info + 12, 1);
    write_le16(info + 14, 8 * pixel_size);
    if (has_alpha)
        describe_alpha(info);
    const uint32_t *pixel = image->pixels;
    for (int y = image->height - 1; y >= 0; y--) {
        uint8_t *to = bytes + headers + (size_t)y * pitch;
        for (int x = 0; x < image->width; x++, pixel++, to += pixel_size) {
            write_le16(to, *pixel);
            to[2] = (uint8_t)(*pixel >> 16);
            if (has_alpha)
                to[3] = (uint8_t)(*pixel >> 24);
        }
    }
    out->length = size;
    return true;
}
