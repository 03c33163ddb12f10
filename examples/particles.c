// Particles: a fire that follows the mouse, and bursts that a manager clears away.
#include <hge/helpers.h>
#include <hge/hge.h>

static hgeParticleSystem *fire;
static hgeParticleSystemInfo burst;
static hgeParticleManager *bursts;

static bool frame(void *user)
{
    (void)user;
    float x = 400, y = 450;
    if (hgeInput_IsMouseOver())
        hgeInput_GetMousePos(&x, &y);
    hgeParticleSystem_MoveTo(fire, x, y, false);
    if (hgeInput_KeyDown(HGEK_LBUTTON))
        hgeParticleManager_Spawn(bursts, &burst, x, y);
    if (hgeParticleManager_GetCount(bursts) == 0)
        hgeParticleManager_Spawn(bursts, &burst, hgeRandom_Float(100, 700), 180);
    hgeParticleSystem_Update(fire, hgeTimer_GetDelta());
    hgeParticleManager_Update(bursts, hgeTimer_GetDelta());

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF0A0C1E);
    hgeParticleSystem_Render(fire);
    hgeParticleManager_Render(bursts);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Particles", .resource_folder = "resources"}))
        return 1;
    static hgeSprite glow;
    glow = hgeSprite_FromTexture(hgeTexture_Load("glow.png"));
    hgeSprite_SetHotSpot(&glow, 32, 32);
    hgeSprite_SetBlendMode(&glow, HGE_BLEND_ADD);

    fire = hgeParticleSystem_Load("fire.psi", &glow);
    hgeParticleSystem_SetRandom(fire, hgeRandom_Make(1)); // it leaves hgeRandom_Float() alone
    hgeParticleSystem_FireAt(fire, 400, 450);
    burst.sprite = &glow;
    hgeParticleSystemInfo_Load(&burst, "burst.psi");
    bursts = hgeParticleManager_Create();

    hgeSystem_Start(frame, NULL);
    hgeParticleManager_Destroy(bursts);
    hgeParticleSystem_Destroy(fire);
    hgeSystem_Shutdown();
}
