// Clipping and transforms: one world, seen through two views.
#include <hge/helpers.h>
#include <hge/hge.h>

static hgeSprite ground, ship;

static void draw_world(hgeVector ship_at, float heading)
{
    hgeSprite_Render(&ground, -ground.width / 2, -ground.height / 2);
    hgeSprite_RenderEx(&ship, ship_at.x, ship_at.y, heading, 1, 1);
}

static bool frame(void *user)
{
    (void)user;
    float heading = (float)hgeTimer_GetTime() / 2;
    hgeVector at = hgeVector_Rotate(hgeVector_Make(0, -200), heading);
    hgeGfx_BeginScene(HGE_SCREEN);

    // The chase view turns about the ship, and moves it to the middle.
    hgeGfx_SetClipping(0, 0, 0, 0);
    hgeGfx_Clear(0xFF101420);
    hgeGfx_SetTransform(at.x, at.y, 400 - at.x, 380 - at.y, heading + 1.5707963f, 1.5f, 1.5f);
    draw_world(at, heading);

    hgeGfx_SetClipping(580, 20, 200, 200);
    hgeGfx_Clear(0xFF000000);
    hgeGfx_SetTransform(0, 0, 680, 120, 0, 0.3f, 0.3f);
    draw_world(at, heading);

    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Views", .resource_folder = "resources"}))
        return 1;
    ground = hgeSprite_Make(hgeTexture_LoadEx("tiles.png", &(hgeTextureOptions){.mipmap = true}), 0,
                            0, 640, 640);
    ship = hgeSprite_FromTexture(hgeTexture_Load("ship.png"));
    hgeSprite_SetHotSpot(&ship, ship.width / 2, ship.height / 2);
    hgeSystem_Start(frame, NULL);
    hgeSystem_Shutdown();
}
