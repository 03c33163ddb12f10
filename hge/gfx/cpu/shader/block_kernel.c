// Going through a shape a block at a time: a shader's inputs, and blending what it gives.
#include "hge/gfx/cpu/shader/kernel.h"

typedef struct PixelBlock {
    const ShadedShape *shape;
    int left, top; // in the target
    int width, height;
} PixelBlock;

static Words *varying(const Machine *machine, int input)
{
    return (Words *)(machine->registers + register_offset(VARYING + input));
}

ALWAYS_INLINE Ints columns_from(int left)
{
    return (Ints)lane_numbers() + left;
}

// Each row starts from a value of its own, so that the number of lanes changes nothing.
static void fill_slope(Words *to, const Slope *slope, const PixelBlock *block)
{
    const float dx = (float)slope->dx;
    for (int y = block->top; y < block->top + block->height; y++) {
        const float first = (float)(slope->origin + slope->dx * block->left + slope->dy * y);
        for (int x = 0; x < block->width; x += LANES)
            *to++ = (Words)(first + floats_from(columns_from(x)) * dx);
    }
}

typedef struct Span {
    int left, right;
} Span;

// Around the spans of some rows of the target; empty if they all are.
static Span span_of(const ShadedShape *shape, int top, int height)
{
    Span span = {INT32_MAX, INT32_MIN};
    const Spans *spans = shape->spans;
    const int first = top - shape->canvas->top;
    for (int row = first; row < min_int(first + height, BAND_ROWS); row++) {
        if (spans->left[row] < spans->right[row])
            span = (Span){min_int(span.left, spans->left[row]),
                          max_int(span.right, spans->right[row])};
    }
    return span;
}

static void fill_alive(Words *to, const PixelBlock *block)
{
    for (int row = 0; row < block->height; row++) {
        const Span span = span_of(block->shape, block->top + (row & ~1), 2);
        for (int x = 0; x < block->width; x += LANES) {
            const Ints columns = columns_from(block->left + x);
            *to++ = (Words)(((columns | 1) >= span.left) & ((columns & ~1) < span.right));
        }
    }
}

static void find_coverage(Floats *to, const PixelBlock *block)
{
    const ShadedShape *shape = block->shape;
    Words across[BLOCK_VECTORS] = {0}, down[BLOCK_VECTORS] = {0};
    fill_slope(across, &shape->across, block);
    fill_slope(down, &shape->down, block);
    if (shape->coverage == COVERAGE_MASK) {
        const Cursor u = {(char *)across, sizeof(Words)}, v = {(char *)down, sizeof(Words)};
        KERNEL(read_texels)(&shape->mask, across, u, v, u, BLOCK_VECTORS);
        for (int i = 0; i < BLOCK_VECTORS; i++)
            to[i] = byte_times(across[i], 3, all(1.0f / 255));
        return;
    }
    const RoundBox *box = &shape->round;
    for (int i = 0; i < BLOCK_VECTORS; i++) {
        const Floats x = magnitudes((Floats)across[i]) - box->inner_x,
                     y = magnitudes((Floats)down[i]) - box->inner_y;
        const Floats out_x = max_floats(x, all(0)), out_y = max_floats(y, all(0));
        const Floats depth = box->reach - (square_roots(out_x * out_x + out_y * out_y) +
                                           min_floats(max_floats(x, y), all(0)));
        to[i] = clamped(depth, 0, 1) - clamped(depth - box->line_width, 0, 1);
    }
}

ALWAYS_INLINE Words level_of(Floats share, Floats most)
{
    return (Words)ints_from(clamped(share, 0, 1) * most + 0.5f);
}

// The block's colours, premultiplied and packed. `coverage` may be NULL.
ALWAYS_INLINE void pack_colors(const Machine *machine, const int32_t *outputs,
                               const Floats *coverage, Words *to)
{
    Cursor red = cursor_at(machine, outputs[0]), green = cursor_at(machine, outputs[1]),
           blue = cursor_at(machine, outputs[2]), alpha = cursor_at(machine, outputs[OUTPUT_ALPHA]);
    for (int i = 0; i < BLOCK_VECTORS; i++) {
        const Floats most =
            clamped((Floats)take(&alpha), 0, 1) * (coverage ? coverage[i] * 255 : all(255));
        to[i] = (Words)ints_from(most + 0.5f) << 24 | level_of((Floats)take(&red), most) << 16 |
                level_of((Floats)take(&green), most) << 8 | level_of((Floats)take(&blue), most);
    }
}

// As in kernels_scalar.c.
ALWAYS_INLINE Words blended_specially(Words below, Words own, unsigned extras)
{
    if (extras & FILL_SCREEN)
        return add_bytes(own, pack(tint(unpack(below), weights_of(unpack(~own)))));
    const Words rest = (~own >> 24) * 0x01010101;
    return pack(tint(unpack(below), weights_of(unpack(add_bytes(own, rest)))));
}

