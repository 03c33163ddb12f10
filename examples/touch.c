// Several fingers on a touch screen. The first is also the mouse.
#include <hge/helpers.h>
#include <hge/hge.h>

static bool frame(void *font)
{
    static const uint32_t colors[] = {0xFFFFC040, 0xFF60C0FF, 0xFFFF7080, 0xFF80E080};
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    hgeTouch touch;
    for (int i = 0; hgeInput_GetTouch(i, &touch); i++) {
        hgePen pen = {.color = colors[(touch.finger - 1) % 4], .width = 6, .round = true};
        hgeShape_Line(touch.start_x, touch.start_y, touch.x, touch.y, pen);
        hgeShape_Circle(touch.x, touch.y, touch.began ? 70 : 55, pen);
    }
    hgeFont_Printf(font, 40, 40, HGE_TEXT_LEFT, "Fingers: %d\nThe mouse's button is %s",
                   hgeInput_GetTouchCount(), hgeInput_GetKeyState(HGEK_LBUTTON) ? "down" : "up");
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Touch"}))
        return 1;
    hgeFont *font = hgeFont_CreateBuiltIn(28);
    hgeSystem_Start(frame, font);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
