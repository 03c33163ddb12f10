// The syntax of HGE's .fnt files, as plain data.
#pragma once

#include "hge/base/error.h"
#include "hge/base/memory.h"

typedef struct GlyphLine {
    uint32_t character;
    float x, y, width, height, pre, post;
    int line;
} GlyphLine;

typedef struct FontFile {
    char *bitmap; // as the game would name it
    int bitmap_line;
    ARRAY(GlyphLine) glyphs; // each character once
} FontFile;

// A bad line is reported and left out. False if this is no font, or it names no image.
bool hge_font_file_parse(FontFile *file, const char *name, const void *data, size_t size,
                         bool raw_bytes);
void hge_font_file_free(FontFile *file);
