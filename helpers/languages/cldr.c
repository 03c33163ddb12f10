#include "helpers/languages/cldr.h"

#include <stdio.h>
#include <string.h>

bool hge_cldr_find(const char *table, const char *key, char value[LANGUAGE_TAG_SIZE])
{
    char wanted[100] = "|";
    const size_t length = strcspn(key, "|=");
    if (key[length] || length + sizeof "|=" > sizeof wanted)
        return false;
    memcpy(wanted + 1, key, length + 1);
    wanted[1 + length] = '=';
    const char *found = strstr(table, wanted);
    if (found) {
        found += length + 2;
        snprintf(value, LANGUAGE_TAG_SIZE, "%.*s", (int)strcspn(found, "|"), found);
    }
    return found != NULL;
}

bool hge_cldr_find_for_tag(const char *table, const char *tag, char value[LANGUAGE_TAG_SIZE])
{
    if (hge_cldr_find(table, tag, value))
        return true;
    const Locale locale = hge_locale_of(tag);
    const char *const parts[] = {locale.region, locale.script};
    for (int i = 0; i < 2; i++) {
        char key[LANGUAGE_TAG_SIZE];
        snprintf(key, sizeof key, "%s-%s", locale.language, parts[i]);
        if (*parts[i] && hge_cldr_find(table, key, value))
            return true;
    }
    return hge_cldr_find(table, locale.language, value);
}

// Keeps the script and the region that it has already.
static void add_subtags(Locale *locale, const char *tag)
{
    size_t length = strcspn(tag, "-");
    snprintf(locale->language, sizeof locale->language, "%.*s", (int)length, tag);
    for (tag += length; *tag++; tag += length) {
        length = strcspn(tag, "-");
        char *part = length == 4 ? locale->script : locale->region;
        if (length > 4)
            locale->has_variant = true;
        else if (!*part)
            memcpy(part, tag, length);
    }
}

Locale hge_locale_of(const char *tag)
{
    Locale locale = {0};
    add_subtags(&locale, tag);
    char alias[LANGUAGE_TAG_SIZE];
    if (hge_cldr_find(hge_cldr_aliases, locale.language, alias))
        add_subtags(&locale, alias);
    return locale;
}
