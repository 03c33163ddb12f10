// A resource script as plain data. Reading one needs no window and loads nothing that it names.
#pragma once

#include "hge/base/error.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"

#include <hge/resource_manager.h>

// The name of a file or of another resource, and where the script gives it.
typedef struct Reference {
    const char *name; // NULL if none is given
    Place place;
} Reference;

enum {
    MAP_BASE_COLOR,
    MAP_METALLIC,
    MAP_ROUGHNESS,
    MAP_NORMAL,
    MAP_SPECULAR,
    MAP_OCCLUSION,
    MAP_EMISSION,
    MAP_OPACITY,
    MAP_COUNT
};

// The keys of all types together. Each type uses some.
typedef struct Settings {
    int group;
    Reference file, texture, sprite;
    bool mipmap, zbuffer, alpha, repeat;
    int amplify;
    int size[2], mesh[2];
    float rect[4], hotspot[2];
    bool flip[2];
    int blend;
    uint32_t color;
    float z;
    int frames;
    float fps;
    int mode;
    float height, scale, proportion, tracking, spacing, rotation;
    Reference maps[MAP_COUNT];
    union {
        hgeMaterial material;
        hgeLight light;
        hgeSceneCamera camera;
    };
} Settings;

typedef struct Declaration {
    hgeResourceType type;
    const char *name;
    Place place;
    Settings settings;
    int index; // in the script's order
} Declaration;

// All zero is empty.
typedef struct Script {
    ARRAY(Declaration *) declarations;
    Map names[HGE_RESOURCE_TYPE_COUNT];
    ARRAY(const char *) files; // that have been read
    ARRAY(const char *) missing_includes;
    bool raw_bytes;
    Arena memory;
} Script;

Settings hge_default_settings(hgeResourceType type);

// As a script spells it.
const char *hge_resource_type_name(hgeResourceType type);

// Adds a file's declarations, and those of what it includes. Reports each mistake and goes on.
// False only if the file itself cannot be read.
bool hge_resource_script_read(Script *script, const char *filename);

// Adds a declaration with the default settings. Its name, which is copied, must be a new one.
Declaration *hge_resource_script_declare(Script *script, hgeResourceType type, const char *name);

void hge_resource_script_free(Script *script);
