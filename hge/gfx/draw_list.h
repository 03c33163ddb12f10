// Appending records to the draw list, and running it when it is full or needed.
#pragma once

#include "hge/gfx/renderer.h"

typedef struct Recorder {
    DrawList list;
    Box clip;
    const struct Shader *shader;
    bool has_shaders;      // some batch has one, which may read any texture
    Batch *open;           // the batch that records can join, or NULL
    uint64_t serial;       // counts batches, across lists
    uint64_t first_serial; // of this list's first batch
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

// Leaves an open batch of this kind, with the texture in a slot and room for one more shape.
bool hge_list_prepare(BatchKind kind, Texture *texture, unsigned mode);

ALWAYS_INLINE bool list_is_ready(BatchKind kind, const Texture *texture, unsigned mode)
{
    const Batch *batch = hge_recorder.open;
    return batch && batch->kind == kind && batch->mode == mode &&
           (!texture || texture->batch_serial == hge_recorder.serial);
}

// These give records to fill in, or NULL. Read the texture's style after the call.

ALWAYS_INLINE SpriteRecord *list_add_sprite(Texture *texture, unsigned mode)
{
    DrawList *list = &hge_recorder.list;
    bool ready =
        list_is_ready(BATCH_SPRITES, texture, mode) && list->sprites.count < list->sprites.capacity;
    if (!ready && !hge_list_prepare(BATCH_SPRITES, texture, mode))
        return NULL;
    hge_recorder.open->count++;
    return &list->sprites.items[list->sprites.count++];
}

ALWAYS_INLINE VertexRecord *list_add_triangle(Texture *texture, unsigned mode)
{
    DrawList *list = &hge_recorder.list;
    bool ready = list_is_ready(BATCH_TRIANGLES, texture, mode) &&
                 list->vertices.count + 3 <= list->vertices.capacity;
    if (!ready && !hge_list_prepare(BATCH_TRIANGLES, texture, mode))
        return NULL;
    hge_recorder.open->count += 3;
    list->vertices.count += 3;
    return &list->vertices.items[list->vertices.count - 3];
}

// Draws all of `source` over all of `target` at once, apart from the list.
void hge_stretch_onto(Texture *target, Texture *source, bool smooth);
