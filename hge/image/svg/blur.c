// Filters that mix a pixel with its neighbours. Each works along the rows and then the columns.
#include "hge/image/svg/layer.h"

typedef enum Spreading {
    BLUR,
    ERODE,
    DILATE
} Spreading;

static Rgba color_at(const Rgba *line, int length, int i)
{
    return i >= 0 && i < length ? line[i] : CLEAR;
}

// Three box blurs are close to a Gaussian one. Each box takes in a part of the pixel beyond either
// end, so that its variance can be exactly a third of the whole.
static void box_blur(Rgba *to, const Rgba *from, int length, double deviation)
{
    double variance = deviation * deviation / 3, reach = floor((sqrt(12 * variance + 1) - 1) / 2);
    float part = (float)((2 * reach + 1) * (variance - reach * (reach + 1) / 3) /
                         (2 * ((reach + 1) * (reach + 1) - variance)));
    int whole = (int)reach;
    float weight = 1 / ((float)(2 * whole + 1) + 2 * part);
    Rgba sum = CLEAR;
    for (int i = 0; i <= whole && i < length; i++)
        sum += from[i];
    for (int i = 0; i < length; i++) {
        Rgba next = color_at(from, length, i + whole + 1);
        to[i] = (sum + (color_at(from, length, i - whole - 1) + next) * part) * weight;
        sum += next - color_at(from, length, i - whole);
    }
}

static void take_extremes(Rgba *to, const Rgba *from, int length, int reach, bool largest)
{
    for (int i = 0; i < length; i++) {
        to[i] = from[i];
        for (int near = max_int(i - reach, -1); near <= min_int(i + reach, length); near++) {
            Rgba other = color_at(from, length, near);
            for (int channel = 0; channel < 4; channel++)
                to[i][channel] = (largest ? max_float : min_float)(to[i][channel], other[channel]);
        }
    }
}

static void spread_along(Svg *svg, Layer *layer, bool columns, double reach, Spreading kind)
{
    int width = layer->area.right - layer->area.left, height = layer->area.bottom - layer->area.top;
    reach = clamp_double(reach, 0, HGE_MAX_IMAGE_SIDE);
    // A margin holds what one box blurs past the end, for the next to bring back.
    int count = columns ? height : width,
        margin = kind == BLUR ? min_int((int)(reach * 2) + 1, count) : 0;
    int length = count + 2 * margin, lines = columns ? width : height;
    ptrdiff_t step = columns ? width : 1, line_step = columns ? 1 : width;
    if (reach == 0 || !layer->pixels ||
        !hge_svg_spend(svg, (int64_t)length * lines * (kind == BLUR ? 2 : 1 + (int)reach)))
        return;
    Rgba *from = hge_alloc((size_t)length * 2, sizeof *from);
    for (int line = 0; svg_has(svg, from) && line < lines; line++) {
        Rgba *to = from + length;
        uint32_t *pixels = layer->pixels + line * line_step;
        for (int i = -margin; i < count + margin; i++)
            from[margin + i] = i >= 0 && i < count ? unpacked(pixels[i * step]) : CLEAR;
        if (kind == BLUR) {
            box_blur(to, from, length, reach);
            box_blur(from, to, length, reach);
            box_blur(to, from, length, reach);
        } else {
            take_extremes(to, from, length, (int)round(reach), kind == DILATE);
        }
        for (int i = 0; i < count; i++)
            pixels[i * step] = packed(to[margin + i]);
    }
    hge_free(from);
}

void hge_svg_layer_blur(Svg *svg, Layer *layer, Point deviation)
{
    spread_along(svg, layer, false, deviation.x, BLUR);
    spread_along(svg, layer, true, deviation.y, BLUR);
}

void hge_svg_layer_spread(Svg *svg, Layer *layer, Point radius, bool outwards)
{
    spread_along(svg, layer, false, radius.x, outwards ? DILATE : ERODE);
    spread_along(svg, layer, true, radius.y, outwards ? DILATE : ERODE);
}
