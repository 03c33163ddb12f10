#include <hge/hge.h>
#include <hge/helpers.h>
#include <stdio.h>

static bool frame(void *user)
{
    const hgeSprite *ball = user;
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF203040);
    hgeSprite_RenderEx(ball, 400, 300, (float)hgeTimer_GetTime(), 2, 2);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Ball", .width = 800, .height = 600})) {
        fprintf(stderr, "%s\n", hgeSystem_GetErrorMessage());
        return 1;
    }
    hgeSprite ball = hgeSprite_Make(hgeTexture_Load("ball.png"), 0, 0, 32, 32);
    hgeSystem_Start(frame, &ball);
    hgeSystem_Shutdown();
}
