#include "helpers/languages/plural.h"

#include "helpers/languages/cldr.h"

#include <stdlib.h>
#include <string.h>

const char *const hge_plural_names[PLURAL_COUNT] = {"zero", "one", "two", "few", "many", "other"};

PluralRule hge_plural_rule(const char *language)
{
    char number[LANGUAGE_TAG_SIZE] = "";
    if (!hge_cldr_find_for_tag(hge_cldr_plural_rules, language, number))
        hge_cldr_find(hge_cldr_plural_rules, "en", number);
    return (PluralRule){(int)strtol(number, NULL, 10)};
}

Plural hge_plural_of(PluralRule rule, int64_t count)
{
    return hge_cldr_plural(rule.number, count < 0 ? -(uint64_t)count : (uint64_t)count);
}

unsigned hge_plurals_needed(const char *language)
{
    const PluralRule rule = hge_plural_rule(language);
    unsigned forms = 0;
    for (int count = 0; count <= PLURAL_SAMPLES; count++)
        forms |= 1u << hge_plural_of(rule, count);
    return forms;
}

size_t hge_plural_stem(const char *name)
{
    const char *dot = strrchr(name, '.');
    for (int form = 0; dot && form < PLURAL_COUNT; form++) {
        if (strcmp(dot + 1, hge_plural_names[form]) == 0)
            return (size_t)(dot - name);
    }
    return 0;
}
