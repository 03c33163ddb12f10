/* Resources by name, from a script that designers edit. The manager makes each when it is first
 * asked for, gives the same one every time, and owns it. */
#pragma once

#include <hge/animation.h>
#include <hge/distortion_mesh.h>
#include <hge/font.h>
#include <hge/particles.h>
#include <hge/scene.h>
#include <hge/sound.h>
#include <hge/string_table.h>

typedef struct hgeResourceManager hgeResourceManager;

/** Each type has its own names. */
typedef enum hgeResourceType {
    HGE_RESOURCE_DATA,
    HGE_RESOURCE_TEXTURE,
    HGE_RESOURCE_EFFECT,
    HGE_RESOURCE_MUSIC,
    HGE_RESOURCE_STREAM,
    HGE_RESOURCE_STRING_TABLE,
    HGE_RESOURCE_TARGET,
    HGE_RESOURCE_SPRITE,
    HGE_RESOURCE_ANIMATION,
    HGE_RESOURCE_FONT,
    HGE_RESOURCE_PARTICLES,
    HGE_RESOURCE_DISTORTION_MESH,
    HGE_RESOURCE_MATERIAL,
    HGE_RESOURCE_LIGHT,
    HGE_RESOURCE_CAMERA,
    HGE_RESOURCE_TYPE_COUNT
} hgeResourceType;

/** For bindings that wrap string tables, sprites, animations, fonts, particle systems and meshes in
 *  objects of their own. */
typedef struct hgeResourceWrapperMethods {
    /** `object` stays the manager's, and is NULL if its file failed. `sprite` is the wrapper of a
     *  particle system's sprite. An `old` wrapper is to be rewritten in place and given back. */
    void *(*wrap)(hgeResourceType type, void *object, void *sprite, void *old);
    void (*destroy)(hgeResourceType type, void *wrapper);
} hgeResourceWrapperMethods;

typedef struct hgeResourceManagerOptions {
    bool raw_bytes; /**< For its fonts and string tables; see their options. */
    const hgeResourceWrapperMethods *wrappers;
} hgeResourceManagerOptions;

/** Reads a script, which needs no Initiate; NULL starts with none. Each mistake in it is reported
 *  with its line, and the rest still counts. `options` may be NULL.
 *  @return a manager to free with hgeResourceManager_Destroy(), or NULL if the script cannot be
 *          read at all. Every call takes NULL as a manager with nothing in it. */
HGE_API hgeResourceManager *hgeResourceManager_Create(const char *script);
HGE_API hgeResourceManager *hgeResourceManager_CreateEx(const char *script,
                                                        const hgeResourceManagerOptions *options);
HGE_API void hgeResourceManager_Destroy(hgeResourceManager *manager);

/** Frees and forgets everything, then reads another script, if one is named. */
HGE_API bool hgeResourceManager_ChangeScript(hgeResourceManager *manager, const char *script);

/** Makes everything in a group now; group 0 is all. @return whether all of it could be made. */
HGE_API bool hgeResourceManager_Precache(hgeResourceManager *manager, int group);

/** Frees everything in a group; group 0 is all. Ask for a resource again to have it made afresh. */
HGE_API void hgeResourceManager_Purge(hgeResourceManager *manager, int group);

/** Whether the script declares the name. Reports nothing. */
HGE_API bool hgeResourceManager_Has(const hgeResourceManager *manager, hgeResourceType type,
                                    const char *name);

/** What the script declares, from 0 in its order; NULL past the last. `type` may be NULL. */
HGE_API const char *hgeResourceManager_GetName(const hgeResourceManager *manager, int index,
                                               hgeResourceType *type);

/** These take a name that the script does not declare as a file's, and put that in `group`.
 *  What cannot be made gives NULL or a zero handle, and is reported once. `size` may be NULL. */
HGE_API void *hgeResourceManager_GetResource(hgeResourceManager *manager, const char *name,
                                             int group, size_t *size);
HGE_API hgeTexture hgeResourceManager_GetTexture(hgeResourceManager *manager, const char *name,
                                                 int group);
HGE_API hgeEffect hgeResourceManager_GetEffect(hgeResourceManager *manager, const char *name,
                                               int group);
HGE_API hgeMusic hgeResourceManager_GetMusic(hgeResourceManager *manager, const char *name,
                                             int group);
HGE_API hgeStream hgeResourceManager_GetStream(hgeResourceManager *manager, const char *name,
                                               int group);
HGE_API hgeStringTable *hgeResourceManager_GetStringTable(hgeResourceManager *manager,
                                                          const char *name, int group);

/** These must be declared. A sprite, animation or mesh whose texture fails is made without one. */
HGE_API hgeTarget hgeResourceManager_GetTarget(hgeResourceManager *manager, const char *name);
HGE_API hgeSprite *hgeResourceManager_GetSprite(hgeResourceManager *manager, const char *name);
HGE_API hgeAnimation *hgeResourceManager_GetAnimation(hgeResourceManager *manager,
                                                      const char *name);
HGE_API hgeFont *hgeResourceManager_GetFont(hgeResourceManager *manager, const char *name);
HGE_API hgeParticleSystem *hgeResourceManager_GetParticleSystem(hgeResourceManager *manager,
                                                                const char *name);
HGE_API hgeDistortionMesh *hgeResourceManager_GetDistortionMesh(hgeResourceManager *manager,
                                                                const char *name);
HGE_API hgeMaterial *hgeResourceManager_GetMaterial(hgeResourceManager *manager, const char *name);
HGE_API hgeLight *hgeResourceManager_GetLight(hgeResourceManager *manager, const char *name);
HGE_API hgeSceneCamera *hgeResourceManager_GetCamera(hgeResourceManager *manager, const char *name);

/** What hgeResourceWrapperMethods.wrap made of a resource. */
HGE_API void *hgeResourceManager_GetWrapper(hgeResourceManager *manager, hgeResourceType type,
                                            const char *name, int group);
