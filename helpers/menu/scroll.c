// Scrolling columns and lists.
#include "helpers/menu/menu.h"

#include <math.h>

MenuNode *hge_menu_scroller_of(MenuNode *node)
{
    while (node && node->overflow == 0)
        node = node->parent;
    return node;
}

bool hge_menu_scroll_to(MenuNode *node, float scroll)
{
    const float before = node->scroll;
    node->scroll = clamp_float(scroll, 0, node->overflow);
    if (node->scroll == before)
        return false;
    hge_menu_lay_out(node->menu);
    return true;
}

// With a part of its neighbour where there is room, which shows that there is more.
void hge_menu_reveal(MenuNode *node)
{
    for (MenuNode *group = node; (group = hge_menu_scroller_of(group->parent));) {
        const hgeRect rect = node->control.rect, view = group->view;
        const float beyond =
            clamp_float((height_of(view) - height_of(rect)) / 2, 0, node->menu->theme.row * 0.75f);
        const float down = fmaxf(rect.y2 + beyond - view.y2, 0);
        hge_menu_scroll_to(group, group->scroll + fminf(down, rect.y1 - beyond - view.y1));
    }
}

// A list has it inside, and a column beside its content.
hgeRect hge_menu_scroll_bar(const MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    const float width = fmaxf(theme->padding, 4);
    const float start = width_of(node->view) - (node->kind == &hge_menu_list ? width : 0);
    return hge_menu_part(node->menu, node->view, start, start + width);
}

hgeRect hge_menu_scroll_thumb(const MenuNode *node)
{
    hgeRect thumb = hge_menu_scroll_bar(node);
    const float room = height_of(thumb);
    const float length =
        fmaxf(room * room / (room + node->overflow), fminf(node->menu->theme.line, room / 2));
    thumb.y1 += roundf((room - length) * node->scroll / node->overflow);
    thumb.y2 = thumb.y1 + roundf(length);
    return thumb;
}
