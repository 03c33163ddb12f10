// One instruction set's kernels, and the small ones among them.
#include "hge/gfx/cpu/strips.h"

static void clear(const Canvas *canvas, const Entry *entry)
{
    const Words color = splat(entry->color);
    const int left = entry->left, right = left + entry->width;
    const uint32_t *hidden = canvas->hidden ? canvas->hidden + (left - canvas->first_hidden) : NULL;
    for (int row = entry->top; row < entry->top + entry->height; row++) {
        uint32_t *pixels = canvas->pixels + row * canvas->pitch;
        int x = left;
        for (; !hidden && x + LANES <= right; x += LANES)
            store(pixels + x, color);
        for (; x < right; x += LANES) {
            const Ints shown =
                hidden ? (load(hidden + (x - left)) & 1u << row) == 0 : (Ints)splat(~0u);
            store_where(pixels + x, shown & (Ints)first_lanes(right - x), color);
        }
    }
}

static Seen look(const uint32_t *hidden, const Entry *entry)
{
    return look_at(hidden + entry->left, entry);
}

static void blend_edges(Edges first, int count, bool premultiplied)
{
    for (ptrdiff_t i = 0; i < count; i++) {
        const Words edge = load(first.colors + i * LANES);
        store(first.places[i], blended_packed(load(first.places[i]), unpack(edge), edge,
                                              (Outlet){LAY_OVER, .premultiplied = premultiplied}));
    }
}

const Kernels KERNEL(kernels) = {KERNELS_NAME,  KERNEL(blits),        KERNEL(fill), clear,
                                 KERNEL(shade), KERNEL(cast_cut_out), LANES,        look,
                                 blend_edges,   KERNEL(solids)};
