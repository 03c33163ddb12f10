// Texture locks and pixel art: a texture painted afresh in every frame.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

enum {
    WIDTH = 100,
    HEIGHT = 75
};

static void paint(hgeTexture texture, float time)
{
    uint32_t *texels = hgeTexture_Lock(texture, false);
    for (int y = 0; texels && y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            float wave =
                sinf((float)x / 11 + time) + cosf((float)y / 9 - time) + sinf((float)(x + y) / 17);
            *texels++ = hgeColorHSV_GetHWColor(
                hgeColorHSV_Make(0.6f + floorf(wave * 3) / 32, 0.7f, 0.9f, 1));
        }
    }
    hgeTexture_Unlock(texture);
}

static bool frame(void *user)
{
    const hgeSprite *canvas = user;
    paint(canvas->texture, (float)hgeTimer_GetTime());
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeSprite_RenderStretch(canvas, 0, 0, 800, 600);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Pixels", .scaling = HGE_SCALING_PIXEL_ART}))
        return 1;
    hgeSprite canvas = hgeSprite_FromTexture(hgeTexture_Create(WIDTH, HEIGHT));
    hgeSystem_Start(frame, &canvas);
    hgeSystem_Shutdown();
}
