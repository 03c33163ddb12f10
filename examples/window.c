// The window: full screen, frame rates, focus, closing and snapshots.
#include <hge/helpers.h>
#include <hge/hge.h>

static int times_unfocused;
static bool asked_to_close;

static void on_focus(bool focused, void *user)
{
    (void)user;
    times_unfocused += !focused;
}

static bool on_close(void *user)
{
    (void)user;
    bool second_time = asked_to_close;
    asked_to_close = true;
    return second_time;
}

static bool frame(void *font)
{
    static const int rates[] = {HGE_FPS_VSYNC, 30, 120, HGE_FPS_UNLIMITED};
    int key = hgeInput_GetKey();
    if (key >= HGEK_1 && key <= HGEK_4)
        hgeSystem_SetFPS(rates[key - HGEK_1]);
    if (key == HGEK_F)
        hgeSystem_SetFullscreen(!hgeSystem_IsFullscreen(), -1);
    if (key == HGEK_S)
        hgeSystem_Snapshot(NULL);

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeFont_Printf(
        font, 40, 40, HGE_TEXT_LEFT,
        "Renderer: %s\nPixel scale: %.2f\nFrames a second: %d\nLost the focus: %d times\n\n"
        "1: vsync   2: 30 fps   3: 120 fps   4: unlimited\nF: full screen   S: snapshot\n\n%s",
        hgeSystem_GetRendererName(), (double)hgeGfx_GetPixelScale(), hgeTimer_GetFPS(),
        times_unfocused, asked_to_close ? "Close the window again to quit." : "");
    hgeGfx_EndScene();
    return key == HGEK_ESCAPE;
}

int main(void)
{
    if (!hgeSystem_Initiate(
            &(hgeConfig){.title = "Window", .resource_folder = "resources", .icon = "ball.png"}))
        return 1;
    hgeSystem_SetFocusFunc(on_focus, NULL);
    hgeSystem_SetCloseFunc(on_close, NULL);
    hgeFont *font = hgeFont_CreateBuiltIn(28);
    hgeSystem_Start(frame, font);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
