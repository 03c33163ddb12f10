// What the readers of BMFont's forms share. Each form is a list of the same few records.
#pragma once

#include "helpers/font/font_file.h"

// A record's numbers, in the order of the binary form.
enum {
    CHAR_ID,
    CHAR_X,
    CHAR_Y,
    CHAR_WIDTH,
    CHAR_HEIGHT,
    CHAR_X_OFFSET,
    CHAR_Y_OFFSET,
    CHAR_ADVANCE,
    CHAR_PAGE,
    CHAR_CHANNELS,
    CHAR_FIELDS
};

enum {
    COMMON_LINE_HEIGHT,
    COMMON_BASE,
    COMMON_PACKED,
    COMMON_ALPHA_CONTENT,
    COMMON_FIELDS
};

enum {
    KERNING_FIRST,
    KERNING_SECOND,
    KERNING_AMOUNT,
    KERNING_FIELDS
};

typedef struct BmReader {
    FontFile *file;
    Place place; // of the record
    bool is_packed;
} BmReader;

// A record with a bad value is reported and left out. These are false only if memory runs out.
bool hge_bmfont_add_common(BmReader *reader, const double values[COMMON_FIELDS]);
bool hge_bmfont_add_char(BmReader *reader, const double values[CHAR_FIELDS]);
bool hge_bmfont_add_kerning(BmReader *reader, const double values[KERNING_FIELDS]);
bool hge_bmfont_add_page(BmReader *reader, double id, const char *image, size_t length);

// The text form and the XML form.
bool hge_bmfont_starts_text(const char *text);
bool hge_bmfont_read_text(BmReader *reader, const char *text);
