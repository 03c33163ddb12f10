// Reading Aseprite's JSON into frames that are whole again.
#pragma once

#include <hge/aseprite.h>

#include "helpers/maps/pictures.h"

typedef struct Tag {
    const char *name; // NULL for the whole sheet
    hgeAnimationClip clip;
} Tag;

typedef struct SliceKey {
    const char *name;
    int frame;
    hgeAsepriteSlice slice;
} SliceKey;

// All that one loading makes. The first tag is the whole sheet.
typedef struct Sheet {
    Picture colours, normals;
    Tag *tags;
    int tag_count;
    SliceKey *keys;
    int key_count;
} Sheet;

// `normal_map` may be NULL.
void hge_read_sheet(Reading *reading, const Node *root, const char *normal_map, Sheet *sheet);
