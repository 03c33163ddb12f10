#include "hge/base/memory.h"

#include "hge/base/error.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void (*out_of_memory)(void);

void hge_on_out_of_memory(void (*handler)(void))
{
    out_of_memory = handler;
}

static bool size_fits(size_t count, size_t size)
{
    return size == 0 || count <= PTRDIFF_MAX / size;
}

static void *checked(void *memory, size_t count, size_t size)
{
    if (!memory)
        hge_error("out of memory: %zu items of %zu bytes could not be had", count, size);
    if (!memory && out_of_memory)
        out_of_memory();
    return memory;
}

void *hge_alloc(size_t count, size_t size)
{
    size_t bytes = count * size;
    return checked(size_fits(count, size) ? calloc(bytes ? bytes : 1, 1) : NULL, count, size);
}

void *hge_realloc(void *memory, size_t count, size_t size)
{
    size_t bytes = count * size;
    return checked(size_fits(count, size) ? realloc(memory, bytes ? bytes : 1) : NULL, count, size);
}

void hge_free(void *memory)
{
    free(memory);
}

char *hge_copy_text(const char *text, size_t length)
{
    char *copy = hge_alloc(length + 1, 1);
    if (copy)
        memcpy(copy, text, length);
    return copy;
}

char *hge_copy_string(const char *text)
{
    return hge_copy_text(text, strlen(text));
}

bool hge_replace_string(char **owned, const char *text)
{
    char *copy = text ? hge_copy_string(text) : NULL;
    if (text && !copy)
        return false;
    hge_free(*owned);
    *owned = copy;
    return true;
}

bool hge_array_grow(void *items, int *capacity, int wanted, size_t item_size)
{
    // Twice the need, so that a count that wavers from frame to frame settles at once.
    int room = wanted < 8 ? 16 : (wanted > INT_MAX / 2 ? wanted : wanted * 2);
    void *memory;
    memcpy(&memory, items, sizeof memory);
    memory = hge_realloc(memory, (size_t)room, item_size);
    if (!memory)
        return false;
    memcpy(items, &memory, sizeof memory);
    *capacity = room;
    return true;
}

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    _Alignas(8) char bytes[];
} ArenaBlock;

void *hge_arena_alloc(Arena *arena, size_t size)
{
    enum {
        FIRST_BLOCK = 2048,
        LARGEST_BLOCK = 1 << 20
    };
    size = (size + 7) & ~(size_t)7;
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < size) {
        size_t room = block ? block->size * 2 : FIRST_BLOCK;
        room = room > LARGEST_BLOCK ? LARGEST_BLOCK : room;
        room = room < size ? size : room;
        block = hge_alloc(1, sizeof *block + room);
        if (!block)
            return NULL;
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

char *hge_arena_copy_text(Arena *arena, const char *text, size_t length)
{
    char *copy = hge_arena_alloc(arena, length + 1);
    if (copy && length)
        memcpy(copy, text, length);
    return copy;
}

void hge_arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        hge_free(block);
    }
}
