// One face of a font file, in one weight and slant and at no particular size. Fonts share faces,
// and faces share their file's bytes.
#pragma once

#include "helpers/font/faces.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

enum {
    REGULAR_WEIGHT = 400,
    LIGHTEST_BOLD = 600,
    BOLD_WEIGHT = 700
};

// A font file in memory, unpacked if it was a WOFF.
typedef struct FontData {
    uint8_t *bytes;
    size_t size;
    uint64_t hash; // of the file as it was
    int users;
    struct FontData *next;
} FontData;

// Takes the bytes, and frees them if the same ones are in memory already. NULL on failure.
FontData *hge_font_data_create(const char *name, void *bytes, size_t size);
void hge_font_data_release(FontData *data);

// Lasts while there is any FontData.
FT_Library hge_freetype(void);

struct Face {
    FontData *data;
    int index; // in its file
    FaceStyle style;
    uint32_t serial;
    int users;
    Face *next;

    FT_Face glyphs;
    hb_font_t *shaper;
    hb_blob_t *colr; // the table; empty if there is none
    float units_per_em;
    float ascent, descent; // in ems, both positive
    float pixels_per_em;   // of a pixel font; otherwise 0
    bool has_colors;
    bool is_bold, is_italic; // by design, before what follows
    float thickening;        // in ems, for a bold that is made up
    bool is_slanted;         // for an italic that is made up
    long loaded_size;        // that FreeType is set to, in 64ths of a pixel; 0 if unknown
};

// NULL on failure, which is reported for `name`.
Face *hge_face_open(const char *name, FontData *data, int index, FaceStyle style);
void hge_face_release(Face *face);

static inline bool face_has(const Face *face, uint32_t character)
{
    return FT_Get_Char_Index(face->glyphs, character) != 0;
}

// How many of a pixel font's squares make an em. 0 for any other font.
float hge_find_pixel_grid(FT_Face glyphs);

// Moves the corners of an unscaled glyph onto squares of this side, unless it has curves.
void hge_snap_to_pixel_grid(FT_Outline *outline, float side);

// The rest gives indexes of hge_faces_uses().

// The face to draw a character with: one that the game named, an installed one, or else the first.
int hge_face_for(Faces *faces, uint32_t character, bool as_emoji);

// The bold or italic face that goes with another, and has the character if that does.
int hge_face_with_emphasis(Faces *faces, int plain, unsigned emphasis, uint32_t character);
