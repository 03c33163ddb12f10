/* Colours with float channels from 0 to 1, passed and returned by value. Drawing functions take a
 * packed colour instead, 0xAARRGGBB, which HGE calls a hardware (HW) colour. */
#pragma once

#include <hge/api.h>

typedef struct hgeColor {
    float r, g, b, a;
} hgeColor;

/** Another name for hgeColor, as in HGE. */
typedef hgeColor hgeColorRGB;

/** Hue, saturation, value and alpha. Hue runs from red at 0, through green and blue, to red again
 *  at 1. */
typedef struct hgeColorHSV {
    float h, s, v, a;
} hgeColorHSV;

/** Returns the packed colour 0xAARRGGBB. Each channel is clamped to 0..255. */
HGE_API uint32_t hgeARGB(int a, int r, int g, int b);

/** Returns a colour with these channels. */
HGE_API hgeColor hgeColor_Make(float r, float g, float b, float a);

/** Unpacks a 0xAARRGGBB colour. */
HGE_API hgeColor hgeColor_FromHWColor(uint32_t color);

/** Packs a colour as 0xAARRGGBB, clamping each channel and rounding it down. Unpacking a colour and
 *  packing it again gives exactly the original. */
HGE_API uint32_t hgeColor_GetHWColor(hgeColor color);

/** Adds each channel, alpha included, without clamping. */
HGE_API hgeColor hgeColor_Add(hgeColor a, hgeColor b);

/** Subtracts each channel of `b` from `a`, alpha included, without clamping. */
HGE_API hgeColor hgeColor_Subtract(hgeColor a, hgeColor b);

/** Multiplies each channel, alpha included, without clamping. */
HGE_API hgeColor hgeColor_Multiply(hgeColor a, hgeColor b);

/** Multiplies all four channels by `factor`, without clamping. */
HGE_API hgeColor hgeColor_Scale(hgeColor color, float factor);

/** Interpolates linearly: returns `from` when `share` is 0 and `to` when it is 1. It does not
 *  clamp. */
HGE_API hgeColor hgeColor_Lerp(hgeColor from, hgeColor to, float share);

/** Clamps each channel to 0..1. */
HGE_API hgeColor hgeColor_Clamp(hgeColor color);

/** Returns whether all four channels are exactly equal. */
HGE_API bool hgeColor_Equal(hgeColor a, hgeColor b);

/** Converts to hue, saturation and value. A grey gets a hue of 0. */
HGE_API hgeColorHSV hgeColor_ToHSV(hgeColor color);

/** Converts to red, green and blue. A hue outside 0..1 wraps around. */
HGE_API hgeColor hgeColorHSV_ToRGB(hgeColorHSV color);

/** Returns a colour with this hue, saturation, value and alpha. */
HGE_API hgeColorHSV hgeColorHSV_Make(float h, float s, float v, float a);

/** Unpacks a 0xAARRGGBB colour into hue, saturation and value. */
HGE_API hgeColorHSV hgeColorHSV_FromHWColor(uint32_t color);

/** Converts to red, green and blue, and packs that as 0xAARRGGBB. */
HGE_API uint32_t hgeColorHSV_GetHWColor(hgeColorHSV color);

/** Clamps each channel, hue included, to 0..1. */
HGE_API hgeColorHSV hgeColorHSV_Clamp(hgeColorHSV color);
