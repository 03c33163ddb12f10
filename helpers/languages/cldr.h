// What hge keeps of the Unicode CLDR. make_cldr.py writes the tables, each as "|key=value|...|".
#pragma once

#include "helpers/languages/plural.h"
#include "hge/base/language_tag.h"

extern const char hge_cldr_likely[], // every language, and some longer tags: "de" gives "Latn-DE"
    hge_cldr_aliases[],              // old and three-letter codes: "iw" gives "he"
    hge_cldr_distances[],    // "wanted>offered", of languages and of languages with their scripts
    hge_cldr_numbers[],      // "decimal;group;size of higher groups;fewest digits before a group"
    hge_cldr_names[],        // in small letters: "deutsch" gives "de"
    hge_cldr_qualifiers[],   // in small letters: "brazil" gives "BR", "simplified" "Hans"
    hge_cldr_plural_rules[]; // the `rule` of hge_cldr_plural()

// How far apart two regions are for the readers of a language. The first rule that fits decides,
// and the last fits all.
typedef struct RegionRule {
    const char *language, *script; // "" for any
    const char *wanted, *offered;  // regions between spaces, or after "!" all others
    int distance;
} RegionRule;

extern const RegionRule hge_cldr_region_rules[];

Plural hge_cldr_plural(int rule, uint64_t n);

// Copies a key's value, if the table has the key.
bool hge_cldr_find(const char *table, const char *key, char value[LANGUAGE_TAG_SIZE]);

// The same for a tag or else, in turn, for its language with its region, with its script, and
// alone.
bool hge_cldr_find_for_tag(const char *table, const char *tag, char value[LANGUAGE_TAG_SIZE]);

// The parts of a tag; "" for one that it lacks.
typedef struct Locale {
    char language[4], script[5], region[4];
    bool has_variant;
} Locale;

// Takes a tag as hge_language_tag() spells it, and replaces an old code by today's.
Locale hge_locale_of(const char *tag);
