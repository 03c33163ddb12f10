// kernels_scalar.c, LANES pixels at a time. It is compiled once for each instruction set.
// Each ALWAYS_INLINE function with constant arguments becomes a loop without their branches.
#include "hge/gfx/cpu/colors.h"

// Goes down strips of LANES columns, so that each filtered row of texels serves two of pixels.
ALWAYS_INLINE void blit_strips(const Blit *blit, bool filtered, bool additive)
{
    const Colors weights = weights_of(unpack(splat(blit->color)));
    const Shorts weight_x = splat_short(blit->weight_x), weight_y = splat_short(blit->weight_y);
    const ptrdiff_t pixel_pitch = blit->pixel_pitch, texel_pitch = blit->texel_pitch;
    for (int x = 0; x < blit->width; x += LANES) {
        const Words mask = first_lanes(blit->width - x);
        const uint32_t *texels = blit->texels + x;
        uint32_t *pixels = blit->pixels + x;
        Colors upper = filter_row(texels, weight_x);
        for (int rows = blit->height; rows > 0; rows--) {
            Colors source = unpack(load(texels));
            texels += texel_pitch;
            if (filtered) {
                Colors lower = filter_row(texels, weight_x);
                source = mix(upper, lower, weight_y);
                upper = lower;
            }
            blend(pixels, tint(source, weights), mask, additive);
            pixels += pixel_pitch;
        }
    }
}

static void draw_blit(const Blit *blit)
{
    bool filtered = blit->weight_x || blit->weight_y;
    if (filtered && blit->additive)
        blit_strips(blit, true, true);
    else if (filtered)
        blit_strips(blit, true, false);
    else if (blit->additive)
        blit_strips(blit, false, true);
    else
        blit_strips(blit, false, false);
}

ALWAYS_INLINE Words plane_lanes(const Plane *plane, int x, int y)
{
    return plane_at(plane, x, y) + lane_numbers() * plane->dx;
}

// A texture coordinate on its way along a span.
typedef struct Coordinate {
    Words value;
    uint32_t step, period;
} Coordinate;

ALWAYS_INLINE Coordinate coordinate_at(const Plane *plane, uint32_t period, int x, int y, bool wrap)
{
    if (!wrap)
        return (Coordinate){plane_lanes(plane, x, y), plane->dx * LANES, 0};
    uint32_t values[LANES], value = plane_wrapped_at(plane, x, y, period);
    for (int i = 0; i < LANES; i++) {
        values[i] = value;
        value += value + plane->dx < period ? plane->dx : plane->dx - period;
    }
    return (Coordinate){load(values),
                        value < values[0] ? value + period - values[0] : value - values[0], period};
}

ALWAYS_INLINE void coordinate_advance(Coordinate *coordinate, bool wrap)
{
    coordinate->value += coordinate->step;
    if (wrap)
        coordinate->value = min_words(coordinate->value, coordinate->value - coordinate->period);
}

// The top 15 bits of each fraction, in both halves of its lane.
ALWAYS_INLINE Shorts fraction_weights(Words coordinates, int bits)
{
    Words weights = coordinates >> (bits - WEIGHT_BITS) & ((1 << WEIGHT_BITS) - 1);
    return (Shorts)(weights | weights << 16);
}

ALWAYS_INLINE Colors sample(const Fill *fill, Words u, Words v, Sampling sampling)
{
    const int bits = fill->fraction_bits;
    uint32_t index[LANES];
    store(index, min_words((v >> bits) * fill->texel_pitch + (u >> bits), splat(fill->last_texel)));
    // Without this the compiler picks the indices out of the register, which is slower.
    __asm__("" : "+m"(index));
    Words left, right;
    gather_pairs(fill->texels, index, &left, &right);
    if (sampling == SAMPLE_NEAREST)
        return unpack(left);
    Shorts weight_x = fraction_weights(u, bits);
    Colors upper = mix(unpack(left), unpack(right), weight_x);
    gather_pairs(fill->texels + fill->texel_pitch, index, &left, &right);
    return mix(upper, mix(unpack(left), unpack(right), weight_x), fraction_weights(v, bits));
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
ALWAYS_INLINE Words test_depth(const Fill *fill, int x, int y, Colors source, Words mask)
{
    int32_t *depths = fill->depths + y * fill->pitch + x;
    Words old = load(depths), depth = plane_lanes(&fill->depth, x, y);
    mask &= (Words)((Ints)depth <= (Ints)old) & (Words)((Ints)source.green_alpha > 0xFFFF);
    if (fill->extras & FILL_WRITE_DEPTH)
        store(depths, (depth & mask) | (old & ~mask));
    return mask;
}

ALWAYS_INLINE void fill_spans(const Fill *shared, Sampling sampling, unsigned extras, bool additive)
{
    const Fill copy = *shared, *fill = &copy; // which no store to a pixel can change
    const bool wrap = extras & FILL_WRAP, premultiplied = extras & FILL_PREMULTIPLIED;
    Colors color = unpack(splat(fill->color)), weights = weights_of(color);
    for (int y = fill->top; y < fill->bottom; y++) {
        const Span span = fill->spans[y - fill->top];
        if (span.left >= span.right)
            continue;
        uint32_t *row = fill->pixels + y * fill->pitch;
        Coordinate u = coordinate_at(&fill->u, fill->period_u, span.left, y, wrap);
        Coordinate v = coordinate_at(&fill->v, fill->period_v, span.left, y, wrap);
        for (int x = span.left; x < span.right; x += LANES) {
            if (extras & FILL_GRADIENT) {
                color = (Colors){gradient_pair(&fill->channels[0], &fill->channels[2], x, y),
                                 gradient_pair(&fill->channels[1], &fill->channels[3], x, y)};
                weights = weights_of(color);
            }
            Colors source = color;
            if (sampling != SAMPLE_NONE) {
                Colors texels = sample(fill, u.value, v.value, sampling);
                source = extras & FILL_COLORADD
                             ? add_color(texels, premultiplied ? fade(color, texels) : color)
                             : tint(texels, weights);
                coordinate_advance(&u, wrap);
                coordinate_advance(&v, wrap);
            }
            Words mask = first_lanes(span.right - x);
            if (extras & FILL_TEST_DEPTH)
                mask = test_depth(fill, x, y, source, mask);
            if (extras & (FILL_PREMULTIPLIED | FILL_MULTIPLY))
                blend_premultiplied(row + x, fade(source, premultiplied ? color : source), mask,
                                    additive, extras & FILL_MULTIPLY);
            else
                blend(row + x, source, mask, additive);
        }
    }
}

ALWAYS_INLINE void fill_plainly(const Fill *fill, Sampling sampling)
{
    if (fill->additive)
        fill_spans(fill, sampling, 0, true);
    else
        fill_spans(fill, sampling, 0, false);
}

static void draw_fill(const Fill *fill)
{
    if (fill->extras)
        fill_spans(fill, fill->sampling, fill->extras, fill->additive);
    else if (fill->sampling == SAMPLE_LINEAR)
        fill_plainly(fill, SAMPLE_LINEAR);
    else if (fill->sampling == SAMPLE_NEAREST)
        fill_plainly(fill, SAMPLE_NEAREST);
    else
        fill_plainly(fill, SAMPLE_NONE);
}

const Kernels KERNELS = {KERNELS_NAME, draw_blit, draw_fill, LIT_KERNEL};
