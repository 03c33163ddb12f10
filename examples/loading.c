// A loading screen. It keeps moving while a script's resources and a map load in the background.
#include <hge/helpers.h>
#include <hge/hge.h>

static hgeResourceManager *resources;
static hgeLoader *loader;
static hgeTileMap *map;
static hgeTexture missing;
static hgeFont *font;

static void start_loading(bool with_mistake)
{
    hgeLoader_Destroy(loader); // which cancels what it has not finished
    hgeResourceManager_Purge(resources, 0);
    hgeTileMap_Destroy(map);

    loader = hgeLoader_Create();
    if (with_mistake)
        hgeTexture_LoadLater(loader, "no such picture.png", NULL, &missing);
    hgeResourceManager_PrecacheLater(resources, loader, 0);
    hgeTileMap_CreateLater(loader, "../maps/meadow.tmx", NULL, &map);
}

static void draw_progress(void)
{
    const hgePen bright = {.color = 0xFF60C0E0};
    hgeShape_Arc(400, 230, 40, (float)hgeTimer_GetTime() * 6, 4.5f,
                 (hgePen){.color = bright.color, .width = 8, .round = true});
    hgeShape_RoundRect(150, 320, 500, 20, 10, (hgePen){.color = 0xFF304050});
    hgeShape_RoundRect(150, 320, 500 * hgeLoader_GetProgress(loader), 20, 10, bright);
    hgeFont_Printf(font, 400, 355, HGE_TEXT_CENTER, "Loading %s", hgeLoader_GetCurrent(loader));
}

static void draw_what_was_loaded(void)
{
    if (!map) {
        hgeFont_Render(font, 400, 290, HGE_TEXT_CENTER, "Cancelled");
        return;
    }
    hgeTileMap_Render(map, hgeRect_Make(0, 0, 800, 600));
    hgeSprite_RenderEx(&hgeResourceManager_GetAnimation(resources, "hero")->sprite, 400, 330, 0, 3,
                       3);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Loading", .resource_folder = "resources/quest"}))
        return 1;
    font = hgeFont_CreateBuiltIn(20);
    resources = hgeResourceManager_Create("quest.res");
    start_loading(false);
    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        if (hgeInput_KeyDown(HGEK_SPACE) || hgeInput_KeyDown(HGEK_M))
            start_loading(hgeInput_KeyDown(HGEK_M));
        if (hgeInput_KeyDown(HGEK_C))
            hgeLoader_Cancel(loader);

        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182028);
        if (hgeLoader_IsDone(loader))
            draw_what_was_loaded();
        else
            draw_progress();
        hgeFont_Render(font, 10, 570, HGE_TEXT_LEFT,
                       "Space: load again    M: with a missing file    C: cancel");
        for (int i = 0; i < hgeLoader_GetErrorCount(loader); i++)
            hgeFont_RenderBox(font, 10, 10 + 72 * (float)i, 780, 72, HGE_TEXT_LEFT,
                              hgeLoader_GetError(loader, i));
        hgeGfx_EndScene();
    }
    hgeLoader_Destroy(loader);
    hgeTileMap_Destroy(map);
    hgeResourceManager_Destroy(resources);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
    return 0;
}
