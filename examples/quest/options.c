#include "options.h"

#include "assets.h"
#include "menu.h"

#include <stdio.h>
#include <string.h>

enum {
    MUSIC = 1,
    SOUNDS,
    LANGUAGE,
    FULL_SCREEN,
    CONTROLS,
    DEFAULTS,
    BACK,
    FIRST_ACTION
};

// Each is also the name of its label in the string table.
static const char *const rebindable[] = {"up", "left", "down", "right", "throw", "dash"};
enum {
    ACTION_COUNT = sizeof rebindable / sizeof *rebindable
};

static bool in_controls;
static const char *awaited; // the action that is waiting for its new button

void options_load(void)
{
    hgeIni_SetFile("options.ini");
    hgeStream_SetMasterVolume(hgeIni_GetInt("sound", "music", 60));
    hgeEffect_SetMasterVolume(hgeIni_GetInt("sound", "effects", 80));
    hgeSystem_SetFullscreen(hgeIni_GetInt("screen", "full", false), -1);
    char *language = hgeIni_GetString("text", "language", NULL);
    hgeSystem_SetLanguage(language); // without one, the system's
    hgeResource_Free(language);
    hgeActions_Load(actions, "controls.txt");
}

static void show_values(void)
{
    menu_show_level(MUSIC, hgeStream_GetMasterVolume() / 10);
    menu_show_level(SOUNDS, hgeEffect_GetMasterVolume() / 10);
    menu_show_text(LANGUAGE, say("own_language"));
    menu_show_text(FULL_SCREEN, say(hgeSystem_IsFullscreen() ? "on" : "off"));
    for (int i = 0; i < ACTION_COUNT; i++) {
        char text[96];
        snprintf(text, sizeof text, "%s  /  %s",
                 hgeActions_GetLabel(actions, rebindable[i], HGE_DEVICE_KEYBOARD),
                 hgeActions_GetLabel(actions, rebindable[i], HGE_DEVICE_GAMEPAD));
        menu_show_text(FIRST_ACTION + i, awaited == rebindable[i] ? say("press") : text);
    }
}

void options_open(void)
{
    in_controls = false;
    menu_open(96, 200);
    menu_add(MUSIC, "music");
    menu_add(SOUNDS, "sounds");
    menu_add(LANGUAGE, "language");
    menu_add(FULL_SCREEN, "full_screen");
    menu_add(CONTROLS, "controls");
    menu_add(BACK, "back");
    show_values();
}

static void open_controls(void)
{
    in_controls = true;
    menu_open(96, 280);
    for (int i = 0; i < ACTION_COUNT; i++)
        menu_add(FIRST_ACTION + i, rebindable[i]);
    menu_add(DEFAULTS, "defaults");
    menu_add(BACK, "back");
}

// The languages are the string table's own, and whatever translations lie beside it.
static void change_language(void)
{
    char **tags = hgeStringTable_EnumLanguages(strings);
    const char *next = tags && tags[0] ? tags[0] : "en";
    for (char **tag = tags; tag && *tag; tag++) {
        if (strcmp(*tag, say("own_tag")) == 0)
            next = tag[1] ? tag[1] : "en";
    }
    hgeSystem_SetLanguage(next);
    hgeIni_SetString("text", "language", next);
    hgeResource_Free(tags);
}

static void await_button(void)
{
    int button = hgeActions_Listen(actions);
    if (button && !hgeActions_Pressed(actions, "pause") &&
        hgeActions_Rebind(actions, awaited, button))
        hgeActions_Save(actions, "controls.txt");
    if (button)
        awaited = NULL;
}

static void apply(Choice choice)
{
    switch (choice.row) {
    case MUSIC:
        hgeStream_SetMasterVolume(hgeStream_GetMasterVolume() + 10 * choice.direction);
        hgeIni_SetInt("sound", "music", hgeStream_GetMasterVolume());
        break;
    case SOUNDS:
        hgeEffect_SetMasterVolume(hgeEffect_GetMasterVolume() + 10 * choice.direction);
        hgeIni_SetInt("sound", "effects", hgeEffect_GetMasterVolume());
        break;
    case LANGUAGE:
        change_language();
        break;
    case FULL_SCREEN:
        hgeSystem_SetFullscreen(!hgeSystem_IsFullscreen(), -1);
        hgeIni_SetInt("screen", "full", hgeSystem_IsFullscreen());
        break;
    case CONTROLS:
        open_controls();
        break;
    case DEFAULTS:
        hgeActions_Reset(actions);
        hgeActions_Save(actions, "controls.txt");
        break;
    default:
        if (choice.row >= FIRST_ACTION && !choice.direction)
            awaited = rebindable[choice.row - FIRST_ACTION];
    }
}

bool options_update(void)
{
    bool leaving = false;
    if (awaited) {
        await_button();
    } else {
        Choice choice = menu_update();
        apply(choice);
        leaving = choice.row == BACK || menu_is_dismissed();
    }
    show_values();
    if (!leaving || !in_controls)
        return leaving;
    options_open();
    menu_focus(CONTROLS);
    return false;
}
