#include "helpers/review/sources.h"

#include "hge/base/map.h"

#include <hge/timer.h>

#include <stdatomic.h>
#include <string.h>

static struct {
    Arena memory;
    Source *first;
    Map by_text;
    Wording filling;
    unsigned revision;
} sources;

static atomic_flag is_locked = ATOMIC_FLAG_INIT;

void hge_sources_lock(void)
{
    while (atomic_flag_test_and_set(&is_locked))
        continue;
}

void hge_sources_unlock(void)
{
    atomic_flag_clear(&is_locked);
}

static const char *kept(const char *text)
{
    return hge_arena_copy_text(&sources.memory, text, strlen(text));
}

static Source *create(const Origin *origin, const char *text)
{
    Source *source = hge_arena_alloc(&sources.memory, sizeof *source);
    if (!source)
        return NULL;
    *source = (Source){.table = kept(origin->table),
                       .name = kept(origin->entry->name),
                       .file = kept(origin->entry->file),
                       .text = kept(text),
                       .next_alike = hge_map_get(&sources.by_text, text),
                       .next = sources.first};
    if (!source->table || !source->name || !source->file || !source->text ||
        !hge_wording_set(&source->wording, text, true) ||
        !hge_map_put(&sources.by_text, source->text, source)) {
        hge_wording_free(&source->wording);
        return NULL;
    }
    source->is_drawn_alone = source->next_alike && source->next_alike->is_drawn_alone;
    sources.revision++;
    return sources.first = source;
}

Source *hge_sources_add(const Origin *origin, const char *text)
{
    const hgeNamedString *entry = origin->entry;
    Source *source = hge_map_get(&sources.by_text, text);
    while (source &&
           (strcmp(source->name, entry->name) != 0 || strcmp(source->file, entry->file) != 0))
        source = source->next_alike;
    if (!source && !(source = create(origin, text)))
        return NULL;
    source->line = entry->line; // which a reload may have changed
    source->column = entry->column;
    source->is_fallback = origin->is_fallback;
    source->address = text;
    source->asked_in_frame = hgeTimer_GetFrame();
    return source;
}

static Source *source_at(const char *address)
{
    Source *source = hge_map_get(&sources.by_text, address);
    while (source && source->address != address)
        source = source->next_alike;
    return source;
}

const Source *hge_sources_note_drawn(const char *address)
{
    Source *source = source_at(address);
    for (Source *alike = source ? hge_map_get(&sources.by_text, address) : NULL; alike;
         alike = alike->next_alike)
        alike->is_drawn_alone = true;
    return source;
}

void hge_sources_add_filling(const char *text, const char *filled)
{
    Source *source = source_at(text);
    if (!source || !hge_wording_set(&sources.filling, filled, false))
        return;
    for (int i = 0; i < KEPT_FILLINGS; i++) {
        if (strcmp(hge_buffer_text(&source->fillings[i].exact),
                   hge_buffer_text(&sources.filling.exact)) == 0)
            return;
    }
    hge_wording_set(&source->fillings[source->filling_count++ % KEPT_FILLINGS], filled, false);
}

const Source *hge_sources(void)
{
    return sources.first;
}

unsigned hge_sources_revision(void)
{
    return sources.revision;
}
