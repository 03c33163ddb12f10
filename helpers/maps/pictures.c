#include "helpers/maps/pictures.h"

#include "hge/base/common.h"

#include <math.h>
#include <string.h>

static uint32_t *pixel(const hgeImage *image, int x, int y)
{
    return image->pixels + (ptrdiff_t)y * image->width + x;
}

hgeImage *hge_picture_read(Reading *reading, const Node *named_by, const char *filename,
                           uint32_t key)
{
    hgeImage *image = hge_need_file(reading, named_by, filename) ? hgeImage_Load(filename) : NULL;
    reading->failed |= !image;
    for (int i = 0; image && key && i < image->width * image->height; i++)
        image->pixels[i] = image->pixels[i] == key ? 0 : image->pixels[i];
    return image;
}

hgeImage *hge_layout_image(Reading *reading, const Node *node, Layout *layout, int count)
{
    int width = layout->width + 2 * layout->ring_x, height = layout->height + 2 * layout->ring_y;
    int square = (int)ceil(sqrt((double)count * height / width));
    layout->columns = max_int(min_int(min_int(square, count), HGE_MAX_IMAGE_SIDE / width), 1);
    int rows = max_int((count + layout->columns - 1) / layout->columns, 1);
    if (width > HGE_MAX_IMAGE_SIDE || rows > HGE_MAX_IMAGE_SIDE / height) {
        hge_refuse(reading, node,
                   "with a border, %d picture%s of %dx%d would pass the limit of %d pixels a side",
                   count, count == 1 ? "" : "s", layout->width, layout->height, HGE_MAX_IMAGE_SIDE);
        return NULL;
    }
    hgeImage *image = hgeImage_Create(layout->columns * width, rows * height);
    reading->failed |= !image;
    return image;
}

Area hge_layout_piece(const Layout *layout, int index)
{
    return (Area){index % layout->columns * (layout->width + 2 * layout->ring_x) + layout->ring_x,
                  index / layout->columns * (layout->height + 2 * layout->ring_y) + layout->ring_y,
                  layout->width, layout->height};
}

void hge_copy_pixels(hgeImage *to, int x, int y, const hgeImage *image, Area from)
{
    int width = min_int(from.width, image->width - from.x);
    for (int row = 0; width > 0 && row < min_int(from.height, image->height - from.y); row++)
        memcpy(pixel(to, x, y + row), pixel(image, from.x, from.y + row),
               (size_t)width * sizeof(uint32_t));
}

// Filtering mixes in the colour of clear pixels, which would show as a dark or magenta fringe.
static void spread_colours(hgeImage *image, Area piece)
{
    static const int steps[8][2] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                    {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int y = 0; y < piece.height; y++) {
        for (int x = 0; x < piece.width; x++) {
            uint32_t *here = pixel(image, piece.x + x, piece.y + y);
            for (int i = 0; i < COUNT_OF(steps) && *here >> 24 == 0; i++) {
                uint32_t near =
                    *pixel(image, piece.x + clamp_int(x + steps[i][0], 0, piece.width - 1),
                           piece.y + clamp_int(y + steps[i][1], 0, piece.height - 1));
                if (near >> 24) {
                    *here = near & 0xFFFFFF;
                    break;
                }
            }
        }
    }
}

void hge_layout_finish_piece(const Layout *layout, hgeImage *image, int index)
{
    Area piece = hge_layout_piece(layout, index);
    spread_colours(image, piece);
    int right = piece.x + piece.width, bottom = piece.y + piece.height;
    for (int y = piece.y; layout->ring_x && y < bottom; y++) {
        *pixel(image, piece.x - 1, y) = *pixel(image, piece.x, y);
        *pixel(image, right, y) = *pixel(image, right - 1, y);
    }
    for (int x = piece.x - layout->ring_x; layout->ring_y && x < right + layout->ring_x; x++) {
        *pixel(image, x, piece.y - 1) = *pixel(image, x, piece.y);
        *pixel(image, x, bottom) = *pixel(image, x, bottom - 1);
    }
}

bool hge_picture_upload(Picture *picture, Picture *old)
{
    const hgeImage *image = picture->image;
    if (!image)
        return true;
    bool fits = old && hgeTexture_IsValid(old->texture) &&
                strcmp(old->filename, picture->filename) == 0 &&
                hgeTexture_GetWidth(old->texture) == image->width &&
                hgeTexture_GetHeight(old->texture) == image->height;
    uint32_t *texels = fits ? hgeTexture_Lock(old->texture, false) : NULL;
    if (texels) {
        memcpy(texels, image->pixels,
               (size_t)image->width * (size_t)image->height * sizeof *texels);
        hgeTexture_Unlock(old->texture);
        picture->texture = old->texture;
        old->texture = HGE_NO_TEXTURE;
    } else if (!(picture->texture = hgeTexture_FromImage(image, NULL)).id) {
        return false;
    }
    hgeImage_Destroy(picture->image);
    picture->image = NULL;
    return true;
}

void hge_picture_free(Picture *picture)
{
    hgeImage_Destroy(picture->image);
    if (hgeTexture_IsValid(picture->texture))
        hgeTexture_Free(picture->texture);
    picture->image = NULL;
    picture->texture = HGE_NO_TEXTURE;
}
