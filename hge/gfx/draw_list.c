#include "hge/gfx/draw_list.h"

#include "hge/gfx/stats.h"
#include "hge/gfx/textures.h"

enum {
    // With these, a small game never has to grow the list.
    FIRST_RECORDS = 1 << 12,
    FIRST_BATCHES = 128,
    // An array that has reached this size is run rather than grown, which bounds the memory.
    RECORDS_WORTH_RUNNING = 1 << 17
};

Recorder hge_recorder = {.serial = 1, .first_serial = 2};

void hge_list_flush(void)
{
    DrawList *list = &hge_recorder.list;
    if (list->batches.count)
        hge_renderer->run(list);
    hge_stats_count(list->batches.count, list->sprites.count, list->vertices.count / 3);
    hge_recorder.has_shaders = false;
    list->batches.count = list->sprites.count = list->vertices.count = 0;
    hge_recorder.open = NULL;
    hge_recorder.first_serial = hge_recorder.serial + 1;
}

void hge_list_flush_for(const Texture *texture)
{
    if (hge_recorder.has_shaders || texture == hge_recorder.list.target ||
        texture->batch_serial >= hge_recorder.first_serial)
        hge_list_flush();
}

void hge_list_set_target(Texture *target)
{
    hge_list_flush();
    hge_recorder.list.target = target;
}

void hge_list_set_clip(Box clip)
{
    hge_recorder.clip = clip;
    hge_recorder.open = NULL;
}

void hge_list_set_shader(const struct Shader *shader)
{
    if (shader != hge_recorder.shader)
        hge_recorder.open = NULL;
    hge_recorder.shader = shader;
}

static Batch *open_batch(BatchKind kind, unsigned mode)
{
    DrawList *list = &hge_recorder.list;
    if (list->batches.count == MAX_BATCHES)
        hge_list_flush();
    Batch batch = {
        .kind = kind,
        .first = kind == BATCH_SPRITES ? list->sprites.count : list->vertices.count,
        .clip = hge_recorder.clip,
        .mode = mode,
        .shader = hge_recorder.shader,
    };
    if (box_is_empty(batch.clip) || !ARRAY_RESERVE(list->batches, FIRST_BATCHES) ||
        !ARRAY_PUSH(list->batches, batch))
        return NULL;
    hge_recorder.serial++;
    hge_recorder.has_shaders |= batch.shader != NULL;
    hge_recorder.open = &list->batches.items[list->batches.count - 1];
    return hge_recorder.open;
}

void hge_list_add_clear(uint32_t color)
{
    Batch *batch = open_batch(BATCH_CLEAR, 0);
    if (batch)
        batch->clear_color = stored_color(hge_recorder.list.target, color);
}

static bool make_room(BatchKind kind)
{
    DrawList *list = &hge_recorder.list;
    bool sprites = kind == BATCH_SPRITES;
    int wanted = sprites ? list->sprites.count + 1 : list->vertices.count + 3;
    int capacity = sprites ? list->sprites.capacity : list->vertices.capacity;
    if (wanted > capacity && capacity >= RECORDS_WORTH_RUNNING) {
        hge_list_flush();
        return true;
    }
    wanted = max_int(wanted, FIRST_RECORDS);
    return sprites ? ARRAY_RESERVE(list->sprites, wanted) : ARRAY_RESERVE(list->vertices, wanted);
}

bool hge_list_prepare(BatchKind kind, Texture *texture, unsigned mode)
{
    if (!make_room(kind))
        return false;
    if (list_is_ready(kind, texture, mode))
        return true;
    Batch *batch = hge_recorder.open;
    if (!list_is_ready(kind, NULL, mode) ||
        batch->texture_count == (batch->shader ? 1 : TEXTURE_SLOTS))
        batch = open_batch(kind, mode);
    if (batch && texture) {
        if (!texture->batch_serial)
            hge_texture_before_first_draw(texture);
        texture->batch_serial = hge_recorder.serial;
        texture->style = (uint32_t)batch->texture_count << STYLE_SLOT_SHIFT |
                         (texture->has_alpha ? STYLE_PREMULTIPLIED : 0u);
        batch->textures[batch->texture_count++] = texture;
    }
    return batch != NULL;
}

void hge_list_free(void)
{
    hge_list_set_target(NULL);
    ARRAY_FREE(hge_recorder.list.batches);
    ARRAY_FREE(hge_recorder.list.sprites);
    ARRAY_FREE(hge_recorder.list.vertices);
}

void hge_stretch_onto(Texture *target, Texture *source, bool smooth)
{
    SpriteRecord sprite = {
        .x1 = target->width * SUBPIXELS,
        .y3 = target->height * SUBPIXELS,
        .right = (float)source->width,
        .bottom = (float)source->height,
        .color = 0xFFFFFFFF,
        .style = STYLE_TEXTURED | STYLE_NO_SKEW | (smooth ? 0u : STYLE_NEAREST),
    };
    Batch batch = {.kind = BATCH_SPRITES,
                   .count = 1,
                   .clip = {0, 0, target->width, target->height},
                   .texture_count = 1,
                   .textures = {source}};
    hge_renderer->run(
        &(DrawList){.target = target, .batches = {&batch, 1, 1}, .sprites = {&sprite, 1, 1}});
}
