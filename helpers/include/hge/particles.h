/* Particle systems, the presets that describe them, and a manager for short-lived effects. Only
 * drawing them needs hgeSystem_Initiate(). */
#pragma once

#include <hge/color.h>
#include <hge/random.h>
#include <hge/sprite.h>
#include <hge/vector.h>

enum {
    HGE_MAX_PARTICLES = 4000000 /**< A system emits nothing while this many are alive. */
};

/** Each particle gets a random value between these two, which may be in either order. */
typedef struct hgeRange {
    float min, max;
} hgeRange;

/** A value that changes steadily from `start` to `end` over a particle's life. With a `variation`
 *  above 0, each particle starts at a random point up to that fraction of the way to `end`. */
typedef struct hgeRamp {
    float start, end, variation;
} hgeRamp;

/** The settings of a particle system, as a .psi preset file holds them. Times are in seconds and
 *  angles in radians. */
typedef struct hgeParticleSystemInfo {
    const hgeSprite *sprite; /**< Not copied: it must outlive the system. NULL draws nothing. */
    int emission;            /**< Particles emitted per second. */
    float lifetime;          /**< How long it emits after being fired; -1 is for ever. */
    hgeRange particle_life;
    /** A direction of 0 is up; `spread` is the whole width of the fan. */
    float direction, spread;
    bool relative; /**< Turn `direction` with the emitter's movement. */
    hgeRange speed, gravity;
    hgeRange radial, tangential; /**< Accelerations away from the emitter, and around it. */
    hgeRamp size, spin;
    /** If the start's red is negative, particles keep the sprite's own colour and only alpha
     *  changes. */
    hgeColor color_start, color_end;
    float color_variation, alpha_variation;
    /** The particle editor's frame and blend mode. Saved and loaded, but not used. */
    uint32_t editor_data;
} hgeParticleSystemInfo;

/** Reads a .psi file into `info`, leaving `info->sprite` as it is.
 *  @return false on failure, in which case `info` is unchanged. */
HGE_API bool hgeParticleSystemInfo_Load(hgeParticleSystemInfo *info, const char *filename);

/** Like hgeParticleSystemInfo_Load(), from a file's bytes. `name` is used in messages, and may be
 *  NULL. */
HGE_API bool hgeParticleSystemInfo_LoadMemory(hgeParticleSystemInfo *info, const void *data,
                                              size_t size, const char *name);

/** Writes a .psi file, and returns false on failure. A relative path starts from the working
 *  directory, not from the resource folder. */
HGE_API bool hgeParticleSystemInfo_Save(const hgeParticleSystemInfo *info, const char *path);

/** An emitter and its particles. Every function treats NULL as a stopped, empty system. */
typedef struct hgeParticleSystem hgeParticleSystem;

/** Creates a stopped system from a copy of `info`.
 *  @return a system to free with hgeParticleSystem_Destroy(), or NULL. */
HGE_API hgeParticleSystem *hgeParticleSystem_Create(const hgeParticleSystemInfo *info);

/** Creates a stopped system from a .psi file. `sprite` is not copied, and must outlive it.
 *  @return a system to free with hgeParticleSystem_Destroy(), or NULL. */
HGE_API hgeParticleSystem *hgeParticleSystem_Load(const char *filename, const hgeSprite *sprite);

/** Copies a system, with its state and its living particles.
 *  @return a system to free with hgeParticleSystem_Destroy(), or NULL. */
HGE_API hgeParticleSystem *hgeParticleSystem_Copy(const hgeParticleSystem *system);

/** Frees the system, but not its sprite. */
HGE_API void hgeParticleSystem_Destroy(hgeParticleSystem *system);

/** Returns the system's own settings, which you may change at any time. Returns NULL for NULL. */
HGE_API hgeParticleSystemInfo *hgeParticleSystem_GetInfo(hgeParticleSystem *system);

/** Gives the system its own random generator. Otherwise it uses the shared one, and so changes
 *  which numbers hgeRandom_Int() and hgeRandom_Float() return next. */
HGE_API void hgeParticleSystem_SetRandom(hgeParticleSystem *system, hgeRandom random);

/** Limits how many particles are alive at once. The default and maximum is HGE_MAX_PARTICLES. */
HGE_API void hgeParticleSystem_SetLimit(hgeParticleSystem *system, int limit);

/** Starts emitting from the current position, for the `lifetime` in its settings. */
HGE_API void hgeParticleSystem_Fire(hgeParticleSystem *system);

