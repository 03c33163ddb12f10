// Fills, LANES pixels at a time. It is compiled once for each instruction set.
// Each ALWAYS_INLINE function with constant arguments becomes a loop without their branches.
#include "hge/gfx/cpu/strips.h"

ALWAYS_INLINE Words plane_lanes(const Plane *plane, int x, int y)
{
    return plane_at(plane, x, y) + lane_numbers() * plane->dx;
}

// A texture coordinate: its values in a strip's first row, and what each row adds to those.
typedef struct Coordinate {
    Words top;
    uint32_t dy, period;
    uint32_t *rows; // if it wraps, as have the steps across
    uint32_t step;
} Coordinate;

ALWAYS_INLINE uint32_t wrapped_sum(uint32_t a, uint32_t b, uint32_t period)
{
    return a + b < period ? a + b : a + b - period;
}

ALWAYS_INLINE Words wrapped_sums(Words values, uint32_t more, uint32_t period)
{
    return min_words(values + more, values + more - period);
}

ALWAYS_INLINE Coordinate coordinate_start(const Plane *plane, uint32_t period, int x, int y,
                                          uint32_t rows[BAND_ROWS], bool wrap)
{
    if (!wrap)
        return (Coordinate){plane_lanes(plane, x, y), plane->dy, 0, NULL, plane->dx * LANES};
    uint32_t steps[LANES + 1] = {0};
    for (int i = 0; i < LANES; i++)
        steps[i + 1] = wrapped_sum(steps[i], plane->dx, period);
    rows[0] = 0;
    for (int row = 1; row < BAND_ROWS; row++)
        rows[row] = wrapped_sum(rows[row - 1], plane->dy, period);
    return (Coordinate){wrapped_sums(load(steps), plane_wrapped_at(plane, x, y, period), period), 0,
                        period, rows, steps[LANES]};
}

ALWAYS_INLINE Words coordinate_at(const Coordinate *coordinate, int row, bool wrap)
{
    return wrap ? wrapped_sums(coordinate->top, coordinate->rows[row], coordinate->period)
                : coordinate->top + (uint32_t)row * coordinate->dy;
}

ALWAYS_INLINE void coordinate_to_next_strip(Coordinate *coordinate, bool wrap)
{
    coordinate->top = wrap ? wrapped_sums(coordinate->top, coordinate->step, coordinate->period)
                           : coordinate->top + coordinate->step;
}

ALWAYS_INLINE Shorts fraction_weights(Words coordinates, int bits)
{
    return paired(coordinates >> (bits - WEIGHT_BITS) & ((1 << WEIGHT_BITS) - 1));
}

// A strip's texels. Finding, fetching and blending them in one loop is a chain too long for a
// processor to overlap one row with the next.
ALWAYS_INLINE void sample_rows(Colors texels[BAND_ROWS], uint32_t all_rows, const Fill *fill,
                               const Coordinate *u, const Coordinate *v, Sampling sampling)
{
    const bool wrap = u->rows, upright = fill->v.dx == 0; // so its texels lie side by side
    const int bits = fill->fraction_bits;
    Places places[BAND_ROWS];
    for (uint32_t rows = all_rows; rows;) {
        const int row = take_row(&rows);
        const Words index = (coordinate_at(v, row, wrap) >> bits) * fill->texel_pitch +
                            (coordinate_at(u, row, wrap) >> bits);
        find_places(&places[row], min_words(index, splat(fill->last_texel)), upright);
    }
    for (uint32_t rows = all_rows; rows;) {
        const int row = take_row(&rows);
        texels[row] = sampling == SAMPLE_NEAREST
                          ? unpack(fetch_nearest(fill->texels, &places[row]))
                          : fetch_filtered(fill->texels, fill->texel_pitch, &places[row],
                                           fraction_weights(coordinate_at(u, row, wrap), bits),
                                           fraction_weights(coordinate_at(v, row, wrap), bits));
    }
}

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

// By the alpha of `other`; its own stays.
ALWAYS_INLINE Colors fade(Colors colors, Colors other)
{
    Shorts weight = (Shorts)(spread_alpha(other.green_alpha) >> 1);
    return tint(colors, (Colors){weight, (Shorts)((Words)weight | 0x7FFF0000)});
}

ALWAYS_INLINE void blend_premultiplied(uint32_t *pixels, Colors source, Words mask, bool additive,
                                       bool multiply)
{
    const Words old = load(pixels);
    const Shorts rest = 255 - (Shorts)(spread_alpha(source.green_alpha) >> 8);
    Colors result = unpack(old);
    if (multiply)
        result = tint(result, weights_of(add_saturating(source, (Colors){rest, rest})));
    else if (!additive)
        result = add_saturating(source, tint(result, weights_of((Colors){rest, rest})));
    else
        result = add_saturating(
            result, (Colors){source.blue_red, (Shorts)((Words)source.green_alpha & 0xFFFF)});
    store(pixels, (pack(result) & mask) | (old & ~mask));
}

