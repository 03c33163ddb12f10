// The formulas are those of the W3C's "Compositing and Blending", with Aseprite's three additions.
#include "helpers/sheets/blend.h"

#include "hge/base/common.h"

#include <math.h>
#include <stdlib.h>

const char *const hge_blend_names[MODE_COUNT + 1] = {
    "normal",         "multiply",    "screen",     "overlay",        "darken",
    "lighten",        "color_dodge", "color_burn", "hard_light",     "soft_light",
    "difference",     "exclusion",   "hsl_hue",    "hsl_saturation", "hsl_color",
    "hsl_luminosity", "addition",    "subtract",   "divide",         NULL};

typedef struct Rgb {
    int channel[3];
} Rgb;

static Rgb rgb_of(uint32_t color)
{
    return (Rgb){{(int)(color >> 16 & 255), (int)(color >> 8 & 255), (int)(color & 255)}};
}

static int quotient(int a, int b)
{
    return a == 0 ? 0 : (a >= b ? 255 : (a * 255 + b / 2) / b);
}

static int screen(int a, int b)
{
    return a + b - times(a, b);
}

static int hard_light(int surface, int light)
{
    return light < 128 ? times(surface, 2 * light) : screen(surface, 2 * light - 255);
}

static int soft_light(int below, int above)
{
    double surface = below / 255.0, push = 2 * above / 255.0 - 1;
    double lightest =
        surface > 0.25 ? sqrt(surface) : ((16 * surface - 12) * surface + 4) * surface;
    return (int)lround(
        255 * (surface + push * (push > 0 ? lightest - surface : surface * (1 - surface))));
}

static int blend_channel(int below, int above, LayerBlend mode)
{
    switch (mode) {
    case MODE_MULTIPLY:
        return times(below, above);
    case MODE_SCREEN:
        return screen(below, above);
    case MODE_OVERLAY:
        return hard_light(above, below);
    case MODE_DARKEN:
        return min_int(below, above);
    case MODE_LIGHTEN:
        return max_int(below, above);
    case MODE_COLOR_DODGE:
        return quotient(below, 255 - above);
    case MODE_COLOR_BURN:
        return 255 - quotient(255 - below, above);
    case MODE_HARD_LIGHT:
        return hard_light(below, above);
    case MODE_SOFT_LIGHT:
        return soft_light(below, above);
    case MODE_DIFFERENCE:
        return abs(below - above);
    case MODE_EXCLUSION:
        return below + above - 2 * times(below, above);
    case MODE_ADDITION:
        return min_int(below + above, 255);
    case MODE_SUBTRACT:
        return max_int(below - above, 0);
    case MODE_DIVIDE:
        return quotient(below, above);
    default:
        return above;
    }
}

static double luminosity_of(Rgb color)
{
    return 0.3 * color.channel[0] + 0.59 * color.channel[1] + 0.11 * color.channel[2];
}

static int lowest_of(Rgb color)
{
    return min_int(min_int(color.channel[0], color.channel[1]), color.channel[2]);
}

static int saturation_of(Rgb color)
{
    return max_int(max_int(color.channel[0], color.channel[1]), color.channel[2]) -
           lowest_of(color);
}

// The hue of one colour, the saturation of another and the luminosity of a third. Where no such
// colour exists, saturation gives way.
static Rgb combine(Rgb hue, Rgb saturation, Rgb luminosity)
{
    double grey = luminosity_of(hue), wanted = luminosity_of(luminosity);
    double darker = grey - lowest_of(hue), lighter = saturation_of(hue) - darker, scale = 0;
    if (saturation_of(hue))
        scale = fmin((double)saturation_of(saturation) / saturation_of(hue),
                     fmin(wanted / darker, (255 - wanted) / lighter));
    for (int i = 0; i < 3; i++)
        hue.channel[i] = clamp_int((int)(wanted + (hue.channel[i] - grey) * scale + 1e-6), 0, 255);
    return hue;
}

static Rgb blend_colors(Rgb below, Rgb above, LayerBlend mode)
{
    if (mode >= MODE_HUE && mode <= MODE_LUMINOSITY)
        return combine(mode == MODE_HUE || mode == MODE_COLOR ? above : below,
                       mode == MODE_SATURATION || mode == MODE_COLOR ? above : below,
                       mode == MODE_LUMINOSITY ? above : below);
    for (int i = 0; i < 3; i++)
        above.channel[i] = blend_channel(below.channel[i], above.channel[i], mode);
    return above;
}

static int mix(int from, int to, int share)
{
    return to > from ? from + times(to - from, share) : from - times(from - to, share);
}

uint32_t hge_blend_pixel(uint32_t below, uint32_t above, LayerBlend mode, int opacity)
{
    int backing = (int)(below >> 24), cover = times((int)(above >> 24), opacity);
    if (!cover)
        return below;
    if (!backing || (cover == 255 && mode == MODE_NORMAL))
        return (uint32_t)cover << 24 | (above & 0xFFFFFF);
    int alpha = screen(backing, cover);
    Rgb old = rgb_of(below), own = rgb_of(above), blended = blend_colors(old, own, mode);
    uint32_t result = (uint32_t)alpha;
    for (int i = 0; i < 3; i++) {
        int start = old.channel[i], plain = start + (own.channel[i] - start) * cover / alpha,
            full = start + (blended.channel[i] - start) * cover / alpha;
        // Where what is below is translucent, Aseprite falls back towards the normal mode.
        result =
            result << 8 | (uint32_t)mix(mix(plain, full, backing), full, times(backing, cover));
    }
    return result;
}
