#include "hge/gfx/draw_list.h"

#include "hge/gfx/stats.h"
#include "hge/gfx/texels.h"

enum {
    // With these, a small game never has to grow the list.
    FIRST_RECORDS = 1 << 12,
    FIRST_BATCHES = 128,
};

Recorder hge_recorder = {.serial = 1, .first_serial = 2, .setting = 1};

static void close_batch(void)
{
    hge_recorder.open = NULL;
    hge_recorder.setting++;
}

void hge_list_flush(void)
{
    DrawList *list = &hge_recorder.list;
    if (hge_recorder.before_run)
        hge_recorder.before_run();
    hge_recorder.before_run = NULL;
    if (list->batches.count)
        hge_renderer->run(list);
    hge_stats_count(list->batches.count, list->sprites.count, list->vertices.count / 3);
    hge_recorder.list_number += list->batches.count > 0;
    hge_recorder.has_shaders = false;
    list->batches.count = list->sprites.count = list->vertices.count = 0;
    close_batch();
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
    close_batch();
}

void hge_list_set_shader(const struct Shader *shader)
{
    if (shader != hge_recorder.shader)
        close_batch();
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
    hge_recorder.setting++;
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
    if (wanted > capacity && capacity >= hge_renderer->records_worth_running) {
        hge_list_flush();
        return true;
    }
    wanted = max_int(wanted, FIRST_RECORDS);
    return sprites ? ARRAY_RESERVE(list->sprites, wanted) : ARRAY_RESERVE(list->vertices, wanted);
}

static void give_slot(Batch *batch, Texture *texture)
{
    if (!list_lacks(texture))
        return;
    hge_texels_before_drawing(texture);
    texture->batch_serial = hge_recorder.serial;
    texture->style = (uint32_t)batch->texture_count << STYLE_SLOT_SHIFT |
                     (texture->premultiplied ? STYLE_PREMULTIPLIED : 0u);
    batch->textures[batch->texture_count++] = texture;
}

bool hge_list_prepare(BatchKind kind, Texture *texture, Texture *coarse, unsigned mode)
{
    if (!make_room(kind))
        return false;
    Batch *batch = hge_recorder.open;
    const int slots_wanted = list_lacks(texture) + list_lacks(coarse);
    if (!list_is_ready(kind, NULL, NULL, mode) ||
        batch->texture_count + slots_wanted > (batch->shader ? 1 : TEXTURE_SLOTS))
        batch = open_batch(kind, mode);
    if (!batch)
        return false;
    give_slot(batch, texture);
    give_slot(batch, coarse);
    return true;
}

void hge_list_free(void)
{
    hge_list_set_target(NULL);
    ARRAY_FREE(hge_recorder.list.batches);
    ARRAY_FREE(hge_recorder.list.sprites);
    ARRAY_FREE(hge_recorder.list.vertices);
}
