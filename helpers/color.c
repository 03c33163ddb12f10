#include <hge/color.h>

#include "hge/base/common.h"

#include <math.h>

uint32_t hgeARGB(int a, int r, int g, int b)
{
    return (uint32_t)clamp_int(a, 0, 255) << 24 |
           (uint32_t)(clamp_int(r, 0, 255) << 16 | clamp_int(g, 0, 255) << 8 |
                      clamp_int(b, 0, 255));
}

hgeColor hgeColor_Make(float r, float g, float b, float a)
{
    return (hgeColor){r, g, b, a};
}

static float unpack(uint32_t color, int shift)
{
    return (float)(color >> shift & 255) / 255;
}

hgeColor hgeColor_FromHWColor(uint32_t color)
{
    return (hgeColor){unpack(color, 16), unpack(color, 8), unpack(color, 0), unpack(color, 24)};
}

static float unit(float channel)
{
    return clamp_float(channel, 0, 1);
}

static uint32_t pack(float channel, int shift)
{
    // The margin covers float error, which would otherwise cost a whole step when truncated.
    return (uint32_t)(unit(channel) * 255 + 0.001f) << shift;
}

uint32_t hgeColor_GetHWColor(hgeColor color)
{
    return pack(color.a, 24) | pack(color.r, 16) | pack(color.g, 8) | pack(color.b, 0);
}

hgeColor hgeColor_Add(hgeColor a, hgeColor b)
{
    return (hgeColor){a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a};
}

hgeColor hgeColor_Subtract(hgeColor a, hgeColor b)
{
    return (hgeColor){a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a};
}

hgeColor hgeColor_Multiply(hgeColor a, hgeColor b)
{
    return (hgeColor){a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
}

hgeColor hgeColor_Scale(hgeColor color, float factor)
{
    return hgeColor_Multiply(color, (hgeColor){factor, factor, factor, factor});
}

hgeColor hgeColor_Lerp(hgeColor from, hgeColor to, float share)
{
    return hgeColor_Add(hgeColor_Scale(from, 1 - share), hgeColor_Scale(to, share));
}

hgeColor hgeColor_Clamp(hgeColor color)
{
    return (hgeColor){unit(color.r), unit(color.g), unit(color.b), unit(color.a)};
}

bool hgeColor_Equal(hgeColor a, hgeColor b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

hgeColorHSV hgeColor_ToHSV(hgeColor color)
{
    float value = fmaxf(fmaxf(color.r, color.g), color.b);
    float range = value - fminf(fminf(color.r, color.g), color.b);
    if (range <= 0 || value <= 0)
        return (hgeColorHSV){0, 0, value, color.a};
    float sixths;
    if (color.r == value)
        sixths = (color.g - color.b) / range;
    else if (color.g == value)
        sixths = 2 + (color.b - color.r) / range;
    else
        sixths = 4 + (color.r - color.g) / range;
    return (hgeColorHSV){sixths < 0 ? sixths / 6 + 1 : sixths / 6, range / value, value, color.a};
}

// A channel is full within a sixth of the circle from its own hue, and fades over the next sixth.
static float channel_of(hgeColorHSV color, float own_sixths)
{
    float distance = fabsf(remainderf(color.h * 6 - own_sixths, 6));
    return color.v * (1 - color.s * unit(distance - 1));
}

hgeColor hgeColorHSV_ToRGB(hgeColorHSV color)
{
    return (hgeColor){channel_of(color, 0), channel_of(color, 2), channel_of(color, 4), color.a};
}

hgeColorHSV hgeColorHSV_Make(float h, float s, float v, float a)
{
    return (hgeColorHSV){h, s, v, a};
}

hgeColorHSV hgeColorHSV_FromHWColor(uint32_t color)
{
    return hgeColor_ToHSV(hgeColor_FromHWColor(color));
}

uint32_t hgeColorHSV_GetHWColor(hgeColorHSV color)
{
    return hgeColor_GetHWColor(hgeColorHSV_ToRGB(color));
}

hgeColorHSV hgeColorHSV_Clamp(hgeColorHSV color)
{
    return (hgeColorHSV){unit(color.h), unit(color.s), unit(color.v), unit(color.a)};
}
