// The second stage of a fill that has extras: gradients, depths and the rarer ways of blending.
#include "hge/gfx/cpu/sample_kernel.h"

// Two channels' planes, clamped, in the low and the high half of each lane.
ALWAYS_INLINE Shorts gradient_pair(const Plane *low, const Plane *high, int x, int y)
{
    Shorts pair = (Shorts)(plane_lanes(low, x, y) >> COLOR_FRACTION_BITS |
                           (plane_lanes(high, x, y) & 0xFFFF0000));
    return min_shorts(pair & (pair > 0), splat_short(255));
}

ALWAYS_INLINE Colors add_color(Colors texels, Colors color)
{
    Colors sum = add_saturating(texels, color);
    Words alpha = (Words)tint(texels, weights_of(color)).green_alpha & 0xFFFF0000;
    return (Colors){sum.blue_red, (Shorts)(((Words)sum.green_alpha & 0xFFFF) | alpha)};
}

// A channel may rise as far as the alpha. That leaves the alpha itself no room, so it stays.
ALWAYS_INLINE Shorts add_up_to(Shorts channels, Shorts more, Shorts alpha)
{
    return channels + min_shorts(more, alpha - min_shorts(channels, alpha));
}

ALWAYS_INLINE Colors add_color_premultiplied(Colors texels, Colors color)
{
    const Shorts alpha = (Shorts)(spread_alpha(texels.green_alpha) >> 8);
    const Colors more = fade(color, texels);
    return tint((Colors){add_up_to(texels.blue_red, more.blue_red, alpha),
                         add_up_to(texels.green_alpha, more.green_alpha, alpha)},
                (Colors){alpha_weights(color), alpha_weights(color)});
}

// Narrows the mask to the lanes that pass.
ALWAYS_INLINE Words test_depth(int32_t *depths, Words depth, Colors source, Words mask, bool writes)
{
    mask &= (Words)((Ints)depth <= (Ints)load(depths)) & (Words)((Ints)source.green_alpha > 0xFFFF);
    if (writes)
        store_where(depths, (Ints)mask, depth);
    return mask;
}

ALWAYS_INLINE void lay_rows(const Canvas *canvas, const Fill *fill, const Sampled *sampled,
                            Outlet outlet)
{
    const bool premultiplied = outlet.premultiplied, samples = fill->sampling != SAMPLE_NONE;
    const unsigned extras = fill->extras;
    const int x = sampled->x;
    Colors color = unpack(splat(fill->color));
    Colors weights = weights_of(premultiplied ? fade(color, color) : color);
    Strip strip = strip_start(canvas, x, sampled->open, outlet);
    for (uint32_t rows = sampled->rows; rows;) {
        const int row = take_row(&rows), y = canvas->top + row;
        if (extras & FILL_GRADIENT) {
            color = (Colors){gradient_pair(&fill->channels[0], &fill->channels[2], x, y),
                             gradient_pair(&fill->channels[1], &fill->channels[3], x, y)};
            weights = weights_of(premultiplied ? fade(color, color) : color);
        }
        Colors source = color;
        if (samples && (extras & FILL_COLORADD))
            source = premultiplied ? add_color_premultiplied(unpack(sampled->texels[row]), color)
                                   : add_color(unpack(sampled->texels[row]), color);
        else if (samples)
            source = tint(unpack(sampled->texels[row]), weights);
        Words mask = strip_row_mask(&strip, row);
        if (extras & FILL_TEST_DEPTH)
            mask =
                test_depth(canvas->depths + row * strip.pitch + x, plane_lanes(&fill->depth, x, y),
                           source, mask, extras & FILL_WRITE_DEPTH);
        if (extras & (FILL_MULTIPLY | FILL_SCREEN))
            multiply_or_screen(strip.pixels + row * strip.pitch,
                               premultiplied ? source : fade(source, source), mask,
                               extras & FILL_MULTIPLY);
        else
            strip_put(&strip, row, source, mask, outlet);
    }
    strip_finish(&strip, canvas, x, outlet);
}

void KERNEL(lay_with_extras)(const Canvas *canvas, const Fill *fill, const Sampled *strip)
{
    if (canvas->edges)
        lay_rows(canvas, fill, strip, (Outlet){LAY_COVERING, .premultiplied = fill->premultiplied});
    else
        lay_rows(
            canvas, fill, strip,
            (Outlet){fill->additive ? LAY_ADDED : LAY_OVER, .premultiplied = fill->premultiplied});
}
