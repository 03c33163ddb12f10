#include "hge/base/language_tag.h"

#include "hge/base/error.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

#define VALENCIAN "valencia" // the one variant that the CLDR has a locale for

bool hge_language_tag(const char *text, char tag[LANGUAGE_TAG_SIZE])
{
    char spelled[LANGUAGE_TAG_SIZE] = "";
    if (strlen(text) >= sizeof spelled)
        return false;
    for (size_t at = 0;; spelled[at++] = '-') {
        size_t letters = strspn(text + at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        size_t length = at && !letters ? strspn(text + at, "0123456789") : letters;
        const bool is_variant = at && hge_equal_ignoring_case(text + at, VALENCIAN);
        if (!is_variant && (length < 2 || length > (at ? 4u : 3u)))
            return false;
        // A region is in capitals, and a script starts with one.
        for (size_t i = 0; i < length; i++) {
            bool capital = letters && at && !is_variant && (length == 2 || i == 0);
            spelled[at + i] = (char)(capital ? text[at + i] & ~32 : text[at + i] | 32);
        }
        at += length;
        if (!text[at])
            break;
        if (text[at] != '-' && text[at] != '_')
            return false;
    }
    memcpy(tag, spelled, sizeof spelled);
    return true;
}

bool hge_check_language_tag(const char *text, char tag[LANGUAGE_TAG_SIZE])
{
    if (hge_language_tag(text, tag))
        return true;
    hge_error("'%s' is not a language tag such as de or pt-BR", text);
    return false;
}

bool hge_language_of_locale(const char *text, size_t length, char tag[LANGUAGE_TAG_SIZE])
{
    char name[48], spelled[64];
    if (length >= sizeof name)
        return false;
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    const char *modifier = name + strcspn(name, "@");
    const char *script = hge_after_prefix(modifier, "@latin")      ? "-Latn"
                         : hge_after_prefix(modifier, "@cyrillic") ? "-Cyrl"
                                                                   : "";
    const int language = (int)strcspn(name, "-_.@"), end = (int)strcspn(name, ".@");
    snprintf(spelled, sizeof spelled, "%.*s%s%.*s%s", language, name, script, end - language,
             name + language, hge_after_prefix(modifier, "@" VALENCIAN) ? "-" VALENCIAN : "");
    return hge_language_tag(spelled, tag);
}

static const char separators[] = ",: ";

bool hge_next_language(const char **list, char tag[LANGUAGE_TAG_SIZE])
{
    while (*(*list += strspn(*list, separators))) {
        const char *start = *list;
        *list += strcspn(start, separators);
        if (hge_language_of_locale(start, (size_t)(*list - start), tag))
            return true;
    }
    return false;
}

void hge_add_languages(char list[LANGUAGE_LIST_SIZE], const char *text)
{
    for (char tag[LANGUAGE_TAG_SIZE]; hge_next_language(&text, tag);) {
        const size_t length = strlen(list);
        if (length + 1 + strlen(tag) < LANGUAGE_LIST_SIZE)
            snprintf(list + length, LANGUAGE_LIST_SIZE - length, "%s%s", length ? "," : "", tag);
    }
}

bool hge_check_language_list(const char *text, char list[LANGUAGE_LIST_SIZE])
{
    char tag[LANGUAGE_TAG_SIZE], fresh[LANGUAGE_LIST_SIZE] = "";
    const char *at = text;
    do {
        const size_t length = strcspn(at, separators);
        if (!hge_language_of_locale(at, length, tag)) {
            hge_error("'%s' is not a language tag such as de or pt-BR", text);
            return false;
        }
        at += length + strspn(at + length, separators);
    } while (*at);
    hge_add_languages(fresh, text);
    memcpy(list, fresh, sizeof fresh);
    return true;
}
