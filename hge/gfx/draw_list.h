// Appending records to the draw list, and running it when it is full or needed.
#pragma once

#include "hge/gfx/renderer.h"

typedef struct Recorder {
    DrawList list;
    Box clip;
    const struct Shader *shader;
    bool has_shaders;         // some batch has one, which may read any texture
    Batch *open;              // the batch that records can join, or NULL
    uint64_t serial;          // counts batches, across lists
    uint64_t setting;         // goes up whenever the open batch or the way of drawing changes
    uint64_t first_serial;    // of this list's first batch
    uint64_t list_number;     // counts the lists that have been run
    void (*before_run)(void); // uploads what the records refer to; called once, if it is set
} Recorder;

extern Recorder hge_recorder;

// Runs what is queued, then draws on `target`, which may be NULL.
void hge_list_set_target(Texture *target);
void hge_list_set_clip(Box clip);
void hge_list_set_shader(const struct Shader *shader);
void hge_list_add_clear(uint32_t color);
void hge_list_flush(void);

// Runs the list if it uses the texture, which is about to be changed, read or freed.
void hge_list_flush_for(const Texture *texture);
void hge_list_free(void);

// Leaves an open batch of this kind, with room for one more shape and with both textures in slots.
// Either may be NULL.
bool hge_list_prepare(BatchKind kind, Texture *texture, Texture *coarse, unsigned mode);

ALWAYS_INLINE bool list_lacks(const Texture *texture)
{
    return texture && texture->batch_serial != hge_recorder.serial;
}

ALWAYS_INLINE bool list_is_ready(BatchKind kind, const Texture *texture, const Texture *coarse,
                                 unsigned mode)
{
    const Batch *batch = hge_recorder.open;
    return batch && batch->kind == kind && batch->mode == mode && !list_lacks(texture) &&
           !list_lacks(coarse);
}

// These give records to fill in, or NULL. Read the texture's style after the call.

ALWAYS_INLINE SpriteRecord *list_add_sprite(Texture *texture, Texture *coarse, unsigned mode)
{
    DrawList *list = &hge_recorder.list;
    bool ready = list_is_ready(BATCH_SPRITES, texture, coarse, mode) &&
                 list->sprites.count < list->sprites.capacity;
    if (!ready && !hge_list_prepare(BATCH_SPRITES, texture, coarse, mode))
        return NULL;
    hge_recorder.open->count++;
    if (coarse)
        hge_recorder.open->has_coarse = true;
    return &list->sprites.items[list->sprites.count++];
}

ALWAYS_INLINE VertexRecord *list_add_triangle(Texture *texture, Texture *coarse, unsigned mode)
{
    DrawList *list = &hge_recorder.list;
    bool ready = list_is_ready(BATCH_TRIANGLES, texture, coarse, mode) &&
                 list->vertices.count + 3 <= list->vertices.capacity;
    if (!ready && !hge_list_prepare(BATCH_TRIANGLES, texture, coarse, mode))
        return NULL;
    hge_recorder.open->count += 3;
    if (coarse)
        hge_recorder.open->has_coarse = true;
    list->vertices.count += 3;
    return &list->vertices.items[list->vertices.count - 3];
}
