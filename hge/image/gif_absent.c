// For a build without giflib.
#include "hge/image/image.h"

hgeImageFrames *hge_decode_gif(const ImageFile *file, bool all)
{
    (void)all;
    hge_image_needs(file, "a GIF image", "giflib");
    return NULL;
}
