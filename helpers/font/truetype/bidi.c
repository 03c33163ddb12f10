// FriBidi allocates in every call, which a steady frame must not. So it is skipped for text with no
// right-to-left letter, and its recent results are cached. The cache's key is each character's bidi
// class and bracket type, on which alone the result depends, so a changing score still finds it.
#include "helpers/font/truetype/bidi.h"

#include "hge/base/memory.h"

#include <string.h>

#include <fribidi.h>

enum {
    CACHE_SIZE = 128
};

typedef struct Result {
    ARRAY(uint32_t) key;
    ARRAY(signed char) levels;
    bool right_to_left;
} Result;

static Result cache[CACHE_SIZE];
static int oldest;
static ARRAY(uint32_t) key; // the classes, then the bracket types

static const Result *find_result(int count)
{
    const size_t size = 2 * (size_t)count * sizeof *key.items;
    for (const Result *known = cache; known < cache + CACHE_SIZE; known++) {
        if (known->levels.count == count && memcmp(known->key.items, key.items, size) == 0)
            return known;
    }
    Result *result = &cache[oldest];
    oldest = (oldest + 1) % CACHE_SIZE;
    result->levels.count = 0;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (!ARRAY_RESERVE(result->key, 2 * count) || !ARRAY_RESERVE(result->levels, count) ||
        !fribidi_get_par_embedding_levels_ex(key.items, key.items + count, count, &direction,
                                             result->levels.items))
        return NULL;
    memcpy(result->key.items, key.items, size);
    result->levels.count = count;
    result->right_to_left = FRIBIDI_IS_RTL(direction);
    return result;
}

bool hge_bidi_find_levels(const uint32_t *characters, int count, signed char *levels)
{
    uint32_t all_classes = 0;
    for (int i = 0; i < count; i++) {
        all_classes |= fribidi_get_bidi_type(characters[i]);
        levels[i] = 0;
    }
    if (!FRIBIDI_IS_RTL(all_classes) || !ARRAY_RESERVE(key, 2 * count))
        return false;
    fribidi_get_bidi_types(characters, count, key.items);
    fribidi_get_bracket_types(characters, count, key.items, key.items + count);
    const Result *result = find_result(count);
    if (result)
        memcpy(levels, result->levels.items, (size_t)count);
    return result && result->right_to_left;
}

void hge_bidi_free(void)
{
    for (Result *result = cache; result < cache + CACHE_SIZE; result++) {
        ARRAY_FREE(result->key);
        ARRAY_FREE(result->levels);
    }
    ARRAY_FREE(key);
}
