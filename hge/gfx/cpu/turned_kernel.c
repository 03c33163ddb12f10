// The texels of turned shapes. See TurnedAxis.
#include "hge/gfx/cpu/sample_kernel.h"

// So a strip has as many blocks as rows. A block's number is its top row plus its place across.
enum {
    BLOCK_COLUMNS = 4,
    BLOCK_ROWS = LANES / BLOCK_COLUMNS,
    PIXELS_AHEAD = 32,
};

// The place may lie outside the picture, which a prefetch ignores.
ALWAYS_INLINE void fetch_early(const uint32_t *texels, ptrdiff_t ahead)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer's own arithmetic may not leave it
    __builtin_prefetch((const void *)((uintptr_t)texels + (uintptr_t)ahead * sizeof *texels));
}

// The shorter way round, if the axis repeats.
static int32_t signed_step(const Axis *axis, uint32_t step)
{
    return (int32_t)(step > axis->period / 2 ? step - axis->period : step);
}

// Gives how far the coordinate can move within a block.
ALWAYS_INLINE int64_t plan_axis(TurnedAxis *plan, const Axis *axis)
{
    const int32_t dx = plan->dx = signed_step(axis, axis->plane.dx),
                  dy = plan->dy = signed_step(axis, axis->plane.dy);
    const Words lanes = lane_numbers();
    plan->lanes = lanes % BLOCK_COLUMNS * (uint32_t)dx + lanes / BLOCK_COLUMNS * (uint32_t)dy;
    const Words first = lanes % BLOCK_ROWS * BLOCK_COLUMNS * (uint32_t)dx +
                        (lanes - lanes % BLOCK_ROWS) * (uint32_t)dy;
    for (uint32_t i = 0; i < BAND_ROWS / LANES; i++)
        plan->blocks[i] = first + i * LANES * (uint32_t)dy;
    if (axis->period)
        plan->row_lanes = axis_steps(axis, axis->plane.dx);
    const int64_t across = (int64_t)dx * (BLOCK_COLUMNS - 1), down = (int64_t)dy * (BLOCK_ROWS - 1);
    plan->lowest_in_block = (int32_t)((across < 0 ? across : 0) + (down < 0 ? down : 0));
    return __builtin_llabs(across) + __builtin_llabs(down);
}

void KERNEL(plan_turned)(CopyPlan *plan)
{
    const Sampler *sampler = plan->sampler;
    const int64_t most = (int64_t)(WINDOW_SIDE - 2) << sampler->fraction_bits;
    const int64_t u_reach = plan_axis(&plan->turned.u, &sampler->u),
                  v_reach = plan_axis(&plan->turned.v, &sampler->v);
    plan->turned.fits_window = u_reach <= most && v_reach <= most;
    Words ahead = splat(0);
    if (plan->is_wide) {
        const int bits = sampler->fraction_bits;
        const uint32_t across = (uint32_t)((int64_t)plan->turned.u.dx * PIXELS_AHEAD >> bits),
                       down = (uint32_t)((int64_t)plan->turned.v.dx * PIXELS_AHEAD >> bits);
        // Neighbouring blocks take different rows, so that together they fetch all.
        ahead = (down + (lane_numbers() + lane_numbers() / 4) % 4) * sampler->pitch + across;
    }
    for (int block = 0; block < BAND_ROWS; block += LANES)
        store(plan->turned.ahead + block, ahead);
}

// A bit for each block that has an open pixel.
ALWAYS_INLINE uint32_t open_blocks(Words open)
{
    for (int rows = 1; rows < BLOCK_ROWS; rows *= 2)
        open |= open >> rows;
    const uint32_t top_rows = UINT32_MAX / ((1u << BLOCK_ROWS) - 1);
    return any_bits((open & top_rows) << lane_numbers() / BLOCK_COLUMNS);
}

ALWAYS_INLINE void store_block(Words texels[BAND_ROWS], int block, Words values)
{
#if LANES > 4
    static const ptrdiff_t rows[] = {0, LANES, 2 * (ptrdiff_t)LANES, 3 * (ptrdiff_t)LANES};
    const ptrdiff_t place = block & (BLOCK_ROWS - 1);
    store_stacked((uint32_t *)&texels[block - place] + place * BLOCK_COLUMNS, rows, BLOCK_COLUMNS,
                  values);
#else
    texels[block] = values;
#endif
}

// Where each lane's four texels start, and their weights.
typedef struct Taps {
    _Alignas(Words) uint32_t indices[LANES];
    Shorts across, down;
} Taps;

ALWAYS_INLINE void find_taps(Taps *taps, const Sampler *sampler, Words u, Words v)
{
    const int bits = sampler->fraction_bits;
    store(taps->indices,
          texel_indices(shifted_down(u, bits), shifted_down(v, bits), sampler->pitch));
    taps->across = fraction_weights(u, bits);
    taps->down = fraction_weights(v, bits);
}

