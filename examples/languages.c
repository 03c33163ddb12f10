// Four languages: plurals, placeholders, a font for each, revealed text and an edit box.
// Run it with HGE_RELOAD=1, and edit the files in resources/text while it runs.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <string.h>

enum {
    NAME = 1,
    LEFT = 40,
    WIDTH = 720
};

static const char *const languages[] = {"en", "ru", "ja", "ar"};
static hgeStringTable *strings;
static hgeText *story, *line;
static hgeGUI *gui;
static int language, coins = 3;
static double story_start;

static void take_input(void)
{
    int key = hgeInput_GetKey();
    coins += (key == HGEK_UP) - (key == HGEK_DOWN && coins > 0);
    if (key == HGEK_TAB) {
        hgeSystem_SetLanguage(languages[++language % 4]);
        story_start = hgeTimer_GetTime();
    }
    hgeGUIEdit_SetFont(hgeGUI_GetCtrl(gui, NAME), hgeStringTable_GetFont(strings, 32));
    hgeGUI_Update(gui, hgeTimer_GetDelta());
}

// The player's name is picked out wherever the translator has put it.
static void draw_line(const char *string_name, float y, float height, uint32_t color)
{
    const char *player = hgeGUIEdit_GetText(hgeGUI_GetCtrl(gui, NAME));
    const hgePlaceholder values[] = {{"name", player, 0}, {"count", NULL, coins}};
    char text[256];
    hgeStringTable_Format(strings, string_name, values, 2, text, sizeof text);
    hgeText_SetFont(line, hgeStringTable_GetFont(strings, height));
    hgeText_SetText(line, text);
    hgeText_ClearSpans(line);
    hgeText_AddSpan(line, 0, sizeof text, color);
    const char *found = strcmp(string_name, "welcome") == 0 ? strstr(text, player) : NULL;
    if (found)
        hgeText_AddSpan(line, (int)(found - text), (int)(found + strlen(player) - text),
                        0xFF60E0A0);
    hgeText_Render(line, LEFT, y);
}

static bool frame(void *user)
{
    (void)user;
    take_input();
    hgeText_SetFont(story, hgeStringTable_GetFont(strings, 32));
    hgeText_SetText(story, hgeStringTable_GetString(strings, "story"));
    hgeText_Reveal(story, (int)((hgeTimer_GetTime() - story_start) * 80));
    hgeSprite field = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, WIDTH, 44);
    hgeSprite_SetColor(&field, 0xFF303C58);

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF182030);
    draw_line("language", 24, 24, 0xFF8090B0);
    draw_line("title", 56, 60, 0xFFFFD060);
    hgeText_Render(story, LEFT, 140);
    draw_line("welcome", 300, 32, 0xFFFFFFFF);
    draw_line("coins", 340, 32, 0xFFFFFFFF);
    draw_line("prompt", 420, 24, 0xFF8090B0);
    hgeSprite_Render(&field, LEFT, 452);
    hgeGUI_Render(gui);
    draw_line("help", 550, 24, 0xFF8090B0);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Languages", .resource_folder = "resources"}))
        return 1;
    strings = hgeStringTable_Create("text/inn.txt");
    story = hgeText_Create(NULL, "");
    line = hgeText_Create(NULL, "");
    hgeText_SetBox(story, WIDTH, HGE_TEXT_NATURAL);
    hgeText_SetBox(line, WIDTH, HGE_TEXT_NATURAL);
    gui = hgeGUI_Create(NULL);
    hgeGUIObject *name = hgeGUI_AddCtrl(gui, hgeGUIEdit_Create(NAME, LEFT, 452, WIDTH, 44, NULL));
    hgeGUIEdit_SetText(name, "Player");
    hgeGUIEdit_SetLimit(name, 30);
    hgeGUI_SetFocus(gui, NAME);

    hgeSystem_Start(frame, NULL);
    hgeGUI_Destroy(gui);
    hgeText_Destroy(story);
    hgeText_Destroy(line);
    hgeStringTable_Destroy(strings);
    hgeSystem_Shutdown();
}
