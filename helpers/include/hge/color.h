/* Colours with channels from 0 to 1, passed and returned by value. Drawing calls take the packed
 * form 0xAARRGGBB, which HGE calls a hardware colour. */
#pragma once

#include <hge/api.h>

typedef struct hgeColor {
    float r, g, b, a;
} hgeColor;

typedef hgeColor hgeColorRGB;

/** Hue runs from red at 0 through green and blue to red at 1, and repeats. */
typedef struct hgeColorHSV {
    float h, s, v, a;
} hgeColorHSV;

/** Packs four channels, each held to 0..255. */
HGE_API uint32_t hgeARGB(int a, int r, int g, int b);

HGE_API hgeColor hgeColor_Make(float r, float g, float b, float a);
HGE_API hgeColor hgeColor_FromHWColor(uint32_t color);

/** Clamps, then truncates. A colour that came from a packed one gives that back exactly. */
HGE_API uint32_t hgeColor_GetHWColor(hgeColor color);

/** These work on all four channels, and do not clamp. */
HGE_API hgeColor hgeColor_Add(hgeColor a, hgeColor b);
HGE_API hgeColor hgeColor_Subtract(hgeColor a, hgeColor b);
HGE_API hgeColor hgeColor_Multiply(hgeColor a, hgeColor b);
HGE_API hgeColor hgeColor_Scale(hgeColor color, float factor);
HGE_API hgeColor hgeColor_Lerp(hgeColor from, hgeColor to, float share);

HGE_API hgeColor hgeColor_Clamp(hgeColor color);
HGE_API bool hgeColor_Equal(hgeColor a, hgeColor b);

HGE_API hgeColorHSV hgeColor_ToHSV(hgeColor color);
HGE_API hgeColor hgeColorHSV_ToRGB(hgeColorHSV color);
HGE_API hgeColorHSV hgeColorHSV_Make(float h, float s, float v, float a);
HGE_API hgeColorHSV hgeColorHSV_FromHWColor(uint32_t color);
HGE_API uint32_t hgeColorHSV_GetHWColor(hgeColorHSV color);
HGE_API hgeColorHSV hgeColorHSV_Clamp(hgeColorHSV color);
