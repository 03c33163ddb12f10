// Allocation. A failure is reported here and gives NULL or false.
#pragma once

#include <hge/api.h>

// Zeroed memory, to free with hge_free().
void *hge_alloc(size_t count, size_t size);
void *hge_realloc(void *memory, size_t count, size_t size);
void hge_free(void *memory);

// Has `handler` called after each failure is reported. The hge command exits there.
void hge_on_out_of_memory(void (*handler)(void));

// The first multiple of `alignment` bytes at or after `memory`.
static inline void *align_up(void *memory, size_t alignment)
{
    return (char *)memory + -(uintptr_t)memory % alignment;
}

char *hge_copy_text(const char *text, size_t length);
char *hge_copy_string(const char *text);

// Replaces an owned string by a copy of `text`, which may be NULL.
bool hge_replace_string(char **owned, const char *text);

#define NEW(Type) ((Type *)hge_alloc(1, sizeof(Type)))

// A growing array. All zero is empty.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

// `items` is the address of the array's pointer.
bool hge_array_grow(void *items, int *capacity, int wanted, size_t item_size);

#define ARRAY_RESERVE(array, wanted)                                                               \
    ((wanted) <= (array).capacity || hge_array_grow(&(array).items, &(array).capacity, wanted,     \
                                                    sizeof(__typeof__(*(array).items))))

#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array).count + 1) &&                                                    \
     ((array).items[(array).count++] = __VA_ARGS__, true))

#define ARRAY_FREE(array)                                                                          \
    (hge_free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)

// Many small allocations that are freed together and never move. All zero is empty.
typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

void *hge_arena_alloc(Arena *arena, size_t size);
char *hge_arena_copy_text(Arena *arena, const char *text, size_t length);
void hge_arena_free(Arena *arena);
