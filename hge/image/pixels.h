// Turning the pixels of a file into 0xAARRGGBB.
#pragma once

#include <hge/api.h>

// A little-endian number of up to 4 bytes.
static inline uint32_t read_pixel(const uint8_t *bytes, int size)
{
    uint32_t pixel = 0;
    for (int i = 0; i < size; i++)
        pixel |= (uint32_t)bytes[i] << 8 * i;
    return pixel;
}

// A channel under its mask, scaled to 0..255; `absent` if there is no mask.
static inline uint32_t masked_channel(uint32_t pixel, uint32_t mask, uint32_t absent)
{
    return mask ? (uint32_t)(((uint64_t)(pixel & mask) * 255 + mask / 2) / mask) : absent;
}

// The masks are of red, green, blue and alpha.
static inline uint32_t masked_to_argb(uint32_t pixel, const uint32_t masks[4])
{
    if (masks[0] == 0xFF0000 && masks[1] == 0xFF00 && masks[2] == 0xFF && masks[3] == 0xFF000000)
        return pixel;
    return masked_channel(pixel, masks[3], 255) << 24 | masked_channel(pixel, masks[0], 0) << 16 |
           masked_channel(pixel, masks[1], 0) << 8 | masked_channel(pixel, masks[2], 0);
}

// Divides a premultiplied pixel's colour by its alpha.
static inline uint32_t unpremultiplied(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24, straight = pixel & 0xFF000000;
    if (alpha == 0 || alpha == 255)
        return pixel;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t value = ((pixel >> shift & 255) * 255 + alpha / 2) / alpha;
        straight |= (value < 255 ? value : 255) << shift;
    }
    return straight;
}
