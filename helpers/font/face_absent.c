// Stands in for the truetype folder in a build without its libraries. As no faces can be made, the
// calls that take some are never reached.
#include "helpers/font/face.h"

#include "hge/base/error.h"

bool hge_family_exists(const char *family)
{
    (void)family;
    return false;
}

Faces *hge_faces_create(const char *name, float height)
{
    (void)height;
    hge_error_in(name, "TrueType fonts need FreeType, HarfBuzz, FriBidi and fontconfig, "
                       "and this hge was built without them");
    return NULL;
}

bool hge_faces_add(Faces *faces, const char *name)
{
    (void)faces, (void)name;
    return false;
}

void hge_faces_destroy(Faces *faces)
{
    (void)faces;
}

unsigned hge_faces_revision(const Faces *faces)
{
    (void)faces;
    return 0;
}

bool hge_faces_have(const Faces *faces, uint32_t character)
{
    (void)faces, (void)character;
    return false;
}

bool hge_faces_shape(Faces *faces, const char *text, int start, int end, bool tracked,
                     PlacedGlyphs *glyphs)
{
    (void)faces, (void)text, (void)start, (void)end, (void)tracked, (void)glyphs;
    return false;
}

Placed hge_faces_hyphen(Faces *faces, Placed soft_hyphen)
{
    (void)faces;
    return soft_hyphen;
}

bool hge_faces_sprite(Faces *faces, const Placed *glyph, hgeSprite *sprite)
{
    (void)faces, (void)glyph, (void)sprite;
    return false;
}
