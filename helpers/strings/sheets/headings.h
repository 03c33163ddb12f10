// What a heading says of its column, before a look at the cells below.
#pragma once

#include "hge/base/language_tag.h"

#define STAMP_HEADING "hge (do not edit)"
#define NOTES_HEADING "notes"
#define OUTDATED_HEADING "outdated"
#define ANY_LANGUAGE_HEADING "language" // as in "language (qaa)", which takes any tag

typedef enum HeadingKind {
    HEADING_BLANK,
    HEADING_UNKNOWN,
    HEADING_NOTES,
    HEADING_NAMES,        // name, key
    HEADING_MAYBE_NAMES,  // String ID, Term
    HEADING_LANGUAGE,     // German, pt-BR, German (de)
    HEADING_CODE,         // de
    HEADING_WORD_OR_CODE, // No, Id, Cat
    HEADING_DEFAULT,      // the table's own language, whichever that is
    HEADING_ORIGINAL,     // the same, unless another column is
    HEADING_TRANSLATION,  // into a language that it does not say
    HEADING_STAMP,
    HEADING_OUTDATED
} HeadingKind;

typedef enum Capitals {
    NO_CAPITALS,
    FIRST_CAPITAL,
    ALL_CAPITALS
} Capitals;

typedef struct Heading {
    HeadingKind kind;
    char language[LANGUAGE_TAG_SIZE];
    Capitals capitals;
    bool is_guess; // the language is from a tag beside words that are not its name
} Heading;

Heading hge_read_heading(const char *text);
