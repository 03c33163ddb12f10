#include "helpers/sheets/ase_draw.h"

#include "hge/base/common.h"

#include <stdlib.h>

typedef struct Painter {
    Reading *reading;
    AseFile *file;
    const uint32_t *palette;
} Painter;

static uint32_t color_at(const Painter *painter, const AseLayer *layer, const uint8_t *pixels,
                         size_t index)
{
    const AseFile *file = painter->file;
    const uint8_t *at = pixels + index * (size_t)file->pixel_bytes;
    if (file->pixel_bytes == 4)
        return (uint32_t)at[3] << 24 | (uint32_t)at[0] << 16 | (uint32_t)at[1] << 8 | at[2];
    if (file->pixel_bytes == 2)
        return (uint32_t)at[1] << 24 | at[0] * 0x010101u;
    return *at == file->clear_index && !layer->is_background ? 0 : painter->palette[*at];
}

static uint32_t tile_color_at(const Painter *painter, const AseCel *cel, const AseTileset *set,
                              const uint8_t *tiles, int x, int y)
{
    size_t place = (size_t)(y / set->height) * (size_t)cel->width + (size_t)(x / set->width);
    uint32_t tile = 0;
    for (int i = cel->tile_bytes - 1; i >= 0; i--)
        tile = tile << 8 | tiles[place * (size_t)cel->tile_bytes + (size_t)i];
    uint32_t id = tile & cel->id_mask;
    x = tile & cel->flip_x_mask ? set->width - 1 - x % set->width : x % set->width;
    y = tile & cel->flip_y_mask ? set->height - 1 - y % set->height : y % set->height;
    int column = tile & cel->diagonal_mask ? y : x, row = tile & cel->diagonal_mask ? x : y;
    if (id >= set->count || (!id && set->zero_is_empty) || column >= set->width ||
        row >= set->height)
        return 0;
    return color_at(painter, &painter->file->layers.items[cel->layer], set->pixels,
                    (id * (size_t)set->height + (size_t)row) * (size_t)set->width + (size_t)column);
}

static const AseTileset *tileset_of(const Painter *painter, const AseLayer *layer)
{
    const AseFile *file = painter->file;
    for (int i = 0; i < file->tilesets.count; i++) {
        if (file->tilesets.items[i].id == layer->tileset)
            return &file->tilesets.items[i];
    }
    hge_mention(painter->reading, &file->node,
                "the tiles of the layer '%.60s' are not in this file, so it is left out",
                layer->name);
    return NULL;
}

static void draw_cel(const Painter *painter, const AseCel *cel, Canvas canvas)
{
    Reading *reading = painter->reading;
    AseFile *file = painter->file;
    const AseLayer *layer = &file->layers.items[cel->layer];
    const AseTileset *set = cel->is_tilemap ? tileset_of(painter, layer) : NULL;
    int64_t width = (int64_t)cel->width * (set ? set->width : 1),
            height = (int64_t)cel->height * (set ? set->height : 1);
    int left = max_int(cel->x, 0), top = max_int(cel->y, 0),
        right = cel->x + width < file->width ? (int)(cel->x + width) : file->width,
        bottom = cel->y + height < file->height ? (int)(cel->y + height) : file->height;
    int64_t count = (int64_t)cel->width * cel->height;
    if ((cel->is_tilemap && !set) || left >= right || top >= bottom ||
        !hge_ase_spend(reading, file, count + (set ? (int64_t)(right - left) * (bottom - top) : 0)))
        return;
    size_t size = (size_t)count * (size_t)(set ? cel->tile_bytes : file->pixel_bytes);
    uint8_t *unpacked = cel->is_compressed ? hge_alloc(size, 1) : NULL;
    reading->failed |= cel->is_compressed && !unpacked;
    if (unpacked)
        hge_ase_unpack(reading, file, cel->data, cel->size, unpacked, size);
    const uint8_t *data = unpacked ? unpacked : cel->data;
    int opacity = times(cel->opacity, layer->opacity);
    for (int y = top; y < bottom && !reading->failed; y++) {
        uint32_t *row = canvas.pixels + (ptrdiff_t)y * canvas.stride;
        for (int x = left; x < right; x++) {
            uint32_t color =
                set ? tile_color_at(painter, cel, set, data, x - cel->x, y - cel->y)
                    : color_at(painter, layer, data,
                               (size_t)(y - cel->y) * (size_t)cel->width + (size_t)(x - cel->x));
            row[x] = hge_blend_pixel(row[x], color, layer->mode, opacity);
        }
    }
    hge_free(unpacked);
}

// The group at `level` that a cel's layer is in, or NULL if the layer is not that deep.
static const AseLayer *group_of(const AseFile *file, const AseCel *cel, int level)
{
    const AseLayer *layer = &file->layers.items[cel->layer];
    if (!file->groups_are_composed || layer->level <= level)
        return NULL;
    while (layer->level > level)
        layer = &file->layers.items[layer->parent];
    return layer;
}

static void draw_cels(const Painter *painter, const AseCel *cels, int count, int level,
                      Canvas canvas)
{
    AseFile *file = painter->file;
    for (int i = 0, end; i < count && !painter->reading->failed; i = end) {
        const AseLayer *group = group_of(file, &cels[i], level);
        for (end = i + 1; group && end < count && group_of(file, &cels[end], level) == group;)
            end++;
        if (!group) {
            draw_cel(painter, &cels[i], canvas);
            continue;
        }
        int area = file->width * file->height;
        uint32_t *own = hge_ase_spend(painter->reading, file, area)
                            ? hge_alloc((size_t)area, sizeof *own)
                            : NULL;
        painter->reading->failed |= !own;
        draw_cels(painter, cels + i, end - i, level + 1, (Canvas){own, file->width});
        for (int n = 0; own && n < area; n++) {
            uint32_t *to =
                &canvas.pixels[(ptrdiff_t)(n / file->width) * canvas.stride + n % file->width];
            *to = hge_blend_pixel(*to, own[n], group->mode, group->opacity);
        }
        hge_free(own);
    }
}

static bool is_shown(const AseFile *file, int index, int only)
{
    if (file->layers.items[index].is_skipped)
        return false;
    while (index >= 0 && index != only && file->layers.items[index].visible)
        index = file->layers.items[index].parent;
    return index == only;
}

// A cel's z-index moves it by that many layers.
static int compare_cels(const void *first, const void *second)
{
    const AseCel *a = first, *b = second;
    int apart = a->layer + a->z_index - b->layer - b->z_index;
    return apart ? apart : a->z_index - b->z_index;
}

void hge_ase_draw(Reading *reading, AseFile *file, int frame, int only, Canvas canvas)
{
    const AseFrame *wanted = &file->frames.items[frame];
    AseCel *cels = hge_alloc((size_t)wanted->cel_count + 1, sizeof *cels);
    reading->failed |= !cels;
    if (!cels)
        return;
    int count = 0;
    for (int i = wanted->first_cel; i < wanted->first_cel + wanted->cel_count; i++) {
        if (is_shown(file, file->cels.items[i].layer, only))
            cels[count++] = file->cels.items[i];
    }
    qsort(cels, (size_t)count, sizeof *cels, compare_cels);
    draw_cels(&(Painter){reading, file, wanted->palette}, cels, count, 0, canvas);
    hge_free(cels);
}
