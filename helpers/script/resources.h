// Making and freeing what a script declares.
#pragma once

#include "helpers/script/script.h"

typedef struct Resource {
    hgeResourceManager *manager;
    const Declaration *declaration;
    bool made;      // it has been tried, whether or not that worked
    bool outdated;  // its script has changed
    bool complete;  // it worked, and so did all that it needs
    bool file_lost; // it failed for want of its file, which may yet turn up in a pack
    bool awaited;   // its file has failed, and is watched for a better one
    uint32_t handle;
    void *object;
    size_t size;
    // These stay here even when purged, as particle systems and nodes point to them.
    union {
        hgeAnimation animation; // which starts with its sprite
        hgeMaterial material;
        hgeLight light;
        hgeSceneCamera camera;
    };
    void *wrapper;
} Resource;

// What a resource is made from, besides its settings.
typedef struct Ingredients {
    hgeTexture texture;
    const hgeSprite *sprite;
    bool raw_bytes;
    hgeTexture maps[MAP_COUNT];
} Ingredients;

static inline bool resource_exists(const Resource *resource)
{
    return resource->handle || resource->object;
}

// Sets the handle or the object, unless it fails.
void hge_resource_make(Resource *resource, const Ingredients *ingredients);

// Applies the settings that can change in place.
void hge_resource_restyle(Resource *resource, const Ingredients *ingredients);

void hge_resource_free(Resource *resource);
