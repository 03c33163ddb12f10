/* For the C++ facade, and for bindings to other languages, which wrap hge's objects in objects of
 * their own. A game needs nothing here, so <hge/helpers.h> does not include it. */
#pragma once

#include <hge/gui.h>
#include <hge/particles.h>
#include <hge/resource_manager.h>

/** How a resource manager wraps its string tables, sprites, animations, fonts, particle systems and
 *  distortion meshes. */
typedef struct hgeResourceWrapperMethods {
    /** Returns a wrapper for `object`, which the manager still owns and which is NULL if its file
     *  failed to load. For a particle system, `sprite` is the wrapper of its sprite. If `old` is
     *  not NULL, update that wrapper in place and return it. */
    void *(*wrap)(hgeResourceType type, void *object, void *sprite, void *old);
    void (*destroy)(hgeResourceType type, void *wrapper);
} hgeResourceWrapperMethods;

/** Creates a manager that wraps its resources. It has no script until
 *  hgeResourceManager_ChangeScript(). `options` may be NULL; `methods` must outlive the manager.
 *  @return a manager to free with hgeResourceManager_Destroy(), or NULL. */
HGE_API hgeResourceManager *
hgeResourceManager_CreateWrapping(const hgeResourceManagerOptions *options,
                                  const hgeResourceWrapperMethods *methods);

/** Finds or loads a resource as the other getters do, and returns the wrapper that `wrap` made for
 *  it. Returns NULL for an unknown name, or for a type that is not wrapped. */
HGE_API void *hgeResourceManager_GetWrapper(hgeResourceManager *manager, hgeResourceType type,
                                            const char *name, int group);

/** How a particle manager reaches a system that is wrapped in another object. */
typedef struct hgeParticleOwnerMethods {
    /** Copies any changes from the object into its system, and returns the system. The system's
     *  sprite needs updating only when `for_drawing` is true. */
    hgeParticleSystem *(*get_system)(void *object, bool for_drawing);
    void (*destroy)(void *object);
} hgeParticleOwnerMethods;

/** Like hgeParticleManager_Spawn(), for a wrapped system: the manager fires it at (x, y) and owns
 *  `object` from then on. Pass `object` to hgeParticleManager_IsAlive() and
 *  hgeParticleManager_Kill().
 *  @return false on failure, in which case the object has been destroyed. */
HGE_API bool hgeParticleManager_Adopt(hgeParticleManager *manager, void *object,
                                      const hgeParticleOwnerMethods *methods, float x, float y);

/** For a kind of control whose fields are kept in a wrapping object. Point its hgeGUIMethods'
 *  `wrapper` here. The GUI calls `pull` before it reads the fields, and `push` after it
 *  writes them. */
typedef struct hgeGUIWrapperMethods {
    void (*pull)(hgeGUIObject *control);
    void (*push)(hgeGUIObject *control);
} hgeGUIWrapperMethods;
