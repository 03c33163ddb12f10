// The game that review.py reviews: review_game SCENE FOLDER. Each scene draws the strings of
// FOLDER/t.txt in the ways that real games do.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static hgeStringTable *table;
static hgeFont *font;
static int frame;

static const char *say(const char *name)
{
    const char *text = hgeStringTable_GetString(table, name);
    return text ? text : "";
}

static void write(float x, float y, const char *text)
{
    hgeFont_Render(font, x, y, HGE_TEXT_LEFT, text);
}

static void draw_plain(void)
{
    hgeFont_RenderBox(font, 20, 20, 100, 24, HGE_TEXT_LEFT, say("boxed"));
    write(300, 60, say("edge"));
    write(20, 100, say("other"));
    hgeFont_Printf(font, 20, 140, HGE_TEXT_LEFT, "Lives: %d", frame);
    hgeFont_Printf(font, 20, 180, HGE_TEXT_LEFT, "%d/%d", frame, 99);
}

static void draw_letters(float x, float y, const char *text)
{
    for (const char *at = text; *at; at++) {
        const char letter[] = {*at, '\0'};
        hgeFont_SetColor(font, 0xFF404040);
        write(x + 1, y + 1, letter);
        hgeFont_SetColor(font, 0xFFFFFFFF);
        write(x, y + 2 * sinf(x + (float)frame / 9), letter);
        x += hgeFont_GetStringWidth(font, letter, false);
    }
}

static void draw_own_lines(float x, float y, const char *text)
{
    for (int line = 0; *text; line++) {
        const int length = (int)strcspn(text, " ");
        hgeFont_Printf(font, x, y + 20 * (float)line, HGE_TEXT_LEFT, "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
}

static void draw_reworked(void)
{
    char text[256];
    hgeStringTable_Format(
        table, "found",
        (hgePlaceholder[]){{"who", "Ann", 0}, {"item", say("sword"), 0}, {"count", NULL, frame}}, 3,
        text, sizeof text);
    write(10, 0, text);
    hgeFont_Printf(font, 10, 22, HGE_TEXT_LEFT, say("printed"), frame, "Bob");
    hgeFont_Printf(font, 10, 44, HGE_TEXT_LEFT, "%s: %s (beta)", say("left"), say("right"));
    snprintf(text, sizeof text, "%s", say("shouted"));
    for (char *at = text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    write(10, 66, text);
    hgeFont_Printf(font, 10, 88, HGE_TEXT_LEFT, "%.*s_", frame, say("typed"));
    static hgeText *revealed;
    revealed = revealed ? revealed : hgeText_Create(font, say("revealed"));
    hgeText_Reveal(revealed, frame);
    hgeText_Render(revealed, 10, 110);
    draw_letters(10, 134, say("wavy"));
    draw_own_lines(10, 160, say("wrapped"));
    write(200, 160, say("twin_b"));
    write(200, 190, "Back Door");
    say("twin_a");
    say("only_asked");
}

static void draw_moving(void)
{
    const float time = (float)frame;
    write(fmaxf(400 - 20 * time, 20), 0, say("slides_in"));
    write(fminf(20 * time - 100, 370), 25, say("slides_too_far"));
    write(400 - 20 * time, 50, say("ticker"));
    write(200, 320 - 6 * time, say("credits"));
    write(360, 100 + 3 * sinf(time), say("bobs"));
    write(900, 130, say("parked"));
}

static void draw_surfaces(void)
{
    static hgeTarget target;
    if (!target.id) { // drawn once, and shown ever after
        hgeGfx_EndScene();
        target = hgeTarget_Create(100, 50, NULL);
        hgeGfx_BeginScene(target);
        write(10, 0, say("on_target"));
        write(60, 25, say("off_target"));
        hgeGfx_EndScene();
        hgeGfx_BeginScene(hgeTarget_Create(100, 50, NULL));
        write(0, 0, say("never_shown"));
        hgeGfx_EndScene();
        hgeGfx_BeginScene(HGE_SCREEN);
    }
    const hgeSprite picture = hgeSprite_FromTexture(hgeTarget_GetTexture(target));
    hgeSprite_RenderEx(&picture, 200, 200, 0, 2, 2);
    hgeGfx_SetTransform(0, 0, -1000, 0, 0, 2, 2);
    write(510, 10, say("zoomed_fits"));
    write(680, 40, say("zoomed_out"));
    hgeGfx_SetTransform(60, 250, 0, 0, 1.5708f, 1, 1);
    hgeFont_RenderBox(font, 60, 250, 100, 24, HGE_TEXT_LEFT, say("turned"));
    hgeGfx_ResetTransform();
    hgeGfx_SetClipping(100, 150, 40, 30);
    write(100, 150, say("clipped"));
    hgeGfx_SetClipping(0, 0, 0, 0);
}

static void draw_controls(void)
{
    static hgeGUI *gui;
    if (!gui) {
        gui = hgeGUI_Create(NULL);
        hgeGUIObject *label = hgeGUIText_Create(1, 10, 10, 60, 24, font),
                     *list = hgeGUIListbox_Create(
                         2, 10, 50, 80, 60, font,
                         (hgeListboxColors){0xFFFFFFFF, 0xFFFFFFFF, 0xFF203060}),
                     *edit = hgeGUIEdit_Create(3, 200, 10, 60, 24, font);
        hgeGUIText_SetText(label, say("label"));
        hgeGUIListbox_AddItem(list, say("short_item"));
        hgeGUIListbox_AddItem(list, say("long_item"));
        hgeGUIEdit_SetText(edit, "what a player has typed");
        hgeGUI_AddCtrl(gui, label);
        hgeGUI_AddCtrl(gui, list);
        hgeGUI_AddCtrl(gui, edit);
    }
    hgeGUI_Render(gui);
    hgeSprite paper = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 24, 24);
    hgeSprite_SetColor(&paper, 0xFF304060);
    const hgePanel panel = hgePanel_Make(paper, 8);
    hgePanel_Render(&panel, 10, 150, 100, 40);
    write(20, 160, say("on_panel"));
    write(10, 220, say("key"));
    write(80, 220, say("value"));
}

static void draw_crowd(void)
{
    for (int i = 0; i < 8193; i++) {
        const int row = i / 100;
        write((float)(i % 100) * 40, (float)row * 30, ".");
    }
}

static void draw_and_fail(void)
{
    write(20, 20, say(frame < 3 ? "boxed" : "other"));
    if (frame == 5)
        _Exit(3);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*draw)(void);
    } scenes[] = {{"plain", draw_plain},       {"reworked", draw_reworked},
                  {"moving", draw_moving},     {"surfaces", draw_surfaces},
                  {"controls", draw_controls}, {"failing", draw_and_fail},
                  {"crowd", draw_crowd}};
    if (argc < 3 ||
        !hgeSystem_Initiate(&(hgeConfig){
            .title = "reviewed", .resource_folder = argv[2], .width = 400, .height = 300}))
        return 1;
    hgeSystem_SetLanguage("en"); // as from the game's own settings
    table = hgeStringTable_Create(hgeResource_Exists("t.csv") ? "t.csv" : "t.txt");
    font = argc > 3 ? hgeFont_CreateEx(argv[3], &(hgeFontOptions){.height = 20})
                    : hgeFont_CreateBuiltIn(20);
    while (hgeSystem_NextFrame()) {
        frame++;
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF000000);
        for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
            if (strcmp(argv[1], scenes[i].name) == 0)
                scenes[i].draw();
        }
        hgeGfx_EndScene();
    }
    hgeSystem_Shutdown();
}
