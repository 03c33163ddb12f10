#include "hge/gfx/cpu/bins.h"

#include "hge/gfx/cpu/reach.h"
#include "hge/gfx/cpu/surface.h"
#include "hge/platform/workers.h"

#include <stdatomic.h>
#include <string.h>

enum {
    // Threads sort slices of the list into bins of their own, which are then joined.
    MOST_SLICES = 16,
    LEAST_SLICE = 2048,
    LEAST_COVERING_AREA = 100,
    FILL_EFFORT = 3,
    RECORDS_AHEAD = 24, // another core wrote them, so they are slow to come
    FIRST_BLOCKS = 128, // so that a small game never has to grow them
};

static struct {
    const DrawList *list;
    int band_count, slice_count, shape_count;
    bool finds_reaches;
    Bin bins[MOST_SLICES][MAX_BANDS];
    ARRAY(Block) blocks;
    atomic_int blocks_wanted; // if that is more than there are, the sort is done again
} sort;

// One thread's share of the sorting.
typedef struct Slice {
    Bin *bins;
    const Batch *batch;
    int batch_index;
    bool may_blit, may_cover;
    KnownReach reaches[KNOWN_REACHES];
    Block spare; // takes the entries for which there is no room
} Slice;

NEVER_INLINE static Block *add_block(Slice *slice, Bin *bin)
{
    int index = atomic_fetch_add_explicit(&sort.blocks_wanted, 1, memory_order_relaxed);
    Block *block = index < sort.blocks.capacity ? &sort.blocks.items[index] : &slice->spare;
    for (size_t at = 64; at < sizeof *block; at += 64)
        __builtin_prefetch((char *)block + at, 1);
    block->previous = bin->last;
    block->next = NULL;
    block->count = block->covering = 0;
    block->effort = 0;
    *(bin->last ? &bin->last->next : &bin->first) = block;
    return bin->last = block;
}

// `box` is not empty. The entry has all but its place.
ALWAYS_INLINE void add_entries(Slice *slice, Entry entry, Box box, bool is_covering)
{
    entry.left = (uint16_t)box.left;
    entry.width = (uint16_t)(box.right - box.left);
    is_covering = is_covering && slice->may_cover &&
                  entry.width * (box.bottom - box.top) >= LEAST_COVERING_AREA;
    const int effort =
        entry.kind <= ENTRY_ADDED_BLIT ? 1 : (entry.kind == ENTRY_CLEAR ? 0 : FILL_EFFORT);
    unsigned flags = entry.flags | (is_covering ? ENTRY_COVERS : 0u);
    for (int top = box.top;; flags &= ~(unsigned)ENTRY_CLAMPS_TOP) {
        Bin *bin = &slice->bins[top >> BAND_SHIFT];
        Block *block =
            bin->last && bin->last->count < BLOCK_ENTRIES ? bin->last : add_block(slice, bin);
        const int bottom = min_int((top | (BAND_ROWS - 1)) + 1, box.bottom);
        entry.top = (uint8_t)(top & (BAND_ROWS - 1));
        entry.height = (uint8_t)(bottom - top);
        entry.flags =
            (uint8_t)(bottom == box.bottom ? flags : flags & ~(unsigned)ENTRY_CLAMPS_BOTTOM);
        block->entries[block->count++] = entry;
        block->covering += is_covering;
        block->effort += entry.width * entry.height * effort;
        if (bottom == box.bottom)
            return;
        if (entry.kind <= ENTRY_ADDED_BLIT)
            entry.source =
                (const uint32_t *)entry.source + (ptrdiff_t)entry.height * entry.texel_pitch;
        top = bottom;
    }
}

ALWAYS_INLINE bool covers(const Slice *slice, uint32_t style, uint32_t color)
{
    return color >= 0xFF000000 && !(style & STYLE_ADD) &&
           (!(style & STYLE_TEXTURED) || surface_of(batch_texture(slice->batch, style))->covers);
}

// Along one axis of a blit whose `count` pixels start at `at`, with the sprite from `first` to
// `end`; all but the count in 256ths of a texel. 1 if its first pixel is clamped, and 2 if its last
// is.
ALWAYS_INLINE unsigned clamped_sides(int at, int count, int first, int end)
{
    return (unsigned)(at < (first & -SUBPIXELS)) |
           (unsigned)(at + count * SUBPIXELS > ((end + SUBPIXELS - 1) & -SUBPIXELS)) << 1;
}

