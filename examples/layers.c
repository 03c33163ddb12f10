// A target with alpha fades a group of sprites as one, and a multiplied target is a map of light.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

static hgeTarget group, light_map;
static hgeSprite tiles, ball, glow;

static void draw_balls(float x, float y, uint32_t color)
{
    hgeSprite_SetColor(&ball, color);
    for (int i = 0; i < 3; i++)
        hgeSprite_RenderEx(&ball, x + 45 * (float)i, y + 30 * (float)(i % 2), 0, 4, 4);
}

static bool frame(void *user)
{
    (void)user;
    float time = (float)hgeTimer_GetTime();
    uint32_t fading = hgeARGB((int)(150 + 100 * sinf(time * 2)), 255, 255, 255);

    hgeGfx_BeginScene(group);
    hgeGfx_Clear(0);
    draw_balls(0, 0, 0xFFFFFFFF);
    hgeGfx_EndScene();

    hgeGfx_BeginScene(light_map);
    hgeGfx_Clear(0xFF485070);
    hgeSprite_RenderStretch(&glow, 250 * sinf(time), -100, 800 + 250 * sinf(time), 700);
    hgeGfx_EndScene();

    hgeSprite as_one = hgeSprite_FromTexture(hgeTarget_GetTexture(group));
    hgeSprite_SetColor(&as_one, fading);
    hgeSprite shade = hgeSprite_FromTexture(hgeTarget_GetTexture(light_map));
    hgeSprite_SetBlendMode(&shade, HGE_BLEND_MULTIPLY);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeSprite_Render(&tiles, 0, 0);
    draw_balls(140, 220, fading); // these show through each other
    hgeSprite_Render(&as_one, 440, 220);
    hgeSprite_Render(&shade, 0, 0);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Layers", .resource_folder = "resources"}))
        return 1;
    tiles = hgeSprite_Make(hgeTexture_Load("tiles.png"), 0, 0, 800, 600);
    ball = hgeSprite_FromTexture(hgeTexture_Load("ball.png"));
    glow = hgeSprite_FromTexture(hgeTexture_Load("glow.png"));
    hgeSprite_SetBlendMode(&glow, HGE_BLEND_ADD);
    group = hgeTarget_Create(224, 160, &(hgeTargetOptions){.alpha = true});
    light_map = hgeTarget_Create(800, 600, NULL);
    hgeSystem_Start(frame, NULL);
    hgeSystem_Shutdown();
}
