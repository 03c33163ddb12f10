// Text in the form in which a string is recognised when it is drawn: without marks, and without
// white space, which a game changes when it breaks lines itself.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/memory.h"

// What a placeholder or a printf conversion becomes.
enum {
    ANY_TEXT = '\x01',
    ANY_NUMBER = '\x04'
};

// All zero is empty.
typedef struct Wording {
    Buffer exact;
    Buffer folded; // in small letters, byte for byte
    int literal;   // how many of the bytes are no wildcard
    bool has_letter;
} Wording;

// For each byte of a wording, where it is in the text that it was made from.
typedef ARRAY(int) Offsets;

// With `is_pattern`, {name} and %d become wildcards.
bool hge_wording_set(Wording *wording, const char *text, bool is_pattern);

// For drawn text, which has no marks.
bool hge_wording_set_traced(Wording *wording, const char *text, Offsets *offsets);

void hge_wording_free(Wording *wording);

// Roughly: what is no digit, punctuation, symbol or emoji.
bool hge_is_letter(uint32_t character);

// Whether the character is of a script that puts spaces between its words.
bool hge_is_spaced_letter(uint32_t character);