// False if the sprite is not upright, at its own size and within its texture.
ALWAYS_INLINE bool add_blit(Slice *slice, const SpriteRecord *sprite)
{
    const uint32_t style = sprite->style;
    const uint32_t free_bits = STYLE_ADD | STYLE_NEAREST | STYLE_PREMULTIPLIED | STYLE_CLAMP |
                               (TEXTURE_SLOTS - 1) << STYLE_SLOT_SHIFT;
    if ((style & ~free_bits) != (STYLE_TEXTURED | STYLE_NO_SKEW) || sprite->y1 != sprite->y0 ||
        sprite->x3 != sprite->x0)
        return false;
    const Level *level = &surface_of(batch_texture(slice->batch, style))->levels[0];
    const Box texels = {(int)(sprite->left * SUBPIXELS), (int)(sprite->top * SUBPIXELS),
                        (int)(sprite->right * SUBPIXELS), (int)(sprite->bottom * SUBPIXELS)};
    if (texels.right - texels.left != sprite->x1 - sprite->x0 ||
        texels.bottom - texels.top != sprite->y3 - sprite->y0 || box_is_empty(texels) ||
        (texels.left | texels.top) < 0 || texels.right > level->width * SUBPIXELS ||
        texels.bottom > level->height * SUBPIXELS)
        return false;

    const Box whole = {first_pixel(sprite->x0), first_pixel(sprite->y0), first_pixel(sprite->x1),
                       first_pixel(sprite->y3)};
    const Box box = box_intersection(whole, slice->batch->clip);
    if (box_is_empty(box))
        return true;
    int u = texels.left + box.left * SUBPIXELS - sprite->x0,
        v = texels.top + box.top * SUBPIXELS - sprite->y0;
    if (style & STYLE_NEAREST) {
        u = (u + SUBPIXELS / 2) & -SUBPIXELS;
        v = (v + SUBPIXELS / 2) & -SUBPIXELS;
    }
    unsigned flags = style & STYLE_PREMULTIPLIED ? ENTRY_PREMULTIPLIED : 0u;
    if ((style & (STYLE_CLAMP_U | STYLE_NEAREST)) == STYLE_CLAMP_U)
        flags |=
            clamped_sides(u, box.right - box.left, texels.left, texels.right) * ENTRY_CLAMPS_LEFT;
    if ((style & (STYLE_CLAMP_V | STYLE_NEAREST)) == STYLE_CLAMP_V)
        flags |=
            clamped_sides(v, box.bottom - box.top, texels.top, texels.bottom) * ENTRY_CLAMPS_TOP;
    const bool fades = (style & STYLE_PREMULTIPLIED) && sprite->color < 0xFF000000;
    add_entries(slice,
                (Entry){.source = level->origin + (ptrdiff_t)(v >> SUBPIXEL_BITS) * level->pitch +
                                  (u >> SUBPIXEL_BITS),
                        .color = fades ? premultiplied_color(sprite->color) : sprite->color,
                        .texel_pitch = (uint16_t)level->pitch,
                        .weight_x = (uint8_t)u,
                        .weight_y = (uint8_t)v,
                        .kind = style & STYLE_ADD ? ENTRY_ADDED_BLIT : ENTRY_BLIT,
                        .flags = (uint8_t)flags},
                box, covers(slice, style, sprite->color));
    return true;
}

ALWAYS_INLINE void add_shape(Slice *slice, const void *record, const Point *corners, int count,
                             uint32_t style, uint16_t reach, bool is_covering)
{
    Box box = box_intersection(box_around(corners, count), slice->batch->clip);
    if (reach) {
        const Point middle = middle_of(corners);
        const int32_t radius = reach * (SUBPIXELS / REACH_STEPS);
        box = box_intersection(box, box_around((Point[]){{middle.x - radius, middle.y - radius},
                                                         {middle.x + radius, middle.y + radius}},
                                               2));
    }
    const bool premultiplied = (style & STYLE_PREMULTIPLIED) || (slice->batch->mode & MODE_ROUND);
    if (!box_is_empty(box))
        add_entries(slice,
                    (Entry){record, .batch = slice->batch_index, .reach = reach,
                            .kind = count == 4 ? ENTRY_SPRITE : ENTRY_TRIANGLE,
                            .flags = premultiplied ? ENTRY_PREMULTIPLIED : 0},
                    box, is_covering);
}

// Of a turned sprite that keeps to its own texels, from one copy.
ALWAYS_INLINE uint16_t reach_of(Slice *slice, const SpriteRecord *sprite)
{
    const uint32_t needed = STYLE_TEXTURED | STYLE_CLAMP,
                   copies = ~0u << STYLE_COARSE_SHARE_SHIFT | 15u << STYLE_LEVEL_SHIFT;
    if (!sort.finds_reaches || !slice->may_blit || sprite->y1 == sprite->y0 ||
        (sprite->style & (needed | copies)) != needed)
        return 0;
    return hge_sprite_reach(sprite, batch_texture(slice->batch, sprite->style), slice->reaches);
}

