#include "hge/gfx/cpu/bands.h"

#include "hge/gfx/cpu/raster.h"
#include "hge/gfx/cpu/workers.h"

#include <hge/image.h>

#include <string.h>

enum {
    MAX_BANDS = HGE_MAX_IMAGE_SIDE / BAND_ROWS,
    RECORD_INDEX_MASK = (1 << RECORD_INDEX_BITS) - 1,
    PREFETCH_DISTANCE = 8,
};

// The bands that a shape touches; `end` is not among them.
typedef struct Reach {
    uint16_t first, end;
} Reach;

static struct {
    const DrawList *list;
    const Kernels *kernels;
    ARRAY(Reach) reaches;    // one for each shape, in order
    ARRAY(uint32_t) entries; // band after band: a batch's index above a record's
    int starts[MAX_BANDS + 1];
} bins;

static int shape_count(const Batch *batch)
{
    if (batch->kind == BATCH_CLEAR)
        return 1;
    return batch->kind == BATCH_SPRITES ? batch->count : batch->count / 3;
}

ALWAYS_INLINE Reach reach_of_rows(int top, int bottom)
{
    if (top >= bottom)
        return (Reach){0, 0};
    return (Reach){(uint16_t)(top >> BAND_SHIFT), (uint16_t)(((bottom - 1) >> BAND_SHIFT) + 1)};
}

ALWAYS_INLINE Reach reach_of_corners(const Box *clip, int32_t a, int32_t b, int32_t c, int32_t d)
{
    int top = first_pixel(min_int(min_int(a, b), min_int(c, d)));
    int bottom = first_pixel(max_int(max_int(a, b), max_int(c, d)));
    return reach_of_rows(max_int(top, clip->top), min_int(bottom, clip->bottom));
}

ALWAYS_INLINE Reach reach_of(const DrawList *list, const Batch *batch, int shape)
{
    if (batch->kind == BATCH_SPRITES) {
        const SpriteRecord *sprite = &list->sprites.items[batch->first + shape];
        return reach_of_corners(&batch->clip, sprite->y0, sprite->y1, sprite_y2(sprite),
                                sprite->y3);
    }
    if (batch->kind == BATCH_TRIANGLES) {
        const VertexRecord *v = &list->vertices.items[batch->first + shape * 3];
        return reach_of_corners(&batch->clip, v[0].y, v[1].y, v[2].y, v[2].y);
    }
    return reach_of_rows(batch->clip.top, batch->clip.bottom);
}

// Finds every shape's reach, and from those where each band's entries start.
static void count_entries(const DrawList *list, int band_count)
{
    int changes[MAX_BANDS + 1];
    memset(changes, 0, sizeof changes);
    Reach *reach = bins.reaches.items;
    for (int b = 0; b < list->batches.count; b++) {
        const Batch batch = list->batches.items[b];
        for (int shape = 0, count = shape_count(&batch); shape < count; shape++, reach++) {
            *reach = reach_of(list, &batch, shape);
            changes[reach->first]++;
            changes[reach->end]--;
        }
    }
    for (int band = 0, in_band = 0; band < band_count; band++) {
        in_band += changes[band];
        bins.starts[band + 1] = bins.starts[band] + in_band;
    }
}

static void place_entries(const DrawList *list)
{
    int next[MAX_BANDS];
    memcpy(next, bins.starts, sizeof next);
    const Reach *reach = bins.reaches.items;
    uint32_t *entries = bins.entries.items;
    for (int b = 0; b < list->batches.count; b++) {
        const Batch *batch = &list->batches.items[b];
        uint32_t entry = (uint32_t)b << RECORD_INDEX_BITS | (uint32_t)batch->first;
        uint32_t stride = batch->kind == BATCH_TRIANGLES ? 3 : 1;
        for (int count = shape_count(batch); count > 0; count--, reach++, entry += stride) {
            for (int band = reach->first; band < reach->end; band++)
                entries[next[band]++] = entry;
        }
    }
}

static void fill_band(int index)
{
    const DrawList *list = bins.list;
    const Box rows = {0, index * BAND_ROWS, list->target->width, (index + 1) * BAND_ROWS};
    const Batch *batches = list->batches.items;
    Band band = {bins.kernels, surface_of(list->target), batches,
                 box_intersection(batches->clip, rows)};
    const uint32_t *entries = bins.entries.items;
    for (int i = bins.starts[index], end = bins.starts[index + 1]; i < end; i++) {
        const Batch *batch = &batches[entries[i] >> RECORD_INDEX_BITS];
        if (batch != band.batch) {
            band.batch = batch;
            band.clip = box_intersection(batch->clip, rows);
        }
        uint32_t record = entries[i] & RECORD_INDEX_MASK;
        if (batch->kind == BATCH_SPRITES) {
            int ahead = (int)(entries[min_int(i + PREFETCH_DISTANCE, end - 1)] & RECORD_INDEX_MASK);
            const SpriteRecord *coming =
                &list->sprites.items[min_int(ahead, list->sprites.count - 1)];
            __builtin_prefetch(&coming->x0);
            __builtin_prefetch(&coming->style);
            hge_raster_sprite(&band, &list->sprites.items[record]);
        } else if (batch->kind == BATCH_TRIANGLES) {
            hge_raster_triangle(&band, &list->vertices.items[record]);
        } else {
            hge_cpu_clear(band.target, band.clip, batch->clear_color);
        }
    }
}

void hge_bands_run(const DrawList *list, const Kernels *kernels)
{
    int band_count = (list->target->height + BAND_ROWS - 1) / BAND_ROWS;
    int shapes = list->sprites.count + list->vertices.count / 3 + list->batches.count;
    if (!ARRAY_RESERVE(bins.reaches, shapes))
        return;
    count_entries(list, band_count);
    if (!ARRAY_RESERVE(bins.entries, bins.starts[band_count]))
        return;
    place_entries(list);
    bins.list = list;
    bins.kernels = kernels;
    hge_workers_run(fill_band, band_count);
}

void hge_bands_free(void)
{
    ARRAY_FREE(bins.reaches);
    ARRAY_FREE(bins.entries);
}
