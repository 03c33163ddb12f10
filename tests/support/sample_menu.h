// A menu with every kind of control, and words for what it reports.
#pragma once

#include <hge/helpers.h>
#include <hge/hge.h>

#include <stdio.h>

enum {
    TABS = 1,
    CHECK,
    SLIDER,
    PROGRESS,
    CHOICE,
    DROP,
    BINDING,
    EDIT,
    LIST,
    SCROLL,
    OPEN,
    OTHER,
    DIALOG,
    NO,
    YES,
    FIRST_SCROLLED,
    LAST_SCROLLED = FIRST_SCROLLED + 9
};

typedef struct Sample {
    hgeMenu *menu;
    hgeActions *actions;
} Sample;

static inline const char *sample_name(int id)
{
    static const char *const names[] = {"menu",  "tabs",    "check", "slider", "progress", "choice",
                                        "drop",  "binding", "edit",  "list",   "scroll",   "open",
                                        "other", "dialog",  "no",    "yes",    "first"};
    return id <= FIRST_SCROLLED ? names[id] : (id == LAST_SCROLLED ? "last" : "scrolled");
}

static inline void sample_add_items(hgeMenu *menu, int id, int count)
{
    for (char name[] = "Item a"; count--; name[5]++)
        hgeMenu_AddItem(menu, id, name);
}

static inline Sample sample_make(const hgeMenuOptions *options)
{
    static const hgeActionInfo controls[] = {{"jump", {HGEK_J, HGE_PAD_WEST}},
                                             {"pause", {HGEK_P, HGE_PAD_START}}};
    hgeActions *actions = hgeActions_Create(controls, 2);
    hgeMenu *menu = hgeMenu_Create(options);
    hgeMenu_BeginTabs(menu, TABS);
    hgeMenu_BeginTab(menu, "Values");
    hgeMenu_AddCheckBox(menu, CHECK, "check", false);
    hgeMenu_AddSlider(menu, SLIDER, "slider", 0, 10, 1);
    hgeMenu_AddProgress(menu, PROGRESS, "progress");
    hgeMenu_AddChoice(menu, CHOICE, "choice");
    sample_add_items(menu, CHOICE, 3);
    hgeMenu_AddDropDown(menu, DROP, "drop");
    sample_add_items(menu, DROP, 12);
    hgeMenu_AddBinding(menu, BINDING, "binding", actions, "jump");
    hgeMenu_AddCtrl(menu, "edit", hgeGUIEdit_Create(EDIT, 0, 0, 50, 10, NULL));
    hgeMenu_End(menu);
    hgeMenu_BeginTab(menu, "Lists");
    hgeMenu_BeginRow(menu, 0);
    hgeMenu_AddList(menu, LIST, 4);
    sample_add_items(menu, LIST, 20);
    hgeMenu_AddItemText(menu, LIST,
                        "An item that is far too long to fit into any list of this size");
    hgeMenu_BeginScroll(menu, SCROLL, 3);
    for (int id = FIRST_SCROLLED; id <= LAST_SCROLLED; id++)
        hgeMenu_AddButton(menu, id, sample_name(id));
    for (int groups = 0; groups < 4; groups++)
        hgeMenu_End(menu);
    hgeMenu_BeginRow(menu, 0);
    hgeMenu_AddButton(menu, OPEN, "open");
    hgeMenu_AddButton(menu, OTHER, "other");
    hgeMenu_End(menu);
    hgeMenu_BeginDialog(menu, DIALOG);
    hgeMenu_AddButton(menu, NO, "no");
    hgeMenu_AddButton(menu, YES, "yes");
    hgeMenu_End(menu);
    return (Sample){menu, actions};
}

static inline void sample_free(Sample *sample)
{
    hgeMenu_Destroy(sample->menu);
    hgeActions_Destroy(sample->actions);
}

// Gives text such as "changed slider 3", or "" for no event.
static inline const char *sample_update(const Sample *sample, float delta)
{
    static const char *const kinds[] = {"", "changed", "chosen", "cancelled"};
    static char text[128];
    hgeMenu *menu = sample->menu;
    const hgeMenuEvent event = hgeMenu_Update(menu, delta);
    char value[64] = "";
    if (event.id == OPEN)
        hgeMenu_OpenDialog(menu, DIALOG);
    else if (event.id == BINDING)
        snprintf(value, sizeof value, " %s/%s",
                 hgeActions_GetLabel(sample->actions, "jump", HGE_DEVICE_KEYBOARD),
                 hgeActions_GetLabel(sample->actions, "jump", HGE_DEVICE_GAMEPAD));
    else if (event.id == CHECK || event.id == SLIDER)
        snprintf(value, sizeof value, " %d",
                 hgeMenu_IsChecked(menu, event.id) + (int)hgeMenu_GetValue(menu, event.id));
    else if (hgeMenu_GetSelected(menu, event.id) >= 0)
        snprintf(value, sizeof value, " %d", hgeMenu_GetSelected(menu, event.id));
    snprintf(text, sizeof text, "%s %s%s", kinds[event.kind], sample_name(event.id), value);
    return event.kind ? text : "";
}
