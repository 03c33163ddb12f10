// Blits, LANES pixels at a time. It is compiled once for each instruction set.
#include "hge/gfx/cpu/strips.h"

// What is the same for all of a blit's pixels.
typedef struct Weights {
    Colors tint;
    Shorts x, y;
} Weights;

ALWAYS_INLINE Weights weights_for(const Entry *blit)
{
    const int shift = WEIGHT_BITS - SUBPIXEL_BITS;
    return (Weights){weights_of(unpack(splat(blit->color))), splat_short(blit->weight_x << shift),
                     splat_short(blit->weight_y << shift)};
}

// Going down, each filtered row of texels serves two of pixels.
ALWAYS_INLINE void blit_strips(const Canvas *canvas, const Entry *shared, bool filtered,
                               bool masked, Outlet outlet)
{
    const Entry blit = *shared; // which no store to a pixel can change
    const Weights weights = weights_for(&blit);
    const ptrdiff_t texel_pitch = blit.texel_pitch;
    const uint32_t all_rows = row_bits(blit.top, blit.height);
    for (int column = 0; column < blit.width; column += LANES) {
        const int x = blit.left + column;
        const Words lanes = first_lanes(blit.width - column);
        Strip strip = strip_start(
            canvas, x, masked ? lanes & all_rows & ~hidden_at(canvas, x) : lanes, outlet);
        Colors upper = {0};
        int upper_row = -1;
        for (uint32_t rows = masked ? any_bits(strip.open) : all_rows; rows;) {
            const int row = take_row(&rows);
            const uint32_t *texels =
                (const uint32_t *)blit.source + (row - blit.top) * texel_pitch + column;
            Colors source = unpack(load(texels));
            if (filtered) {
                if (row != upper_row)
                    upper = filter_row(texels, weights.x);
                const Colors lower = filter_row(texels + texel_pitch, weights.x);
                source = mix(upper, lower, weights.y);
                upper = lower;
                upper_row = row + 1;
            }
            strip_put(&strip, row, tint(source, weights.tint),
                      masked ? strip_row_mask(&strip, row) : lanes, outlet);
        }
        strip_finish(&strip, canvas, x, outlet);
    }
}

ALWAYS_INLINE void blit_to(const Canvas *canvas, const Entry *blit, bool masked, Outlet outlet)
{
    if (blit->weight_x || blit->weight_y)
        blit_strips(canvas, blit, true, masked, outlet);
    else
        blit_strips(canvas, blit, false, masked, outlet);
}

// Whether its tint and every texel that it reads are opaque. Most show at once that they are not.
ALWAYS_INLINE bool is_solid(const Entry *blit)
{
    const int width = blit->width + (blit->weight_x != 0),
              height = blit->height + (blit->weight_y != 0);
    const uint32_t *texels = blit->source;
    if ((blit->color & texels[0] & texels[width - 1]) < 0xFF000000)
        return false;
    Words gaps = splat(0);
    for (int column = 0; column < width; column += LANES) {
        Words common = splat(~0u);
        for (ptrdiff_t row = 0; row < height; row++)
            common &= load(texels + row * blit->texel_pitch + column);
        gaps |= ~common & first_lanes(width - column);
    }
    return !any_lane(gaps > 0xFFFFFF);
}

// A solid blit replaces what is open, and has no edges.
ALWAYS_INLINE void copy_strips(const Canvas *canvas, const Entry *shared, bool filtered,
                               bool tinted)
{
    const Entry blit = *shared;
    const Weights weights = weights_for(&blit);
    for (int column = 0; column < blit.width; column += LANES) {
        const int x = blit.left + column;
        const Words box = first_lanes(blit.width - column) & row_bits(blit.top, blit.height);
        const Words open = box & ~hidden_at(canvas, x);
        if (!any_lane(open != 0))
            continue;
        const uint32_t *texels = (const uint32_t *)blit.source + column;
        uint32_t *pixels = canvas->pixels + blit.top * canvas->pitch + x;
        Words bit = splat(1u << blit.top);
        Colors upper = filtered ? filter_row(texels, weights.x) : (Colors){0};
        for (int row = 0; row < blit.height; row++, pixels += canvas->pitch, bit += bit) {
            Colors source = unpack(load(texels));
            texels += blit.texel_pitch;
            if (filtered) {
                const Colors lower = filter_row(texels, weights.x);
                source = mix(upper, lower, weights.y);
                upper = lower;
            }
            store_where(pixels, (open & bit) != 0,
                        pack(tinted ? tint(source, weights.tint) : source));
        }
        if (canvas->edges)
            store(canvas->hidden + (x - canvas->first_hidden), hidden_at(canvas, x) | box);
    }
}