// Gives the pixels of `shown` that pass.
ALWAYS_INLINE Ints test_depths(int32_t *depths, Floats z, Words colors, Ints shown, unsigned extras)
{
    const Ints depth = ints_from(clamped(z, 0, 1) * (float)(1 << DEPTH_BITS));
    shown &= depth <= (Ints)load(depths);
    if (extras & FILL_WRITE_DEPTH) {
        shown &= colors >> 24 != 0;
        store_where(depths, shown, (Words)depth);
    }
    return shown;
}

static void blend_block(const Machine *machine, const PixelBlock *block, const Words *colors)
{
    const ShadedShape *shape = block->shape;
    const Canvas canvas = *shape->canvas;
    const Cursor discarded = cursor_at(machine, shape->outputs[OUTPUT_DISCARDED]);
    const Floats *z = (const Floats *)varying(machine, INPUT_Z);
    const unsigned extras = shape->extras;
    const bool additive = shape->additive,
               replaces = !additive && !(extras & (FILL_MULTIPLY | FILL_SCREEN));
    const int first_row = block->top - canvas.top;
    for (int row = first_row; row < min_int(first_row + block->height, BAND_ROWS); row++) {
        const int left = shape->spans->left[row], right = shape->spans->right[row];
        const int end = left < right ? min_int(right, block->left + block->width) : 0;
        size_t i = (size_t)((row - first_row) * block->width / LANES);
        for (int x = block->left; x < end; x += LANES, i++) {
            const Ints columns = columns_from(x);
            Ints shown = (columns >= left) & (columns < right) &
                         ((Ints)load(discarded.at + i * discarded.stride) == 0);
            const ptrdiff_t at = row * canvas.pitch + x;
            // A copy of what is hidden starts at the shape, which may be within the block.
            for (int lane = 0; canvas.hidden && lane < LANES; lane++) {
                if (shown[lane] && canvas.hidden[x + lane - canvas.first_hidden] >> row & 1)
                    shown[lane] = 0;
            }
            if (canvas.depths)
                shown = test_depths(canvas.depths + at, z[i], colors[i], shown, extras);
            uint32_t *pixels = canvas.pixels + at;
            if (replaces && !any_lane(~shown | (colors[i] < 0xFF000000)))
                store(pixels, colors[i]);
            else if (extras & (FILL_MULTIPLY | FILL_SCREEN))
                store_where(pixels, shown, blended_specially(load(pixels), colors[i], extras));
            else
                store(pixels, blended_premultiplied(load(pixels), unpack(colors[i]), (Words)shown,
                                                    additive));
        }
    }
}

// `slopes` has a bit for each input that changes from one block to the next.
static int shade_block(const Machine *machine, const PixelBlock *block, unsigned slopes)
{
    const ShadedShape *shape = block->shape;
    for (; slopes; slopes &= slopes - 1) {
        const int input = __builtin_ctz(slopes);
        if (input == INPUT_ALIVE)
            fill_alive(varying(machine, input), block);
        else
            fill_slope(varying(machine, input), &shape->slopes[input], block);
    }
    const int endless_line = KERNEL(run_steps)(machine, shape->steps, shape->step_count);
    if (endless_line >= 0)
        return endless_line;
    Words colors[BLOCK_VECTORS];
    if (shape->coverage == COVERAGE_WHOLE) {
        pack_colors(machine, shape->outputs, NULL, colors);
    } else {
        Floats coverage[BLOCK_VECTORS];
        find_coverage(coverage, block);
        pack_colors(machine, shape->outputs, coverage, colors);
    }
    blend_block(machine, block, colors);
    return -1;
}

// Of the widths that need the fewest blocks, the widest.
static int best_width(Box box)
{
    int best = 0, fewest = INT32_MAX;
    for (int width = NARROWEST_BLOCK; width <= BLOCK_PIXELS / 2; width *= 2) {
        const int height = BLOCK_PIXELS / width;
        const int blocks = (box.right - (box.left & ~1) + width - 1) / width *
                           ((box.bottom - (box.top & ~1) + height - 1) / height);
        if (blocks <= fewest) {
            best = width;
            fewest = blocks;
        }
    }
    return best;
}

static int shade(Machine *machine, const ShadedShape *shape)
{
    const Box box = shape->spans->box;
    PixelBlock block = {.shape = shape, .width = machine->block_width = best_width(box)};
    block.height = BLOCK_PIXELS / block.width;
    unsigned changing = shape->inputs;
    for (int input = 0; input < INPUT_ALIVE; input++) {
        const Slope *slope = &shape->slopes[input];
        if (!(changing >> input & 1) || slope->dx != 0 || slope->dy != 0)
            continue;
        fill_slope(varying(machine, input), slope, &block);
        changing &= ~(1u << input);
    }
    for (block.top = box.top & ~1; block.top < box.bottom; block.top += block.height) {
        const Span span = span_of(shape, block.top, block.height);
        for (block.left = span.left & ~1; block.left < span.right; block.left += block.width) {
            const int endless_line = shade_block(machine, &block, changing);
            if (endless_line >= 0)
                return endless_line;
        }
    }
    return -1;
}

const ShaderKernels KERNEL(shader_kernels) = {&KERNEL(kernels), KERNEL(set_up), shade};
