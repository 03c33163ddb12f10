#include "view_menu.h"

#include <hge/timer.h>

enum {
    SLIDER = 1,
    CHOICE,
    DISABLED
};

static hgeMenu *sample;
static hgeMenuStyle shown;

static hgeMenu *make_sample(void)
{
    hgeMenu *menu = hgeMenu_Create(&(hgeMenuOptions){.style = &shown});
    hgeMenu_AddTitle(menu, 0, "Title");
    hgeMenu_AddSlider(menu, SLIDER, "Slider", 0, 100, 5);
    hgeMenu_SetValue(menu, SLIDER, 60);
    hgeMenu_AddDropDown(menu, CHOICE, "Drop-down");
    hgeMenu_AddItem(menu, CHOICE, "First");
    hgeMenu_AddItem(menu, CHOICE, "Second");
    hgeMenu_AddCheckBox(menu, 0, "Check box", true);
    hgeMenu_BeginRow(menu, 0);
    hgeMenu_AddButton(menu, 0, "Button");
    hgeMenu_AddButton(menu, DISABLED, "Disabled");
    hgeMenu_Enable(menu, DISABLED, false);
    hgeMenu_End(menu);
    return menu;
}

void view_menu_sample(const hgeMenuStyle *style)
{
    if (!style)
        return;
    shown = *style;
    sample = sample ? sample : make_sample();
    hgeMenu_Update(sample, hgeTimer_GetDelta());
    hgeMenu_Render(sample);
}

void view_menu_free(void)
{
    hgeMenu_Destroy(sample);
    sample = NULL;
}
