// The directions of a paragraph's characters, by the Unicode bidirectional algorithm.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Fills in each character's embedding level, which is odd where text runs from right to left.
// Returns whether the paragraph as a whole does.
bool hge_bidi_find_levels(const uint32_t *characters, int count, signed char *levels);

void hge_bidi_free(void);