/** Moves the emitter to (x, y) and starts emitting. Living particles stay where they are. */
HGE_API void hgeParticleSystem_FireAt(hgeParticleSystem *system, float x, float y);

/** Stops emitting. If `kill` is true, the living particles vanish too. */
HGE_API void hgeParticleSystem_Stop(hgeParticleSystem *system, bool kill);

/** Emits, moves and ages particles for `delta` seconds. Call it once per frame. */
HGE_API void hgeParticleSystem_Update(hgeParticleSystem *system, float delta);

/** Draws the particles. Each position is multiplied by the system's scale, and then moved by its
 *  transposition. */
HGE_API void hgeParticleSystem_Render(const hgeParticleSystem *system);

/** Moves the emitter. If `move_particles` is true, the living particles move with it. Otherwise
 *  they stay, and new ones are spread along the path, leaving a trail. */
HGE_API void hgeParticleSystem_MoveTo(hgeParticleSystem *system, float x, float y,
                                      bool move_particles);

/** Returns the emitter's position. */
HGE_API hgeVector hgeParticleSystem_GetPosition(const hgeParticleSystem *system);

/** Sets the transposition: an offset that is added to every particle when it is drawn, for example
 *  for scrolling. */
HGE_API void hgeParticleSystem_Transpose(hgeParticleSystem *system, float x, float y);

/** Returns the offset set by hgeParticleSystem_Transpose(). */
HGE_API hgeVector hgeParticleSystem_GetTransposition(const hgeParticleSystem *system);

/** Sets a factor for the particles' positions and sizes when they are drawn. The default is 1. */
HGE_API void hgeParticleSystem_SetScale(hgeParticleSystem *system, float scale);

/** Returns the factor set by hgeParticleSystem_SetScale(). */
HGE_API float hgeParticleSystem_GetScale(const hgeParticleSystem *system);

/** Returns the number of living particles. */
HGE_API int hgeParticleSystem_GetParticlesAlive(const hgeParticleSystem *system);

/** Returns the seconds since the system was fired. Returns -1 while it emits for ever, and -2 while
 *  it is stopped. */
HGE_API float hgeParticleSystem_GetAge(const hgeParticleSystem *system);

/** Returns whether the system has stopped and its last particle has died. */
HGE_API bool hgeParticleSystem_IsFinished(const hgeParticleSystem *system);

/** Returns the box around the particles' centres, scaled but without the transposition. Returns an
 *  empty rectangle if no particles are alive. */
HGE_API hgeRect hgeParticleSystem_GetBoundingBox(const hgeParticleSystem *system);

/** Owns any number of systems, and frees each one when it has finished. */
typedef struct hgeParticleManager hgeParticleManager;

/** Returns an empty manager to free with hgeParticleManager_Destroy(), or NULL. */
HGE_API hgeParticleManager *hgeParticleManager_Create(void);

/** Frees the manager and all of its systems. NULL is ignored. */
HGE_API void hgeParticleManager_Destroy(hgeParticleManager *manager);

/** Creates a system and fires it at (x, y), with the manager's transposition. The manager frees it
 *  in the first update that finds it finished, so one that emits for ever stays until you stop or
 *  kill it.
 *  @return the system, which the manager owns, or NULL. */
HGE_API hgeParticleSystem *hgeParticleManager_Spawn(hgeParticleManager *manager,
                                                    const hgeParticleSystemInfo *info, float x,
                                                    float y);

/** Updates every system by `delta` seconds, and frees those that have finished. */
HGE_API void hgeParticleManager_Update(hgeParticleManager *manager, float delta);

/** Draws every system. */
HGE_API void hgeParticleManager_Render(const hgeParticleManager *manager);

/** Returns whether the manager still has a system that it spawned. It is safe to pass one that has
 *  been freed: a newer system is never mistaken for it. */
HGE_API bool hgeParticleManager_IsAlive(const hgeParticleManager *manager, const void *system);

/** Frees a system at once. Does nothing if the manager no longer has it. */
HGE_API void hgeParticleManager_Kill(hgeParticleManager *manager, const void *system);

/** Frees every system at once. */
HGE_API void hgeParticleManager_KillAll(hgeParticleManager *manager);

/** Returns the number of systems that the manager has. */
HGE_API int hgeParticleManager_GetCount(const hgeParticleManager *manager);

/** Sets the drawing offset of every system, and of those spawned later. */
HGE_API void hgeParticleManager_Transpose(hgeParticleManager *manager, float x, float y);

/** Returns the offset set by hgeParticleManager_Transpose(). */
HGE_API hgeVector hgeParticleManager_GetTransposition(const hgeParticleManager *manager);
