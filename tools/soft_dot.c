#include "soft_dot.h"

#include <hge/color.h>

#include <math.h>

hgeSprite make_soft_dot(void)
{
    enum {
        SIZE = 32
    };
    uint32_t pixels[SIZE][SIZE];
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++)
            pixels[y][x] = hgeARGB((int)(255 - 17 * hypotf((float)x - 15.5f, (float)y - 15.5f)),
                                   255, 255, 255);
    }
    hgeSprite dot =
        hgeSprite_FromTexture(hgeTexture_FromImage(&(hgeImage){SIZE, SIZE, pixels[0]}, NULL));
    hgeSprite_SetHotSpot(&dot, SIZE / 2.0f, SIZE / 2.0f);
    hgeSprite_SetBlendMode(&dot, HGE_BLEND_ADD);
    return dot;
}
