#include "hge/base/handles.h"

#include "hge/base/error.h"

#include <stdatomic.h>

enum {
    FIRST_HANDLE = 0x10000, // so that a small number, passed by mistake, is no handle
    MOST_OBJECTS = 1 << 24,
};

// One count for all tables, so that a handle of one kind is not valid as another, and none is
// valid again after its table has been emptied.
static uint32_t next_serial(void)
{
    static atomic_uint count;
    return FIRST_HANDLE + atomic_fetch_add(&count, 1) % (INT32_MAX - FIRST_HANDLE + 1u);
}

// A table is kept at most half full, so that at most every other serial number is skipped.
bool hge_handle_reserve(HandleTable *table, int more)
{
    if (more > MOST_OBJECTS - table->used) {
        hge_error("there are already %d %ss, which is the limit", table->used, table->kind);
        return false;
    }
    const int old_count = table->slots.count;
    int count = old_count ? old_count : 16;
    while (count < 2 * (table->used + more))
        count *= 2;
    if (count == old_count)
        return true;
    HandleSlot *old = table->slots.items, *larger = hge_alloc((size_t)count, sizeof *larger);
    if (!larger)
        return false;
    table->slots.items = larger;
    table->slots.count = table->slots.capacity = count;
    // Handles that differ in their low bits still do with more bits, so none collide.
    for (int i = 0; i < old_count; i++) {
        if (old[i].handle)
            *hge_handle_slot(table, old[i].handle) = old[i];
    }
    hge_free(old);
    return true;
}

uint32_t hge_handle_add(HandleTable *table, void *object)
{
    if (!hge_handle_reserve(table, 1))
        return 0;
    uint32_t handle = next_serial();
    while (hge_handle_slot(table, handle)->handle)
        handle = next_serial();
    *hge_handle_slot(table, handle) = (HandleSlot){handle, object};
    table->used++;
    return handle;
}

void hge_handle_remove(HandleTable *table, uint32_t handle)
{
    if (!hge_handle_peek(table, handle))
        return;
    *hge_handle_slot(table, handle) = (HandleSlot){0};
    table->used--;
}

void hge_handle_table_free(HandleTable *table)
{
    ARRAY_FREE(table->slots);
    table->used = table->reported_count = 0;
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
