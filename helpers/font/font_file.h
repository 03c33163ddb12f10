// The .fnt files of HGE and of AngelCode's BMFont, as plain data.
#pragma once

#include "hge/base/error.h"
#include "hge/base/memory.h"

enum {
    INVALID_CHARACTER = 0x110000, // stands for BMFont's glyph for all that it lacks
    MOST_FONT_PAGES = 256
};

// Which channel of its page a glyph is in, if a BMFont packs one glyph into each.
typedef enum FontChannel {
    CHANNEL_BLUE,
    CHANNEL_GREEN,
    CHANNEL_RED,
    CHANNEL_ALPHA,
    CHANNEL_ALL,
    CHANNEL_KINDS
} FontChannel;

typedef struct GlyphLine {
    uint32_t character;
    float x, y, width, height, pre, post;
    float top; // below the line's
    int page;
    FontChannel channel;
    int line; // 0 in a binary file
} GlyphLine;

typedef struct FontPage {
    char *image; // as the game would name it; NULL for a number that no page has
    int line;
} FontPage;

typedef struct Kerning {
    uint32_t first, second;
    float amount;
} Kerning;

typedef ARRAY(Kerning) Kernings;

typedef struct FontFile {
    ARRAY(FontPage) pages;
    ARRAY(GlyphLine) glyphs; // each character once, and each on a page that has an image

    bool is_bmfont; // only such a file has the rest
    float line_height, baseline;
    bool encodes_outline; // in one channel: its lower half is the outline, and its upper the glyph
    Kernings kernings;    // sorted
} FontFile;

// A bad line is reported and left out. False if this is no font, or it names no image.
bool hge_font_file_parse(FontFile *file, const char *name, const void *data, size_t size,
                         bool raw_bytes);
void hge_font_file_free(FontFile *file);

int hge_compare_kernings(const void *first, const void *second);

// For the parsers. The image is named relative to the font's own folder.
bool hge_font_file_set_page(FontFile *file, int page, Place place, const char *image,
                            size_t length);

// Whether the bytes are one of BMFont's forms, and the parser for those.
bool hge_is_bmfont(const char *name, const void *data, size_t size);
bool hge_bmfont_parse(FontFile *file, const char *name, const void *data, size_t size);
