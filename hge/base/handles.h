// 32-bit handles to objects. Every handle is a new serial number, so a stale one never comes to
// stand for another object. Its low bits are also its index in the table: a number whose slot is
// taken is skipped, which makes a look-up one comparison.
#pragma once

#include "hge/base/memory.h"

enum {
    HANDLE_REPORT_LIMIT = 64,
};

typedef struct HandleSlot {
    uint32_t handle; // 0 while the slot is free
    void *object;
} HandleSlot;

// Zero but for `kind` is empty.
typedef struct HandleTable {
    const char *kind;        // what the objects are called in messages
    ARRAY(HandleSlot) slots; // none, or a power of two
    int used;
    uint32_t reported[HANDLE_REPORT_LIMIT];
    int reported_count;
} HandleTable;

// Makes room, so that adding this many more allocates nothing.
bool hge_handle_reserve(HandleTable *table, int more);

// Gives a number from 0x10000 to INT32_MAX, or 0 on failure. It may move objects to other slots.
uint32_t hge_handle_add(HandleTable *table, void *object);
void hge_handle_remove(HandleTable *table, uint32_t handle);

// Forgets all objects, without freeing them. Their handles stay stale.
void hge_handle_table_free(HandleTable *table);

void hge_handle_report(HandleTable *table, uint32_t handle);

static inline HandleSlot *hge_handle_slot(const HandleTable *table, uint32_t handle)
{
    return &table->slots.items[handle & (uint32_t)(table->slots.count - 1)];
}

// The object, or NULL.
static inline void *hge_handle_peek(const HandleTable *table, uint32_t handle)
{
    if (!table->slots.count)
        return NULL;
    const HandleSlot *slot = hge_handle_slot(table, handle);
    return slot->handle == handle ? slot->object : NULL;
}

// The same, but a bad handle is reported, once.
static inline void *hge_handle_get(HandleTable *table, uint32_t handle)
{
    void *object = hge_handle_peek(table, handle);
    if (!object)
        hge_handle_report(table, handle);
    return object;
}