static void add_sprites(Slice *slice, const SpriteRecord *sprite, int count)
{
    for (; count > 0; count--, sprite++) {
        __builtin_prefetch((const char *)sprite + RECORDS_AHEAD * sizeof *sprite);
        if (slice->may_blit && add_blit(slice, sprite))
            continue;
        const Point corners[4] = {{sprite->x0, sprite->y0},
                                  {sprite->x1, sprite->y1},
                                  {sprite_x2(sprite), sprite_y2(sprite)},
                                  {sprite->x3, sprite->y3}};
        add_shape(slice, sprite, corners, 4, sprite->style, reach_of(slice, sprite),
                  covers(slice, sprite->style, sprite->color));
    }
}

static void add_triangles(Slice *slice, const VertexRecord *v, int count)
{
    for (; count > 0; count--, v += 3) {
        const Point corners[3] = {{v[0].x, v[0].y}, {v[1].x, v[1].y}, {v[2].x, v[2].y}};
        // A line's box is large, but it hides next to nothing.
        const int64_t least = (int64_t)2 * LEAST_COVERING_AREA * SUBPIXELS * SUBPIXELS,
                      area = area_between(corners[0], corners[1], corners[2]);
        add_shape(slice, v, corners, 3, v->style, 0,
                  (area > least || area < -least) &&
                      covers(slice, v->style, v[0].color & v[1].color & v[2].color));
    }
}

static int shapes_in(const Batch *batch)
{
    return batch->kind == BATCH_CLEAR ? 1 : batch->count / (batch->kind == BATCH_SPRITES ? 1 : 3);
}

static void sort_slice(int index, int worker)
{
    (void)worker;
    const DrawList *list = sort.list;
    Slice slice;
    slice.bins = memset(sort.bins[index], 0, (size_t)sort.band_count * sizeof(Bin));
    memset(slice.reaches, 0, sizeof slice.reaches);
    // These count from the start of the batch.
    int first = sort.shape_count * index / sort.slice_count,
        end = sort.shape_count * (index + 1) / sort.slice_count;
    for (slice.batch_index = 0; end > 0; slice.batch_index++) {
        const Batch *batch = slice.batch = &list->batches.items[slice.batch_index];
        const int shapes = shapes_in(batch), from = max_int(first, 0),
                  count = min_int(end, shapes) - from;
        slice.may_blit =
            !(batch->mode & ~(unsigned)MODE_ROUND) && !list->target->has_depth && !batch->shader;
        slice.may_cover = slice.may_blit && batch->kind != BATCH_CLEAR;
        if (count > 0 && batch->kind == BATCH_CLEAR)
            add_entries(&slice, (Entry){.color = batch->clear_color, .kind = ENTRY_CLEAR},
                        batch->clip, false);
        else if (count > 0 && batch->kind == BATCH_SPRITES)
            add_sprites(&slice, &list->sprites.items[batch->first + from], count);
        else if (count > 0)
            add_triangles(&slice, &list->vertices.items[batch->first + from * 3], count);
        first -= shapes;
        end -= shapes;
    }
}

static void join(Bin *bin, Bin later)
{
    if (!later.first)
        return;
    later.first->previous = bin->last;
    *(bin->last ? &bin->last->next : &bin->first) = later.first;
    bin->last = later.last;
}

const Bin *hge_bins_sort(const DrawList *list, int band_count, bool finds_reaches)
{
    sort.finds_reaches = finds_reaches;
    sort.list = list;
    sort.band_count = band_count;
    sort.shape_count = 0;
    for (int i = 0; i < list->batches.count; i++)
        sort.shape_count += shapes_in(&list->batches.items[i]);
    sort.slice_count =
        clamp_int(sort.shape_count / LEAST_SLICE, 1, min_int(4 * hge_workers_count(), MOST_SLICES));
    for (int wanted = sort.shape_count / (BLOCK_ENTRIES / 2) + sort.slice_count * band_count;;
         wanted *= 2) {
        if (!ARRAY_RESERVE(sort.blocks, max_int(wanted, FIRST_BLOCKS)))
            return NULL;
        atomic_store(&sort.blocks_wanted, 0);
        hge_workers_run(sort_slice, sort.slice_count);
        wanted = atomic_load(&sort.blocks_wanted);
        if (wanted <= sort.blocks.capacity)
            break;
    }
    for (int slice = 1; slice < sort.slice_count; slice++) {
        for (int band = 0; band < band_count; band++)
            join(&sort.bins[0][band], sort.bins[slice][band]);
    }
    return sort.bins[0];
}

void hge_bins_free(void)
{
    ARRAY_FREE(sort.blocks);
}
