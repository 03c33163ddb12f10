// Stands in for the truetype folder in a build without its libraries. As no faces can be made, the
// calls that take some are never reached.
#include "helpers/font/faces.h"

#include "hge/base/error.h"

bool hge_family_exists(const char *family)
{
    (void)family;
    return false;
}

Faces *hge_faces_create(const char *name, void *bytes, size_t size, FaceStyle style)
{
    (void)size, (void)style;
    hge_free(bytes);
    hge_error_in(name, "TrueType fonts need FreeType, HarfBuzz, FriBidi and fontconfig, "
                       "and this hge was built without them");
    return NULL;
}

Faces *hge_faces_share(Faces *faces)
{
    return faces;
}

void hge_faces_release(Faces *faces)
{
    (void)faces;
}

bool hge_faces_add(Faces *faces, const char *name)
{
    (void)faces, (void)name;
    return false;
}

uint32_t hge_faces_serial(const Faces *faces)
{
    (void)faces;
    return 0;
}

const FaceUse *hge_faces_uses(const Faces *faces)
{
    (void)faces;
    return NULL;
}

FontSize hge_faces_size(const Faces *faces, float height, float em)
{
    (void)faces;
    return (FontSize){height, em, 0};
}

bool hge_faces_have(const Faces *faces, uint32_t character)
{
    (void)faces, (void)character;
    return false;
}

bool hge_faces_shape(Faces *faces, const Paragraph *paragraph, float em, bool tracked,
                     PlacedGlyphs *glyphs)
{
    (void)faces, (void)paragraph, (void)em, (void)tracked, (void)glyphs;
    return false;
}

void hge_shaper_free(void) {}

Placed hge_faces_hyphen(Faces *faces, float em, Placed soft_hyphen)
{
    (void)faces, (void)em;
    return soft_hyphen;
}

InkShape hge_face_ink_shape(const Ink *ink)
{
    (void)ink;
    return (InkShape){0};
}

void hge_face_ink_paint(const Ink *ink, const Canvas *canvas, uint32_t tint)
{
    (void)ink, (void)canvas, (void)tint;
}
