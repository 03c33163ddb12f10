// DirectDraw surfaces: DXT1 to DXT5 and uncompressed pixels. Only the largest level is read.
#include "hge/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/image/pixels.h"

#include <string.h>

enum {
    HEADER_SIZE = 128,
    DX10_HEADER_SIZE = 20,
    AT_HEIGHT = 12,
    AT_WIDTH = 16,
    AT_FLAGS = 80,
    AT_FOURCC = 84,
    AT_BITS = 88,
    AT_MASKS = 92,
    HAS_ALPHA = 0x1,
    ONLY_ALPHA = 0x2,
    HAS_FOURCC = 0x4,
    LUMINANCE = 0x20000,
};

typedef struct Format {
    int dxt; // 1 to 5, or 0 if uncompressed
    uint32_t bits;
    uint32_t masks[4]; // red, green, blue, alpha
    size_t start;
} Format;

static uint32_t weigh(uint32_t a, uint32_t b, uint32_t a_parts, uint32_t b_parts)
{
    uint32_t mixed = 0, parts = a_parts + b_parts;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= ((a >> shift & 255) * a_parts + (b >> shift & 255) * b_parts + parts / 2) / parts
                 << shift;
    return mixed;
}

static void decode_colors(const uint8_t *block, bool may_be_clear, uint32_t pixels[16])
{
    static const uint32_t rgb565[4] = {0xF800, 0x07E0, 0x001F, 0};
    uint32_t first = masked_to_argb(read_le16(block), rgb565),
             second = masked_to_argb(read_le16(block + 2), rgb565);
    bool three = may_be_clear && read_le16(block) <= read_le16(block + 2);
    const uint32_t palette[4] = {first, second, weigh(first, second, three ? 1 : 2, 1),
                                 three ? 0 : weigh(first, second, 1, 2)};
    for (int i = 0; i < 16; i++)
        pixels[i] = palette[read_le32(block + 4) >> (2 * i) & 3];
}

static uint32_t decode_alpha(const uint8_t *block, int dxt, int index)
{
    if (dxt <= 3)
        return (block[index / 2] >> (index % 2 * 4) & 15u) * 17;
    uint64_t codes = read_le16(block + 2) | (uint64_t)read_le32(block + 4) << 16;
    uint32_t code = codes >> (3 * index) & 7, steps = block[0] > block[1] ? 7 : 5;
    if (code < 2)
        return block[code];
    if (code > steps)
        return code == 6 ? 0 : 255;
    return weigh(block[0], block[1], steps + 1 - code, code - 1);
}

static void decode_blocks(const uint8_t *block, int dxt, hgeImage *image)
{
    for (int top = 0; top < image->height; top += 4) {
        for (int left = 0; left < image->width; left += 4, block += dxt == 1 ? 8 : 16) {
            uint32_t pixels[16];
            decode_colors(dxt == 1 ? block : block + 8, dxt == 1, pixels);
            for (int i = 0; i < 16 && dxt > 1; i++) {
                pixels[i] = decode_alpha(block, dxt, i) << 24 | (pixels[i] & 0xFFFFFF);
                if (dxt == 2 || dxt == 4)
                    pixels[i] = unpremultiplied(pixels[i]);
            }
            for (ptrdiff_t y = 0; y < min_int(4, image->height - top); y++) {
                memcpy(image->pixels + (top + y) * image->width + left, pixels + y * 4,
                       (size_t)min_int(4, image->width - left) * sizeof *pixels);
            }
        }
    }
}

static void decode_plain(const uint8_t *bytes, const Format *format, hgeImage *image)
{
    int size = (int)format->bits / 8;
    for (ptrdiff_t i = 0; i < (ptrdiff_t)image->width * image->height; i++)
        image->pixels[i] = masked_to_argb(read_pixel(bytes + i * size, size), format->masks);
}

// Newer tools name the same formats by a number in a second header.
static bool read_dx10_format(uint32_t number, Format *format)
{
    enum {
        RGBA8 = 28,
        BC1 = 71,
        BC2 = 74,
        BC3 = 77,
        BGRA8 = 87,
        BGRA8_SRGB = 91
    };
    *format = (Format){0, 32, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}, HEADER_SIZE + DX10_HEADER_SIZE};
    if (number == RGBA8 || number == RGBA8 + 1) {
        format->masks[0] = 0xFF;
        format->masks[2] = 0xFF0000;
        return true;
    }
    if (number >= BC1 - 1 && number <= BC3 + 1)
        format->dxt = number < BC2 - 1 ? 1 : (number < BC3 - 1 ? 3 : 5);
    return format->dxt || number == BGRA8 || number == BGRA8_SRGB;
}

static bool read_format(const ImageFile *file, Format *format)
{
    const uint8_t *bytes = file->bytes, *fourcc = bytes + AT_FOURCC;
    uint32_t flags = read_le32(bytes + AT_FLAGS);
    *format = (Format){.bits = read_le32(bytes + AT_BITS), .start = HEADER_SIZE};
    if ((flags & HAS_FOURCC) && memcmp(fourcc, "DX10", 4) == 0)
        return file->size >= HEADER_SIZE + 4 &&
               read_dx10_format(read_le32(bytes + HEADER_SIZE), format);
    if (flags & HAS_FOURCC) {
        format->dxt = fourcc[3] - '0';
        return memcmp(fourcc, "DXT", 3) == 0 && format->dxt >= 1 && format->dxt <= 5;
    }
    for (ptrdiff_t i = 0; i < 3; i++)
        format->masks[i] = read_le32(bytes + AT_MASKS + (flags & LUMINANCE ? 0 : i * 4));
    format->masks[3] = flags & (HAS_ALPHA | ONLY_ALPHA) ? read_le32(bytes + AT_MASKS + 12) : 0;
    return format->bits >= 8 && format->bits <= 32 && format->bits % 8 == 0 &&
           (format->masks[0] || format->masks[3]);
}

hgeImage *hge_decode_dds(const ImageFile *file)
{
    if (file->size < HEADER_SIZE)
        return hge_image_is_cut(file);
    size_t width = read_le32(file->bytes + AT_WIDTH), height = read_le32(file->bytes + AT_HEIGHT);
    if (!hge_check_image_size(file->name, (int64_t)width, (int64_t)height))
        return NULL;
    Format format;
    if (!read_format(file, &format)) {
        hge_error_in(file->name, "this DDS image is neither DXT1 to DXT5 nor plain RGB or grey; "
                                 "export it as DXT5 (BC3) or as PNG");
        return NULL;
    }
    size_t size = format.dxt ? (width + 3) / 4 * ((height + 3) / 4) * (format.dxt == 1 ? 8 : 16)
                             : width * height * (format.bits / 8);
    if (file->size < format.start + size)
        return hge_image_is_cut(file);
    hgeImage *image = hgeImage_Create((int)width, (int)height);
    if (image && format.dxt)
        decode_blocks(file->bytes + format.start, format.dxt, image);
    else if (image)
        decode_plain(file->bytes + format.start, &format, image);
    return image;
}
