// A resource script: all that is drawn here is described in resources/camp.res.
#include <hge/helpers.h>
#include <hge/hge.h>

static bool frame(void *resources)
{
    hgeAnimation *gem = hgeResourceManager_GetAnimation(resources, "gem");
    hgeParticleSystem *fire = hgeResourceManager_GetParticleSystem(resources, "fire");
    if (!gem)
        return true;
    if (hgeTimer_GetFrame() == 1) {
        hgeAnimation_Play(gem);
        hgeParticleSystem_FireAt(fire, 400, 440);
    }
    hgeAnimation_Update(gem, hgeTimer_GetDelta());
    hgeParticleSystem_Update(fire, hgeTimer_GetDelta());

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeSprite_Render(hgeResourceManager_GetSprite(resources, "ground"), 0, 0);
    hgeSprite_Render(hgeResourceManager_GetSprite(resources, "ship"), 240, 420);
    hgeSprite_Render(hgeResourceManager_GetSprite(resources, "visitor"), 560, 420);
    hgeSprite_Render(&gem->sprite, 400, 220);
    hgeParticleSystem_Render(fire);
    hgeFont_Render(hgeResourceManager_GetFont(resources, "title"), 400, 60, HGE_TEXT_CENTER,
                   "From a script");
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Script", .resource_folder = "resources"}))
        return 1;
    hgeResourceManager *resources = hgeResourceManager_Create("camp.res");
    bool loaded = hgeResourceManager_Precache(resources, 0);
    if (loaded)
        hgeSystem_Start(frame, resources);
    hgeResourceManager_Destroy(resources);
    hgeSystem_Shutdown();
    return loaded ? 0 : 1;
}
