// Render targets: two that feed each other leave a swirling trail.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

enum {
    SIZE = 600
};

static hgeTarget targets[2];
static hgeSprite ball;

static hgeSprite picture_of(hgeTarget target)
{
    hgeSprite picture = hgeSprite_FromTexture(hgeTarget_GetTexture(target));
    hgeSprite_SetHotSpot(&picture, SIZE / 2.0f, SIZE / 2.0f);
    return picture;
}

static bool frame(void *user)
{
    (void)user;
    float time = (float)hgeTimer_GetTime();
    hgeTarget fresh = targets[hgeTimer_GetFrame() % 2];
    hgeSprite last = picture_of(targets[1 - hgeTimer_GetFrame() % 2]);
    hgeSprite_SetColor(&last, 0xF8FFFFFF);
    hgeSprite_SetColor(&ball, hgeColorHSV_GetHWColor(hgeColorHSV_Make(time / 2, 0.6f, 1, 1)));

    hgeGfx_BeginScene(fresh);
    hgeGfx_Clear(0);
    hgeSprite_RenderEx(&last, SIZE / 2.0f, SIZE / 2.0f, 0.03f, 1.02f, 0);
    hgeSprite_Render(&ball, 284 + 60 * cosf(time * 9), 284 + 60 * sinf(time * 7));
    hgeGfx_EndScene();

    hgeSprite result = picture_of(fresh);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeSprite_Render(&result, 400, 300);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(
            &(hgeConfig){.title = "Targets", .resource_folder = "resources", .fps = 60}))
        return 1;
    ball = hgeSprite_FromTexture(hgeTexture_Load("ball.png"));
    for (int i = 0; i < 2; i++)
        targets[i] = hgeTarget_Create(SIZE, SIZE, NULL);
    hgeSystem_Start(frame, NULL);
    hgeSystem_Shutdown();
}
