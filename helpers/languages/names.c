// Languages by their codes and their names.
#include "helpers/languages/languages.h"

#include "helpers/languages/cldr.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_NAME = 96
};

bool hge_language_is_known(const char *tag)
{
    char likely[LANGUAGE_TAG_SIZE];
    return hge_cldr_find(hge_cldr_likely, hge_locale_of(tag).language, likely);
}

// In small letters, with one space for each run of blanks, brackets and other punctuation.
static bool simplify(const char *name, char words[LONGEST_NAME])
{
    size_t length = 0;
    for (bool after_gap = false; *name && length + 6 < LONGEST_NAME;) {
        const bool is_blank = hge_blank_length(name);
        const uint32_t character = hge_utf8_next(&name);
        if (is_blank || character == U'（' || character == U'）' || character == U'–' ||
            (character < 0x80 && strchr("()[],_:/\n", (int)character)) ||
            (character == '-' && (after_gap || *name == ' '))) {
            after_gap = length > 0;
            continue;
        }
        if (after_gap)
            words[length++] = ' ';
        after_gap = false;
        length += hge_utf8_encode(hge_fold_case(character), words + length);
    }
    words[length] = '\0';
    return !*name;
}

// Finds the longest run of words at the start that the table has, and moves past it.
static bool take_words(const char *table, const char **words, char value[LANGUAGE_TAG_SIZE])
{
    char start[LONGEST_NAME];
    snprintf(start, sizeof start, "%s", *words);
    while (!hge_cldr_find(table, start, value)) {
        char *space = strrchr(start, ' ');
        if (!space)
            return false;
        *space = '\0';
    }
    *words += strlen(start);
    *words += **words == ' ';
    return true;
}

// As the BR of "Portuguese (BR)".
static bool take_region_code(const char *language, const char **words, char code[LANGUAGE_TAG_SIZE])
{
    char pair[LANGUAGE_TAG_SIZE], tag[LANGUAGE_TAG_SIZE], ending[8];
    const size_t length = strcspn(*words, " ");
    snprintf(pair, sizeof pair, "%.3s-%.3s", hge_locale_of(language).language, *words);
    if (length > 3 || !hge_language_tag(pair, tag))
        return false;
    snprintf(code, LANGUAGE_TAG_SIZE, "%s", strchr(tag, '-') + 1);
    snprintf(ending, sizeof ending, "=%.3s|", code);
    *words += length;
    return strstr(hge_cldr_qualifiers, ending) != NULL;
}

bool hge_language_named(const char *name, char tag[LANGUAGE_TAG_SIZE])
{
    char simple[LONGEST_NAME], language[LANGUAGE_TAG_SIZE], part[LANGUAGE_TAG_SIZE];
    const char *words = simple;
    if (!simplify(name, simple) || !take_words(hge_cldr_names, &words, language))
        return false;
    if (!*words)
        return hge_language_tag(language, tag);
    Locale locale = hge_locale_of(language);
    while (*words) {
        if (!take_words(hge_cldr_qualifiers, &words, part) &&
            !take_region_code(language, &words, part))
            return false;
        if (strlen(part) == 4)
            snprintf(locale.script, sizeof locale.script, "%.4s", part);
        else
            snprintf(locale.region, sizeof locale.region, "%.3s", part);
    }
    snprintf(tag, LANGUAGE_TAG_SIZE, "%s%s%s%s%s", locale.language, *locale.script ? "-" : "",
             locale.script, *locale.region ? "-" : "", locale.region);
    return true;
}
