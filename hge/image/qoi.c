// QOI, through SDL_image, which allocates what a header claims and pads a file that is cut short.
#include "hge/image/image.h"

#include "hge/base/bytes.h"

#include <SDL_image.h>
#include <string.h>

hgeImage *hge_decode_qoi(const ImageFile *file)
{
    enum {
        HEADER = 14,
        END_MARK = 8,
        LONGEST_RUN = 62
    };
    if (file->size < HEADER + END_MARK)
        return hge_image_is_cut(file);
    int64_t width = read_be32(file->bytes + 4), height = read_be32(file->bytes + 8);
    if (!hge_check_image_size(file->name, width, height))
        return NULL;
    if ((int64_t)file->size < width * height / LONGEST_RUN ||
        memcmp(file->bytes + file->size - END_MARK, "\0\0\0\0\0\0\0\1", END_MARK) != 0)
        return hge_image_is_cut(file);
#if SDL_IMAGE_VERSION_ATLEAST(2, 6, 0)
    return hge_decode_with_sdl(file, "QOI", IMG_LoadQOI_RW);
#else
    return hge_image_needs(file, "a QOI image", "SDL2_image 2.6");
#endif
}
