#include "hge/base/map.h"

#include "hge/base/memory.h"

#include <string.h>

typedef struct MapSlot {
    const char *key;
    void *value;
    uint64_t hash;
} MapSlot;

static uint64_t stir(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 32;
}

// Eight bytes at a time. The last word may overlap the one before.
static uint64_t hash_of(const char *key)
{
    size_t length = strlen(key);
    uint64_t hash = length, word = 0;
    if (length < sizeof word) {
        for (size_t i = 0; i < length; i++)
            word = word << 8 | (unsigned char)key[i];
    } else {
        for (size_t at = 0; at + sizeof word < length; at += sizeof word) {
            memcpy(&word, key + at, sizeof word);
            hash = stir(hash, word);
        }
        memcpy(&word, key + length - sizeof word, sizeof word);
    }
    return stir(stir(hash, word), 0);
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
