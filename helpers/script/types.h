// The types of resource. Everything particular to one is in its row of hge_resource_types.
#pragma once

#include "helpers/script/settings.h"

// What a type's functions make. Either `handle` or `object` is set while it exists.
typedef struct Product {
    union {
        uint32_t handle;
        hgeTexture texture;
        hgeEffect effect;
        hgeStream stream;
        hgeMusic music;
    };
    union {
        void *object;
        hgeFont *font;
    };
    size_t size;
    // Plain values stay here even when purged, as particle systems and nodes point to them.
    union {
        hgeAnimation animation; // which starts with its sprite
        hgeMaterial material;
        hgeLight light;
        hgeSceneCamera camera;
        hgeMenuStyle menu_style;
    };
} Product;

typedef struct Recipe {
    const char *name;
    const Settings *settings;
    bool raw_bytes;
    // What `settings->needs` names. Zero for a resource that is not named or has failed.
    uint32_t handles[MOST_NEEDS];
    void *objects[MOST_NEEDS];
} Recipe;

typedef enum FileUse {
    USES_NO_FILE,
    USES_DECLARED_FILE,
    USES_ANY_FILE // a name that the script does not declare is taken as a file's
} FileUse;

typedef enum Wrapping {
    NOT_WRAPPED,
    WRAPPED,
    WRAPPED_FOR_GOOD // the wrapper outlasts a purge, as others point to it
} Wrapping;

// For a type's list of keys.
#define FIELD(field) offsetof(Settings, field), sizeof(((Settings *)NULL)->field)
// clang-format off
#define KEY(name, kind, field, count) {name, VALUE_##kind, FIELD(field), count, false}
#define REMAKING_KEY(name, kind, field, count) {name, VALUE_##kind, FIELD(field), count, true}
// clang-format on

// Only `name` and `make` are required.
typedef struct ResourceType {
    const char *name; // as a script spells it
    FileUse file;
    bool is_setting;   // it is made as soon as the script is read, and is never purged
    Wrapping wrapping; // by the facade
    const Key *keys;   // besides resgroup, and filename if it uses a file
    void (*set_defaults)(Settings *settings);
    const char *(*find_fault)(const Settings *settings); // if any, `set_defaults` is called again
    bool (*file_exists)(const char *filename);           // instead of hgeResource_Exists()
    void (*make)(Product *product, const Recipe *recipe);
    // The same in the background, if that is worth it. Returns whether it was queued.
    bool (*make_later)(hgeLoader *loader, Product *product, const Recipe *recipe);
    // Applies the keys that can change in place. Also runs after `make` has worked.
    void (*style)(Product *product, const Recipe *recipe);
    void (*free)(Product *product);
} ResourceType;

extern const ResourceType hge_resource_types[HGE_RESOURCE_TYPE_COUNT];

static inline bool product_exists(const Product *product)
{
    return product->handle || product->object;
}
