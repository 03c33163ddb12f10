// The pixels that an SVG image is drawn on. A group with opacity, a clip, a mask or a filter is
// drawn on a layer of its own, which is then merged into the one below.
#pragma once

#include "hge/base/common.h"
#include "hge/image/svg/document.h"
#include "hge/image/svg/geometry.h"

// Red, green, blue and alpha from 0 to 1, premultiplied unless said otherwise.
typedef float Rgba __attribute__((vector_size(16)));

#define CLEAR ((Rgba){0, 0, 0, 0})
#define BLACK ((Rgba){0, 0, 0, 1})

// Whole pixels, without the right column and the bottom row.
typedef struct Area {
    int left, top, right, bottom;
} Area;

typedef struct Layer {
    Area area, drawn;
    uint32_t *pixels; // premultiplied 0xAARRGGBB
} Layer;

// The order is that of the names in hge_svg_blend_mode().
typedef enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    DARKEN,
    LIGHTEN,
    OVERLAY,
    HARD_LIGHT,
    SOFT_LIGHT,
    COLOR_DODGE,
    COLOR_BURN,
    DIFFERENCE,
    EXCLUSION,
    PLUS_LIGHTER
} BlendMode;

// A transparent layer. If it cannot be made, the drawing fails and the layer is empty.
Layer hge_svg_layer_make(Svg *svg, Area area);
void hge_svg_layer_free(Svg *svg, Layer *layer);

// Adds to the part that is drawn on.
void hge_svg_layer_touch(Layer *layer, Area area);

void hge_svg_layer_merge(Svg *svg, Layer *below, const Layer *above, float opacity, BlendMode mode);

// Multiplies a layer by the mask's alpha, or by its brightness.
void hge_svg_layer_mask(Svg *svg, Layer *layer, const Layer *mask, bool by_brightness);

// A Gaussian blur; and growing or shrinking what is drawn. Both sizes are in pixels.
void hge_svg_layer_blur(Svg *svg, Layer *layer, Point deviation);
void hge_svg_layer_spread(Svg *svg, Layer *layer, Point radius, bool outwards);

// NORMAL for NULL, and with a warning for a mode that is not known.
BlendMode hge_svg_blend_mode(Svg *svg, const Element *element, const char *name);
Rgba hge_svg_blend(Rgba above, Rgba below, BlendMode mode);

// The pixels of `within` that the bounds touch.
Area hge_svg_area_of(Bounds bounds, Area within);

static inline int64_t area_size(Area area)
{
    return (int64_t)max_int(area.right - area.left, 0) * max_int(area.bottom - area.top, 0);
}

static inline Area overlap(Area a, Area b)
{
    return (Area){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                  min_int(a.bottom, b.bottom)};
}

static inline uint32_t *layer_pixel(const Layer *layer, int x, int y)
{
    return layer->pixels +
           (ptrdiff_t)(y - layer->area.top) * (layer->area.right - layer->area.left) +
           (x - layer->area.left);
}

static inline Rgba unpacked(uint32_t pixel)
{
    return (Rgba){(float)(pixel >> 16 & 255), (float)(pixel >> 8 & 255), (float)(pixel & 255),
                  (float)(pixel >> 24)} *
           (1.0f / 255);
}

static inline uint32_t packed(Rgba color)
{
    color = color * 255 + 0.5f;
    float alpha = clamp_float(color[3], 0, 255);
    return (uint32_t)alpha << 24 | (uint32_t)clamp_float(color[0], 0, alpha) << 16 |
           (uint32_t)clamp_float(color[1], 0, alpha) << 8 |
           (uint32_t)clamp_float(color[2], 0, alpha);
}

// Transparent outside the layer.
static inline Rgba layer_color(const Layer *layer, int x, int y)
{
    bool inside = x >= layer->area.left && x < layer->area.right && y >= layer->area.top &&
                  y < layer->area.bottom;
    return inside ? unpacked(*layer_pixel(layer, x, y)) : CLEAR;
}

static inline Rgba premultiplied(Rgba color)
{
    return color * (Rgba){color[3], color[3], color[3], 1};
}

static inline Rgba straight(Rgba color)
{
    return color[3] > 0 ? color / (Rgba){color[3], color[3], color[3], 1} : CLEAR;
}

static inline Rgba over(Rgba above, Rgba below)
{
    return above + below * (1 - above[3]);
}
