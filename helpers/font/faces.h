// A TrueType or OpenType font with its fallbacks, at no particular size. This is all that the rest
// of the font code sees of FreeType, HarfBuzz, FriBidi and the system's fonts.
#pragma once

#include "helpers/font/ink.h"
#include "helpers/font/paragraph.h"

typedef struct Faces Faces;

typedef struct FaceStyle {
    int weight; // from 1 to 1000; 0 is regular, or whatever a file that is not variable has
    bool italic;
} FaceStyle;

// In game units.
typedef struct FontSize {
    float height, em;
    float baseline; // below the top of the line
} FontSize;

typedef enum FaceOrigin {
    FACE_FROM_FILE,
    FACE_FROM_FAMILY,
    FACE_BORROWED // from the system, although the game did not name it
} FaceOrigin;

// One of the faces that a font draws with. Placed.face is an index of these.
typedef struct FaceUse {
    Face *face;
    uint32_t serial; // never the same for two faces
    bool has_layers; // its glyphs may be partly in the text's colour
    FaceOrigin origin;
    char *name; // of its file or family; "" if it is another face's bold or italic

    // For each emphasis, a face's index plus 1, once it is known: the family's best, and this
    // file's.
    int16_t variants[2][EMPHASIS_KINDS];
} FaceUse;

// Whether there is such a family among the installed fonts. Reports nothing.
bool hge_family_exists(const char *family);

// Takes the file's bytes. Without them, `name` is an installed family.
Faces *hge_faces_create(const char *name, void *bytes, size_t size, FaceStyle style);
Faces *hge_faces_share(Faces *faces);
void hge_faces_release(Faces *faces);

// `name` is a file, or else an installed family.
bool hge_faces_add(Faces *faces, const char *name);

// Changes whenever glyphs that were shaped before are no longer right.
uint32_t hge_faces_serial(const Faces *faces);

// Lasts until the next shaping.
const FaceUse *hge_faces_uses(const Faces *faces);

// The size for an em, or if that is 0 for a line's height.
FontSize hge_faces_size(const Faces *faces, float height, float em);

// Of the faces that the game has named; the system's do not count.
bool hge_faces_have(const Faces *faces, uint32_t character);

// Adds a paragraph's glyphs in reading order. Returns whether it runs from right to left.
// Text that will be `tracked` has no optional ligatures.
bool hge_faces_shape(Faces *faces, const Paragraph *paragraph, float em, bool tracked,
                     PlacedGlyphs *glyphs);
void hge_shaper_free(void);

// What a soft hyphen becomes at the end of a line.
Placed hge_faces_hyphen(Faces *faces, float em, Placed soft_hyphen);

InkShape hge_face_ink_shape(const Ink *ink);
void hge_face_ink_paint(const Ink *ink, const Canvas *canvas, uint32_t tint);
