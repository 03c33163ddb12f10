#include <hge/draw_queue.h>

#include "helpers/sorting.h"
#include "hge/base/common.h"
#include "hge/base/memory.h"

typedef struct Queued {
    float order;
    void (*draw)(void *user); // NULL for a sprite
    void *user;
    hgeSprite sprite;
    hgeVector corners[4];
} Queued;

struct hgeDrawQueue {
    ARRAY(Queued) queued;
    ARRAY(SortItem) sorting;
    bool drawing, destroyed;
};

hgeDrawQueue *hgeDrawQueue_Create(void)
{
    return NEW(hgeDrawQueue);
}

void hgeDrawQueue_Destroy(hgeDrawQueue *queue)
{
    if (!queue)
        return;
    queue->destroyed = true;
    if (queue->drawing)
        return;
    ARRAY_FREE(queue->queued);
    ARRAY_FREE(queue->sorting);
    hge_free(queue);
}

void hgeDrawQueue_Add(hgeDrawQueue *queue, float order, const hgeSprite *sprite, float x, float y,
                      float rot, float hscale, float vscale)
{
    if (!queue || !sprite)
        return;
    Queued queued = {.order = order, .sprite = *sprite};
    hgeQuad quad = hgeSprite_GetQuad(sprite, x, y, rot, hscale, vscale);
    for (int i = 0; i < 4; i++)
        queued.corners[i] = (hgeVector){quad.v[i].x, quad.v[i].y};
    (void)ARRAY_PUSH(queue->queued, queued);
}

void hgeDrawQueue_AddFunc(hgeDrawQueue *queue, float order, void (*draw)(void *user), void *user)
{
    if (queue && draw)
        (void)ARRAY_PUSH(queue->queued, (Queued){.order = order, .draw = draw, .user = user});
}

static void add_tile(const hgeMapSprite *tile, void *user)
{
    hgeDrawQueue *queue = user;
    Queued queued = {.order = tile->corners[0].y, .sprite = tile->sprite};
    for (int i = 0; i < 4; i++) {
        queued.corners[i] = tile->corners[i];
        queued.order = max_float(queued.order, tile->corners[i].y);
    }
    (void)ARRAY_PUSH(queue->queued, queued);
}

void hgeDrawQueue_AddLayer(hgeDrawQueue *queue, hgeTileMap *map, const hgeMapLayer *layer,
                           hgeRect view)
{
    if (queue)
        hgeTileMap_VisitLayer(map, layer, view, add_tile, queue);
}

static void draw_queued(const Queued *queued)
{
    const hgeVector *at = queued->corners;
    if (queued->draw)
        queued->draw(queued->user);
    else
        hgeSprite_Render4V(&queued->sprite, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y,
                           at[3].x, at[3].y);
}

void hgeDrawQueue_Render(hgeDrawQueue *queue)
{
    if (!queue || queue->drawing || !queue->queued.count)
        return;
    const int count = queue->queued.count;
    if (ARRAY_RESERVE(queue->sorting, 2 * count)) {
        for (int i = 0; i < count; i++)
            queue->sorting.items[i] = (SortItem){sort_key_of(queue->queued.items[i].order), i};
        const SortItem *sorted = hge_sort_items(queue->sorting.items, count);
        queue->drawing = true;
        for (int i = 0; i < count && !queue->destroyed; i++)
            draw_queued(&queue->queued.items[sorted[i].index]);
        queue->drawing = false;
    }
    queue->queued.count -= count;
    memmove(queue->queued.items, queue->queued.items + count,
            (size_t)queue->queued.count * sizeof(Queued));
    if (queue->destroyed)
        hgeDrawQueue_Destroy(queue);
}
