// The ways in which a COLR glyph may combine two of its parts. The formulas are those of the W3C's
// "Compositing and Blending Level 1".
#include "helpers/font/truetype/colors.h"

#include <math.h>

// Blue, green and red from 0 to 1, not premultiplied.
typedef struct Rgb {
    float channels[3];
} Rgb;

static uint32_t saturated_sum(uint32_t a, uint32_t b)
{
    uint32_t sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum |= (uint32_t)min_int((int)((a >> shift & 255) + (b >> shift & 255)), 255) << shift;
    return sum;
}

// Porter and Duff's modes keep a share of each colour, which depends on the other's alpha.
static uint32_t keep_shares(Compositing mode, uint32_t source, uint32_t backdrop)
{
    enum {
        NONE,
        ALL,
        INSIDE,
        OUTSIDE
    };
    static const uint8_t kept[][2] = {[COMPOSITE_CLEAR] = {NONE, NONE},
                                      [COMPOSITE_SRC] = {ALL, NONE},
                                      [COMPOSITE_DEST] = {NONE, ALL},
                                      [COMPOSITE_SRC_OVER] = {ALL, OUTSIDE},
                                      [COMPOSITE_DEST_OVER] = {OUTSIDE, ALL},
                                      [COMPOSITE_SRC_IN] = {INSIDE, NONE},
                                      [COMPOSITE_DEST_IN] = {NONE, INSIDE},
                                      [COMPOSITE_SRC_OUT] = {OUTSIDE, NONE},
                                      [COMPOSITE_DEST_OUT] = {NONE, OUTSIDE},
                                      [COMPOSITE_SRC_ATOP] = {INSIDE, OUTSIDE},
                                      [COMPOSITE_DEST_ATOP] = {OUTSIDE, INSIDE},
                                      [COMPOSITE_XOR] = {OUTSIDE, OUTSIDE},
                                      [COMPOSITE_PLUS] = {ALL, ALL}};
    const uint32_t of_source[] = {0, 255, backdrop >> 24, 255 - (backdrop >> 24)};
    const uint32_t of_backdrop[] = {0, 255, source >> 24, 255 - (source >> 24)};
    return saturated_sum(color_scaled(source, of_source[kept[mode][0]]),
                         color_scaled(backdrop, of_backdrop[kept[mode][1]]));
}

static float hard_light(float light, float base)
{
    return light <= 0.5f ? 2 * light * base : 1 - 2 * (1 - light) * (1 - base);
}

static float soft_light(float light, float base)
{
    float lifted = base <= 0.25f ? ((16 * base - 12) * base + 4) * base : sqrtf(base);
    return base + (2 * light - 1) * (light <= 0.5f ? base * (1 - base) : lifted - base);
}

static float blend_channel(Compositing mode, float above, float below)
{
    switch (mode) {
    case COMPOSITE_SCREEN:
        return above + below - above * below;
    case COMPOSITE_OVERLAY:
        return hard_light(below, above);
    case COMPOSITE_DARKEN:
        return fminf(above, below);
    case COMPOSITE_LIGHTEN:
        return fmaxf(above, below);
    case COMPOSITE_COLOR_DODGE:
        return below == 0 ? 0 : fminf(below / (1 - above), 1);
    case COMPOSITE_COLOR_BURN:
        return below == 1 ? 1 : 1 - fminf((1 - below) / above, 1);
    case COMPOSITE_HARD_LIGHT:
        return hard_light(above, below);
    case COMPOSITE_SOFT_LIGHT:
        return soft_light(above, below);
    case COMPOSITE_DIFFERENCE:
        return fabsf(above - below);
    case COMPOSITE_EXCLUSION:
        return above + below - 2 * above * below;
    default:
        return above * below;
    }
}

static float lowest(Rgb color)
{
    return fminf(fminf(color.channels[0], color.channels[1]), color.channels[2]);
}

static float highest(Rgb color)
{
    return fmaxf(fmaxf(color.channels[0], color.channels[1]), color.channels[2]);
}

static float luminosity_of(Rgb color)
{
    return 0.11f * color.channels[0] + 0.59f * color.channels[1] + 0.3f * color.channels[2];
}

// Takes one quality from each of three colours. The result is made greyer if it would not fit.
static Rgb mix_qualities(Rgb hue, Rgb saturation, Rgb luminosity)
{
    float range = highest(hue) - lowest(hue), own = luminosity_of(hue);
    float wanted = luminosity_of(luminosity);
    float scale = range > 0 ? (highest(saturation) - lowest(saturation)) / range : 0;
    if (range > 0)
        scale =
            fminf(scale, fminf(wanted / (own - lowest(hue)), (1 - wanted) / (highest(hue) - own)));
    for (int i = 0; i < 3; i++)
        hue.channels[i] = wanted + (hue.channels[i] - own) * scale;
    return hue;
}

static Rgb blend(Compositing mode, Rgb above, Rgb below)
{
    if (mode >= COMPOSITE_HSL_HUE) {
        bool whole = mode == COMPOSITE_HSL_COLOR;
        return mix_qualities(whole || mode == COMPOSITE_HSL_HUE ? above : below,
                             whole || mode == COMPOSITE_HSL_SATURATION ? above : below,
                             mode == COMPOSITE_HSL_LUMINOSITY ? above : below);
    }
    for (int i = 0; i < 3; i++)
        above.channels[i] = blend_channel(mode, above.channels[i], below.channels[i]);
    return above;
}

static Rgb rgb_of(uint32_t premultiplied)
{
    uint32_t color = hge_color_straight(premultiplied);
    return (Rgb){{(float)(color & 255) / 255, (float)(color >> 8 & 255) / 255,
                  (float)(color >> 16 & 255) / 255}};
}

uint32_t hge_composite(Compositing mode, uint32_t source, uint32_t backdrop)
{
    if (mode == COMPOSITE_SRC_IN) // as for every gradient
        return color_scaled(source, backdrop >> 24);
    if (mode <= COMPOSITE_PLUS)
        return keep_shares(mode, source, backdrop);
    Rgb blended = blend(mode, rgb_of(source), rgb_of(backdrop));
    uint32_t both = 0xFF000000;
    for (int i = 0; i < 3; i++)
        both |= (uint32_t)(clamp_float(blended.channels[i], 0, 1) * 255 + 0.5f) << 8 * i;
    return saturated_sum(keep_shares(COMPOSITE_XOR, source, backdrop),
                         color_scaled(both, color_scaled(source, backdrop >> 24) >> 24));
}
