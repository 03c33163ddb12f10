#include "hge/gfx/cpu/surface.h"

#include "hge/gfx/cpu/kernels.h"
#include "hge/gfx/texels.h"

#include <string.h>

enum {
    ALIGNMENT = 16, // pixels in a cache line
    MOST_FRACTION_BITS = 22,
};

static Level plan_level(const Texture *texture, int index)
{
    Level level = {.width = level_size(texture->width, index),
                   .height = level_size(texture->height, index)};
    level.pitch = level.width + 2;
    // Threads share no row of a target, so what a kernel writes back must stay in its row.
    if (texture->is_target)
        level.pitch = (level.pitch + ROW_SLACK + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    level.fraction_bits = MOST_FRACTION_BITS;
    while ((int64_t)max_int(level.width, level.height) << level.fraction_bits > 1 << 30)
        level.fraction_bits--;
    return level;
}

static size_t level_area(const Level *level)
{
    return (size_t)level->pitch * (size_t)(level->height + 2) + ROW_SLACK + ALIGNMENT;
}

bool hge_cpu_create(Texture *texture)
{
    Surface *surface = texture->device = NEW(Surface);
    if (!surface)
        return false;
    size_t area = (size_t)plan_level(texture, 0).pitch * SPARE_ROWS + 2 * (size_t)ROW_SLACK;
    for (int i = 0; i < texture->levels; i++) {
        surface->levels[i] = plan_level(texture, i);
        area += level_area(&surface->levels[i]);
    }
    surface->memory = hge_alloc(area, sizeof *surface->memory);
    if (texture->has_depth)
        surface->depths = hge_alloc(area, sizeof *surface->depths);
    if (!surface->memory || (texture->has_depth && !surface->depths)) {
        hge_cpu_destroy(texture);
        return false;
    }
    uint32_t *start = surface->memory;
    for (int i = 0; i < texture->levels; i++) {
        Level *level = &surface->levels[i];
        level->origin = align_up(start + level->pitch + 1, ALIGNMENT * sizeof *start);
        start += level_area(level);
    }
    if (texture->is_target) {
        const uint32_t blank = stored_color(texture, 0);
        for (size_t i = 0; blank && i < area; i++)
            surface->memory[i] = blank;
        hge_cpu_clear_depths(surface, (Box){0, 0, texture->width, texture->height});
        surface->covers = !texture->has_alpha;
    }
    return true;
}

void hge_cpu_destroy(Texture *texture)
{
    Surface *surface = texture->device;
    hge_free(surface->memory);
    hge_free(surface->depths);
    hge_free(surface);
}

static uint32_t *row_of(const Level *level, int y)
{
    return level->origin + (ptrdiff_t)y * level->pitch;
}

static void refresh_border_of_rows(const Texture *texture, const Level *level, int top, int bottom)
{
    if (texture->wrap != HGE_WRAP_REPEAT)
        return;
    for (int y = top; y < bottom; y++) {
        uint32_t *row = row_of(level, y);
        row[-1] = row[level->width - 1];
        row[level->width] = row[0];
    }
    size_t size = (size_t)(level->width + 2) * sizeof *level->origin;
    memcpy(row_of(level, -1) - 1, row_of(level, level->height - 1) - 1, size);
    memcpy(row_of(level, level->height) - 1, row_of(level, 0) - 1, size);
}

void hge_cpu_refresh_border(const Texture *texture, int index)
{
    const Level *level = &surface_of(texture)->levels[index];
    refresh_border_of_rows(texture, level, 0, level->height);
}

void hge_cpu_apply_wrap(Texture *texture)
{
    for (int i = 0; i < texture->levels; i++)
        hge_cpu_refresh_border(texture, i);
}

// Only in runs: thin strokes, as of text, hide too little. Every fifth row is sample enough.
static bool is_often_opaque(const uint32_t *pixels, int pitch, int width, int height)
{
    const int run = 8;
    int opaque = 0, seen = 0;
    for (int y = height / 2 % 5; y < height; y += 5) {
        const uint32_t *row = pixels + (ptrdiff_t)y * pitch;
        for (int x = 0; x < width; x++) {
            seen += row[x] > 0xFFFFFF;
            opaque +=
                x + run <= width && (row[x] & row[x + run / 2] & row[x + run - 1]) >= 0xFF000000;
        }
    }
    return opaque > seen / 16;
}

void hge_cpu_upload(Texture *texture, int index, Box box, const uint32_t *pixels, int pitch)
{
    Surface *surface = texture->device;
    const Level *level = &surface->levels[index];
    const int width = box.right - box.left, height = box.bottom - box.top;
    if (index == 0 && ((width == level->width && height == level->height) || !surface->covers))
        surface->covers = is_often_opaque(pixels, pitch, width, height);
    for (int y = box.top; y < box.bottom; y++, pixels += pitch)
        hge_texels_copy_row(texture, row_of(level, y) + box.left, pixels, width);
    refresh_border_of_rows(texture, level, box.top, box.bottom);
}

void hge_cpu_inherit_covers(const DrawList *list)
{
    Surface *target = list->target->device;
    for (int i = 0; i < list->batches.count && !target->covers; i++) {
        const Batch *batch = &list->batches.items[i];
        for (int slot = 0; slot < batch->texture_count; slot++)
            target->covers |= surface_of(batch->textures[slot])->covers;
    }
}

void hge_cpu_read(const Texture *target, uint32_t *pixels)
{
    const Level *level = &surface_of(target)->levels[0];
    for (int y = 0; y < level->height; y++)
        memcpy(pixels + (ptrdiff_t)y * level->width, row_of(level, y),
               (size_t)level->width * sizeof *pixels);
}

void hge_cpu_clear_depths(const Surface *surface, Box box)
{
    for (int y = box.top; surface->depths && y < box.bottom; y++) {
        int32_t *depths = surface->depths + (ptrdiff_t)y * surface->levels[0].pitch;
        for (int x = box.left; x < box.right; x++)
            depths[x] = FARTHEST_DEPTH;
    }
}
