// Animations in each of their modes. Space plays them again.
#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    COUNT = 4
};

static const int modes[COUNT] = {0, HGE_ANIMATION_REVERSE, HGE_ANIMATION_PINGPONG,
                                 HGE_ANIMATION_ONCE};
static const char *const captions[COUNT] = {"forwards", "reverse", "ping-pong", "once"};

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Animation", .resource_folder = "resources"}))
        return 1;
    hgeFont *font = hgeFont_CreateBuiltIn(24);
    hgeTexture sheet = hgeTexture_Load("gem.png");
    hgeAnimation gems[COUNT];
    for (int i = 0; i < COUNT; i++) {
        gems[i] = hgeAnimation_Make(sheet, 8, 8, 0, 0, 48, 48);
        hgeSprite_SetHotSpot(&gems[i].sprite, 24, 24);
        hgeAnimation_SetMode(&gems[i], modes[i]);
        hgeAnimation_Play(&gems[i]);
    }

    // A game may run its own loop instead of calling hgeSystem_Start().
    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        for (int i = 0; i < COUNT; i++) {
            if (hgeInput_KeyDown(HGEK_SPACE))
                hgeAnimation_Play(&gems[i]);
            hgeAnimation_Update(&gems[i], hgeTimer_GetDelta());
            float x = 130 + 180 * (float)i;
            hgeSprite_RenderEx(&gems[i].sprite, x, 260, 0, 2, 2);
            hgeFont_Printf(font, x, 340, HGE_TEXT_CENTER, "%s\nframe %d", captions[i],
                           gems[i].frame);
        }
        hgeGfx_EndScene();
    }
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
