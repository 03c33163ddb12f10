// Channels at work: an effect under the mouse, a stream that slides, and tracker music.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

static hgeEffect chime;
static hgeMusic music;
static hgeChannel wind, tune;
static hgeFont *font;
static bool windy = true;

static void take_input(void)
{
    float x, y;
    hgeInput_GetMousePos(&x, &y);
    if (hgeInput_KeyDown(HGEK_LBUTTON))
        hgeEffect_PlayEx(chime, 70, (int)(x / 4) - 100, exp2f(1 - y / 300), false);

    int key = hgeInput_GetKey();
    if (key == HGEK_W) {
        windy = !windy;
        hgeChannel_SlideTo(wind, 2, windy ? 60 : 0, HGE_KEEP_PAN, windy ? 1 : 0.5f);
    }
    if (key == HGEK_SPACE)
        (hgeChannel_IsPlaying(tune) ? hgeChannel_Pause : hgeChannel_Resume)(tune);
    if (key == HGEK_LEFT || key == HGEK_RIGHT)
        hgeChannel_SetPos(tune, hgeChannel_GetPos(tune) + (key == HGEK_LEFT ? -4.0f : 4.0f));
    if (key >= HGEK_1 && key <= HGEK_4)
        hgeMusic_SetChannelVolume(music, key - HGEK_1,
                                  100 - hgeMusic_GetChannelVolume(music, key - HGEK_1));
}

static void draw_progress(hgeChannel channel, float y)
{
    hgeSprite bar = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 720, 16);
    hgeSprite_SetColor(&bar, 0xFF283850);
    hgeSprite_Render(&bar, 40, y);
    bar.width *= hgeChannel_GetPos(channel) / hgeChannel_GetLength(channel);
    hgeSprite_SetColor(&bar, hgeChannel_IsSliding(channel) ? 0xFFFFD060 : 0xFF50C0F0);
    hgeSprite_Render(&bar, 40, y);
}

static bool frame(void *user)
{
    (void)user;
    take_input();
    int order, row;
    hgeMusic_GetPos(music, &order, &row);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeFont_Render(font, 40, 60, HGE_TEXT_LEFT,
                   "Effect: click anywhere. Across is pan, and up is pitch.");
    hgeFont_Render(font, 40, 180, HGE_TEXT_LEFT, "Stream: W slides the wind out and in.");
    draw_progress(wind, 220);
    hgeFont_Printf(font, 40, 320, HGE_TEXT_LEFT,
                   "Music: order %d, row %d\nSpace pauses, Left and Right seek, 1 to 4 mute.",
                   order, row);
    draw_progress(tune, 390);
    for (int channel = 0; channel < 4; channel++) {
        hgeFont_Printf(font, 40 + 180 * (float)channel, 430, HGE_TEXT_LEFT, "%d: %d%%", channel + 1,
                       hgeMusic_GetChannelVolume(music, channel));
    }
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){
            .title = "Sound", .resource_folder = "resources", .pause_sound_unfocused = true}))
        return 1;
    font = hgeFont_CreateBuiltIn(28);
    chime = hgeEffect_Load("chime.wav");
    music = hgeMusic_Load("tune.mod");
    wind = hgeStream_Play(hgeStream_Load("wind.ogg"), true, 60);
    tune = hgeMusic_Play(music, true, 70, 0, 0);
    hgeSystem_Start(frame, NULL);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
