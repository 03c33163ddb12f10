// Keeping controls' values in the ini file.
#include "helpers/menu/menu.h"

#include "hge/base/error.h"

#include <hge/ini.h>

void hge_menu_choose_ini_file(void)
{
    if (!hgeIni_GetFile())
        hgeIni_SetFile("options.ini");
}

void hge_menu_remember(MenuNode *node, const char *section, const char *name)
{
    if (!node || !(node->kind->has_items || node->kind == &hge_menu_check_box ||
                   node->kind == &hge_menu_slider))
        return;
    if (!hge_replace_string(&node->section, section) || !hge_replace_string(&node->setting, name))
        return;
    hge_menu_choose_ini_file();
    if (!node->kind->has_items) {
        node->value =
            clamp_float(hgeIni_GetFloat(section, name, node->value), node->min, node->max);
        return;
    }
    const int index = hgeIni_GetInt(section, name, -1);
    if (index >= 0 && index < node->items.count)
        hge_menu_select(node, index);
    else
        node->awaited = max_int(index, 0);
}

void hgeMenu_Remember(hgeMenu *menu, int id, const char *section, const char *name)
{
    if (hge_require(section, "a setting's section") && hge_require(name, "a setting's name"))
        hge_menu_remember(hge_menu_find(menu, id), section, name);
}

void hge_menu_save_settings(hgeMenu *menu)
{
    for (int i = 0; i < menu->nodes.count; i++) {
        MenuNode *node = menu->nodes.items[i];
        if (!node->unsaved)
            continue;
        node->unsaved = false;
        hgeIni_SetFloat(node->section, node->setting,
                        node->kind->has_items ? (float)node->selected : node->value);
    }
}
