// A hash map from strings to pointers. It borrows its keys, which must outlive it.
#pragma once

#include <hge/api.h>

// All zero is empty.
typedef struct Map {
    struct MapSlot *slots;
    size_t count, capacity;
} Map;

// NULL if the key is absent.
void *hge_map_get(const Map *map, const char *key);
bool hge_map_put(Map *map, const char *key, void *value);
void hge_map_free(Map *map);
