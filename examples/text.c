// A bitmap font, the built-in font, and text wrapped in a box.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

static hgeFont *title, *large, *small;

static bool frame(void *user)
{
    (void)user;
    float sway = sinf((float)hgeTimer_GetTime());
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeFont_SetTracking(title, 4 + 4 * sway);
    hgeFont_Render(title, 400, 20, HGE_TEXT_CENTER, "A bitmap font");

    const char *sample = "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789\n"
                         "abcdefghijklmnopqrstuvwxyz !?&@#$%*+-=/\\\n"
                         "()[]{}<>^_`|~;:,.'\" Ça déjà, Größe, ¿año? “Œuvre” 5€…";
    hgeFont_Render(large, 30, 120, HGE_TEXT_LEFT, sample);
    hgeFont_Render(small, 30, 250, HGE_TEXT_LEFT, sample);

    hgeSprite box = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 520 + 200 * sway, 220);
    hgeSprite_SetColor(&box, 0xFF304868);
    hgeSprite_Render(&box, 40, 340);
    hgeFont_PrintfBox(large, 40, 340, box.width, box.height, HGE_TEXT_CENTER | HGE_TEXT_MIDDLE,
                      "Text breaks at spaces to fit its box, which is %d units wide just now.",
                      (int)box.width);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Text", .resource_folder = "resources"}))
        return 1;
    title = hgeFont_Create("title.fnt");
    large = hgeFont_CreateBuiltIn(36);
    small = hgeFont_CreateBuiltIn(18);
    hgeSystem_Start(frame, NULL);
    hgeFont_Destroy(title);
    hgeFont_Destroy(large);
    hgeFont_Destroy(small);
    hgeSystem_Shutdown();
}
