// A window that prints what happens to it. Its left half is red, and its right half blue.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <stdio.h>
#include <stdlib.h>

static void on_focus(bool focused, void *user)
{
    (void)user;
    printf("focus %d held %d\n", focused, hgeInput_GetKeyState(HGEK_W));
}

static bool on_close(void *times)
{
    printf("close %d\n", ++*(int *)times);
    return *(int *)times == 2;
}

// Half a game unit wide, which only a screen with twice the game's pixels can show.
static void draw_hairline(void)
{
    hgeSprite line = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 0.5f, 10);
    hgeSprite_SetColor(&line, 0xFF00FF00);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeSprite_Render(&line, 20, 20);
    hgeGfx_EndScene();
}

static void print_events(void)
{
    static const char *const names[] = {"",        "down", "up",    "press",
                                        "release", "move", "wheel", "text"};
    for (hgeInputEvent event; hgeInput_GetEvent(&event);) {
        printf("%s %s chr %d wheel %d at %.0f %.0f\n", names[event.type],
               hgeInput_GetKeyName(event.key), event.chr, event.wheel, event.x, event.y);
    }
    if (hgeInput_KeyDown(HGEK_F1))
        printf("scale %.2f fullscreen %d\n", hgeGfx_GetPixelScale(), hgeSystem_IsFullscreen());
    if (hgeInput_KeyDown(HGEK_F4))
        draw_hairline();
    if (hgeInput_KeyDown(HGEK_F2))
        hgeInput_SetMousePos(50, 60);
    if (hgeInput_KeyDown(HGEK_F3))
        printf("displays %d, on a ninth %d\n", hgeSystem_GetDisplayCount(),
               hgeSystem_SetFullscreen(true, 8));
}

// F4 begins and ends typing.
static void print_text(void)
{
    static bool typing;
    static double settled; // when the library has surely followed
    if (hgeInput_KeyDown(HGEK_F4)) {
        typing = !typing;
        settled = hgeTimer_GetTime() + 0.3;
    } else if (settled > 0 && hgeTimer_GetTime() > settled) {
        printf("typing %d\n", typing);
        settled = 0;
    }
    if (typing && *hgeInput_GetText())
        printf("typed %s\n", hgeInput_GetText());
    if (typing && *hgeInput_GetComposition())
        printf("composing %s\n", hgeInput_GetComposition());
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    hgeScaling scaling = argc > 1 ? (hgeScaling)(argv[1][0] - '0') : HGE_SCALING_SHARP;
    hgeConfig config = {.title = "Probe", .width = 200, .height = 100, .scaling = scaling};
    if (argc > 3) {
        config.width = (int)strtol(argv[2], NULL, 10);
        config.height = (int)strtol(argv[3], NULL, 10);
    }
    if (!hgeSystem_Initiate(&config))
        return 1;
    hgeInput_SetTextEntry(HGE_TEXT_ENTRY_AUTO);
    int closes = 0;
    hgeSystem_SetFocusFunc(on_focus, NULL);
    hgeSystem_SetCloseFunc(on_close, &closes);

    // Drawn only once: the screen must keep its picture through every resize.
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF0000FF);
    hgeGfx_SetClipping(0, 0, 100, 100);
    hgeGfx_Clear(0xFFFF0000);
    hgeGfx_EndScene();
    printf("native %llu\n", (unsigned long long)hgeSystem_GetNativeWindow());
    printf("ready on %s\n", hgeSystem_GetRendererName());
    while (hgeSystem_NextFrame()) {
        print_events();
        print_text();
        if (!hgeSystem_HasFocus())
            printf("a frame without the focus\n");
    }
    hgeSystem_Shutdown();
}
