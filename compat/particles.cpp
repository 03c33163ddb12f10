#include "bridge.h"

namespace
{

hge_c::hgeParticleSystem *create_system()
{
    const hge_c::hgeParticleSystemInfo blank = hge_c::hgeParticleSystemInfo();
    hge_c::hgeParticleSystem *system = hge_c::hgeParticleSystem_Create(&blank);
    hge_c::hgeParticleSystem_SetLimit(system, MAX_PARTICLES);
    return system;
}

hge_c::hgeParticleSystem *get_system(void *object, bool for_drawing)
{
    return hgeBridge::to_c(*static_cast<hgeParticleSystem *>(object), for_drawing);
}

void destroy_system(void *object)
{
    delete static_cast<hgeParticleSystem *>(object);
}

void load_preset(const char *filename, void *object)
{
    hgeParticleSystemInfo &info = static_cast<hgeParticleSystem *>(object)->info;
    hge_c::hgeParticleSystemInfo loaded = hge_c::hgeParticleSystemInfo();
    if (hge_c::hgeParticleSystemInfo_Load(&loaded, filename))
        info = hgeBridge::from_c(&loaded, info.sprite);
}

const hge_c::hgeParticleOwnerMethods owner_methods = {get_system, destroy_system};

} // namespace

hgeParticleSystemInfo hgeBridge::from_c(const hge_c::hgeParticleSystemInfo *info, hgeSprite *sprite)
{
    const hge_c::hgeParticleSystemInfo from = info ? *info : hge_c::hgeParticleSystemInfo();
    const hgeParticleSystemInfo copy = {sprite,
                                        from.emission,
                                        from.lifetime,
                                        from.particle_life.min,
                                        from.particle_life.max,
                                        from.direction,
                                        from.spread,
                                        from.relative,
                                        from.speed.min,
                                        from.speed.max,
                                        from.gravity.min,
                                        from.gravity.max,
                                        from.radial.min,
                                        from.radial.max,
                                        from.tangential.min,
                                        from.tangential.max,
                                        from.size.start,
                                        from.size.end,
                                        from.size.variation,
                                        from.spin.start,
                                        from.spin.end,
                                        from.spin.variation,
                                        from_c_color(from.color_start),
                                        from_c_color(from.color_end),
                                        from.color_variation,
                                        from.alpha_variation};
    return copy;
}

// Only drawing may follow `info.sprite`, which games leave dangling at other times.
hge_c::hgeParticleSystem *hgeBridge::to_c(hgeParticleSystem &system, bool for_drawing)
{
    const hgeParticleSystemInfo &from = system.info;
    bool has_sprite = for_drawing && from.sprite;
    if (has_sprite)
        system.drawn_sprite = to_c(*from.sprite);
    const hge_c::hgeParticleSystemInfo copy = {has_sprite ? &system.drawn_sprite : 0,
                                               from.nEmission,
                                               from.fLifetime,
                                               {from.fParticleLifeMin, from.fParticleLifeMax},
                                               from.fDirection,
                                               from.fSpread,
                                               from.bRelative,
                                               {from.fSpeedMin, from.fSpeedMax},
                                               {from.fGravityMin, from.fGravityMax},
                                               {from.fRadialAccelMin, from.fRadialAccelMax},
                                               {from.fTangentialAccelMin, from.fTangentialAccelMax},
                                               {from.fSizeStart, from.fSizeEnd, from.fSizeVar},
                                               {from.fSpinStart, from.fSpinEnd, from.fSpinVar},
                                               c_color(from.colColorStart),
                                               c_color(from.colColorEnd),
                                               from.fColorVar,
                                               from.fAlphaVar,
                                               0};
    if (system.system)
        *hge_c::hgeParticleSystem_GetInfo(system.system) = copy;
    return system.system;
}

hgeParticleSystem::hgeParticleSystem(const char *filename, hgeSprite *sprite)
    : system(create_system()), tracks_box(false)
{
    info = hgeBridge::from_c(0, sprite);
    load_preset(filename, this);
    hge_c::hgeResource_Watch(filename, load_preset, this);
}

hgeParticleSystem::hgeParticleSystem(const hgeParticleSystemInfo *model)
    : info(model ? *model : hgeBridge::from_c(0, 0)), system(create_system()), tracks_box(false)
{
}

