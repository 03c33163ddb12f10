// A stable sort by a float, in linear time and without allocating.
#pragma once

#include <hge/api.h>

#include <string.h>

typedef struct SortItem {
    uint32_t key;
    int index;
} SortItem;

// Keys are in the order of their floats.
static inline uint32_t sort_key_of(float value)
{
    uint32_t bits;
    value += 0.0f; // -0 becomes 0
    memcpy(&bits, &value, sizeof bits);
    return bits >> 31 ? ~bits : bits | 1u << 31;
}

// `items` has room for twice `count`. Gives the half in which they end up.
const SortItem *hge_sort_items(SortItem *items, int count);
