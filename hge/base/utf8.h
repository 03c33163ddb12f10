// Unicode characters in UTF-8, whatever the locale.
#pragma once

#include <hge/api.h>

// The length of the valid sequence that starts a zero-terminated text, or 0 if there is none.
size_t hge_utf8_decode(const char *text, uint32_t *character);

// Takes one character. A byte that is not UTF-8 stands for itself, as in Latin-1.
uint32_t hge_utf8_next(const char **text);

// What is no Unicode character becomes U+FFFD. Returns the length.
size_t hge_utf8_encode(uint32_t character, char bytes[4]);

// Lower case, in every alphabet that has one.
uint32_t hge_fold_case(uint32_t character);
bool hge_equal_ignoring_case(const char *a, const char *b);

// The rest of `text` if it starts with `prefix` in any letter case, or NULL.
const char *hge_after_prefix(const char *text, const char *prefix);
