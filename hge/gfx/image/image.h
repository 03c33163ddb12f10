// What the image formats share. A decoder reports its own failure, and gives NULL.
#pragma once

#include <hge/image.h>

typedef struct ImageFile {
    const char *name;
    const uint8_t *bytes;
    size_t size;
} ImageFile;

// `name` may be NULL.
bool hge_check_image_size(const char *name, int64_t width, int64_t height);

// Reports that the file ends too soon.
hgeImage *hge_image_is_cut(const ImageFile *file);

hgeImage *hge_decode_png(const ImageFile *file);
hgeImage *hge_decode_bmp(const ImageFile *file);
hgeImage *hge_decode_dib(const ImageFile *file);
hgeImage *hge_decode_jpeg(const ImageFile *file);
hgeImage *hge_decode_tga(const ImageFile *file);
hgeImage *hge_decode_dds(const ImageFile *file);

// The next mip level: each pixel is the average of a square of four.
hgeImage *hge_image_halve(const hgeImage *image);
