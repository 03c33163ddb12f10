#include "hge/base/map.h"

#include "hge/base/memory.h"

#include <string.h>

typedef struct MapSlot {
    const char *key;
    void *value;
    uint64_t hash;
} MapSlot;

// FNV-1a, with its better-mixed high half folded into the half that picks the slot.
static uint64_t hash_of(const char *key)
{
    uint64_t hash = 0xCBF29CE484222325u;
    for (; *key; key++)
        hash = (hash ^ (unsigned char)*key) * 0x100000001B3u;
    return hash ^ hash >> 32;
}

// The key's slot, or the empty one where it belongs.
static MapSlot *find_slot(const Map *map, const char *key, uint64_t hash)
{
    for (size_t i = (size_t)hash;; i++) {
        MapSlot *slot = &map->slots[i & (map->capacity - 1)];
        if (!slot->key || (slot->hash == hash && strcmp(slot->key, key) == 0))
            return slot;
    }
}

void *hge_map_get(const Map *map, const char *key)
{
    return map->count ? find_slot(map, key, hash_of(key))->value : NULL;
}

static bool grow(Map *map)
{
    Map larger = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : 16};
    larger.slots = hge_alloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < map->capacity; i++) {
        const MapSlot *slot = &map->slots[i];
        if (slot->key)
            *find_slot(&larger, slot->key, slot->hash) = *slot;
    }
    hge_free(map->slots);
    *map = larger;
    return true;
}

bool hge_map_put(Map *map, const char *key, void *value)
{
    if (map->count * 2 >= map->capacity && !grow(map))
        return false;
    uint64_t hash = hash_of(key);
    MapSlot *slot = find_slot(map, key, hash);
    map->count += !slot->key;
    *slot = (MapSlot){key, value, hash};
    return true;
}

void hge_map_free(Map *map)
{
    hge_free(map->slots);
    *map = (Map){0};
}
