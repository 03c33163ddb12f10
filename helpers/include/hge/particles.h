/* Particle systems, their presets and their manager. Only drawing needs Initiate. */
#pragma once

#include <hge/color.h>
#include <hge/random.h>
#include <hge/sprite.h>
#include <hge/vector.h>

enum {
    HGE_MAX_PARTICLES = 4000000 /**< In one system, which then stops emitting. */
};

/** A value is drawn at random between the two, which may be in either order. */
typedef struct hgeRange {
    float min, max;
} hgeRange;

/** A value that reaches `end` as its particle dies. It starts at `start`, moved towards `end` by a
 *  random share of up to `variation`. */
typedef struct hgeRamp {
    float start, end, variation;
} hgeRamp;

/** What a .psi file holds. Times are seconds, and angles radians. */
typedef struct hgeParticleSystemInfo {
    const hgeSprite *sprite; /**< Not copied: it must outlive the system. NULL draws nothing. */
    int emission;            /**< Particles a second. */
    float lifetime;          /**< Of the emitter; -1 is endless. */
    hgeRange particle_life;
    float direction, spread; /**< 0 is up. */
    bool relative;           /**< `direction` turns with the emitter's movement. */
    hgeRange speed, gravity;
    hgeRange radial, tangential; /**< Accelerations away from the emitter, and around it. */
    hgeRamp size, spin;
    hgeColor color_start, color_end; /**< A negative start red keeps the sprite's own colour. */
    float color_variation, alpha_variation;
    uint32_t editor_data; /**< The particle editor's frame and blend mode; kept, but not used. */
} hgeParticleSystemInfo;

/** These leave `info->sprite` alone, and on failure all of `info`. */
HGE_API bool hgeParticleSystemInfo_Load(hgeParticleSystemInfo *info, const char *filename);
HGE_API bool hgeParticleSystemInfo_LoadMemory(hgeParticleSystemInfo *info, const void *data,
                                              size_t size, const char *name);

/** Writes a .psi file. The path is relative to the working directory. */
HGE_API bool hgeParticleSystemInfo_Save(const hgeParticleSystemInfo *info, const char *path);

/** Every call takes a NULL system as one that is stopped and empty. */
typedef struct hgeParticleSystem hgeParticleSystem;

/** These give a system to free with hgeParticleSystem_Destroy(), or NULL. A new one is stopped; a
 *  copy has the other's particles too. */
HGE_API hgeParticleSystem *hgeParticleSystem_Create(const hgeParticleSystemInfo *info);
HGE_API hgeParticleSystem *hgeParticleSystem_Load(const char *filename, const hgeSprite *sprite);
HGE_API hgeParticleSystem *hgeParticleSystem_Copy(const hgeParticleSystem *system);
HGE_API void hgeParticleSystem_Destroy(hgeParticleSystem *system);

/** The system's own copy, which may be changed at any time. */
HGE_API hgeParticleSystemInfo *hgeParticleSystem_GetInfo(hgeParticleSystem *system);

/** Gives it a random generator of its own, so that it leaves the game's sequence alone. */
HGE_API void hgeParticleSystem_SetRandom(hgeParticleSystem *system, hgeRandom random);

/** Lowers the most particles that it keeps alive, from HGE_MAX_PARTICLES. */
HGE_API void hgeParticleSystem_SetLimit(hgeParticleSystem *system, int limit);

HGE_API void hgeParticleSystem_Fire(hgeParticleSystem *system);
HGE_API void hgeParticleSystem_FireAt(hgeParticleSystem *system, float x, float y);

/** Ends the emitting; with `kill`, the living particles too. */
HGE_API void hgeParticleSystem_Stop(hgeParticleSystem *system, bool kill);

HGE_API void hgeParticleSystem_Update(hgeParticleSystem *system, float delta);

/** Draws each particle at its position times the scale, plus the transposition. */
HGE_API void hgeParticleSystem_Render(const hgeParticleSystem *system);

/** Moves the emitter, which then emits along the way unless it takes its particles with it. */
HGE_API void hgeParticleSystem_MoveTo(hgeParticleSystem *system, float x, float y,
                                      bool move_particles);
HGE_API hgeVector hgeParticleSystem_GetPosition(const hgeParticleSystem *system);

HGE_API void hgeParticleSystem_Transpose(hgeParticleSystem *system, float x, float y);
HGE_API hgeVector hgeParticleSystem_GetTransposition(const hgeParticleSystem *system);
HGE_API void hgeParticleSystem_SetScale(hgeParticleSystem *system, float scale);
HGE_API float hgeParticleSystem_GetScale(const hgeParticleSystem *system);

HGE_API int hgeParticleSystem_GetParticlesAlive(const hgeParticleSystem *system);

/** Seconds since it was fired; -1 while it is endless, and -2 when it is stopped. */
HGE_API float hgeParticleSystem_GetAge(const hgeParticleSystem *system);

/** Whether it is stopped and its last particle has died. */
HGE_API bool hgeParticleSystem_IsFinished(const hgeParticleSystem *system);

/** Around the particles' centres, scaled but not transposed. Clean if there are none. */
HGE_API hgeRect hgeParticleSystem_GetBoundingBox(const hgeParticleSystem *system);

/** Keeps any number of systems, and frees each when it is finished. */
typedef struct hgeParticleManager hgeParticleManager;

HGE_API hgeParticleManager *hgeParticleManager_Create(void);
HGE_API void hgeParticleManager_Destroy(hgeParticleManager *manager);

/** Fires a new system, with the manager's transposition.
 *  @return the system, which the manager owns, or NULL. It lasts until an update finds it finished,
 *          so an endless one lasts until it is stopped or killed. After that the pointer is
 *          still safe to use: every function treats it as NULL. */
HGE_API hgeParticleSystem *hgeParticleManager_Spawn(hgeParticleManager *manager,
                                                    const hgeParticleSystemInfo *info, float x,
                                                    float y);

HGE_API void hgeParticleManager_Update(hgeParticleManager *manager, float delta);
HGE_API void hgeParticleManager_Render(const hgeParticleManager *manager);

/** These two take what was spawned or adopted, and only compare its address. */
HGE_API bool hgeParticleManager_IsAlive(const hgeParticleManager *manager, const void *system);
HGE_API void hgeParticleManager_Kill(hgeParticleManager *manager, const void *system);

HGE_API void hgeParticleManager_KillAll(hgeParticleManager *manager);
HGE_API int hgeParticleManager_GetCount(const hgeParticleManager *manager);
HGE_API void hgeParticleManager_Transpose(hgeParticleManager *manager, float x, float y);
HGE_API hgeVector hgeParticleManager_GetTransposition(const hgeParticleManager *manager);
