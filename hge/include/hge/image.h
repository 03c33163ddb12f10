/* Pictures in memory. None of this needs Initiate. */
#pragma once

#include <hge/api.h>

enum {
    HGE_MAX_IMAGE_SIDE = 16384 /**< Also for textures, targets and the window. */
};

typedef struct hgeImage {
    int width, height;
    uint32_t *pixels; /**< 0xAARRGGBB, not premultiplied, top row first, no gaps between rows. */
} hgeImage;

/** These give an image to free with hgeImage_Destroy(), or NULL. A new one is transparent black.
 *  PNG, JPEG, BMP, DIB, TGA and DDS files are known by their content. */
HGE_API hgeImage *hgeImage_Create(int width, int height);
HGE_API hgeImage *hgeImage_Load(const char *filename);
/** `name` stands for the file in messages, and may be NULL. */
HGE_API hgeImage *hgeImage_LoadMemory(const void *data, size_t size, const char *name);

HGE_API void hgeImage_Destroy(hgeImage *image);

/** Writes a 24-bit BMP if the path ends in .bmp, and otherwise a PNG. The path is relative to the
 *  working directory. A failure leaves an existing file as it was. */
HGE_API bool hgeImage_Save(const hgeImage *image, const char *path);
