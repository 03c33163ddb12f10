/* Resources by name, from a resource script that designers edit. The manager loads each resource
 * when it is first asked for, returns the same one every time, and owns it.
 *
 * A getter returns NULL or a zero handle for a resource that cannot be made, and reports the cause
 * once. A getter that has a `group` also takes a name that the script does not declare, and loads
 * the file of that name. The resource then stays until `group` is purged; pass 0 if you do not use
 * groups. Every function takes a NULL manager as one with nothing in it. */
#pragma once

#include <hge/animation.h>
#include <hge/distortion_mesh.h>
#include <hge/font.h>
#include <hge/menu_style.h>
#include <hge/mix.h>
#include <hge/particles.h>
#include <hge/scene.h>
#include <hge/shader.h>
#include <hge/string_table.h>

typedef struct hgeResourceManager hgeResourceManager;

/** Each type has its own set of names, so a sprite and a texture may both be called "hero". */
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
    HGE_RESOURCE_MENU_STYLE,
    HGE_RESOURCE_BUS, /**< Set up as soon as the script is read. hgeBus_Get() returns it. */
    HGE_RESOURCE_SHADER,
    HGE_RESOURCE_TYPE_COUNT
} hgeResourceType;

typedef struct hgeResourceManagerOptions {
    bool raw_bytes; /**< Passed on to its fonts and string tables; see hgeFontOptions. */
} hgeResourceManagerOptions;

/** Reads a resource script, without loading anything that it names, so it may be called before
 *  hgeSystem_Initiate(). A NULL script gives an empty manager. Each mistake in the script is
 *  reported with its line, and the rest of the script is still used.
 *  @return a manager to free with hgeResourceManager_Destroy(), or NULL if the script cannot be
 *          read at all. */
HGE_API hgeResourceManager *hgeResourceManager_Create(const char *script);

/** Like hgeResourceManager_Create(), with options, which may be NULL. */
HGE_API hgeResourceManager *hgeResourceManager_CreateEx(const char *script,
                                                        const hgeResourceManagerOptions *options);

/** Frees the manager and every resource that it has loaded. */
HGE_API void hgeResourceManager_Destroy(hgeResourceManager *manager);

/** Frees every resource and forgets the script, then reads `script` unless that is NULL.
 *  @return false if the new script cannot be read. */
HGE_API bool hgeResourceManager_ChangeScript(hgeResourceManager *manager, const char *script);

/** Loads everything in a group now, instead of on first use. Group 0 means every resource.
 *  @return whether all of it could be loaded. */
HGE_API bool hgeResourceManager_Precache(hgeResourceManager *manager, int group);

/** Like hgeResourceManager_Precache(), in the background: each resource becomes one of the loader's
 *  loads. Asking for one before its turn loads it at once. Purging the group, or changing or
 *  destroying the manager, drops the rest. @return whether it was all queued. */
HGE_API bool hgeResourceManager_PrecacheLater(hgeResourceManager *manager, hgeLoader *loader,
                                              int group);

/** Frees everything in a group; group 0 means every resource. A resource that another group still
 *  uses, such as a texture that two levels share, stays until that group is purged too. Asking for
 *  a purged resource loads it again. */
HGE_API void hgeResourceManager_Purge(hgeResourceManager *manager, int group);

/** Returns whether the script declares this name. Loads nothing and reports nothing. */
HGE_API bool hgeResourceManager_Has(const hgeResourceManager *manager, hgeResourceType type,
                                    const char *name);

/** Lists the script's declarations in order. Returns the name of the one at `index`, counted from
 *  0, and stores its type in `type` unless that is NULL. Returns NULL past the last one. */
HGE_API const char *hgeResourceManager_GetName(const hgeResourceManager *manager, int index,
                                               hgeResourceType *type);

/** Returns the bytes of a `Resource` or of a file, and stores their number in `size` unless that is
 *  NULL. */
HGE_API void *hgeResourceManager_GetResource(hgeResourceManager *manager, const char *name,
                                             int group, size_t *size);

/** Returns a `Texture` of the script, or the texture of an image file. */
HGE_API hgeTexture hgeResourceManager_GetTexture(hgeResourceManager *manager, const char *name,
                                                 int group);

/** Returns a `Sound` of the script, or the effect of a sound file. */
HGE_API hgeEffect hgeResourceManager_GetEffect(hgeResourceManager *manager, const char *name,
                                               int group);

/** Returns a `Music` of the script, or the music of a tracker module file. */
HGE_API hgeMusic hgeResourceManager_GetMusic(hgeResourceManager *manager, const char *name,
                                             int group);

/** Returns a `Stream` of the script, or the stream of a sound file. */
HGE_API hgeStream hgeResourceManager_GetStream(hgeResourceManager *manager, const char *name,
                                               int group);

/** Returns a `StringTable` of the script, or the table in a file. */
HGE_API hgeStringTable *hgeResourceManager_GetStringTable(hgeResourceManager *manager,
                                                          const char *name, int group);

/** Returns a `Target` of the script. */
HGE_API hgeTarget hgeResourceManager_GetTarget(hgeResourceManager *manager, const char *name);

/** Returns a `Sprite` of the script. If its texture fails to load, it is made without one. */
HGE_API hgeSprite *hgeResourceManager_GetSprite(hgeResourceManager *manager, const char *name);

/** Returns an `Animation` of the script. If its texture fails to load, it is made without one. */
HGE_API hgeAnimation *hgeResourceManager_GetAnimation(hgeResourceManager *manager,
                                                      const char *name);

/** Returns a `Font` of the script. */
HGE_API hgeFont *hgeResourceManager_GetFont(hgeResourceManager *manager, const char *name);

/** Returns a `Particle` system of the script. It is stopped until you fire it. */
HGE_API hgeParticleSystem *hgeResourceManager_GetParticleSystem(hgeResourceManager *manager,
                                                                const char *name);

/** Returns a `Distortion` mesh of the script. If its texture fails to load, it is made without one.
 */
HGE_API hgeDistortionMesh *hgeResourceManager_GetDistortionMesh(hgeResourceManager *manager,
                                                                const char *name);

/** Returns a `MenuStyle` of the script. Live reload changes it in place, so menus follow. */
HGE_API hgeMenuStyle *hgeResourceManager_GetMenuStyle(hgeResourceManager *manager,
                                                      const char *name);

/** Returns a `Material` of the script. */
HGE_API hgeMaterial *hgeResourceManager_GetMaterial(hgeResourceManager *manager, const char *name);

/** Returns a `Light` of the script. */
HGE_API hgeLight *hgeResourceManager_GetLight(hgeResourceManager *manager, const char *name);

/** Returns a `Camera` of the script. */
HGE_API hgeSceneCamera *hgeResourceManager_GetCamera(hgeResourceManager *manager, const char *name);

/** Returns a `Shader` of the script, with its uniforms set, or loads a shader's file. */
HGE_API hgeShader hgeResourceManager_GetShader(hgeResourceManager *manager, const char *name,
                                               int group);
