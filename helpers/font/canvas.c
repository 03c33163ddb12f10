#include "helpers/font/canvas.h"

#include <math.h>

enum {
    MOST_SAMPLES = 12 // along each side of a pixel
};

uint32_t hge_color_tinted(uint32_t color, uint32_t tint)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((color >> shift & 255) * (tint >> shift & 255) + 127) / 255 << shift;
    return product;
}

uint32_t hge_color_straight(uint32_t premultiplied)
{
    uint32_t alpha = premultiplied >> 24, straight = premultiplied & 0xFF000000;
    if (premultiplied == alpha * 0x01010101u)
        return straight | 0xFFFFFF;
    if (alpha == 255 || premultiplied == straight)
        return premultiplied;
    for (int shift = 0; alpha && shift < 24; shift += 8) {
        uint32_t channel = ((premultiplied >> shift & 255) * 255 + alpha / 2) / alpha;
        straight |= (channel < 255 ? channel : 255) << shift;
    }
    return straight;
}

PixelBox hge_pixel_box_of(hgeRect rect)
{
    // The slack keeps an edge that is on a pixel's border, give or take rounding, out of the next.
    const float farthest = 1 << 24, slack = 1.0f / 512;
    return (PixelBox){(int)floorf(clamp_float(rect.x1 + slack, -farthest, farthest)),
                      (int)floorf(clamp_float(rect.y1 + slack, -farthest, farthest)),
                      (int)ceilf(clamp_float(rect.x2 - slack, -farthest, farthest)),
                      (int)ceilf(clamp_float(rect.y2 - slack, -farthest, farthest))};
}

PixelBox hge_picture_bounds(const Picture *picture)
{
    hgeRect bounds = {0};
    for (int i = 0; i < 4; i++) {
        float across = (float)(i & 1), down = (float)(i >> 1);
        hgeRect_Encapsulate(
            &bounds, picture->corner.x + picture->across.x * across + picture->down.x * down,
            picture->corner.y + picture->across.y * across + picture->down.y * down);
    }
    return hge_pixel_box_of(bounds);
}

typedef struct ColorSum {
    float channels[4];
} ColorSum;

static void add_color(ColorSum *sum, uint32_t color, float weight)
{
    for (int i = 0; i < 4; i++)
        sum->channels[i] += (float)(color >> 8 * i & 255) * weight;
}

static uint32_t color_of(const ColorSum *sum)
{
    uint32_t color = 0;
    for (int i = 0; i < 4; i++)
        color |= (uint32_t)min_float(sum->channels[i] + 0.5f, 255) << 8 * i;
    return color;
}

static uint32_t texel_at(const Picture *picture, int x, int y)
{
    ptrdiff_t row = clamp_int(y, 0, picture->height - 1);
    return color_premultiplied(
        picture->texels[row * picture->pitch + clamp_int(x, 0, picture->width - 1)]);
}

// `u` and `v` run from 0 to 1 across the picture.
static void add_sample(ColorSum *sum, const Picture *picture, float u, float v, float weight)
{
    if (!(u >= 0 && u < 1 && v >= 0 && v < 1))
        return;
    float x = u * (float)picture->width, y = v * (float)picture->height;
    if (!picture->is_smooth) {
        add_color(sum, texel_at(picture, (int)x, (int)y), weight);
        return;
    }
    int right = (int)(x + 0.5f), below = (int)(y + 0.5f);
    float across = x + 0.5f - (float)right, down = y + 0.5f - (float)below;
    add_color(sum, texel_at(picture, right - 1, below - 1), weight * (1 - across) * (1 - down));
    add_color(sum, texel_at(picture, right, below - 1), weight * across * (1 - down));
    add_color(sum, texel_at(picture, right - 1, below), weight * (1 - across) * down);
    add_color(sum, texel_at(picture, right, below), weight * across * down);
}

static uint32_t tint_at(const Picture *picture, float u, float v)
{
    u = clamp_float(u, 0, 1);
    v = clamp_float(v, 0, 1);
    const float weights[4] = {(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v};
    ColorSum sum = {0};
    for (int i = 0; i < 4; i++)
        add_color(&sum, picture->colors[i], weights[i]);
    return color_premultiplied(color_of(&sum));
}

// A pixel of a shrunken picture is the mean of a grid of samples, about one for each texel.
static int samples_per_side(const Picture *picture)
{
    float shrink = fmaxf((float)picture->width / hgeVector_Length(picture->across),
                         (float)picture->height / hgeVector_Length(picture->down));
    return picture->is_smooth ? (int)ceilf(clamp_float(shrink - 0.1f, 1, MOST_SAMPLES)) : 1;
}

void hge_picture_paint(const Picture *picture, const Canvas *canvas)
{
    const hgeVector across = picture->across, down = picture->down;
    float area = across.x * down.y - across.y * down.x;
    if (area == 0 || picture->width <= 0 || picture->height <= 0)
        return;
    // How far u and v move from one pixel to the next.
    const hgeVector u_step = {down.y / area, -down.x / area};
    const hgeVector v_step = {-across.y / area, across.x / area};
    int samples = samples_per_side(picture);
    float step = 1 / (float)samples;
    PixelBox box = pixel_box_overlap(hge_picture_bounds(picture), canvas->box);
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            ColorSum sum = {0};
            float u = 0, v = 0;
            for (int i = 0; i < samples * samples; i++) {
                int column = i % samples, row = i / samples;
                float from_x = (float)x + ((float)column + 0.5f) * step - picture->corner.x;
                float from_y = (float)y + ((float)row + 0.5f) * step - picture->corner.y;
                u = from_x * u_step.x + from_y * u_step.y;
                v = from_x * v_step.x + from_y * v_step.y;
                add_sample(&sum, picture, u, v, step * step);
            }
            uint32_t *pixel = canvas_at(canvas, x, y), color = color_of(&sum);
            if (color)
                *pixel = color_over(hge_color_tinted(color, tint_at(picture, u, v)), *pixel);
        }
    }
}
