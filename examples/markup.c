// Colour, emphasis and icons that are written in a string table. L changes the language.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <string.h>

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){
            .title = "Markup", .resource_folder = "resources", .width = 640, .height = 260}))
        return 1;
    hgeStringTable *table = hgeStringTable_Create("text/shop.txt");
    hgeFont *font = hgeFont_CreateBuiltIn(26);

    // A value is never markup, so this player's name shows just as it is.
    const hgePlaceholder values[] = {{"name", "<b>Ann", 0}, {"count", NULL, 12}};
    static const char *const lines[] = {"greeting", "price", "warning", "buy", "leave"};

    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        if (hgeInput_KeyDown(HGEK_L))
            hgeSystem_SetLanguage(strcmp(hgeStringTable_GetLanguage(table), "de") ? "de" : "en");
        // <icon=leave> follows the device in the player's hands.
        hgeMarkup_SetButtonIcon("leave", hgePad_GetLastUsed() ? HGE_PAD_EAST : HGEK_ESCAPE);

        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        for (int i = 0; i < 5; i++) {
            char text[256];
            hgeStringTable_Format(table, lines[i], values, 2, text, sizeof text);
            hgeFont_RenderBox(font, 24, 24 + 44 * (float)i, 592, 40, HGE_TEXT_LEFT, text);
        }
        hgeGfx_EndScene();
    }
    hgeFont_Destroy(font);
    hgeStringTable_Destroy(table);
    hgeSystem_Shutdown();
}
