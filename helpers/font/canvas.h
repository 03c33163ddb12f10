// Pixels in memory that glyphs are painted on. Their colours are premultiplied by alpha.
#pragma once

#include "hge/base/common.h"

#include <hge/sprite.h>
#include <hge/vector.h>

// `right` and `bottom` are just outside it.
typedef struct PixelBox {
    int left, top, right, bottom;
} PixelBox;

typedef struct Canvas {
    uint32_t *pixels; // the top left one of the box
    int pitch;        // pixels from one row to the next
    PixelBox box;
} Canvas;

static inline bool pixel_box_is_empty(PixelBox box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline PixelBox pixel_box_moved(PixelBox box, int x, int y)
{
    return (PixelBox){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline PixelBox pixel_box_grown(PixelBox box, int x, int y)
{
    return (PixelBox){box.left - x, box.top - y, box.right + x, box.bottom + y};
}

static inline PixelBox pixel_box_overlap(PixelBox a, PixelBox b)
{
    return (PixelBox){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                      min_int(a.bottom, b.bottom)};
}

static inline PixelBox pixel_box_around(PixelBox a, PixelBox b)
{
    if (pixel_box_is_empty(a) || pixel_box_is_empty(b))
        return pixel_box_is_empty(a) ? b : a;
    return (PixelBox){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                      max_int(a.bottom, b.bottom)};
}

static inline uint32_t *canvas_at(const Canvas *canvas, int x, int y)
{
    return canvas->pixels + (ptrdiff_t)(y - canvas->box.top) * canvas->pitch +
           (x - canvas->box.left);
}

// Multiplies all four channels by `share` / 255, two channels at a time.
static inline uint32_t color_scaled(uint32_t color, uint32_t share)
{
    uint32_t even = (color & 0xFF00FF) * share + 0x800080;
    uint32_t odd = (color >> 8 & 0xFF00FF) * share + 0x800080;
    return ((even + (even >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF) |
           ((odd + (odd >> 8 & 0xFF00FF)) & 0xFF00FF00);
}

static inline uint32_t color_premultiplied(uint32_t straight)
{
    return color_scaled(straight | 0xFF000000, straight >> 24);
}

static inline uint32_t color_over(uint32_t above, uint32_t below)
{
    return above + color_scaled(below, 255 - (above >> 24));
}

// Multiplies two colours, channel by channel.
uint32_t hge_color_tinted(uint32_t color, uint32_t tint);

// Undoes premultiplication. A clear pixel becomes clear white.
uint32_t hge_color_straight(uint32_t premultiplied);

// A parallelogram that shows a rectangle of texels, which are not premultiplied.
typedef struct Picture {
    const uint32_t *texels; // the rectangle's top left one
    int pitch, width, height;
    hgeVector corner;       // where that texel's outer corner lands
    hgeVector across, down; // the parallelogram's two sides from there
    uint32_t colors[4];     // clockwise from that corner
    bool is_smooth;
} Picture;

// The whole pixels that a rectangle touches, within a range that keeps sums from overflowing.
PixelBox hge_pixel_box_of(hgeRect rect);

PixelBox hge_picture_bounds(const Picture *picture);
void hge_picture_paint(const Picture *picture, const Canvas *canvas);
