// The reference: what the CPU renderer draws, one pixel and one channel at a time.
#include "hge/gfx/cpu/kernels.h"

#include <math.h>

void hge_shade_none(const struct LitShape *shape);
void hge_cast_cut_out_none(const struct CutOut *cut_out);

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

// An added colour is faded with the texel, and stops at white: that is, at the texel's alpha.
static Color tint_premultiplied(Color texel, Color color, bool color_add)
{
    const int alpha = color.channel[ALPHA];
    if (!color_add)
        return tint(texel, fade(color, alpha), false);
    color = fade(color, texel.channel[ALPHA]);
    for (int i = 0; i < ALPHA; i++)
        texel.channel[i] = min_int(texel.channel[i] + color.channel[i],
                                   max_int(texel.channel[i], texel.channel[ALPHA]));
    return tint(texel, (Color){{alpha, alpha, alpha, alpha}}, false);
}

static uint32_t blend_premultiplied(uint32_t pixel, Color source, bool additive, unsigned extras)
{
    Color below = unpack(pixel);
    const int rest = 255 - source.channel[ALPHA];
    for (int i = 0; i < 4; i++) {
        const int own = source.channel[i];
        if (extras & FILL_MULTIPLY)
            below.channel[i] = scale(below.channel[i], weight_of(min_int(own + rest, 255)));
        else if (extras & FILL_SCREEN)
            below.channel[i] = own + scale(below.channel[i], weight_of(255 - own));
        else if (!additive)
            below.channel[i] = own + scale(below.channel[i], weight_of(rest));
        else if (i != ALPHA)
            below.channel[i] += own;
    }
    return pack(below);
}

// Of the second texel, for pixel `at` of `count` along one of a blit's axes.
static int blit_weight(int usual, int at, int count, bool clamps_first, bool clamps_last)
{
    if (clamps_first && at == 0)
        return FULL_WEIGHT;
    return clamps_last && at == count - 1 ? 0 : usual << (WEIGHT_BITS - SUBPIXEL_BITS);
}

static void draw_blit(const Canvas *canvas, const Entry *blit)
{
    const unsigned flags = blit->flags;
    const bool additive = blit->kind == ENTRY_ADDED_BLIT;
    for (int y = 0; y < blit->height; y++) {
        uint32_t *pixels = canvas->pixels + (blit->top + y) * canvas->pitch + blit->left;
        const uint32_t *texels = (const uint32_t *)blit->source + (ptrdiff_t)y * blit->texel_pitch;
        const int down = blit_weight(blit->weight_y, y, blit->height, flags & ENTRY_CLAMPS_TOP,
                                     flags & ENTRY_CLAMPS_BOTTOM);
        for (int x = 0; x < blit->width; x++) {
            const int across = blit_weight(blit->weight_x, x, blit->width,
                                           flags & ENTRY_CLAMPS_LEFT, flags & ENTRY_CLAMPS_RIGHT);
            const Color source = tint(filter(texels + x, blit->texel_pitch, across, down),
                                      unpack(blit->color), false);
            pixels[x] = flags & ENTRY_PREMULTIPLIED
                            ? blend_premultiplied(pixels[x], source, additive, 0)
                            : blend(pixels[x], source, additive);
        }
    }
}

static const Entry *draw_blits(const Canvas *canvas, const Entry *entry, const Entry *end)
{
    while (entry < end && entry->kind <= ENTRY_ADDED_BLIT)
        draw_blit(canvas, entry++);
    return entry;
}

static Color sample_copy(const Sampler *sampler, int x, int y, bool nearest)
{
    const uint32_t u = axis_at(&sampler->u, x, y), v = axis_at(&sampler->v, x, y);
    const int bits = sampler->fraction_bits;
    const uint32_t *texels = sampler->texels + ((v >> bits) * sampler->pitch + (u >> bits));
    if (nearest)
        return unpack(*texels);
    return filter(texels, sampler->pitch, (int)(u >> (bits - WEIGHT_BITS) & FULL_WEIGHT),
                  (int)(v >> (bits - WEIGHT_BITS) & FULL_WEIGHT));
}

static float distance_past(const Plane *plane, int x, int y, float inner)
{
    return fabsf((float)(int32_t)plane_at(plane, x, y) * (1.0f / (1 << ROUND_FRACTION_BITS))) -
           inner;
}

static Color sample_round(const RoundBox *box, int x, int y)
{
    const float across = distance_past(&box->x, x, y, box->inner_x),
                down = distance_past(&box->y, x, y, box->inner_y);
    const float out_x = max_float(across, 0), out_y = max_float(down, 0);
    const float depth =
        box->reach - (sqrtf(out_x * out_x + out_y * out_y) + min_float(max_float(across, down), 0));
    const float coverage = clamp_float(depth, 0, 1) - clamp_float(depth - box->line_width, 0, 1);
    const int level = (int)(coverage * 255 + 0.5f);
    return (Color){{level, level, level, level}};
}

static int arc_loss(const Arc *arc, float past)
{
    const float out = max_float(past, 0);
    return (int)min_float(out * out * arc->slope, MOST_ARC_LOSS);
}

static int arc_level(const Arc *arc, float across, float down)
{
    const int weight =
        clamp_int(arc->weight - arc_loss(arc, across) - arc_loss(arc, down), 0, FULL_WEIGHT);
    return scale(255 - arc->bend + scale(arc->bend, weight), weight);
}

static Color sample_arcs(const RoundBox *box, int x, int y)
{
    const float across = distance_past(&box->x, x, y, box->inner_x),
                down = distance_past(&box->y, x, y, box->inner_y);
    const int hole = box->is_ring ? arc_level(&box->arcs[1], across, down) : 0;
    const int level = max_int(arc_level(&box->arcs[0], across, down) - hole, 0);
    return (Color){{level, level, level, level}};
}

static Color sample(const Fill *fill, int x, int y)
{
    if (fill->sampling == SAMPLE_ARCS)
        return sample_arcs(&fill->round, x, y);
    if (fill->sampling == SAMPLE_ROUND)
        return sample_round(&fill->round, x, y);
    const Color fine = sample_copy(&fill->fine, x, y, fill->sampling == SAMPLE_NEAREST);
    return fill->coarse_weight
               ? mix(fine, sample_copy(&fill->coarse, x, y, false), fill->coarse_weight)
               : fine;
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
    const bool premultiplied = fill->premultiplied,
               is_special = fill->extras & (FILL_MULTIPLY | FILL_SCREEN);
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
    if (is_special && !premultiplied)
        source = fade(source, source.channel[ALPHA]);
    canvas->pixels[at] =
        premultiplied || is_special
            ? blend_premultiplied(canvas->pixels[at], source, fill->additive, fill->extras)
            : blend(canvas->pixels[at], source, fill->additive);
}

static void draw_fill(const Canvas *canvas, const Fill *fill)
{
    const Outline *outline = &fill->outline;
    for (int x = outline->box.left; x < outline->box.right; x++) {
        double top = outline->box.top, bottom = outline->box.bottom;
        for (int i = 0; i < outline->counts[TOPS]; i++)
            top = fmax(top, slant_row(&outline->slants[TOPS][i], x));
        for (int i = 0; i < outline->counts[BOTTOMS]; i++)
            bottom = fmin(bottom, slant_row(&outline->slants[BOTTOMS][i], x));
        for (int y = (int)fmin(top, outline->box.bottom); y < bottom; y++)
            draw_pixel(canvas, fill, x, y);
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
                                  .shade = hge_shade_none,
                                  .cast_cut_out = hge_cast_cut_out_none};
