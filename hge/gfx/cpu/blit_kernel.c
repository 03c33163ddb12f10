// Blits, LANES pixels at a time. It is compiled once for each instruction set.
#include "hge/gfx/cpu/strips.h"

// Along one axis: the one place, if any, where the inner texel is taken alone (see
// ENTRY_CLAMPS_LEFT), and which bits of the usual weight differ there.
typedef struct Clamp {
    int place, change;
} Clamp;

// What is the same for all of a blit's pixels.
typedef struct Weights {
    Colors tint;
    Shorts x, y;
    Clamp across, down;
    int first_row, last_row; // that are clamped, or -1
} Weights;

// A blit is never wider than the texels that it may read, so only one of its sides is clamped.
ALWAYS_INLINE Clamp clamp_for(int weight, int count, bool at_first, bool at_last)
{
    return (Clamp){at_first ? 0 : count - at_last, weight ^ (at_first ? FULL_WEIGHT : 0)};
}

ALWAYS_INLINE Weights weights_for(const Entry *blit)
{
    const int x = blit->weight_x << (WEIGHT_BITS - SUBPIXEL_BITS),
              y = blit->weight_y << (WEIGHT_BITS - SUBPIXEL_BITS);
    const unsigned flags = blit->flags;
    return (Weights){
        weights_of(unpack(splat(blit->color))),
        splat_short(x),
        splat_short(y),
        clamp_for(x, blit->width, flags & ENTRY_CLAMPS_LEFT, flags & ENTRY_CLAMPS_RIGHT),
        clamp_for(y, blit->height, flags & ENTRY_CLAMPS_TOP, flags & ENTRY_CLAMPS_BOTTOM),
        flags & ENTRY_CLAMPS_TOP ? 0 : -1,
        flags & ENTRY_CLAMPS_BOTTOM ? blit->height - 1 : -1};
}

ALWAYS_INLINE Shorts clamped_weights(Shorts usual, Ints places, Clamp clamp)
{
    return usual ^ ((Shorts)(places == clamp.place) & splat_short(clamp.change));
}

ALWAYS_INLINE Shorts weights_across(const Weights *weights, int column)
{
    return clamped_weights(weights->x, (Ints)lane_numbers() + column, weights->across);
}

// Going down, each filtered row of texels serves two of pixels. A clamped row takes its inner
// texels for both.
ALWAYS_INLINE void blit_strips(const Canvas *canvas, const Entry *shared, bool filtered,
                               Outlet outlet)
{
    const Entry blit = *shared; // which no store to a pixel can change
    const Weights weights = weights_for(&blit);
    const ptrdiff_t texel_pitch = blit.texel_pitch;
    const uint32_t all_rows = row_bits(blit.top, blit.height);
    const int first_row = weights.first_row + blit.top, last_row = weights.last_row + blit.top;
    for (int column = 0; column < blit.width; column += LANES) {
        const int x = blit.left + column;
        const Words lanes = first_lanes(blit.width - column);
        const Shorts across = weights_across(&weights, column);
        Strip strip = strip_start(canvas, x, lanes & all_rows & ~hidden_at(canvas, x), outlet);
        Colors upper = {0};
        int upper_row = -1;
        for (uint32_t rows = any_bits(strip.open); rows;) {
            const int row = take_row(&rows);
            const uint32_t *texels =
                (const uint32_t *)blit.source + (row - blit.top) * texel_pitch + column;
            Colors source = unpack(load(texels));
            if (filtered) {
                if (row != upper_row)
                    upper = filter_row(texels + (row == first_row ? texel_pitch : 0), across);
                const Colors lower =
                    filter_row(texels + (row == last_row ? 0 : texel_pitch), across);
                source = mix(upper, lower, weights.y);
                upper = lower;
                upper_row = row + 1;
            }
            strip_put(&strip, row, tint(source, weights.tint), strip_row_mask(&strip, row), outlet);
        }
        strip_finish(&strip, canvas, x, outlet);
    }
}

// With nothing hidden, the rows need no looking for. Lanes past the blit's width get a tint of 0,
// which makes them clear.
ALWAYS_INLINE void blit_whole(const Canvas *canvas, const Entry *shared, bool filtered,
                              Outlet outlet)
{
    const Entry blit = *shared;
    const Weights weights = weights_for(&blit);
    const ptrdiff_t texel_pitch = blit.texel_pitch, pitch = canvas->pitch;
    for (int column = 0; column < blit.width; column += LANES) {
        const Shorts lanes = (Shorts)first_lanes(blit.width - column);
        const Colors tints = {weights.tint.blue_red & lanes, weights.tint.green_alpha & lanes};
        const Shorts across = weights_across(&weights, column);
        const uint32_t *texels = (const uint32_t *)blit.source + column;
        const uint32_t *last = texels + (blit.height - (weights.last_row >= 0)) * texel_pitch;
        uint32_t *pixels = canvas->pixels + blit.top * pitch + blit.left + column;
        Colors upper = filtered ? filter_row(texels + (weights.first_row ? 0 : texel_pitch), across)
                                : (Colors){0};
        for (int rows = blit.height; rows; rows--, pixels += pitch) {
            Colors source = filtered ? upper : unpack(load(texels));
            texels += texel_pitch;
            if (filtered) {
                upper = filter_row(texels < last ? texels : last, across);
                source = mix(source, upper, weights.y);
            }
            store(pixels, blended(load(pixels), tint(source, tints), splat(~0u),
                                  outlet.laying == LAY_ADDED, outlet.premultiplied));
        }
    }
}

