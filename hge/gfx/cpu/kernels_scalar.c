// The reference: what the CPU renderer draws, one pixel and one channel at a time.
#include "hge/gfx/cpu/kernels.h"

void hge_shade_none(const struct LitShape *shape);

enum {
    ALPHA = 3
};

typedef struct Color {
    int channel[4];
} Color;

static int scale(int value, int weight)
{
    return (value * weight + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS;
}

static int weight_of(int channel)
{
    return channel * 257 >> 1;
}

static Color unpack(uint32_t pixel)
{
    return (Color){
        {(uint8_t)pixel, (uint8_t)(pixel >> 8), (uint8_t)(pixel >> 16), (uint8_t)(pixel >> 24)}};
}

static Color mix(Color from, Color to, int weight)
{
    for (int i = 0; i < 4; i++)
        from.channel[i] += scale(to.channel[i] - from.channel[i], weight);
    return from;
}

static Color filter(const uint32_t *texels, ptrdiff_t pitch, int weight_x, int weight_y)
{
    return mix(mix(unpack(texels[0]), unpack(texels[1]), weight_x),
               mix(unpack(texels[pitch]), unpack(texels[pitch + 1]), weight_x), weight_y);
}

static Color tint(Color texel, Color color, bool color_add)
{
    for (int i = 0; i < 4; i++) {
        texel.channel[i] = color_add && i != ALPHA
                               ? min_int(texel.channel[i] + color.channel[i], 255)
                               : scale(texel.channel[i], weight_of(color.channel[i]));
    }
    return texel;
}

static uint32_t pack(Color color)
{
    uint32_t pixel = 0;
    for (int i = 0; i < 4; i++)
        pixel |= (uint32_t)min_int(color.channel[i], 255) << (8 * i);
    return pixel;
}

// An opaque picture stays so, and a premultiplied one stays premultiplied.
static uint32_t blend(uint32_t pixel, Color source, bool additive)
{
    Color below = unpack(pixel);
    int weight = weight_of(source.channel[ALPHA]);
    source.channel[ALPHA] = additive ? 0 : 255;
    for (int i = 0; i < 4; i++)
        below.channel[i] += scale(source.channel[i] - (additive ? 0 : below.channel[i]), weight);
    return pack(below);
}

static Color fade(Color color, int alpha)
{
    return tint(color, (Color){{alpha, alpha, alpha, 255}}, false);
}

static Color tint_premultiplied(Color texel, Color color, bool color_add)
{
    return fade(tint(texel, color_add ? fade(color, texel.channel[ALPHA]) : color, color_add),
                color.channel[ALPHA]);
}

static uint32_t blend_premultiplied(uint32_t pixel, Color source, bool additive, bool multiply)
{
    Color below = unpack(pixel);
    int rest = 255 - source.channel[ALPHA];
    for (int i = 0; i < 4; i++) {
        if (multiply)
            below.channel[i] =
                scale(below.channel[i], weight_of(min_int(source.channel[i] + rest, 255)));
        else if (!additive)
            below.channel[i] = source.channel[i] + scale(below.channel[i], weight_of(rest));
        else if (i != ALPHA)
            below.channel[i] += source.channel[i];
    }
    return pack(below);
}

static void draw_blit(const Canvas *canvas, const Entry *blit)
{
    const int shift = WEIGHT_BITS - SUBPIXEL_BITS;
    for (ptrdiff_t y = 0; y < blit->height; y++) {
        uint32_t *pixels = canvas->pixels + (blit->top + y) * canvas->pitch + blit->left;
        const uint32_t *texels = (const uint32_t *)blit->source + y * blit->texel_pitch;
        for (int x = 0; x < blit->width; x++) {
            Color texel = filter(texels + x, blit->texel_pitch, blit->weight_x << shift,
                                 blit->weight_y << shift);
            pixels[x] = blend(pixels[x], tint(texel, unpack(blit->color), false),
                              blit->kind == ENTRY_ADDED_BLIT);
        }
    }
}

static const Entry *draw_blits(const Canvas *canvas, const Entry *entry, const Entry *end)
{
    while (entry < end && entry->kind <= ENTRY_ADDED_BLIT)
        draw_blit(canvas, entry++);
    return entry;
}

static Color sample(const Fill *fill, int x, int y)
{
    bool wrap = fill->extras & FILL_WRAP;
    uint32_t u = wrap ? plane_wrapped_at(&fill->u, x, y, fill->period_u) : plane_at(&fill->u, x, y);
    uint32_t v = wrap ? plane_wrapped_at(&fill->v, x, y, fill->period_v) : plane_at(&fill->v, x, y);
    int bits = fill->fraction_bits;
    uint32_t index = (v >> bits) * fill->texel_pitch + (u >> bits);
    const uint32_t *texels = fill->texels + (index < fill->last_texel ? index : fill->last_texel);
    if (fill->sampling == SAMPLE_NEAREST)
        return unpack(*texels);
    return filter(texels, fill->texel_pitch, (int)(u << (32 - bits) >> (32 - WEIGHT_BITS)),
                  (int)(v << (32 - bits) >> (32 - WEIGHT_BITS)));
}

static Color color_at(const Fill *fill, int x, int y)
{
    Color color = unpack(fill->color);
    for (int i = 0; i < 4 && (fill->extras & FILL_GRADIENT); i++)
        color.channel[i] =
            clamp_int((int32_t)plane_at(&fill->channels[i], x, y) >> COLOR_FRACTION_BITS, 0, 255);
    return color;
}

static void draw_pixel(const Canvas *canvas, const Fill *fill, int x, int y)
{
    ptrdiff_t at = (y - canvas->top) * canvas->pitch + x;
    Color source = color_at(fill, x, y);
    const bool premultiplied = fill->extras & FILL_PREMULTIPLIED,
               multiply = fill->extras & FILL_MULTIPLY;
    if (fill->sampling != SAMPLE_NONE)
        source = (premultiplied ? tint_premultiplied : tint)(sample(fill, x, y), source,
                                                             fill->extras & FILL_COLORADD);
    if (fill->extras & FILL_TEST_DEPTH) {
        int32_t depth = (int32_t)plane_at(&fill->depth, x, y);
        if (source.channel[ALPHA] == 0 || depth > canvas->depths[at])
            return;
        if (fill->extras & FILL_WRITE_DEPTH)
            canvas->depths[at] = depth;
    }
    if (multiply && !premultiplied)
        source = fade(source, source.channel[ALPHA]);
    canvas->pixels[at] =
        premultiplied || multiply
            ? blend_premultiplied(canvas->pixels[at], source, fill->additive, multiply)
            : blend(canvas->pixels[at], source, fill->additive);
}

static void draw_fill(const Canvas *canvas, const Fill *fill)
{
    for (int row = 0; row < BAND_ROWS; row++) {
        for (int x = fill->spans->left[row]; x < fill->spans->right[row]; x++)
            draw_pixel(canvas, fill, x, canvas->top + row);
    }
}

static void clear(const Canvas *canvas, const Entry *entry)
{
    for (int row = entry->top; row < entry->top + entry->height; row++) {
        for (int x = entry->left; x < entry->left + entry->width; x++)
            canvas->pixels[row * canvas->pitch + x] = entry->color;
    }
}

const Kernels hge_kernels_none = {.name = "none",
                                  .blits = draw_blits,
                                  .fill = draw_fill,
                                  .clear = clear,
                                  .shade = hge_shade_none};