NEVER_INLINE static void blit_solid(const Canvas *shared, const Entry *blit)
{
    const Canvas canvas = *shared;
    if (blit->color != 0xFFFFFFFF)
        copy_strips(&canvas, blit, true, true);
    else if (blit->weight_x || blit->weight_y)
        copy_strips(&canvas, blit, true, false);
    else
        copy_strips(&canvas, blit, false, false);
}

#if LANES > 4
// A narrow blit has several rows in a vector. Past its last row, that is drawn again alike.
ALWAYS_INLINE void blit_stacked(const Canvas *canvas, const Entry *shared, int columns,
                                bool additive)
{
    const Entry blit = *shared;
    const Weights weights = weights_for(&blit);
    const Words mask = (Words)((Ints)(lane_numbers() & (uint32_t)(columns - 1)) < blit.width);
    const int stack = LANES / columns;
    const uint32_t *texels = blit.source, *lower = texels + blit.texel_pitch;
    uint32_t *pixels = canvas->pixels + blit.top * canvas->pitch + blit.left;
    for (int top = 0; top < blit.height; top += stack) {
        ptrdiff_t from[LANES / 4], to[LANES / 4];
        for (int i = 0; i < stack; i++) {
            const ptrdiff_t row = min_int(top + i, blit.height - 1);
            from[i] = row * blit.texel_pitch;
            to[i] = row * canvas->pitch;
        }
        const Colors source = mix(mix(unpack(load_stacked(texels, from, columns)),
                                      unpack(load_stacked(texels + 1, from, columns)), weights.x),
                                  mix(unpack(load_stacked(lower, from, columns)),
                                      unpack(load_stacked(lower + 1, from, columns)), weights.x),
                                  weights.y);
        store_stacked(
            pixels, to, columns,
            blended(load_stacked(pixels, to, columns), tint(source, weights.tint), mask, additive));
    }
}
#endif

ALWAYS_INLINE void blit_seen(const Canvas *canvas, const Entry *blit, Outlet outlet)
{
    const Seen seen = canvas->hidden
                          ? look_at(canvas->hidden + (blit->left - canvas->first_hidden), blit)
                          : SEEN_WHOLLY;
    if (seen == SEEN_PARTLY)
        blit_to(canvas, blit, true, outlet);
#if LANES > 4
    else if (seen == SEEN_WHOLLY && blit->width <= 4)
        blit_stacked(canvas, blit, 4, outlet == OUTLET_ADD);
#endif
#if LANES > 8
    else if (seen == SEEN_WHOLLY && blit->width <= 8)
        blit_stacked(canvas, blit, 8, outlet == OUTLET_ADD);
#endif
    else if (seen == SEEN_WHOLLY)
        blit_to(canvas, blit, false, outlet);
}

const Entry *KERNEL(blits)(const Canvas *canvas, const Entry *entry, const Entry *end)
{
    const Canvas copy = *canvas; // which no store to a pixel can change

    for (; entry < end && entry->kind <= ENTRY_ADDED_BLIT; entry++) {
        if (entry->covers && is_solid(entry))
            blit_solid(canvas, entry);
        else if (copy.edges)
            blit_to(&copy, entry, true, OUTLET_COVER);
        else if (entry->kind == ENTRY_ADDED_BLIT)
            blit_seen(&copy, entry, OUTLET_ADD);
        else
            blit_seen(&copy, entry, OUTLET_BLEND);
    }
    return entry;
}

const Entry *KERNEL(solids)(const Canvas *canvas, const Entry *entry, const Entry *end,
                            uint32_t *covered)
{
    for (; entry < end && entry->kind == ENTRY_BLIT && is_solid(entry); entry++) {
        blit_solid(canvas, entry);
        const uint32_t rows = row_bits(entry->top, entry->height);
        for (int column = 0; column < entry->width; column += LANES) {
            uint32_t *bits = covered + entry->left + column;
            store(bits, load(bits) | (first_lanes(entry->width - column) & rows));
        }
    }
    return entry;
}