ALWAYS_INLINE Words fetch_taps(Taps *taps, const Sampler *sampler, bool filtered)
{
    Words left, right;
    gather_pairs(sampler->texels, taps->indices, &left, &right);
    if (!filtered)
        return left;
    const Colors upper = mix(unpack(left), unpack(right), taps->across);
#if LANES > 8
    __asm__("" : "+m"(taps->indices)); // loading them again is cheaper than keeping them
#endif
    gather_pairs(sampler->texels + sampler->pitch, taps->indices, &left, &right);
    return pack(mix(upper, mix(unpack(left), unpack(right), taps->across), taps->down));
}

// Finding and fetching texels in one loop is a chain too long for a processor to overlap one block
// with the next.
ALWAYS_INLINE void gather_blocks(const CopyPlan *plan, uint32_t start_u, uint32_t start_v,
                                 Sampled *strip, bool filtered)
{
    const Sampler sampler = *plan->sampler; // which no store can change
    const TurnedPlan *turned = &plan->turned;
    const Words first_u = start_u + turned->u.lanes, first_v = start_v + turned->v.lanes;
    const uint32_t all_blocks = open_blocks(strip->open);
    const uint32_t *u_blocks = (const uint32_t *)turned->u.blocks,
                   *v_blocks = (const uint32_t *)turned->v.blocks;
    Taps taps[BAND_ROWS];
    for (uint32_t blocks = all_blocks; blocks;) {
        const int block = take_row(&blocks);
        find_taps(&taps[block], &sampler,
                  held(first_u + u_blocks[block], sampler.u.low, sampler.u.high),
                  held(first_v + v_blocks[block], sampler.v.low, sampler.v.high));
    }
    Words common = splat(~0u);
    for (uint32_t blocks = all_blocks; blocks;) {
        const int block = take_row(&blocks);
        fetch_early(sampler.texels + taps[block].indices[0], turned->ahead[block]);
        const Words texels = fetch_taps(&taps[block], &sampler, filtered);
        store_block(strip->texels, block, texels);
        common &= texels;
    }
    strip->common = common;
}

#ifdef HAS_WINDOWS
// Along one axis, each block's first coordinate and its bounds, all from the start of its window.
typedef struct WindowAxis {
    _Alignas(Words) int32_t start[BAND_ROWS], low[BAND_ROWS], high[BAND_ROWS];
} WindowAxis;

// Gives the texel at which each window starts.
ALWAYS_INLINE Words place_windows(WindowAxis *windows, int first, const TurnedAxis *plan,
                                  const Axis *axis, uint32_t strip_start, int bits)
{
    // From further out than this, all of a block is held to the same bound.
    const int32_t side = WINDOW_SIDE << bits;
    const Words start =
        held(strip_start + plan->blocks[first / LANES], axis->low - side, axis->high + side);
    const Words corner =
        held(start + (uint32_t)plan->lowest_in_block, axis->low, axis->high) & ~0u << bits;
    store(windows->start + first, start - corner);
    store(windows->low + first, (uint32_t)axis->low - corner);
    store(windows->high + first, (uint32_t)axis->high - corner);
    return shifted_down(corner, bits);
}

ALWAYS_INLINE Words within_window(const WindowAxis *windows, int block, Words lanes)
{
    return held(lanes + (uint32_t)windows->start[block], windows->low[block], windows->high[block]);
}

ALWAYS_INLINE Colors filter_window(const uint32_t *texels, ptrdiff_t pitch, Words index,
                                   Shorts across)
{
    const Window window = load_window(texels, pitch);
    return mix(unpack(window_texels(window, index)), unpack(window_texels(window, index + 1)),
               across);
}

// Each lane's left texel among its window's even rows and among its odd ones, and their weights.
typedef struct Picks {
    Words even, odd;
    Shorts across, down; // the second is the odd row's
} Picks;

ALWAYS_INLINE Picks find_picks(Words u, Words v, int bits)
{
    const Words column = shifted_down(u, bits),
                half_rows = shifted_down(v, bits + 1 - __builtin_ctz(WINDOW_SIDE));
    const uint32_t whole_rows = -(uint32_t)WINDOW_SIDE;
    // Where the odd row is the upper one, its bit is the sign, and the magnitude is the rest of 1.
    return (Picks){((half_rows + WINDOW_SIDE / 2) & whole_rows) | column,
                   (half_rows & whole_rows) | column, fraction_weights(u, bits),
                   weights_from_signed(paired_bits(v, bits - WEIGHT_BITS))};
}