ALWAYS_INLINE void blit_to(const Canvas *canvas, const Entry *blit, bool masked, Outlet outlet)
{
    if (blit->weight_x || blit->weight_y)
        masked ? blit_strips(canvas, blit, true, outlet) : blit_whole(canvas, blit, true, outlet);
    else
        masked ? blit_strips(canvas, blit, false, outlet) : blit_whole(canvas, blit, false, outlet);
}

// Whether its tint and every texel that counts are opaque. Most show at once that they are not.
ALWAYS_INLINE bool is_solid(const Entry *blit)
{
    const unsigned flags = blit->flags;
    const int width = blit->width + (blit->weight_x != 0) - !!(flags & ENTRY_CLAMPS_LEFT) -
                      !!(flags & ENTRY_CLAMPS_RIGHT),
              height = blit->height + (blit->weight_y != 0) - !!(flags & ENTRY_CLAMPS_TOP) -
                       !!(flags & ENTRY_CLAMPS_BOTTOM);
    const uint32_t *texels = (const uint32_t *)blit->source + !!(flags & ENTRY_CLAMPS_LEFT) +
                             (flags & ENTRY_CLAMPS_TOP ? blit->texel_pitch : 0);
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
        const Shorts across = weights_across(&weights, column);
        const uint32_t *texels = (const uint32_t *)blit.source + column;
        uint32_t *pixels = canvas->pixels + blit.top * canvas->pitch + x;
        Words bit = splat(1u << blit.top);
        Colors upper = filtered
                           ? filter_row(texels + (weights.first_row ? 0 : blit.texel_pitch), across)
                           : (Colors){0};
        for (int row = 0; row < blit.height; row++, pixels += canvas->pitch, bit += bit) {
            Colors source = unpack(load(texels));
            texels += row == weights.last_row ? 0 : blit.texel_pitch;
            if (filtered) {
                const Colors lower = filter_row(texels, across);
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
                                Outlet outlet)
{
    const Entry blit = *shared;
    const Weights weights = weights_for(&blit);
    const Ints own_columns = (Ints)(lane_numbers() & (uint32_t)(columns - 1));
    const Shorts lanes = (Shorts)(own_columns < blit.width);
    const Colors tints = {weights.tint.blue_red & lanes, weights.tint.green_alpha & lanes};
    const Shorts across = clamped_weights(weights.x, own_columns, weights.across);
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
        const Words own_rows =
            min_words(lane_numbers() / (uint32_t)columns + (uint32_t)top, splat(blit.height - 1u));
        const Colors source = mix(mix(unpack(load_stacked(texels, from, columns)),
                                      unpack(load_stacked(texels + 1, from, columns)), across),
                                  mix(unpack(load_stacked(lower, from, columns)),
                                      unpack(load_stacked(lower + 1, from, columns)), across),
                                  clamped_weights(weights.y, (Ints)own_rows, weights.down));
        store_stacked(pixels, to, columns,
                      blended(load_stacked(pixels, to, columns), tint(source, tints), splat(~0u),
                              outlet.laying == LAY_ADDED, outlet.premultiplied));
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
        blit_stacked(canvas, blit, 4, outlet);
#endif
#if LANES > 8
    else if (seen == SEEN_WHOLLY && blit->width <= 8)
        blit_stacked(canvas, blit, 8, outlet);
#endif
    else if (seen == SEEN_WHOLLY)
        blit_to(canvas, blit, false, outlet);
}

ALWAYS_INLINE void blit_in_form(const Canvas *canvas, const Entry *blit, bool premultiplied)
{
    if (canvas->edges)
        blit_to(canvas, blit, true, (Outlet){LAY_COVERING, .premultiplied = premultiplied});
    else if (blit->kind == ENTRY_ADDED_BLIT)
        blit_seen(canvas, blit, (Outlet){LAY_ADDED, .premultiplied = premultiplied});
    else
        blit_seen(canvas, blit, (Outlet){LAY_OVER, .premultiplied = premultiplied});
}

const Entry *KERNEL(blits)(const Canvas *canvas, const Entry *entry, const Entry *end)
{
    const Canvas copy = *canvas; // which no store to a pixel can change

    for (; entry < end && entry->kind <= ENTRY_ADDED_BLIT; entry++) {
        if ((entry->flags & ENTRY_COVERS) && is_solid(entry))
            blit_solid(canvas, entry);
        else if (entry->flags & ENTRY_PREMULTIPLIED)
            blit_in_form(&copy, entry, true);
        else
            blit_in_form(&copy, entry, false);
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
