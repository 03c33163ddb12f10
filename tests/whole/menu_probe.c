// The sample menu in a window that expands. It prints what happens, and where its controls are.
#include "sample_menu.h"

#include <string.h>

static void print_places(hgeMenu *menu)
{
    for (int id = 1; id <= LAST_SCROLLED; id++) {
        const hgeRect rect = hgeMenu_GetRect(menu, id);
        printf("at %s %.0f %.0f %.0f %.0f\n", sample_name(id), rect.x1, rect.y1, rect.x2, rect.y2);
    }
    printf("that is all\n");
}

static void follow_keys(hgeMenu *menu)
{
    if (hgeInput_KeyDown(HGEK_F1))
        print_places(menu);
    if (hgeInput_KeyDown(HGEK_F2))
        hgeSystem_SetWindowSize(1200, 450);
    if (hgeInput_KeyDown(HGEK_F3)) {
        hgeInput_SetRelativeMouse(!hgeInput_IsMouseRelative());
        printf("relative %d\n", hgeInput_IsMouseRelative());
    }
    if (hgeInput_KeyDown(HGEK_F4))
        printf("cursor %d\n", hgeSystem_SetCursor("cursor.png", 3, 2));
}

static void print_changes(void)
{
    static int last[4];
    int now[4] = {0, 0, hgeSystem_GetWidth(), hgeSystem_GetHeight()};
    hgeSystem_GetWindowSize(&now[0], &now[1]);
    if (memcmp(now, last, sizeof now) != 0)
        printf("window %d %d game %d %d\n", now[0], now[1], now[2], now[3]);
    memcpy(last, now, sizeof now);
    static hgeVector sum;
    hgeVector moved, place;
    hgeInput_GetMouseMotion(&moved.x, &moved.y);
    hgeInput_GetMousePos(&place.x, &place.y);
    if (hgeInput_IsMouseRelative() && moved.x != 0) {
        sum = hgeVector_Add(sum, moved);
        printf("moved %.0f in all, at %.0f %.0f\n", sum.x, place.x, place.y);
    }
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!hgeSystem_Initiate(
            &(hgeConfig){.title = "Probe",
                         .resource_folder = argc > 1 ? argv[1] : NULL,
                         .width = 400,
                         .height = 300,
                         .scaling = argc > 2 ? HGE_SCALING_PIXEL_ART : HGE_SCALING_SHARP,
                         .expand = true}))
        return 1;
    Sample sample = sample_make(NULL);
    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_F12)) {
        const char *report = sample_update(&sample, hgeTimer_GetDelta());
        if (*report)
            printf("%s\n", report);
        follow_keys(sample.menu);
        print_changes();
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF0000FF);
        hgeMenu_Render(sample.menu);
        hgeGfx_EndScene();
    }
    sample_free(&sample);
    hgeSystem_Shutdown();
}
