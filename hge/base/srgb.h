// Between packed sRGB colours and linear light.
#pragma once

#include "hge/base/common.h"

#include <hge/space.h>

#include <math.h>

static inline float linear_from_srgb(uint32_t byte)
{
    float level = (float)(byte & 255) / 255;
    return level <= 0.04045f ? level / 12.92f : powf((level + 0.055f) / 1.055f, 2.4f);
}

static inline uint32_t srgb_from_linear(float light)
{
    light = clamp_float(light, 0, 1);
    float level = light <= 0.0031308f ? light * 12.92f : 1.055f * powf(light, 1 / 2.4f) - 0.055f;
    return (uint32_t)(level * 255 + 0.5f);
}

// Red, green and blue as x, y and z.
static inline hgeVector3 linear_color(uint32_t color)
{
    return (hgeVector3){linear_from_srgb(color >> 16), linear_from_srgb(color >> 8),
                        linear_from_srgb(color)};
}

static inline uint32_t packed_color(hgeVector3 light)
{
    return 0xFF000000 | srgb_from_linear(light.x) << 16 | srgb_from_linear(light.y) << 8 |
           srgb_from_linear(light.z);
}
