// A laid-out text's insides.
#pragma once

#include "helpers/font/face.h"
#include "hge/base/buffer.h"

#include <hge/text.h>

typedef struct TextLine {
    int first, count; // its glyphs, from left to right
    float width;
    bool right_to_left;
} TextLine;

typedef struct TextSpan {
    int start, end;
    uint32_t color;
} TextSpan;

struct hgeText {
    hgeFont *font;
    Buffer string;
    float box_width;
    int align, revealed;
    ARRAY(TextSpan) spans;

    // The layout, and what it was made for.
    bool is_laid_out;
    unsigned font_revision;
    float tracking, stretch;
    PlacedGlyphs glyphs;
    ARRAY(TextLine) lines;
    int characters;
};

// Brings the layout up to date. False for NULL or for a text with no font.
bool hge_text_lay_out(hgeText *text);
