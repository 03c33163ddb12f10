// The controls that select one of several items: choices, drop-downs, lists and tabs.
#include "helpers/menu/menu.h"

#include <hge/keys.h>

#include <math.h>

#define WIDEST_ITEM 14.0f // in heights of a line; a longer one does not widen the menu

enum {
    MOST_MEASURED = 100 // items, so that a long list costs no more than a short one
};

// The open drop-down's list shows the drop-down's items.
static MenuNode *owner_of(MenuNode *node)
{
    return node == node->menu->popup ? node->menu->drop_down : node;
}

static const char *item_text(const MenuNode *node, int index)
{
    return index < node->items.count ? hge_menu_text(node->menu, &node->items.items[index]) : "";
}

static float widest_item(MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    float widest = 2 * theme->line;
    for (int i = 0; i < min_int(node->items.count, MOST_MEASURED); i++)
        widest = fmaxf(widest, hge_menu_width(node->menu, &node->items.items[i], theme->font));
    return fminf(widest, WIDEST_ITEM * theme->line);
}

void hge_menu_select(MenuNode *node, int index)
{
    node->selected = index;
    node->awaited = 0;
    if (node->kind != &hge_menu_list && node->kind != &hge_menu_tabs)
        return;
    hge_menu_lay_out(node->menu);
    const float row = node->menu->theme.row, top = (float)index * row;
    if (node->kind == &hge_menu_list)
        hge_menu_scroll_to(node,
                           fminf(fmaxf(node->scroll, top + row - height_of(node->view)), top));
}

static void change_to(MenuNode *node, int index)
{
    if (index == node->selected || index < 0 || index >= owner_of(node)->items.count)
        return;
    hge_menu_select(node, index);
    if (node != node->menu->popup)
        hge_menu_report(node, HGE_GUI_CHANGED);
}

static void cycle(MenuNode *node, int step)
{
    if (node->items.count)
        change_to(node, (node->selected + step + node->items.count) % node->items.count);
}

static void measure_choice(MenuNode *node)
{
    hge_menu_measure_row(node, widest_item(node) + 2 * node->menu->theme.row);
}

static void draw_choice(MenuNode *node)
{
    const hgeMenu *menu = node->menu;
    const hgeRect rect = hge_menu_value_rect(node);
    const float side = menu->theme.row, width = width_of(rect);
    hge_menu_draw_row(node);
    hge_menu_draw_field(node, rect);
    hge_menu_draw_arrow(node, hge_menu_part(menu, rect, 0, side), HGEK_LEFT);
    hge_menu_draw_arrow(node, hge_menu_part(menu, rect, width - side, width), HGEK_RIGHT);
    hge_menu_write(node, inset_by(rect, side, 0), HGE_TEXT_CENTER, hge_menu_ink(node),
                   item_text(node, node->selected));
}

static bool choice_takes(MenuNode *node, int key, bool repeats)
{
    (void)repeats;
    const int step = (key == HGEK_RIGHT || key == HGEK_ENTER) - (key == HGEK_LEFT);
    cycle(node, step);
    return step != 0;
}

static void click_choice(MenuNode *node, hgeVector point)
{
    const hgeRect rect = hge_menu_value_rect(node);
    const float along = hge_menu_along(node->menu, rect, point.x);
    cycle(node, along >= 0 && along < width_of(rect) / 3 ? -1 : 1);
}

const MenuKind hge_menu_choice = {.takes_focus = true,
                                  .has_items = true,
                                  .measure = measure_choice,
                                  .draw = draw_choice,
                                  .key = choice_takes,
                                  .click = click_choice};

static void draw_drop_down(MenuNode *node)
{
    const hgeMenu *menu = node->menu;
    const hgeRect rect = hge_menu_value_rect(node);
    const float end = width_of(rect) - menu->theme.row;
    hge_menu_draw_row(node);
    hge_menu_draw_field(node, rect);
    hge_menu_draw_arrow(node, hge_menu_part(menu, rect, end, width_of(rect)), HGEK_DOWN);
    hge_menu_write(node, hge_menu_part(menu, rect, menu->theme.padding, end), HGE_TEXT_LEFT,
                   hge_menu_ink(node), item_text(node, node->selected));
}

static void open_drop_down(MenuNode *node, hgeVector point)
{
    (void)point;
    hgeMenu *menu = node->menu;
    if (!menu->popup || !node->items.count)
        return;
    menu->drop_down = node;
    menu->popup->scroll = 0;
    hge_menu_open_modal(menu->popup);
    hge_menu_select(menu->popup, node->selected);
}

const MenuKind hge_menu_drop_down = {.takes_focus = true,
                                     .has_items = true,
                                     .measure = measure_choice,
                                     .draw = draw_drop_down,
                                     .key = hge_menu_click_on_enter,
                                     .click = open_drop_down};

static void measure_list(MenuNode *node)
{
    node->width = widest_item(node) + 3 * node->menu->theme.padding;
}

static void fit_list(MenuNode *node)
{
    node->height = (float)node->rows * node->menu->theme.row;
    node->least_height = (float)min_int(node->rows, 2) * node->menu->theme.row;
}

