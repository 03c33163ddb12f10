// Where a line may end.
#pragma once

#include "helpers/font/paragraph.h"

// Fills in the paragraph's breaks. False if memory runs out.
bool hge_find_line_breaks(Paragraph *paragraph);
void hge_line_breaks_free(void);

// Sets `allowed[i]` to whether Unicode's rules let a line end after `characters[i]`. There are no
// emoji among them. It is in line_breaks_unibreak.c or, without that library, line_breaks_plain.c.
void hge_find_unicode_breaks(const uint32_t *characters, int count, char *allowed);

// Allows a break after each word but the last in a run of Thai letters.
// It is in thai_words.c or, without libthai, thai_words_absent.c.
void hge_find_thai_words(const uint32_t *characters, int count, char *breaks);
