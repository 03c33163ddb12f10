// Each tag of a sheet from Aseprite, with the slice that marks the body. Space plays them again.
#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    TAGS = 3,
    SCALE = 8
};

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Aseprite", .resource_folder = "resources"}))
        return 1;
    hgeFont *font = hgeFont_CreateBuiltIn(24);
    hgeAseprite *sheet = hgeAseprite_Create("maps/slime.json");
    hgeAnimation slimes[TAGS];
    for (int i = 0; i < TAGS; i++)
        slimes[i] =
            hgeAnimation_FromClip(hgeAseprite_GetClip(sheet, hgeAseprite_GetTagName(sheet, i)));

    while (sheet && hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        for (int i = 0; i < TAGS; i++) {
            if (hgeInput_KeyDown(HGEK_SPACE))
                hgeAnimation_Play(&slimes[i]);
            hgeAnimation_Update(&slimes[i], hgeTimer_GetDelta());
            float x = 64 + 240 * (float)i, y = 150;
            hgeGfx_SetTextureFilter(false);
            hgeSprite_RenderEx(&slimes[i].sprite, x, y, 0, SCALE, SCALE);
            hgeGfx_SetTextureFilter(true);

            int frame = hgeAnimation_GetSheetFrame(&slimes[i]);
            hgeAsepriteSlice body;
            if (hgeAseprite_GetSlice(sheet, "body", frame, &body)) {
                hgeRect box = body.bounds;
                hgeShape_Rect(x + box.x1 * SCALE, y + box.y1 * SCALE, (box.x2 - box.x1) * SCALE,
                              (box.y2 - box.y1) * SCALE, (hgePen){.color = 0xFF60E0FF, .width = 2});
            }
            hgeFont_Printf(font, x + 96, 380, HGE_TEXT_CENTER, "%s\nframe %d",
                           hgeAseprite_GetTagName(sheet, i), frame);
        }
        hgeGfx_EndScene();
    }
    hgeAseprite_Destroy(sheet);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
