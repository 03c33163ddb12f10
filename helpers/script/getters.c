// The typed ways of asking a manager for a resource.
#include "helpers/script/manager.h"

void *hgeResourceManager_GetResource(hgeResourceManager *manager, const char *name, int group,
                                     size_t *size)
{
    const Resource *resource = hge_manager_get(manager, HGE_RESOURCE_DATA, name, group);
    if (size)
        *size = resource->product.size;
    return resource->product.object;
}

hgeTexture hgeResourceManager_GetTexture(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeTexture){
        hge_manager_get(manager, HGE_RESOURCE_TEXTURE, name, group)->product.handle};
}

hgeEffect hgeResourceManager_GetEffect(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeEffect){hge_manager_get(manager, HGE_RESOURCE_EFFECT, name, group)->product.handle};
}

hgeMusic hgeResourceManager_GetMusic(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeMusic){hge_manager_get(manager, HGE_RESOURCE_MUSIC, name, group)->product.handle};
}

hgeStream hgeResourceManager_GetStream(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeStream){hge_manager_get(manager, HGE_RESOURCE_STREAM, name, group)->product.handle};
}

hgeStringTable *hgeResourceManager_GetStringTable(hgeResourceManager *manager, const char *name,
                                                  int group)
{
    return hge_manager_get(manager, HGE_RESOURCE_STRING_TABLE, name, group)->product.object;
}

hgeTarget hgeResourceManager_GetTarget(hgeResourceManager *manager, const char *name)
{
    return (hgeTarget){hge_manager_get(manager, HGE_RESOURCE_TARGET, name, 0)->product.handle};
}

hgeSprite *hgeResourceManager_GetSprite(hgeResourceManager *manager, const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_SPRITE, name, 0)->product.object;
}

hgeAnimation *hgeResourceManager_GetAnimation(hgeResourceManager *manager, const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_ANIMATION, name, 0)->product.object;
}

hgeFont *hgeResourceManager_GetFont(hgeResourceManager *manager, const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_FONT, name, 0)->product.object;
}

hgeParticleSystem *hgeResourceManager_GetParticleSystem(hgeResourceManager *manager,
                                                        const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_PARTICLES, name, 0)->product.object;
}

hgeDistortionMesh *hgeResourceManager_GetDistortionMesh(hgeResourceManager *manager,
                                                        const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_DISTORTION_MESH, name, 0)->product.object;
}

hgeMenuStyle *hgeResourceManager_GetMenuStyle(hgeResourceManager *manager, const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_MENU_STYLE, name, 0)->product.object;
}

hgeMaterial *hgeResourceManager_GetMaterial(hgeResourceManager *manager, const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_MATERIAL, name, 0)->product.object;
}

hgeLight *hgeResourceManager_GetLight(hgeResourceManager *manager, const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_LIGHT, name, 0)->product.object;
}

hgeSceneCamera *hgeResourceManager_GetCamera(hgeResourceManager *manager, const char *name)
{
    return hge_manager_get(manager, HGE_RESOURCE_CAMERA, name, 0)->product.object;
}

void *hgeResourceManager_GetWrapper(hgeResourceManager *manager, hgeResourceType type,
                                    const char *name, int group)
{
    return type < HGE_RESOURCE_TYPE_COUNT ? hge_manager_get(manager, type, name, group)->wrapper
                                          : NULL;
}

hgeShader hgeResourceManager_GetShader(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeShader){hge_manager_get(manager, HGE_RESOURCE_SHADER, name, group)->product.handle};
}
