#pragma once

#include <hge/api.h>

enum {
    LANGUAGE_TAG_SIZE = 24
};

// Spells a tag the usual way, so that pt_br becomes pt-BR. If the text is none, `tag` is left
// alone.
bool hge_language_tag(const char *text, char tag[LANGUAGE_TAG_SIZE]);

// The same, but it reports text that is no tag.
bool hge_check_language_tag(const char *text, char tag[LANGUAGE_TAG_SIZE]);

// Another tag that the same readers go by, such as zh-Hans for zh-CN; or NULL.
const char *hge_language_alias(const char *tag);