static void draw_list(MenuNode *node)
{
    const hgeMenu *menu = node->menu;
    const Theme *theme = &menu->theme;
    const MenuNode *owner = owner_of(node);
    const float bar = node->overflow > 0 ? width_of(hge_menu_scroll_bar(node)) : 0;
    hgeRect row = hge_menu_part(menu, node->view, 0, width_of(node->view) - bar);
    hge_menu_fill(node, node->box, theme->style.track_color);
    if (node == menu->popup)
        hge_menu_outline(node, node->box, theme->style.outline_color);
    const SavedClip outer = hge_clip_narrow(node->view);
    for (int i = (int)(node->scroll / theme->row); i < owner->items.count; i++) {
        row.y1 = node->view.y1 + (float)i * theme->row - roundf(node->scroll);
        row.y2 = row.y1 + theme->row;
        if (row.y1 >= node->seen.y2)
            break;
        const bool is_selected = i == node->selected;
        if (is_selected)
            hge_menu_draw_face(node, row, true);
        hge_menu_write(node, inset_by(row, theme->padding, 0), HGE_TEXT_LEFT,
                       is_selected || node->dimmed ? hge_menu_ink(node) : theme->style.text_color,
                       item_text(owner, i));
    }
    hge_clip_restore(outer);
    if (!owner->items.count)
        hge_menu_draw_face(node, node->box, false);
}

static void choose_item(MenuNode *list)
{
    MenuNode *owner = owner_of(list);
    if (owner != list) {
        hge_menu_close_modal(list);
        change_to(owner, list->selected);
    } else if (list->items.count) {
        hge_menu_report(list, HGE_GUI_CHOSEN);
    }
}

static bool list_takes(MenuNode *node, int key, bool repeats)
{
    const int last = owner_of(node)->items.count - 1, before = node->selected;
    const int page = max_int((int)(height_of(node->view) / node->menu->theme.row) - 1, 1);
    if (key == HGEK_ENTER)
        choose_item(node);
    else if (key == HGEK_UP || key == HGEK_DOWN)
        change_to(node, before + (key == HGEK_DOWN ? 1 : -1));
    else if (key == HGEK_PGUP || key == HGEK_PGDN)
        change_to(node, clamp_int(before + (key == HGEK_PGDN ? page : -page), 0, last));
    else if (key == HGEK_HOME || key == HGEK_END)
        change_to(node, key == HGEK_END ? last : 0);
    else
        return false;
    // At either end, a fresh press of an arrow moves the focus on.
    return node->selected != before || repeats || !hge_gui_way_of(key);
}

static int item_at(const MenuNode *list, hgeVector point)
{
    return (int)((point.y - list->view.y1 + roundf(list->scroll)) / list->menu->theme.row);
}

void hge_menu_point_at_item(MenuNode *list, hgeVector point)
{
    list->selected = clamp_int(item_at(list, point), 0, owner_of(list)->items.count - 1);
}

static void click_list(MenuNode *node, hgeVector point)
{
    const int item = item_at(node, point);
    const bool chooses = item == node->selected || node == node->menu->popup;
    change_to(node, item);
    if (chooses)
        choose_item(node);
}

const MenuKind hge_menu_list = {.takes_focus = true,
                                .scrolls = true,
                                .has_items = true,
                                .measure = measure_list,
                                .fit = fit_list,
                                .draw = draw_list,
                                .key = list_takes,
                                .click = click_list};

static float tab_width(MenuNode *node, int index)
{
    const Theme *theme = &node->menu->theme;
    return hge_menu_width(node->menu, &node->items.items[index], theme->font) + 3 * theme->padding;
}

static float all_tabs_width(MenuNode *node)
{
    float sum = 0;
    for (int i = 0; i < node->items.count; i++)
        sum += tab_width(node, i);
    return sum;
}

static void measure_tabs(MenuNode *node)
{
    node->width = all_tabs_width(node);
}

static hgeRect tab_rect(MenuNode *node, int index)
{
    const float stretch = width_of(node->box) / fmaxf(all_tabs_width(node), 1);
    float start = 0;
    for (int i = 0; i < index; i++)
        start += tab_width(node, i);
    return hge_menu_part(node->menu, node->control.rect, roundf(start * stretch),
                         roundf((start + tab_width(node, index)) * stretch));
}

static void draw_tabs(MenuNode *node)
{
    const Theme *theme = &node->menu->theme;
    hgeRect rule = node->control.rect;
    rule.y1 = rule.y2 - theme->stroke;
    hge_menu_fill(node, rule, theme->style.outline_color);
    for (int i = 0; i < node->items.count; i++) {
        const hgeRect tab = tab_rect(node, i);
        const bool is_selected = i == node->selected;
        if (is_selected) {
            hge_menu_draw_face(node, tab, false);
            hge_menu_fill(node, hgeRect_Make(tab.x1, tab.y2 - 2 * theme->stroke, tab.x2, tab.y2),
                          hge_menu_accent(node));
        }
        hge_menu_write(node, inset_by(tab, theme->padding / 2, 0), HGE_TEXT_CENTER,
                       is_selected || node->dimmed ? hge_menu_ink(node) : theme->style.text_color,
                       item_text(node, i));
    }
}

void hge_menu_switch_tab(MenuNode *tabs, int step)
{
    hgeMenu *menu = tabs->menu;
    cycle(tabs, step);
    MenuNode *focus = hge_menu_focused(menu);
    if (focus && !hge_menu_can_focus(focus))
        hge_gui_focus(menu->gui, &tabs->control);
}

static bool tabs_take(MenuNode *node, int key, bool repeats)
{
    (void)repeats;
    const int step = (key == HGEK_RIGHT) - (key == HGEK_LEFT);
    change_to(node, node->selected + step);
    return step != 0;
}

static void click_tabs(MenuNode *node, hgeVector point)
{
    for (int i = 0; i < node->items.count; i++) {
        const hgeRect tab = tab_rect(node, i);
        if (hgeRect_TestPoint(&tab, point.x, point.y)) {
            change_to(node, i);
            return;
        }
    }
}

const MenuKind hge_menu_tabs = {.flow = FLOW_PAGES,
                                .takes_focus = true,
                                .has_items = true,
                                .measure = measure_tabs,
                                .draw = draw_tabs,
                                .key = tabs_take,
                                .click = click_tabs};
