// A TrueType or OpenType font with its fallbacks: shaping, and glyphs at the screen's resolution.
#pragma once

#include "hge/base/memory.h"

#include <hge/sprite.h>

typedef struct Faces Faces;

// A glyph in a line. Lengths are in game units, before the font's style.
typedef struct Placed {
    uint32_t id; // in its face; for a bitmap font, the character
    int face;
    int start, end; // the bytes of its character
    int character;  // which of the text's characters that is
    int level;      // odd for right to left
    float advance, shift_x, shift_y;
    float x; // in its line
    bool may_break_after, is_space, is_soft_hyphen;
    bool is_joined; // of a script whose letters touch, which tracking would pull apart
} Placed;

typedef ARRAY(Placed) PlacedGlyphs;

static inline bool is_control_character(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character <= 0x9F);
}

// Whether there is such a family among the installed fonts. Reports nothing.
bool hge_family_exists(const char *family);

// `name` is a file, or else an installed family.
Faces *hge_faces_create(const char *name, float height);
bool hge_faces_add(Faces *faces, const char *name);
void hge_faces_destroy(Faces *faces);

// Goes up when a file is reloaded.
unsigned hge_faces_revision(const Faces *faces);

// Of the faces that the game has named; the system's do not count.
bool hge_faces_have(const Faces *faces, uint32_t character);

// Adds a paragraph's glyphs in reading order. Returns whether it runs from right to left.
// Text that will be `tracked` has no optional ligatures.
bool hge_faces_shape(Faces *faces, const char *text, int start, int end, bool tracked,
                     PlacedGlyphs *glyphs);

// What a soft hyphen becomes at the end of a line.
Placed hge_faces_hyphen(Faces *faces, Placed soft_hyphen);

// A white sprite whose hot spot is the pen's place at the top of the line. False for a blank.
bool hge_faces_sprite(Faces *faces, const Placed *glyph, hgeSprite *sprite);