// Narrows the mask to the lanes that pass.
ALWAYS_INLINE Words test_depth(int32_t *depths, Words depth, Colors source, Words mask, bool writes)
{
    mask &= (Words)((Ints)depth <= (Ints)load(depths)) & (Words)((Ints)source.green_alpha > 0xFFFF);
    if (writes)
        store_where(depths, (Ints)mask, depth);
    return mask;
}

// Which of a strip's pixels are within the spans and not hidden.
ALWAYS_INLINE Words find_open(const Canvas *canvas, const Spans *spans, int x)
{
    uint32_t touched = 0, full = 0;
    for (int row = 0; row < BAND_ROWS; row += LANES) {
        const Ints left = (Ints)load(spans->left + row), right = (Ints)load(spans->right + row);
        touched |= lane_bits((left < x + LANES) & (right > x)) << row;
        full |= lane_bits((left <= x) & (right >= x + LANES)) << row;
    }
    const Words shown = ~hidden_at(canvas, x);
    const Ints columns = (Ints)lane_numbers() + x;
    Words open = splat(full);
    for (uint32_t rows = touched & ~full & (canvas->hidden ? any_bits(shown) : ~0u); rows;) {
        const int row = take_row(&rows);
        open |= (Words)((columns >= spans->left[row]) & (columns < spans->right[row])) & 1u << row;
    }
    return open & shown;
}

ALWAYS_INLINE void fill_strips(const Canvas *canvas, const Fill *shared, Sampling sampling,
                               unsigned extras, Outlet outlet)
{
    const Fill copy = *shared, *fill = &copy; // which no store to a pixel can change
    const Box box = fill->spans->box;
    const bool wrap = extras & FILL_WRAP, premultiplied = extras & FILL_PREMULTIPLIED;
    uint32_t u_rows[BAND_ROWS], v_rows[BAND_ROWS];
    Coordinate u = coordinate_start(&fill->u, fill->period_u, box.left, canvas->top, u_rows, wrap);
    Coordinate v = coordinate_start(&fill->v, fill->period_v, box.left, canvas->top, v_rows, wrap);
    Colors color = unpack(splat(fill->color)), weights = weights_of(color);
    for (int x = box.left; x < box.right; x += LANES) {
        Strip strip = strip_start(canvas, x, find_open(canvas, fill->spans, x), outlet);
        uint32_t rows = any_bits(strip.open);
        Colors all_texels[BAND_ROWS];
        if (sampling != SAMPLE_NONE)
            sample_rows(all_texels, rows, fill, &u, &v, sampling);
        while (rows) {
            const int row = take_row(&rows), y = canvas->top + row;
            if (extras & FILL_GRADIENT) {
                color = (Colors){gradient_pair(&fill->channels[0], &fill->channels[2], x, y),
                                 gradient_pair(&fill->channels[1], &fill->channels[3], x, y)};
                weights = weights_of(color);
            }
            Colors source = color;
            if (sampling != SAMPLE_NONE) {
                const Colors texels = all_texels[row];
                source = extras & FILL_COLORADD
                             ? add_color(texels, premultiplied ? fade(color, texels) : color)
                             : tint(texels, weights);
            }
            Words mask = strip_row_mask(&strip, row);
            if (extras & FILL_TEST_DEPTH)
                mask = test_depth(canvas->depths + row * strip.pitch + x,
                                  plane_lanes(&fill->depth, x, y), source, mask,
                                  extras & FILL_WRITE_DEPTH);
            if (extras & (FILL_PREMULTIPLIED | FILL_MULTIPLY))
                blend_premultiplied(strip.pixels + row * strip.pitch,
                                    fade(source, premultiplied ? color : source), mask,
                                    outlet == OUTLET_ADD, extras & FILL_MULTIPLY);
            else
                strip_put(&strip, row, source, mask, outlet);
        }
        strip_finish(&strip, canvas, x, outlet);
        coordinate_to_next_strip(&u, wrap);
        coordinate_to_next_strip(&v, wrap);
    }
}

ALWAYS_INLINE void fill_to(const Canvas *canvas, const Fill *fill, Outlet outlet)
{
    if (fill->extras)
        fill_strips(canvas, fill, fill->sampling, fill->extras, outlet);
    else if (fill->sampling == SAMPLE_LINEAR)
        fill_strips(canvas, fill, SAMPLE_LINEAR, 0, outlet);
    else if (fill->sampling == SAMPLE_NEAREST)
        fill_strips(canvas, fill, SAMPLE_NEAREST, 0, outlet);
    else
        fill_strips(canvas, fill, SAMPLE_NONE, 0, outlet);
}

void KERNEL(fill)(const Canvas *canvas, const Fill *fill)
{
    if (canvas->edges)
        fill_to(canvas, fill, OUTLET_COVER);
    else if (fill->additive)
        fill_to(canvas, fill, OUTLET_ADD);
    else
        fill_to(canvas, fill, OUTLET_BLEND);
}
