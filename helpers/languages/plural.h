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

enum {
    PLURAL_SAMPLES = 200 // the numbers from 0 to this take every form but those for millions
};

extern const char *const hge_plural_names[PLURAL_COUNT];

typedef struct PluralRule {
    int number;
} PluralRule;

// A language that the CLDR has no rule for has English's.
PluralRule hge_plural_rule(const char *language);

Plural hge_plural_of(PluralRule rule, int64_t count);

// The forms that numbers below a million take, as bits.
unsigned hge_plurals_needed(const char *language);

// The length of a name without its ".one" or the like; 0 if it has none.
size_t hge_plural_stem(const char *name);