// All of a block's texels lie in a small square, its window. That is loaded whole, and each lane
// picks from it. A pixel mixes one even row and one odd one, so the two kinds are loaded apart.
ALWAYS_INLINE void pick_blocks(const CopyPlan *plan, uint32_t start_u, uint32_t start_v,
                               Sampled *strip)
{
    const Sampler sampler = *plan->sampler; // which no store can change
    const TurnedPlan *turned = &plan->turned;
    const int bits = sampler.fraction_bits;
    const ptrdiff_t pitch = (ptrdiff_t)sampler.pitch;
    WindowAxis u_windows, v_windows;
    _Alignas(Words) uint32_t corners[BAND_ROWS];
    for (int first = 0; first < BAND_ROWS; first += LANES)
        store(corners + first,
              texel_indices(place_windows(&u_windows, first, &turned->u, &sampler.u, start_u, bits),
                            place_windows(&v_windows, first, &turned->v, &sampler.v, start_v, bits),
                            sampler.pitch));
    const Words u_lanes = turned->u.lanes, v_lanes = turned->v.lanes;
    const ptrdiff_t pixel_pitch = strip->pitch;
    ptrdiff_t row_start = first_row(strip->rows) * pixel_pitch;
    const uint32_t *pixels = strip->pixels;
    Words common = splat(~0u);
    uint32_t blocks = open_blocks(strip->open);
    int next = first_row(blocks);
    // Each block's picks are found a turn early, which keeps a processor's queue from filling up.
    Picks ready = find_picks(within_window(&u_windows, next, u_lanes),
                             within_window(&v_windows, next, v_lanes), bits);
    while (blocks) {
        const int block = next;
        const Picks picks = ready;
        blocks &= blocks - 1;
        next = first_row(blocks | 1u << 31);
        const uint32_t *corner = sampler.texels + corners[block];
        const Colors even = filter_window(corner, 2 * pitch, picks.even, picks.across),
                     odd = filter_window(corner + pitch, 2 * pitch, picks.odd, picks.across);
        ready = find_picks(within_window(&u_windows, next, u_lanes),
                           within_window(&v_windows, next, v_lanes), bits);
        fetch_early(corner, turned->ahead[block]);
        fetch_early(pixels, row_start);
        fetch_early(pixels, row_start + (LANES - 1));
        row_start += pixel_pitch;
        const Words texels = pack(mix(even, odd, picks.down));
        store_block(strip->texels, block, texels);
        common &= texels;
    }
    strip->common = common;
}
#endif

// For a strip in which the picture starts again.
static void gather_rows(const CopyPlan *plan, Sampled *strip)
{
    const Sampler sampler = *plan->sampler;
    const Axis *axes[2] = {&sampler.u, &sampler.v};
    const TurnedAxis *plans[2] = {&plan->turned.u, &plan->turned.v};
    const int first = first_row(strip->rows), last = last_row(strip->rows);
    uint32_t starts[2];
    Words steps[2];
    for (int i = 0; i < 2; i++) {
        starts[i] = axis_start(axes[i], strip->x, plan->top + first);
        steps[i] = axes[i]->period ? plans[i]->row_lanes : lane_numbers() * axes[i]->plane.dx;
    }
    Taps taps[BAND_ROWS];
    for (int row = first; row <= last; row++) {
        find_taps(&taps[row], &sampler, axis_lanes(axes[0], starts[0], steps[0]),
                  axis_lanes(axes[1], starts[1], steps[1]));
        for (int i = 0; i < 2; i++) {
            starts[i] += axes[i]->plane.dy;
            starts[i] -= starts[i] < axes[i]->period ? 0 : axes[i]->period;
        }
    }
    strip->common = splat(~0u);
    for (int row = first; row <= last; row++)
        strip->common &= strip->texels[row] = fetch_taps(&taps[row], &sampler, plan->filtered);
}

// The coordinate at a strip's top left. False if it does not run straight on from there.
ALWAYS_INLINE bool find_start(const Axis *axis, const TurnedAxis *plan, int x, int y,
                              uint32_t *start)
{
    *start = axis_start(axis, x, y);
    if (!axis->period)
        return true;
    const int64_t across = (int64_t)plan->dx * (LANES - 1),
                  down = (int64_t)plan->dy * (BAND_ROWS - 1);
    const int64_t lowest = *start + (across < 0 ? across : 0) + (down < 0 ? down : 0),
                  highest = *start + (across > 0 ? across : 0) + (down > 0 ? down : 0);
    *start += axis->offset;
    return lowest >= 0 && highest < axis->period >> axis->mirrors;
}

void KERNEL(sample_turned)(const CopyPlan *plan, Sampled *strip)
{
    uint32_t u, v;
    if (!find_start(&plan->sampler->u, &plan->turned.u, strip->x, plan->top, &u) ||
        !find_start(&plan->sampler->v, &plan->turned.v, strip->x, plan->top, &v))
        gather_rows(plan, strip);
    else if (!plan->filtered)
        gather_blocks(plan, u, v, strip, false);
#ifdef HAS_WINDOWS
    else if (plan->turned.fits_window)
        pick_blocks(plan, u, v, strip);
#endif
    else
        gather_blocks(plan, u, v, strip, true);
}
