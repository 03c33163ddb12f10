// How many sprites can this machine draw? Up and Down double and halve them; Space turns them.
#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    MOST_BALLS = 1 << 20
};

typedef struct Ball {
    float x, y, speed_x, speed_y;
    uint32_t color;
} Ball;

static Ball balls[MOST_BALLS];
static int count;
static bool turning;
static hgeSprite sprite;

static void set_count(int wanted)
{
    for (; count < wanted; count++) {
        Ball *ball = &balls[count];
        ball->x = hgeRandom_Float(0, WIDTH);
        ball->y = hgeRandom_Float(0, HEIGHT);
        ball->speed_x = hgeRandom_Float(-200, 200);
        ball->speed_y = hgeRandom_Float(-200, 200);
        ball->color = hgeColorHSV_GetHWColor(hgeColorHSV_Make(hgeRandom_Float(0, 1), 0.6f, 1, 1));
    }
    count = wanted;
}

static void bounce(float *position, float *speed, float limit, float delta)
{
    *position += *speed * delta;
    if ((*position < 0 && *speed < 0) || (*position > limit && *speed > 0))
        *speed = -*speed;
}

static bool frame(void *font)
{
    if (hgeInput_KeyDown(HGEK_UP) && count < MOST_BALLS)
        set_count(count * 2);
    if (hgeInput_KeyDown(HGEK_DOWN) && count > 1)
        set_count(count / 2);
    turning ^= hgeInput_KeyDown(HGEK_SPACE);
    float delta = hgeTimer_GetDelta(), angle = turning ? (float)hgeTimer_GetTime() : 0;

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    for (Ball *ball = balls; ball < balls + count; ball++) {
        bounce(&ball->x, &ball->speed_x, WIDTH, delta);
        bounce(&ball->y, &ball->speed_y, HEIGHT, delta);
        hgeSprite_SetColor(&sprite, ball->color);
        hgeSprite_RenderEx(&sprite, ball->x, ball->y, angle, 1, 1);
    }
    hgeSprite bar = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, WIDTH, 44);
    hgeSprite_SetColor(&bar, 0xD0000000);
    hgeSprite_Render(&bar, 0, 0);
    hgeFont_Printf(font, 16, 8, HGE_TEXT_LEFT, "%d sprites at %d frames a second on %s", count,
                   hgeTimer_GetFPS(), hgeSystem_GetRendererName());
    hgeFont_Render(font, WIDTH - 16, 8, HGE_TEXT_RIGHT, "Up, Down, Space");
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    const hgeConfig config = {.title = "Stress",
                              .resource_folder = "resources",
                              .width = WIDTH,
                              .height = HEIGHT,
                              .fps = HGE_FPS_UNLIMITED};
    if (!hgeSystem_Initiate(&config))
        return 1;
    sprite = hgeSprite_FromTexture(hgeTexture_Load("ball.png"));
    hgeSprite_SetHotSpot(&sprite, 16, 16);
    set_count(8192);
    hgeFont *font = hgeFont_CreateBuiltIn(26);
    hgeSystem_Start(frame, font);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
