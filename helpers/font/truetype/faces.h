// What the parts of the TrueType font share.
#pragma once

#include "helpers/font/face.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

// Where a glyph is in the atlas, in pixels.
typedef struct Cell {
    bool drawn;
    hgeTexture page; // none for a blank
    int16_t x, y, width, height, left, top;
} Cell;

typedef struct Face {
    char *name;
    bool from_system; // as a last resort, rather than by the game's choice
    void *bytes;
    FT_Face outlines;
    hb_font_t *shaper;
    Cell *cells; // by glyph
} Face;

typedef struct Atlas {
    float scale;
    ARRAY(hgeTexture) pages;
    int side, x, y, row_height;
} Atlas;

// One character of the paragraph being shaped.
typedef struct Letter {
    int offset, face;
    hb_script_t script;
} Letter;

struct Faces {
    FT_Library library;
    ARRAY(Face) faces;
    float height, em, ascent;
    unsigned revision;
    ARRAY(uint32_t) nowhere; // characters that no installed font has
    Atlas atlas;

    hb_buffer_t *buffer;
    ARRAY(uint32_t) characters;
    ARRAY(Letter) letters;
    ARRAY(uint32_t) bidi_types;
    ARRAY(uint32_t) brackets;
    ARRAY(signed char) levels;
    ARRAY(char) breaks;
};

// The first face that has the character, after looking through the installed fonts if need be.
int hge_face_for(Faces *faces, uint32_t character);

// Forgets every drawn glyph.
void hge_atlas_clear(Faces *faces);
