// The keyboard and the gamepad: giving keys to the focused control, and moving the focus.
#include "helpers/menu/menu.h"

#include <hge/input.h>

#include <math.h>

MenuNode *hge_menu_focused(const hgeMenu *menu)
{
    return hge_menu_node_of(menu, menu->gui->focused);
}

bool hge_menu_can_focus(MenuNode *node)
{
    hgeGUIObject *control = hge_menu_control_of(node);
    return control && hge_gui_can_focus(control);
}

void hge_menu_move_focus(MenuNode *node)
{
    hgeMenu *menu = node->menu;
    if (node == hge_menu_focused(menu))
        return;
    if (menu->theme.style.move_sound.id)
        hgeEffect_Play(menu->theme.style.move_sound);
    hge_gui_focus(menu->gui, hge_menu_control_of(node));
}

// In reading order, which is that of the tree.
static MenuNode *node_after(const hgeMenu *menu, const MenuNode *node)
{
    if (node && node->first)
        return node->first;
    while (node && !node->next && node->parent)
        node = node->parent;
    if (node && node->next)
        return node->next;
    for (int i = 0; i < menu->panels.count; i++) {
        if (i ? menu->panels.items[i - 1] == node : !node)
            return menu->panels.items[i];
    }
    return NULL;
}

// The next that can have the focus, going round. From NULL, the first or the last.
static MenuNode *next_in_order(const hgeMenu *menu, const MenuNode *from, bool forwards)
{
    MenuNode *first = NULL, *last = NULL, *before = NULL, *after = NULL;
    bool passed = false;
    for (MenuNode *node = NULL; (node = node_after(menu, node));) {
        passed |= node == from;
        if (node == from || !hge_menu_can_focus(node))
            continue;
        first = first ? first : node;
        last = node;
        before = passed ? before : node;
        after = passed && !after ? node : after;
    }
    return forwards ? (after ? after : first) : (before ? before : last);
}

void hge_menu_keep_focus(hgeMenu *menu)
{
    MenuNode *old = hge_menu_focused(menu);
    if (old && hge_menu_can_focus(old))
        return;
    const bool stays_near = old && (!menu->modal || hge_menu_is_within(old, menu->modal));
    MenuNode *node =
        menu->drop_down ? menu->popup : next_in_order(menu, stays_near ? old : NULL, true);
    hge_gui_focus(menu->gui, node ? hge_menu_control_of(node) : NULL);
    if (node)
        hge_menu_reveal(node);
}

// Among what is in `scope`, or anywhere for NULL. Of any other group that scrolls, only the part in
// view counts.
static MenuNode *nearest(const MenuNode *from, hgeRect start, const MenuNode *scope, int key)
{
    MenuNode *best = NULL;
    float least = INFINITY;
    for (MenuNode *node = NULL; (node = node_after(from->menu, node));) {
        if (node == from || !hge_menu_can_focus(node) ||
            (scope && !hge_menu_is_within(node, scope)))
            continue;
        hgeRect rect = node->control.rect;
        for (MenuNode *group = node;
             (group = hge_menu_scroller_of(group->parent)) && group != scope;)
            rect = hge_rect_common(rect, group->view);
        const float distance = height_of(rect) > 0 ? hge_gui_distance(start, rect, key) : INFINITY;
        // Of equals, the first in reading order wins.
        if (distance < least) {
            least = distance;
            best = node;
        }
    }
    return best;
}

// Text that lies beyond the last control is scrolled through before the focus leaves it.
static bool scroll_on(MenuNode *scroller, int key, bool is_focused)
{
    if (key != HGEK_UP && key != HGEK_DOWN)
        return false;
    const float step = scroller->menu->theme.row + scroller->menu->theme.gap;
    const float left = key == HGEK_UP ? scroller->scroll : scroller->overflow - scroller->scroll;
    const bool is_far = left > (is_focused ? 0 : 2 * step);
    const float distance = is_far ? step : left;
    hge_menu_scroll_to(scroller, scroller->scroll + (key == HGEK_UP ? -distance : distance));
    return is_far;
}

static MenuNode *neighbour(MenuNode *from, int key)
{
    const hgeMenu *menu = from->menu;
    MenuNode *scope = hge_menu_scroller_of(from->kind == &hge_menu_list ? from->parent : from);
    for (; scope; scope = hge_menu_scroller_of(scope->parent)) {
        MenuNode *found = nearest(from, from->control.rect, scope, key);
        if (found || scroll_on(scope, key, scope == from))
            return found;
    }
    MenuNode *found =
        nearest(from,
                height_of(from->seen) > 0 ? hge_rect_common(from->control.rect, from->seen)
                                          : from->control.rect,
                NULL, key);
    if (!found && menu->options.cycles && (key == HGEK_UP || key == HGEK_DOWN))
        return next_in_order(menu, NULL, key == HGEK_DOWN);
    return found;
}

