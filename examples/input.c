// Keys, the mouse, the wheel, typed text and the event queue.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <stdio.h>
#include <string.h>

static char typed[128];
static const char *last_pressed = "nothing";
static int wheel;

static void take_events(void)
{
    for (hgeInputEvent event; hgeInput_GetEvent(&event);) {
        if (event.type == HGE_INPUT_KEYDOWN || event.type == HGE_INPUT_MBUTTONDOWN)
            last_pressed = hgeInput_GetKeyName(event.key);
    }
    size_t length = strlen(typed);
    if (length + strlen(hgeInput_GetText()) < sizeof typed)
        snprintf(typed + length, sizeof typed - length, "%s", hgeInput_GetText());
    if (hgeInput_KeyDown(HGEK_ENTER))
        typed[0] = '\0';
    wheel += hgeInput_GetMouseWheel();
}

static bool frame(void *font)
{
    take_events();
    float x, y;
    hgeInput_GetMousePos(&x, &y);
    uint32_t color = hgeInput_GetKeyState(HGEK_LBUTTON) ? 0xFFFFC040 : 0xFF4878A0;

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeGfx_RenderLine(x, 0, x, 600, color, 0.5f);
    hgeGfx_RenderLine(0, y, 800, y, color, 0.5f);
    hgeFont_Printf(
        font, 40, 40, HGE_TEXT_LEFT,
        "Mouse: %.0f, %.0f%s\nWheel: %d\nLast pressed: %s\n\nType something; Enter clears it:\n%s_",
        (double)x, (double)y, hgeInput_IsMouseOver() ? "" : " (outside)", wheel, last_pressed,
        typed);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Input"}))
        return 1;
    hgeFont *font = hgeFont_CreateBuiltIn(28);
    hgeSystem_Start(frame, font);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
