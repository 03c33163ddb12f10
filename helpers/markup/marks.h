// Reading the marks in a string that is to be drawn.
#pragma once

#include "helpers/markup/tags.h"

// U+FFFC, which holds an icon's place among the characters.
#define ICON_TEXT "\xEF\xBF\xBC"

// A piece of text in one style, or one icon.
typedef struct StyledRun {
    const char *text; // not ended by a zero byte
    size_t length;
    bool bold, italic, has_color;
    uint32_t color;    // 0xRRGGBB
    const char *icon;  // its name, until the next run is read; NULL for text
    const char *start; // in the string: of the text, or of the icon's mark
} StyledRun;

// Start with the text, and all else zero.
typedef struct MarkReader {
    const char *at;
    int open[TAG_KINDS];
    uint32_t colors[MAX_TAG_DEPTH];
    Tag tag;
} MarkReader;

// False at the end. A mark that the end of the text cuts short is passed over.
bool hge_next_run(MarkReader *reader, StyledRun *run);

// Marks mean nothing until a table has opted in, so an old game keeps every byte for its fonts.
void hge_allow_marks(void);
bool hge_has_marks(const char *text);

// Adds the text without its marks, with `for_icon` in the place of each icon.
bool hge_add_unmarked(Buffer *out, const char *text, const char *for_icon);
