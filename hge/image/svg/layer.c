#include "hge/image/svg/layer.h"

Layer hge_svg_layer_make(Svg *svg, Area area)
{
    enum {
        MOST_LAYER_PIXELS = 1 << 29, // in all the layers that exist at once
        CLEARED_IN_A_STEP = 32
    };
    int64_t size = area_size(area);
    if (!size || !hge_svg_spend(svg, size / CLEARED_IN_A_STEP))
        return (Layer){0};
    uint32_t *pixels = NULL;
    if (svg->layer_pixels + size > MOST_LAYER_PIXELS)
        hge_error_in(svg->name,
                     "its groups, masks and filters need more than the limit of 2 GiB at "
                     "this size; load it smaller");
    else
        pixels = hge_alloc((size_t)size, sizeof *pixels);
    if (!svg_has(svg, pixels))
        return (Layer){0};
    svg->layer_pixels += size;
    return (Layer){.area = area, .pixels = pixels};
}

void hge_svg_layer_free(Svg *svg, Layer *layer)
{
    svg->layer_pixels -= area_size(layer->area);
    hge_free(layer->pixels);
    *layer = (Layer){0};
}

void hge_svg_layer_touch(Layer *layer, Area area)
{
    Area old = area_size(layer->drawn) ? layer->drawn : area;
    if (area_size(area))
        layer->drawn = (Area){min_int(old.left, area.left), min_int(old.top, area.top),
                              max_int(old.right, area.right), max_int(old.bottom, area.bottom)};
}

Area hge_svg_area_of(Bounds bounds, Area within)
{
    const double slack = 1e-6; // for an edge that rounding moved just past a pixel's
    return (Area){(int)clamp_double(floor(bounds.left + slack), within.left, within.right),
                  (int)clamp_double(floor(bounds.top + slack), within.top, within.bottom),
                  (int)clamp_double(ceil(bounds.right - slack), within.left, within.right),
                  (int)clamp_double(ceil(bounds.bottom - slack), within.top, within.bottom)};
}

BlendMode hge_svg_blend_mode(Svg *svg, const Element *element, const char *name)
{
    static const char *const names[] = {"normal",      "multiply",   "screen",     "darken",
                                        "lighten",     "overlay",    "hard-light", "soft-light",
                                        "color-dodge", "color-burn", "difference", "exclusion",
                                        "plus-lighter"};
    for (int mode = 0; mode < COUNT_OF(names); mode++) {
        if (same(name, names[mode]))
            return (BlendMode)mode;
    }
    if (name)
        hge_svg_mention(svg, element, "the blend mode '%.40s' is drawn as 'normal'", name);
    return NORMAL;
}

static float hard_light(float above, float below)
{
    return above <= 0.5f ? 2 * above * below : 1 - 2 * (1 - above) * (1 - below);
}

// The formulas are those of CSS, on colours that are not premultiplied.
static float blend_channel(float above, float below, BlendMode mode)
{
    switch (mode) {
    case MULTIPLY:
        return above * below;
    case SCREEN:
        return above + below - above * below;
    case DARKEN:
        return min_float(above, below);
    case LIGHTEN:
        return max_float(above, below);
    case OVERLAY:
        return hard_light(below, above);
    case HARD_LIGHT:
        return hard_light(above, below);
    case SOFT_LIGHT: {
        float lifted = below <= 0.25f ? ((16 * below - 12) * below + 4) * below : sqrtf(below);
        return below + (2 * above - 1) * (above <= 0.5f ? below * (1 - below) : lifted - below);
    }
    case COLOR_DODGE:
        return min_float(below / max_float(1 - above, 1e-6f), 1);
    case COLOR_BURN:
        return 1 - min_float((1 - below) / max_float(above, 1e-6f), 1);
    case DIFFERENCE:
        return fabsf(above - below);
    case EXCLUSION:
        return above + below - 2 * above * below;
    default:
        return above;
    }
}

Rgba hge_svg_blend(Rgba above, Rgba below, BlendMode mode)
{
    if (mode == NORMAL || mode == PLUS_LIGHTER)
        return mode == NORMAL ? over(above, below) : above + below;
    Rgba upper = straight(above), lower = straight(below), both = BLACK;
    for (int i = 0; i < 3; i++)
        both[i] = blend_channel(upper[i], lower[i], mode);
    return above * (1 - below[3]) + below * (1 - above[3]) + both * (above[3] * below[3]);
}

void hge_svg_layer_merge(Svg *svg, Layer *below, const Layer *above, float opacity, BlendMode mode)
{
    Area area = overlap(below->area, above->drawn);
    if (!hge_svg_spend(svg, area_size(area)))
        return;
    hge_svg_layer_touch(below, area);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            uint32_t from = *layer_pixel(above, x, y), *to = layer_pixel(below, x, y);
            if (from)
                *to = packed(hge_svg_blend(unpacked(from) * opacity, unpacked(*to), mode));
        }
    }
}

void hge_svg_layer_mask(Svg *svg, Layer *layer, const Layer *mask, bool by_brightness)
{
    if (!hge_svg_spend(svg, area_size(layer->drawn)))
        return;
    Rgba weights = by_brightness ? (Rgba){0.2125f, 0.7154f, 0.0721f, 0} : BLACK;
    for (int y = layer->drawn.top; y < layer->drawn.bottom; y++) {
        for (int x = layer->drawn.left; x < layer->drawn.right; x++) {
            uint32_t *pixel = layer_pixel(layer, x, y);
            Rgba parts = layer_color(mask, x, y) * weights;
            if (*pixel)
                *pixel = packed(unpacked(*pixel) * (parts[0] + parts[1] + parts[2] + parts[3]));
        }
    }
}
