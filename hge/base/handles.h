// 32-bit handles to objects: a slot's index with a generation, so that stale ones are noticed.
#pragma once

#include "hge/base/memory.h"

enum {
    HANDLE_INDEX_BITS = 18,
    HANDLE_INDEX_MASK = (1 << HANDLE_INDEX_BITS) - 1,
    HANDLE_REPORT_LIMIT = 64,
};

typedef struct HandleSlot {
    uint32_t handle; // 0 while the slot is free
    int next_free;   // an index plus 1, or 0
    void *object;
} HandleSlot;

// Zero but for `kind` is empty.
typedef struct HandleTable {
    const char *kind; // what the objects are called in messages
    ARRAY(HandleSlot) slots;
    int first_free; // an index plus 1, or 0
    uint32_t reported[HANDLE_REPORT_LIMIT];
    int reported_count;
} HandleTable;

// Gives 0 on failure.
uint32_t hge_handle_add(HandleTable *table, void *object);
void hge_handle_remove(HandleTable *table, uint32_t handle);

// Forgets all objects, without freeing them. Their handles stay stale.
void hge_handle_table_free(HandleTable *table);

void hge_handle_report(HandleTable *table, uint32_t handle);

// The object, or NULL.
static inline void *hge_handle_peek(const HandleTable *table, uint32_t handle)
{
    int index = (int)(handle & HANDLE_INDEX_MASK);
    if (index >= table->slots.count || table->slots.items[index].handle != handle)
        return NULL;
    return table->slots.items[index].object;
}

// The same, but a bad handle is reported, once.
static inline void *hge_handle_get(HandleTable *table, uint32_t handle)
{
    void *object = hge_handle_peek(table, handle);
    if (!object)
        hge_handle_report(table, handle);
    return object;
}
