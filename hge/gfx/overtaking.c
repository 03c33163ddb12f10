#include "hge/gfx/overtaking.h"

#include "hge/gfx/draw_list.h"

// How many of a batch's last records HGE would still have had waiting: those with one texture and
// one blend mode, since its room was last full.
static int count_waiting(const DrawList *list, const Batch *batch)
{
    const int most_quads = 1000, last = batch->first + batch->count - 1;
    const uint32_t telling = STYLE_COLORADD | STYLE_ADD | STYLE_NEAREST | STYLE_TEXTURED |
                             (TEXTURE_SLOTS - 1) << STYLE_SLOT_SHIFT;
    const bool has_sprites = batch->kind == BATCH_SPRITES;
    int count = 0;
    for (; count < batch->count; count++) {
        const uint32_t difference =
            has_sprites
                ? list->sprites.items[last].style ^ list->sprites.items[last - count].style
                : list->vertices.items[last].style ^ list->vertices.items[last - count].style;
        if (difference & telling)
            break;
    }
    return has_sprites && count ? (count - 1) % most_quads + 1 : count;
}

void hge_clear_before_waiting(uint32_t color)
{
    DrawList *list = &hge_recorder.list;
    static uint64_t setting_after; // while it lasts, what the previous clear overtook still waits
    const bool may_wait = (hge_recorder.open || hge_recorder.setting == setting_after) &&
                          list->batches.count + 2 <= MAX_BATCHES;
    Batch *last = may_wait ? &list->batches.items[list->batches.count - 1] : NULL;
    Batch waiting = {0};
    if (last && last->count) {
        waiting = *last;
        waiting.count = count_waiting(list, last);
        last->count -= waiting.count;
        waiting.first += last->count;
        list->batches.count -= !last->count;
    }
    hge_list_add_clear(color);
    if (!waiting.count)
        return;
    hge_list_set_clip(hge_recorder.clip); // which closes the open batch
    if (ARRAY_PUSH(list->batches, waiting))
        setting_after = hge_recorder.setting;
}
