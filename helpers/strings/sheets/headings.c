#include "helpers/strings/sheets/headings.h"

#include "helpers/languages/cldr.h"
#include "helpers/languages/languages.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_HEADING = 96
};

// `words` are in small letters, between bars.
static bool is_one_of(const char *text, size_t length, const char *words)
{
    char word[32] = "|";
    if (length + sizeof "||" > sizeof word)
        return false;
    for (size_t i = 0; i < length; i++)
        word[1 + i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] | 32 : text[i]);
    word[1 + length] = '|';
    return length && !memchr(text, '|', length) && strstr(words, word);
}

static bool has_word(const char *text, const char *words)
{
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, " _-.:/?()[]");
        if (is_one_of(text, length, words))
            return true;
    }
    return false;
}

// These need no warning that they are not read.
static bool heads_notes(const char *text)
{
    return *text == '#' || *text == '_' ||
           has_word(text, "|note|notes|comment|comments|description|desc|context|remarks|status|qa|"
                          "ok|done|type|category|speaker|character|screenshot|length|len|limit|max|"
                          "min|box|doc|end|new|old|num|ref|row|src|tag|tags|tip|url|use|who|");
}

static Capitals capitals_of(const char *code)
{
    return code[0] & 32 ? NO_CAPITALS : (code[1] & 32 ? FIRST_CAPITAL : ALL_CAPITALS);
}

static bool read_known_tag(const char *text, char tag[LANGUAGE_TAG_SIZE])
{
    if (!hge_language_tag(text, tag) || !hge_language_is_known(tag))
        return false;
    if (strlen(tag) == 3) // "ger" and "deu" are "de"
        snprintf(tag, LANGUAGE_TAG_SIZE, "%s", hge_locale_of(tag).language);
    return true;
}

// "German (de)", "German(de-DE)", "German [de]" or "de (German)".
static bool read_with_brackets(const char *text, Heading *heading)
{
    const size_t length = strlen(text);
    const char *opening = strrchr(text, text[length - 1] == ']' ? '[' : '(');
    if (!opening || !strchr(")]", text[length - 1]))
        return false;
    char before[LONGEST_HEADING], inside[LONGEST_HEADING], named[LANGUAGE_TAG_SIZE];
    int end = (int)(opening - text);
    while (end && text[end - 1] == ' ')
        end--;
    snprintf(before, sizeof before, "%.*s", end, text);
    snprintf(inside, sizeof inside, "%.*s", (int)(text + length - opening - 2), opening + 1);
    if (strcmp(before, ANY_LANGUAGE_HEADING) == 0)
        return hge_language_tag(inside, heading->language);
    const bool has_tag = read_known_tag(inside, heading->language);
    if (has_tag && hge_language_named(before, named) && hge_same_language(named, heading->language))
        return true;
    // In "English (UK)" and "Portuguese (BR)" the code is a country's.
    if (hge_language_named(text, heading->language))
        return true;
    heading->is_guess =
        has_tag && !is_one_of(before, strlen(before), "|text|translation|language|");
    return has_tag ||
           (hge_language_named(inside, named) && read_known_tag(before, heading->language) &&
            hge_same_language(named, heading->language));
}

static HeadingKind kind_of(const char *text, Heading *heading)
{
    const size_t length = strlen(text);
    if (!length)
        return HEADING_BLANK;
    if (length >= LONGEST_HEADING)
        return HEADING_UNKNOWN;
    if (strstr(text, STAMP_HEADING) || hge_equal_ignoring_case(text, STAMP_HEADING))
        return HEADING_STAMP;
    if (hge_equal_ignoring_case(text, OUTDATED_HEADING))
        return HEADING_OUTDATED;
    if (is_one_of(text, length, "|name|names|key|keys|"))
        return HEADING_NAMES;
    if (is_one_of(text, length, "|default|"))
        return HEADING_DEFAULT;
    if (is_one_of(text, length,
                  "|source|original|source text|source string|sourcestring|original text|text|"))
        return HEADING_ORIGINAL;
    if (is_one_of(text, length, "|translation|target|target text|"))
        return HEADING_TRANSLATION;
    if (heads_notes(text) && !(strchr(text, ' ') && hge_language_named(text, heading->language)) &&
        !hge_after_prefix(text, ANY_LANGUAGE_HEADING " ("))
        return HEADING_NOTES;
    if (read_known_tag(text, heading->language)) {
        heading->capitals = capitals_of(text);
        if (length > 3)
            return HEADING_LANGUAGE;
        return length == 3 || is_one_of(text, length, "|id|no|nr|") ? HEADING_WORD_OR_CODE
                                                                    : HEADING_CODE;
    }
    if (read_with_brackets(text, heading) || hge_language_named(text, heading->language))
        return HEADING_LANGUAGE;
    *heading->language = '\0';
    return has_word(text, "|id|key|name|term|identifier|token|") ? HEADING_MAYBE_NAMES
                                                                 : HEADING_UNKNOWN;
}

Heading hge_read_heading(const char *text)
{
    // East Asian keyboards give full-width brackets.
    char narrow[LONGEST_HEADING + 8] = "";
    size_t length = 0;
    while (*text && length <= LONGEST_HEADING) {
        const uint32_t character = hge_utf8_next(&text);
        const bool is_wide = character >= U'！' && character <= U'～';
        length += hge_utf8_encode(is_wide ? character - U'！' + '!' : character, narrow + length);
    }
    narrow[length] = '\0';
    Heading heading = {0};
    heading.kind = kind_of(narrow, &heading);
    return heading;
}
