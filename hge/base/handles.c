#include "hge/base/handles.h"

#include "hge/base/error.h"

#include <stdatomic.h>

// One count for all tables, so that a handle of one kind is not valid as another, and none is
// valid again after its table has been emptied.
static uint32_t next_generation(void)
{
    static atomic_uint count;
    return atomic_fetch_add(&count, 1) % (UINT32_MAX >> HANDLE_INDEX_BITS) + 1;
}

uint32_t hge_handle_add(HandleTable *table, void *object)
{
    if (!table->first_free) {
        if (table->slots.count > HANDLE_INDEX_MASK) {
            hge_error("there are already %d %ss, which is the limit", table->slots.count,
                      table->kind);
            return 0;
        }
        if (!ARRAY_PUSH(table->slots, (HandleSlot){0}))
            return 0;
        table->first_free = table->slots.count;
    }
    int index = table->first_free - 1;
    HandleSlot *slot = &table->slots.items[index];
    table->first_free = slot->next_free;
    slot->handle = next_generation() << HANDLE_INDEX_BITS | (uint32_t)index;
    slot->object = object;
    return slot->handle;
}

void hge_handle_remove(HandleTable *table, uint32_t handle)
{
    if (!hge_handle_peek(table, handle))
        return;
    int index = (int)(handle & HANDLE_INDEX_MASK);
    table->slots.items[index] = (HandleSlot){.next_free = table->first_free};
    table->first_free = index + 1;
}

void hge_handle_table_free(HandleTable *table)
{
    ARRAY_FREE(table->slots);
    table->first_free = table->reported_count = 0;
}

void hge_handle_report(HandleTable *table, uint32_t handle)
{
    bool told = table->reported_count == HANDLE_REPORT_LIMIT;
    for (int i = 0; i < table->reported_count; i++)
        told |= table->reported[i] == handle;
    if (!told)
        table->reported[table->reported_count++] = handle;
    if (handle)
        hge_error_once(&told, "%s %#x has been freed, or never existed", table->kind, handle);
    else
        hge_error_once(&told, "the %s handle is 0; did it fail to load?", table->kind);
}
