// Which strings a drawn text is made of. The game may have formatted them, joined them to other
// words, put them in capitals, broken them into lines, or drawn only their start.
#pragma once

#include "helpers/review/sources.h"

typedef struct Part {
    const Source *source; // NULL for words that come from no table
    int start, end;       // bytes of the drawn text
    bool is_whole;        // rather than a part of the string
} Part;

// The longest string is first, and words from no table are last.
typedef ARRAY(Part) Parts;

typedef struct Clues {
    const Source *certain; // the game drew the table's own bytes
    const Source *latest;  // it asked for this one just before it drew
    bool has_grown;        // the text is appearing letter by letter
} Clues;

void hge_find_parts(const char *text, Clues clues, Parts *parts);

typedef enum Likeness {
    LIKE_NO_STRING,
    STARTS_A_STRING,
    IS_A_STRING
} Likeness;

// Hold the sources' lock.
Likeness hge_likeness_of(const char *text);