// Those around the focus, or else the first that can be used.
static MenuNode *tabs_in_use(const hgeMenu *menu, MenuNode *focus)
{
    for (MenuNode *node = focus; node; node = node->parent) {
        if (node->kind == &hge_menu_tabs)
            return node;
    }
    for (MenuNode *node = NULL; (node = node_after(menu, node));) {
        if (node->kind == &hge_menu_tabs && hge_menu_can_focus(node))
            return node;
    }
    return NULL;
}

static void navigate(hgeMenu *menu, MenuNode *focus, int key, int flags)
{
    const bool is_shoulder = key == HGE_PAD_LSHOULDER || key == HGE_PAD_RSHOULDER;
    const bool forwards = is_shoulder ? (key == HGE_PAD_RSHOULDER) != menu->theme.mirrored
                                      : !(flags & HGE_INPUT_SHIFT);
    MenuNode *tabs = is_shoulder || (key == HGEK_TAB && (flags & HGE_INPUT_CTRL))
                         ? tabs_in_use(menu, focus)
                         : NULL;
    MenuNode *next = NULL, *scroller = hge_menu_scroller_of(focus);
    if (tabs)
        hge_menu_switch_tab(tabs, forwards ? 1 : -1);
    else if (is_shoulder || (key == HGEK_TAB && !(flags & HGE_INPUT_ALT)))
        next = next_in_order(menu, focus, forwards);
    else if (hge_gui_way_of(key))
        next = neighbour(focus, key);
    else if (scroller && (key == HGEK_PGUP || key == HGEK_PGDN))
        hge_menu_scroll_to(scroller, scroller->scroll + (key == HGEK_PGUP ? -0.8f : 0.8f) *
                                                            height_of(scroller->view));
    if (next) {
        hge_menu_move_focus(next);
        hge_menu_reveal(next);
    }
}

static bool give_to_guest(MenuNode *node, hgeInputEvent press)
{
    hgeGUI *gui = node->menu->gui;
    hgeGUIObject *guest = hge_menu_control_of(node);
    const int way = hge_gui_way_of(press.key), kept = guest->methods->kept_arrows & way;
    if (!guest->methods->key_click || (way && !kept))
        return false;
    gui->event = HGE_GUI_CHOSEN;
    if (!guest->methods->key_click(guest, press.key, press.chr))
        return kept == HGE_NAVIGATE_LEFT_RIGHT;
    hge_menu_report(node, gui->event);
    return true;
}

static bool give_to_control(MenuNode *node, hgeInputEvent press)
{
    if (node->kind == &hge_menu_guest)
        return give_to_guest(node, press);
    int key = press.key == HGEK_SPACE ? HGEK_ENTER : press.key;
    if (node->menu->theme.mirrored && hge_gui_way_of(key) == HGE_NAVIGATE_LEFT_RIGHT)
        key = key == HGEK_LEFT ? HGEK_RIGHT : HGEK_LEFT;
    const bool repeats = press.flags & HGE_INPUT_REPEAT;
    return !(key == HGEK_ENTER && repeats) && node->kind->key &&
           node->kind->key(node, key, repeats);
}

static void take_key(hgeMenu *menu, hgeInputEvent press)
{
    if (menu->is_done)
        return;
    hge_menu_keep_focus(menu);
    MenuNode *focus = hge_menu_focused(menu);
    if (focus && give_to_control(focus, press))
        return;
    if (press.key == HGEK_ESCAPE && !(press.flags & HGE_INPUT_REPEAT))
        hge_menu_cancel(menu);
    else if (focus && !menu->drop_down && !menu->is_done)
        navigate(menu, focus, press.key, press.flags);
}

void hge_menu_take_keys(hgeMenu *menu, float delta)
{
    hgeInputEvent event;
    for (int i = 0; hgeInput_PeekEvent(i, &event); i++) {
        if (event.type == HGE_INPUT_KEYDOWN)
            take_key(menu, event);
    }
    const int key = hge_gui_pad_key(menu->gui, delta);
    if (key)
        take_key(menu, (hgeInputEvent){.key = key,
                                       .flags = menu->gui->pad_repeats ? HGE_INPUT_REPEAT : 0});
}
