// Sprites: hot spots, turning, flipping, colours and blend modes.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

static hgeSprite ship;
static hgeFont *font;

static void show(const hgeSprite *sprite, int place, float rot, float scale, const char *caption)
{
    int column = place % 4, row = place / 4;
    float x = 115 + 190 * (float)column, y = 160 + 250 * (float)row;
    hgeSprite_RenderEx(sprite, x, y, rot, scale, scale);
    hgeFont_Render(font, x, y + 90, HGE_TEXT_CENTER, caption);
}

static bool frame(void *user)
{
    (void)user;
    float time = (float)hgeTimer_GetTime();
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF283850);
    show(&ship, 0, 0, 1, "plain");
    show(&ship, 1, time, 1, "turning");
    show(&ship, 2, 0, 1.5f + sinf(time * 2) / 2, "scaled");

    hgeSprite copy = ship; // sprites are plain values
    hgeSprite_SetFlip(&copy, true, false, false);
    show(&copy, 3, 0, 1, "flipped");

    copy = ship;
    hgeSprite_SetColor(&copy, hgeColorHSV_GetHWColor(hgeColorHSV_Make(time / 4, 0.7f, 1, 1)));
    show(&copy, 4, 0, 2, "tinted");

    copy = ship;
    copy.color[0] = copy.color[3] = 0x00FFFFFF;
    show(&copy, 5, 0, 2, "corner colours");

    copy = ship;
    hgeSprite_SetBlendMode(&copy, HGE_BLEND_ADD);
    show(&copy, 6, 0, 2, "added");

    int flash = (int)(128 + 127 * sinf(time * 6));
    hgeSprite_SetBlendMode(&copy, HGE_BLEND_COLORADD);
    hgeSprite_SetColor(&copy, hgeARGB(255, flash, flash, flash));
    show(&copy, 7, 0, 2, "flashing");
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Sprites", .resource_folder = "resources"}))
        return 1;
    font = hgeFont_CreateBuiltIn(22);
    ship = hgeSprite_FromTexture(hgeTexture_Load("ship.png"));
    hgeSprite_SetHotSpot(&ship, ship.width / 2, ship.height / 2);
    hgeSystem_Start(frame, NULL);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
