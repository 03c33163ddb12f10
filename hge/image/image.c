#include "hge/image/image.h"

#include "hge/base/bytes.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"

#include <hge/resource.h>

#include <string.h>

bool hge_check_image_size(const char *name, int64_t width, int64_t height)
{
    if (width >= 1 && height >= 1 && width <= HGE_MAX_IMAGE_SIDE && height <= HGE_MAX_IMAGE_SIDE)
        return true;
    hge_error_in(name, "a size of %lldx%lld is outside the limit of 1 to %d pixels a side",
                 (long long)width, (long long)height, HGE_MAX_IMAGE_SIDE);
    return false;
}

hgeImage *hge_image_is_cut(const ImageFile *file)
{
    hge_error_in(file->name, "the image is cut short after %zu bytes", file->size);
    return NULL;
}

hgeImage *hgeImage_Create(int width, int height)
{
    if (!hge_check_image_size(NULL, width, height))
        return NULL;
    hgeImage *image =
        hge_alloc(1, sizeof *image + (size_t)width * (size_t)height * sizeof *image->pixels);
    if (image)
        *image = (hgeImage){width, height, (uint32_t *)(image + 1)};
    return image;
}

void hgeImage_Destroy(hgeImage *image)
{
    hge_free(image);
}

static bool starts_with(const ImageFile *file, const char *magic)
{
    return file->size >= strlen(magic) && memcmp(file->bytes, magic, strlen(magic)) == 0;
}

// A BMP file without its first header.
static bool is_dib(const ImageFile *file)
{
    uint32_t header = file->size >= 16 ? read_le32(file->bytes) : 0;
    return (header == 40 || header == 108 || header == 124) && read_le16(file->bytes + 12) == 1;
}

// TGA has no signature, only fields that take few values.
static bool is_tga(const ImageFile *file)
{
    if (file->size < 18)
        return false;
    int kind = file->bytes[2] & ~8, bits = file->bytes[16];
    return file->bytes[1] <= 1 && kind >= 1 && kind <= 3 &&
           (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

hgeImage *hgeImage_LoadMemory(const void *data, size_t size, const char *name)
{
    const ImageFile file = {name ? name : "(image in memory)", data, size};
    if (!hge_require(data, "the image's data") ||
        !hge_check_file_size(file.name, size, MAX_FILE_SIZE))
        return NULL;
    if (starts_with(&file, "\x89PNG"))
        return hge_decode_png(&file);
    if (starts_with(&file, "\xFF\xD8\xFF"))
        return hge_decode_jpeg(&file);
    if (starts_with(&file, "BM"))
        return hge_decode_bmp(&file);
    if (starts_with(&file, "DDS "))
        return hge_decode_dds(&file);
    if (is_dib(&file))
        return hge_decode_dib(&file);
    if (is_tga(&file))
        return hge_decode_tga(&file);
    hge_error_in(file.name, "%s",
                 size ? "not a PNG, JPEG, BMP, TGA or DDS image" : "the file is empty");
    return NULL;
}

hgeImage *hgeImage_Load(const char *filename)
{
    size_t size = 0;
    void *data = hgeResource_Load(filename, &size);
    hgeImage *image = data ? hgeImage_LoadMemory(data, size, filename) : NULL;
    hgeResource_Free(data);
    return image;
}

static uint32_t average(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t mask = 0x00FF00FF, half = 0x00020002;
    uint32_t even = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    uint32_t odd = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
    return (even >> 2 & mask) | (odd >> 2 & mask) << 8;
}

hgeImage *hge_image_halve(const hgeImage *image)
{
    hgeImage *half = hgeImage_Create(max_int(image->width / 2, 1), max_int(image->height / 2, 1));
    if (!half)
        return NULL;
    ptrdiff_t right = image->width > 1, down = image->height > 1 ? image->width : 0;
    uint32_t *pixel = half->pixels;
    for (ptrdiff_t y = 0; y < half->height; y++) {
        const uint32_t *square = image->pixels + 2 * y * image->width;
        for (int x = 0; x < half->width; x++, square += 2)
            *pixel++ = average(square[0], square[right], square[down], square[down + right]);
    }
    return half;
}
