// For a build without libwebp.
#include "hge/image/image.h"

hgeImageFrames *hge_decode_webp(const ImageFile *file, bool all)
{
    (void)all;
    hge_image_needs(file, "a WebP image", "libwebp");
    return NULL;
}
