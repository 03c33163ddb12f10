// The sound mix: a cross-fade, ducking, a filter, reverb, and a sound that moves.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

enum {
    HISTORY = 340, // frames
    ROWS = 4
};

static const char *const rows[ROWS] = {"music", "voice", "effects", "master"};
static float levels[ROWS][HISTORY];

static void draw_levels(hgeFont *font, int64_t frame)
{
    for (int row = 0; row < ROWS; row++) {
        const float bottom = 190 + 125 * (float)row;
        levels[row][frame % HISTORY] = hgeBus_GetPeak(hgeBus_Get(rows[row]));
        hgeFont_Render(font, 10, bottom - 30, HGE_TEXT_LEFT, rows[row]);
        for (int i = 0; i < HISTORY; i++) {
            const float height = 1 + 110 * sqrtf(levels[row][(frame + 1 + i) % HISTORY]);
            hgeShape_Rect(110 + 2 * (float)i, bottom - height, 2, height,
                          (hgePen){.color = 0xFF60C0E0});
        }
    }
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Mixing", .resource_folder = "resources"}))
        return 1;
    hgeResourceManager *sounds = hgeResourceManager_Create("mixing.res");
    hgeFont *font = hgeFont_CreateBuiltIn(20);
    const hgeChannel wind =
        hgeEffect_PlayAt(hgeResourceManager_GetEffect(sounds, "wind", 0), -800, 300, 100, true);
    bool gloomy = false, muffled = false;
    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        const int64_t frame = hgeTimer_GetFrame();
        gloomy ^= hgeInput_KeyDown(HGEK_M) || frame == 40;
        hgeStream_CrossFade(hgeResourceManager_GetStream(sounds, gloomy ? "gloom" : "keep", 0),
                            true, 100, 1.5f);
        if (hgeInput_KeyDown(HGEK_SPACE) || frame == 170)
            hgeEffect_Play(hgeResourceManager_GetEffect(sounds, "call", 0));
        muffled ^= hgeInput_KeyDown(HGEK_F);
        hgeBus_SetLowPass(HGE_BUS_MASTER, muffled ? 500 : 0, 0.3f);
        hgeChannel_SetPlace(wind, 400 - 1300 * cosf((float)hgeTimer_GetTime() / 2), 300);

        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182028);
        hgeFont_Render(font, 10, 10, HGE_TEXT_LEFT,
                       "M: other music    Space: a call, which ducks it    F: muffle");
        draw_levels(font, frame);
        hgeGfx_EndScene();
    }
    hgeFont_Destroy(font);
    hgeResourceManager_Destroy(sounds);
    hgeSystem_Shutdown();
    return 0;
}
