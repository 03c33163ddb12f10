#include "bridge.h"

namespace
{

void *wrap(hge_c::hgeResourceType type, void *object, void *sprite, void *old)
{
    switch (type) {
    case hge_c::HGE_RESOURCE_STRING_TABLE:
        return hgeBridge::borrow(static_cast<hge_c::hgeStringTable *>(object),
                                 static_cast<hgeStringTable *>(old));
    case hge_c::HGE_RESOURCE_FONT:
        return hgeBridge::borrow(static_cast<hge_c::hgeFont *>(object),
                                 static_cast<hgeFont *>(old));
    case hge_c::HGE_RESOURCE_SPRITE: {
        hgeSprite *wrapper = old ? static_cast<hgeSprite *>(old) : new hgeSprite(0, 0, 0, 0, 0);
        hgeBridge::take(*wrapper, *static_cast<hge_c::hgeSprite *>(object));
        return wrapper;
    }
    case hge_c::HGE_RESOURCE_ANIMATION: {
        hgeAnimation *wrapper =
            old ? static_cast<hgeAnimation *>(old) : new hgeAnimation(0, 1, 1, 0, 0, 0, 0);
        hgeBridge::take(*wrapper, *static_cast<hge_c::hgeAnimation *>(object));
        return wrapper;
    }
    case hge_c::HGE_RESOURCE_PARTICLES: {
        hgeParticleSystem *wrapper =
            old ? static_cast<hgeParticleSystem *>(old) : new hgeParticleSystem(0);
        wrapper->info = hgeBridge::from_c(
            hge_c::hgeParticleSystem_GetInfo(static_cast<hge_c::hgeParticleSystem *>(object)),
            static_cast<hgeSprite *>(sprite));
        return wrapper;
    }
    default: {
        hgeDistortionMesh *wrapper =
            old ? static_cast<hgeDistortionMesh *>(old) : new hgeDistortionMesh(2, 2);
        hgeBridge::take(*wrapper, static_cast<hge_c::hgeDistortionMesh *>(object));
        return wrapper;
    }
    }
}

void destroy(hge_c::hgeResourceType type, void *wrapper)
{
    switch (type) {
    case hge_c::HGE_RESOURCE_STRING_TABLE:
        return delete static_cast<hgeStringTable *>(wrapper);
    case hge_c::HGE_RESOURCE_FONT:
        return delete static_cast<hgeFont *>(wrapper);
    case hge_c::HGE_RESOURCE_SPRITE:
        return delete static_cast<hgeSprite *>(wrapper);
    case hge_c::HGE_RESOURCE_ANIMATION:
        return delete static_cast<hgeAnimation *>(wrapper);
    case hge_c::HGE_RESOURCE_PARTICLES:
        return delete static_cast<hgeParticleSystem *>(wrapper);
    default:
        return delete static_cast<hgeDistortionMesh *>(wrapper);
    }
}

const hge_c::hgeResourceWrapperMethods wrappers = {wrap, destroy};

} // namespace

hgeResourceManager::hgeResourceManager(const char *script)
{
    const hge_c::hgeResourceManagerOptions options = {true};
    manager = hge_c::hgeResourceManager_CreateWrapping(&options, &wrappers);
    ChangeScript(script);
}

hgeResourceManager::~hgeResourceManager()
{
    hge_c::hgeResourceManager_Destroy(take(manager));
}

void hgeResourceManager::ChangeScript(const char *script)
{
    hge_c::hgeResourceManager_ChangeScript(manager, script);
}

bool hgeResourceManager::Precache(int group)
{
    return hge_c::hgeResourceManager_Precache(manager, group);
}

void hgeResourceManager::Purge(int group)
{
    hge_c::hgeResourceManager_Purge(manager, group);
}

void *hgeResourceManager::GetResource(const char *name, int group)
{
    return hge_c::hgeResourceManager_GetResource(manager, name, group, 0);
}

HTEXTURE hgeResourceManager::GetTexture(const char *name, int group)
{
    return hge_c::hgeResourceManager_GetTexture(manager, name, group).id;
}

HEFFECT hgeResourceManager::GetEffect(const char *name, int group)
{
    return sound_is_on()
               ? with_hges_voices(hge_c::hgeResourceManager_GetEffect(manager, name, group))
               : SILENT_HANDLE;
}

HMUSIC hgeResourceManager::GetMusic(const char *name, int group)
{
    return sound_is_on() ? hge_c::hgeResourceManager_GetMusic(manager, name, group).id
                         : SILENT_HANDLE;
}

HSTREAM hgeResourceManager::GetStream(const char *name, int group)
{
    return sound_is_on() ? hge_c::hgeResourceManager_GetStream(manager, name, group).id
                         : SILENT_HANDLE;
}

HTARGET hgeResourceManager::GetTarget(const char *name)
{
    return hge_c::hgeResourceManager_GetTarget(manager, name).id;
}

hgeStringTable *hgeResourceManager::GetStringTable(const char *name, int group)
{
    return static_cast<hgeStringTable *>(hge_c::hgeResourceManager_GetWrapper(
        manager, hge_c::HGE_RESOURCE_STRING_TABLE, name, group));
}

hgeSprite *hgeResourceManager::GetSprite(const char *name)
{
    return static_cast<hgeSprite *>(
        hge_c::hgeResourceManager_GetWrapper(manager, hge_c::HGE_RESOURCE_SPRITE, name, 0));
}

hgeAnimation *hgeResourceManager::GetAnimation(const char *name)
{
    return static_cast<hgeAnimation *>(
        hge_c::hgeResourceManager_GetWrapper(manager, hge_c::HGE_RESOURCE_ANIMATION, name, 0));
}

hgeFont *hgeResourceManager::GetFont(const char *name)
{
    return static_cast<hgeFont *>(
        hge_c::hgeResourceManager_GetWrapper(manager, hge_c::HGE_RESOURCE_FONT, name, 0));
}

hgeParticleSystem *hgeResourceManager::GetParticleSystem(const char *name)
{
    return static_cast<hgeParticleSystem *>(
        hge_c::hgeResourceManager_GetWrapper(manager, hge_c::HGE_RESOURCE_PARTICLES, name, 0));
}

hgeDistortionMesh *hgeResourceManager::GetDistortionMesh(const char *name)
{
    return static_cast<hgeDistortionMesh *>(hge_c::hgeResourceManager_GetWrapper(
        manager, hge_c::HGE_RESOURCE_DISTORTION_MESH, name, 0));
}
