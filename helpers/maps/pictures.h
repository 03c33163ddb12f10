// Textures in which each tile or frame is ringed by a copy of its own edge. However it is filtered
// or placed, no neighbour's colour can then be sampled.
#pragma once

#include "helpers/maps/document.h"

#include <hge/texture.h>

typedef struct Area {
    int x, y, width, height;
} Area;

typedef struct Picture {
    const char *filename;
    hgeImage *image; // until it is uploaded
    hgeTexture texture;
} Picture;

// `key` is a colour that stands for transparency, or 0.
hgeImage *hge_picture_read(Reading *reading, const Node *named_by, const char *filename,
                           uint32_t key);

// Pieces of one size, in rows.
typedef struct Layout {
    int width, height, columns;
    int ring_x, ring_y; // 1, or 0 where the texture should repeat instead
} Layout;

// Chooses the columns, and gives a blank image for `count` pieces, or NULL.
hgeImage *hge_layout_image(Reading *reading, const Node *node, Layout *layout, int count);
Area hge_layout_piece(const Layout *layout, int index);

// Copies what of `from` lies in its image, to (x, y).
void hge_copy_pixels(hgeImage *to, int x, int y, const hgeImage *image, Area from);

// Once a piece has been copied: draws its ring, and gives clear pixels their neighbours' colour.
void hge_layout_finish_piece(const Layout *layout, hgeImage *image, int index);

// Takes over the texture of `old`, which may be NULL, if that has the right size, so that copies
// of sprites follow a reload.
bool hge_picture_upload(Picture *picture, Picture *old);
void hge_picture_free(Picture *picture);
