// A saved game and an ini file. Click to paint; it is all there at the next start.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <string.h>

enum {
    COLS = 20,
    ROWS = 12,
    CELL = 40
};

static char cells[ROWS][COLS];

static void load(void)
{
    size_t size = 0;
    void *saved = hgeSave_Exists("picture") ? hgeSave_Read("picture", &size) : NULL;
    if (saved && size == sizeof cells)
        memcpy(cells, saved, size);
    hgeResource_Free(saved);
}

static void paint(void)
{
    float x, y;
    hgeInput_GetMousePos(&x, &y);
    if (!hgeInput_KeyDown(HGEK_LBUTTON) || y >= ROWS * CELL)
        return;
    cells[(int)y / CELL][(int)x / CELL] ^= 1;
    hgeSave_Write("picture", cells, sizeof cells);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Saves", .game_name = "hge-saves-example"}))
        return 1;
    hgeIni_SetFile("settings.ini");
    int starts = hgeIni_GetInt("History", "Starts", 0) + 1;
    hgeIni_SetInt("History", "Starts", starts);
    load();
    char *folder = hgeSave_MakePath(NULL);
    hgeFont *font = hgeFont_CreateBuiltIn(22);
    hgeSprite cell = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, CELL - 2, CELL - 2);

    while (folder && hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        paint();
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        for (int row = 0; row < ROWS; row++) {
            for (int col = 0; col < COLS; col++) {
                hgeSprite_SetColor(&cell, cells[row][col] ? 0xFFFFD060 : 0xFF283850);
                hgeSprite_Render(&cell, (float)(col * CELL + 1), (float)(row * CELL + 1));
            }
        }
        hgeFont_Printf(font, 20, 510, HGE_TEXT_LEFT,
                       "Click to paint. This is start number %d.\nSaved in %s", starts, folder);
        hgeGfx_EndScene();
    }
    hgeResource_Free(folder);
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