hgeParticleSystem::hgeParticleSystem(const hgeParticleSystem &other) : system(0)
{
    *this = other;
}

hgeParticleSystem &hgeParticleSystem::operator=(const hgeParticleSystem &other)
{
    if (this == &other)
        return *this;
    hge_c::hgeParticleSystem_Destroy(system);
    system = hge_c::hgeParticleSystem_Copy(other.system);
    info = other.info;
    tracks_box = other.tracks_box;
    return *this;
}

hgeParticleSystem::~hgeParticleSystem()
{
    hge_c::hgeResource_Unwatch(this);
    hge_c::hgeParticleSystem_Destroy(take(system));
}

void hgeParticleSystem::Fire()
{
    hge_c::hgeParticleSystem_Fire(hgeBridge::to_c(*this, false));
}

void hgeParticleSystem::FireAt(float x, float y)
{
    hge_c::hgeParticleSystem_FireAt(hgeBridge::to_c(*this, false), x, y);
}

void hgeParticleSystem::Stop(bool kill)
{
    hge_c::hgeParticleSystem_Stop(system, kill);
}

void hgeParticleSystem::Update(float delta)
{
    hge_c::hgeParticleSystem_Update(hgeBridge::to_c(*this, false), delta);
}

void hgeParticleSystem::Render()
{
    hge_c::hgeParticleSystem_Render(hgeBridge::to_c(*this, true));
}

void hgeParticleSystem::MoveTo(float x, float y, bool move_particles)
{
    hge_c::hgeParticleSystem_MoveTo(system, x, y, move_particles);
}

void hgeParticleSystem::Transpose(float x, float y)
{
    hge_c::hgeParticleSystem_Transpose(system, x, y);
}

void hgeParticleSystem::SetScale(float scale)
{
    hge_c::hgeParticleSystem_SetScale(system, scale);
}

int hgeParticleSystem::GetParticlesAlive() const
{
    return hge_c::hgeParticleSystem_GetParticlesAlive(system);
}

float hgeParticleSystem::GetAge() const
{
    return hge_c::hgeParticleSystem_GetAge(system);
}

float hgeParticleSystem::GetScale() const
{
    return hge_c::hgeParticleSystem_GetScale(system);
}

void hgeParticleSystem::GetPosition(float *x, float *y) const
{
    give_point(hge_c::hgeParticleSystem_GetPosition(system), x, y);
}

void hgeParticleSystem::GetTransposition(float *x, float *y) const
{
    give_point(hge_c::hgeParticleSystem_GetTransposition(system), x, y);
}

hgeRect *hgeParticleSystem::GetBoundingBox(hgeRect *rect) const
{
    return give_rect(hge_c::hgeParticleSystem_GetBoundingBox(tracks_box ? system : 0), rect);
}

hgeParticleManager::hgeParticleManager() : manager(hge_c::hgeParticleManager_Create()) {}

hgeParticleManager::~hgeParticleManager()
{
    hge_c::hgeParticleManager_Destroy(take(manager));
}

hgeParticleSystem *hgeParticleManager::SpawnPS(const hgeParticleSystemInfo *info, float x, float y)
{
    if (hge_c::hgeParticleManager_GetCount(manager) == MAX_PSYSTEMS)
        return 0;
    hgeParticleSystem *system = new hgeParticleSystem(info);
    return hge_c::hgeParticleManager_Adopt(manager, system, &owner_methods, x, y) ? system : 0;
}

void hgeParticleManager::Update(float delta)
{
    hge_c::hgeParticleManager_Update(manager, delta);
}

void hgeParticleManager::Render()
{
    hge_c::hgeParticleManager_Render(manager);
}

bool hgeParticleManager::IsPSAlive(const hgeParticleSystem *system) const
{
    return hge_c::hgeParticleManager_IsAlive(manager, system);
}

void hgeParticleManager::Transpose(float x, float y)
{
    hge_c::hgeParticleManager_Transpose(manager, x, y);
}

void hgeParticleManager::GetTransposition(float *x, float *y) const
{
    give_point(hge_c::hgeParticleManager_GetTransposition(manager), x, y);
}

void hgeParticleManager::KillPS(hgeParticleSystem *system)
{
    hge_c::hgeParticleManager_Kill(manager, system);
}

void hgeParticleManager::KillAll()
{
    hge_c::hgeParticleManager_KillAll(manager);
}
