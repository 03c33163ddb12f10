// Rules that run at a fixed rate, here a slow one, and are drawn smoothly all the same.
#include <hge/helpers.h>
#include <hge/hge.h>

static float height = 300, last_height = 300, speed;

static void update(float step)
{
    last_height = height;
    speed = hgeInput_KeyDown(HGEK_SPACE) ? 700 : speed - 1200 * step;
    height += speed * step;
    if (height < 0) {
        height = 0;
        speed = 800;
    }
}

static bool frame(void *font)
{
    while (hgeTimer_NextStep())
        update(hgeTimer_GetDelta());

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeShape_Circle(250, 480 - height, 30, (hgePen){.color = 0xFF4878A0});
    hgeShape_Circle(550, 480 - hgeLerp(last_height, height, hgeTimer_GetStepShare()), 30,
                    (hgePen){.color = 0xFFFFD060});
    hgeFont_Render(font, 400, 30, HGE_TEXT_CENTER, "Ten steps a second. Space jumps.");
    hgeFont_Render(font, 250, 530, HGE_TEXT_CENTER, "as stepped");
    hgeFont_Render(font, 550, 530, HGE_TEXT_CENTER, "interpolated");
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Fixed steps"}))
        return 1;
    hgeTimer_SetStepRate(10);
    hgeFont *font = hgeFont_CreateBuiltIn(28);
    hgeSystem_Start(frame, font);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
