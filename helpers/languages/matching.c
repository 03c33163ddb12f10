// Language matching, as in part 1 of Unicode Technical Standard 35.
#include "helpers/languages/languages.h"

#include "helpers/languages/cldr.h"
#include "hge/base/common.h"

#include <stdio.h>
#include <string.h>

static bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

// With its likely script and region: zh-HK is zh-Hant-HK.
static Locale completed(const char *tag)
{
    Locale locale = hge_locale_of(tag);
    char likely[LANGUAGE_TAG_SIZE] = "Zzzz-ZZ";
    hge_cldr_find_for_tag(hge_cldr_likely, tag, likely);
    if (!*locale.script)
        snprintf(locale.script, sizeof locale.script, "%.4s", likely);
    if (!*locale.region)
        snprintf(locale.region, sizeof locale.region, "%.3s", likely + strlen("Zzzz-"));
    return locale;
}

static int listed_distance(const char *key)
{
    char value[LANGUAGE_TAG_SIZE];
    if (!hge_cldr_find(hge_cldr_distances, key, value))
        return DISTANCE_TOO_FAR;
    return value[1] ? (value[0] - '0') * 10 + value[1] - '0' : value[0] - '0';
}

static bool is_among(const char *region, const char *regions)
{
    char spaced[8];
    snprintf(spaced, sizeof spaced, " %s ", region);
    return (strstr(regions, spaced) != NULL) != (*regions == '!');
}

static bool rule_fits(const RegionRule *rule, const Locale *a, const Locale *b)
{
    if (*rule->language && !(same(rule->language, a->language) && same(a->language, b->language)))
        return false;
    if (*rule->script && !(same(rule->script, a->script) && same(a->script, b->script)))
        return false;
    return (is_among(a->region, rule->wanted) && is_among(b->region, rule->offered)) ||
           (is_among(b->region, rule->wanted) && is_among(a->region, rule->offered));
}

static int region_distance(const Locale *wanted, const Locale *offered)
{
    const RegionRule *rule = hge_cldr_region_rules;
    while (!rule_fits(rule, wanted, offered))
        rule++;
    return same(wanted->region, offered->region) ? 0 : rule->distance;
}

// These regions, as in en-XA, stand for made-up text.
static bool is_pseudo(const Locale *locale)
{
    return is_among(locale->region, " XA XB XC ");
}

int hge_language_distance(const char *wanted, const char *offered)
{
    const Locale a = completed(wanted), b = completed(offered);
    if (is_pseudo(&a) || is_pseudo(&b))
        return same(wanted, offered) ? 0 : DISTANCE_TOO_FAR;
    char key[32];
    int distance = region_distance(&a, &b);
    snprintf(key, sizeof key, "%s>%s", a.language, b.language);
    distance += same(a.language, b.language) ? 0 : listed_distance(key);
    snprintf(key, sizeof key, "%s-%s>%s-%s", a.language, a.script, b.language, b.script);
    distance += same(a.script, b.script) ? 0 : listed_distance(key);
    return min_int(distance, DISTANCE_TOO_FAR);
}

bool hge_same_language(const char *a, const char *b)
{
    return same(hge_locale_of(a).language, hge_locale_of(b).language);
}

bool hge_language_is_parent(const char *parent, const char *tag)
{
    const Locale given = hge_locale_of(parent), above = completed(parent), below = completed(tag);
    if (!same(above.language, below.language) || !same(above.script, below.script) ||
        given.has_variant)
        return false;
    const bool is_continent = *given.region >= '0' && *given.region <= '9';
    return !*given.region || same(given.region, below.region) ||
           (is_continent && region_distance(&below, &above) < 5);
}

int hge_language_rank(const char *wanted, const char *offered)
{
    const Locale given = hge_locale_of(offered);
    if (same(wanted, offered))
        return 0;
    if (hge_language_is_parent(offered, wanted))
        return *given.region ? 1 : 2;
    // The CLDR prefers Portugal's and Britain's to others, although most readers live elsewhere.
    const bool is_main = same(completed(offered).region, completed(given.language).region) ||
                         same(offered, "pt-PT") || same(offered, "en-GB");
    return given.has_variant ? 5 : (is_main ? 3 : 4);
}

bool hge_language_is_right_to_left(const char *tag)
{
    const Locale locale = completed(tag);
    return strstr("Adlm Arab Hebr Mand Nkoo Rohg Samr Syrc Thaa", locale.script) != NULL;
}
