// 64-bit keys for caches. Two things with the same key are taken to be the same.
#pragma once

#include <hge/api.h>

#include <string.h>

static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 29;
}

static inline uint64_t hash_floats(uint64_t hash, float first, float second)
{
    const float pair[2] = {first, second};
    uint64_t bits;
    memcpy(&bits, pair, sizeof bits);
    return hash_number(hash_number(hash, bits), 1);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *data, size_t size)
{
    const char *bytes = data;
    hash = hash_number(hash, size);
    for (; size >= sizeof(uint64_t); bytes += sizeof(uint64_t), size -= sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, bytes, sizeof word);
        hash = hash_number(hash_number(hash, word), 1);
    }
    uint64_t rest = 0;
    memcpy(&rest, bytes, size);
    return hash_number(hash_number(hash, rest), 1);
}
