// The Unicode CLDR's plural rules, for whole numbers.
#pragma once

#include <hge/api.h>

typedef enum Plural {
    ZERO,
    ONE,
    TWO,
    FEW,
    MANY,
    OTHER,
    PLURAL_COUNT
} Plural;

extern const char *const hge_plural_names[PLURAL_COUNT];

// A language that is not known has English's rule.
Plural hge_plural_of(const char *language, int64_t count);

// The forms that numbers below a million take, as bits.
unsigned hge_plurals_needed(const char *language);

// The length of a name without its ".one" or the like; 0 if it has none.
size_t hge_plural_stem(const char *name);
