#include "hge/base/language_tag.h"

#include "hge/base/common.h"
#include "hge/base/error.h"

#include <string.h>

bool hge_language_tag(const char *text, char tag[LANGUAGE_TAG_SIZE])
{
    char spelled[LANGUAGE_TAG_SIZE] = "";
    if (strlen(text) >= sizeof spelled)
        return false;
    for (size_t at = 0;; spelled[at++] = '-') {
        size_t letters = strspn(text + at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        size_t length = at && !letters ? strspn(text + at, "0123456789") : letters;
        if (length < 2 || length > (at ? 4u : 3u))
            return false;
        // A region is in capitals, and a script starts with one.
        for (size_t i = 0; i < length; i++) {
            bool capital = letters && at && (length == 2 || i == 0);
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

const char *hge_language_alias(const char *tag)
{
    static const char *const aliases[][2] = {
        {"zh-CN", "zh-Hans"}, {"zh-SG", "zh-Hans"}, {"zh-Hans", "zh-CN"}, {"zh-TW", "zh-Hant"},
        {"zh-HK", "zh-Hant"}, {"zh-MO", "zh-Hant"}, {"zh-Hant", "zh-TW"}, {"nb", "no"},
        {"nn", "no"},         {"no", "nb"}};
    for (int i = 0; i < COUNT_OF(aliases); i++) {
        if (strcmp(tag, aliases[i][0]) == 0)
            return aliases[i][1];
    }
    return NULL;
}
