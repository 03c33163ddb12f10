// Aseprite's blend modes, for colours that are not premultiplied.
#pragma once

#include <hge/api.h>

// Numbered as in an .aseprite file.
typedef enum LayerBlend {
    MODE_NORMAL,
    MODE_MULTIPLY,
    MODE_SCREEN,
    MODE_OVERLAY,
    MODE_DARKEN,
    MODE_LIGHTEN,
    MODE_COLOR_DODGE,
    MODE_COLOR_BURN,
    MODE_HARD_LIGHT,
    MODE_SOFT_LIGHT,
    MODE_DIFFERENCE,
    MODE_EXCLUSION,
    MODE_HUE,
    MODE_SATURATION,
    MODE_COLOR,
    MODE_LUMINOSITY,
    MODE_ADDITION,
    MODE_SUBTRACT,
    MODE_DIVIDE,
    MODE_COUNT
} LayerBlend;

// As Aseprite's JSON spells them, then NULL.
extern const char *const hge_blend_names[MODE_COUNT + 1];

// Lays `above` over `below`. The opacity is from 0 to 255.
uint32_t hge_blend_pixel(uint32_t below, uint32_t above, LayerBlend mode, int opacity);

// The product of two shares of 255, rounded.
static inline int times(int a, int b)
{
    return (a * b + 127) / 255;
}
