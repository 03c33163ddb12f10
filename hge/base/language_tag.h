// The spelling of language tags, such as pt-BR, and of lists of them.
#pragma once

#include <hge/api.h>

enum {
    LANGUAGE_TAG_SIZE = 24,
    LANGUAGE_LIST_SIZE = 128
};

// Spells a tag the usual way, so that pt_br becomes pt-BR. If the text is none, `tag` is left
// alone.
bool hge_language_tag(const char *text, char tag[LANGUAGE_TAG_SIZE]);

// The same, but it reports text that is no tag.
bool hge_check_language_tag(const char *text, char tag[LANGUAGE_TAG_SIZE]);

// Also takes the name of a POSIX locale: sr_RS.UTF-8@latin is sr-Latn-RS.
bool hge_language_of_locale(const char *text, size_t length, char tag[LANGUAGE_TAG_SIZE]);

// Takes the next tag or locale from between commas or colons, and passes over what is neither.
bool hge_next_language(const char **list, char tag[LANGUAGE_TAG_SIZE]);

// Adds those of `text` to a list such as "ca,es-ES", as far as they fit.
void hge_add_languages(char list[LANGUAGE_LIST_SIZE], const char *text);

// Replaces the list, or reports that a part of `text` is no tag.
bool hge_check_language_list(const char *text, char list[LANGUAGE_LIST_SIZE]);
