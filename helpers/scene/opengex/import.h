// One OpenGEX file on its way into a scene.
#pragma once

#include "helpers/scene/opengex/ddl.h"
#include "helpers/scene/scene.h"

typedef struct Import {
    DdlFile file;
    hgeScene *scene;
    const char *filename;
    float metres, radians; // in the file's units
    Map textures;          // by their paths, to those among the scene's objects
    Buffer skipped;        // the kinds of thing that are left out
    Place first_skipped;
} Import;

void hge_gex_skip(Import *import, const Ddl *structure, const char *what);

// The child of this type with this "attrib", or NULL.
const Ddl *hge_gex_attribute(const Ddl *structure, const char *type, const char *attrib);

// These leave the value as it is if the structure does not give it. False if it is malformed.
bool hge_gex_param(const Ddl *structure, const char *attrib, float unit, float *value);
bool hge_gex_color(const Ddl *structure, const char *attrib, hgeVector3 *color);

// Packs a linear colour, and multiplies `strength` by what is too bright for that.
uint32_t hge_gex_pack(hgeVector3 color, float *strength);

// The product of a structure's transforms: of those for its object alone, or of the others.
bool hge_gex_transform(const Import *import, const Ddl *structure, bool for_object,
                       hgeMatrix *product);

// Each sets the structure's `made`. A geometry with no triangles makes nothing.
bool hge_gex_make_geometry(Import *import, Ddl *object);
bool hge_gex_make_material(Import *import, Ddl *object);
bool hge_gex_make_light(Import *import, Ddl *object);
bool hge_gex_make_camera(Import *import, Ddl *object);
