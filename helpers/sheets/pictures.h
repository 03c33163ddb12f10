// The images of maps and sheets, from their files to their textures.
#pragma once

#include "helpers/documents/reading.h"

#include <hge/texture.h>

typedef struct Area {
    int x, y, width, height;
} Area;

typedef struct Picture {
    const char *filename;
    hgeImage *image; // until it is uploaded
    hgeTexture texture;
} Picture;

static inline uint32_t *pixel_of(const hgeImage *image, int x, int y)
{
    return image->pixels + (ptrdiff_t)y * image->width + x;
}

// Loads an image, or the first frame of an .aseprite file. `named_by` may be NULL.
hgeImage *hge_picture_read(Reading *reading, const Node *named_by, const char *filename);

// Takes over the texture of `old`, which may be NULL, if that has the right size, so that copies
// of sprites follow a reload.
bool hge_picture_upload(Picture *picture, Picture *old);
void hge_picture_free(Picture *picture);
