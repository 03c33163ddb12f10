// A string table: finding one string, and walking through them all.
#include <hge/helpers.h>
#include <hge/hge.h>

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Strings", .resource_folder = "resources"}))
        return 1;
    hgeFont *font = hgeFont_CreateBuiltIn(20);
    hgeStringTable *table = hgeStringTable_Create("rocks.txt");
    hgeSystem_SetTitle(hgeStringTable_GetString(table, "title"));

    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        float y = 16;
        for (const hgeNamedString *entry = hgeStringTable_GetFirst(table); entry;
             entry = entry->next) {
            hgeFont_SetColor(font, 0xFFFFC040);
            hgeFont_Render(font, 150, y, HGE_TEXT_RIGHT, entry->name);
            hgeFont_SetColor(font, 0xFFFFFFFF);
            hgeFont_RenderBox(font, 170, y, 600, 44, HGE_TEXT_LEFT, entry->string);
            y += 48;
        }
        hgeGfx_EndScene();
    }
    hgeStringTable_Destroy(table);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
