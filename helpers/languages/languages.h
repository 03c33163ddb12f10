// What the CLDR says of languages: their names, which can stand in for which, and their numbers.
// Tags are spelled as hge_language_tag() gives them.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/language_tag.h"

// Whether the tag starts with the code of a real language.
bool hge_language_is_known(const char *tag);

// Reads a name such as "German", "Deutsch" or "Portuguese (Brazil)", in any letter case.
bool hge_language_named(const char *name, char tag[LANGUAGE_TAG_SIZE]);

// Writes what a common language calls itself, such as "Deutsch", or else its tag.
void hge_language_own_name(const char *tag, char *name, size_t size);

bool hge_language_is_right_to_left(const char *tag);

// Whether the tags differ only in script or region, if at all.
bool hge_same_language(const char *a, const char *b);

enum {
    DISTANCE_OF_ANOTHER_LANGUAGE = 10, // from here on, a reader probably knows it only as a second
    DISTANCE_TOO_FAR = 50
};

// The CLDR's distance, from 0 to DISTANCE_TOO_FAR.
int hge_language_distance(const char *wanted, const char *offered);

// Orders tags at one distance; the least is the best. A parent comes first, then a language's main
// region.
int hge_language_rank(const char *wanted, const char *offered);

// Whether `parent` has what a regional form leaves out: es and es-419 for es-MX, but not zh for
// zh-TW, whose script is another.
bool hge_language_is_parent(const char *parent, const char *tag);

// Adds a decimal such as "-1234.5" with the language's separators. Other text is added as it is.
bool hge_add_localized_number(Buffer *out, const char *decimal, const char *language);
