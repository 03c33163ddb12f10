// For a build without expat.
#include "hge/image/image.h"

hgeImage *hge_decode_svg(const ImageFile *file, int width, int height)
{
    (void)width, (void)height;
    return hge_image_needs(file, "an SVG image", "expat");
}
