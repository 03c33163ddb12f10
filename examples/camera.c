// A camera over pixel art: the arrows move it, the wheel zooms and Q and E turn it.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

enum {
    TILE = 32,
    WORLD = 40 * TILE
};

static hgeCamera camera = {.position = {300, 200}, .bounds = {0, 0, WORLD, WORLD, true}};

static float axis(int negative, int positive)
{
    return (float)(hgeInput_GetKeyState(positive) - hgeInput_GetKeyState(negative));
}

static bool frame(void *tile)
{
    hgeVector mouse, way = {axis(HGEK_LEFT, HGEK_RIGHT), axis(HGEK_UP, HGEK_DOWN)};
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    way = hgeVector_Scale(hgeVector_Rotate(way, camera.rotation), 60);
    hgeCamera_Follow(&camera, hgeVector_Add(camera.position, way), 0.2f, hgeTimer_GetDelta());
    hgeCamera_ZoomAt(&camera, mouse, powf(1.1f, (float)hgeInput_GetMouseWheel()));
    camera.rotation += axis(HGEK_Q, HGEK_E) * hgeTimer_GetDelta();

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeCamera_Begin(&camera);
    for (int y = 0; y < WORLD; y += TILE) {
        for (int x = 0; x < WORLD; x += TILE)
            hgeSprite_Render(tile, (float)x, (float)y);
    }
    hgeVector pointed = hgeCamera_ToWorld(&camera, mouse);
    hgeShape_Rect(floorf(pointed.x / TILE) * TILE, floorf(pointed.y / TILE) * TILE, TILE, TILE,
                  (hgePen){.color = 0xFFFFD060, .width = 2});
    hgeCamera_End();
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Camera",
                                         .resource_folder = "resources",
                                         .width = 400,
                                         .height = 300,
                                         .scaling = HGE_SCALING_PIXEL_ART}))
        return 1;
    hgeSprite tile = hgeSprite_Make(hgeTexture_Load("tiles.png"), 0, 0, TILE, TILE);
    hgeSystem_Start(frame, &tile);
    hgeSystem_Shutdown();
}
