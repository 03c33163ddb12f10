// The mouse and touch: pointing, clicking, dragging and scrolling.
#include "helpers/menu/menu.h"

#include <hge/input.h>

#include <math.h>

#define SLOP 0.4f     // in lines: a finger that moves less still taps
#define FRICTION 5.0f // a flung list loses speed at this rate

static bool has_point(hgeRect rect, hgeVector point)
{
    return hgeRect_TestPoint(&rect, point.x, point.y);
}

static bool is_on_scroll_bar(const MenuNode *node, hgeVector point)
{
    return node->overflow > 0 && point.y >= node->seen.y1 && point.y < node->seen.y2 &&
           has_point(hge_menu_scroll_bar(node), point);
}

static MenuNode *deepest_at(MenuNode *node, hgeVector point)
{
    if (node->control.hidden)
        return NULL;
    if (is_on_scroll_bar(node, point))
        return node;
    FOR_EACH_CHILD(child, node)
    {
        MenuNode *found = deepest_at(child, point);
        if (found)
            return found;
    }
    return has_point(node->seen, point) ? node : NULL;
}

static MenuNode *node_at(const hgeMenu *menu, hgeVector point)
{
    if (menu->modal)
        return deepest_at(menu->modal, point);
    MenuNode *found = NULL;
    for (int i = menu->panels.count - 1; i >= 0 && !found; i--)
        found = deepest_at(menu->panels.items[i], point);
    return found;
}

static bool is_usable_at(MenuNode *node, hgeVector point)
{
    return node && hge_menu_can_focus(node) && has_point(node->control.rect, point);
}

static bool is_touch(void)
{
    return hgeInput_GetTouchCount() > 0;
}

static bool can_drag(const Gesture *gesture)
{
    return gesture->node && gesture->node->kind->drag &&
           has_point(hge_menu_value_rect(gesture->node), gesture->start);
}

static void press_scroll_bar(Gesture *gesture, MenuNode *node)
{
    const hgeRect thumb = hge_menu_scroll_thumb(node);
    const float travel = height_of(node->view) - height_of(thumb);
    const float from_middle = gesture->start.y - (thumb.y1 + thumb.y2) / 2;
    if (!has_point(thumb, gesture->start) && travel > 0)
        hge_menu_scroll_to(node, node->scroll + from_middle * node->overflow / travel);
    *gesture = (Gesture){GESTURE_SCROLL_BAR, NULL, node, gesture->start, node->scroll, 0};
}

static void press(hgeMenu *menu, hgeVector point)
{
    MenuNode *node = node_at(menu, point);
    Gesture *gesture = &menu->gesture;
    *gesture = (Gesture){.start = point};
    if (!node) {
        if (menu->drop_down)
            hge_menu_cancel(menu);
        return;
    }
    if (is_on_scroll_bar(node, point)) {
        press_scroll_bar(gesture, node);
        return;
    }
    gesture->kind = GESTURE_PRESS;
    gesture->scroller = is_touch() ? hge_menu_scroller_of(node) : NULL;
    if (!is_usable_at(node, point))
        return;
    gesture->node = node;
    hge_menu_move_focus(node);
    // A finger may be about to scroll instead.
    if (can_drag(gesture) && !gesture->scroller) {
        gesture->kind = GESTURE_DRAG;
        node->kind->drag(node, point);
    }
}

// The focus follows the mouse, but does not leave a guest, in which the player may be typing.
static void hover(hgeMenu *menu, hgeVector point)
{
    MenuNode *node = node_at(menu, point);
    const MenuNode *focus = hge_menu_focused(menu);
    if (!is_usable_at(node, point) || is_touch())
        return;
    if (node == menu->popup && !is_on_scroll_bar(node, point))
        hge_menu_point_at_item(node, point);
    else if (node->kind != &hge_menu_guest && !(focus && focus->kind == &hge_menu_guest))
        hge_menu_move_focus(node);
}

static void decide(Gesture *gesture, hgeVector point, float slop)
{
    const float across = fabsf(point.x - gesture->start.x),
                down = fabsf(point.y - gesture->start.y);
    if (across > slop && across > down && can_drag(gesture)) {
        gesture->kind = GESTURE_DRAG;
    } else if (down > slop && gesture->scroller) {
        gesture->kind = GESTURE_PAN;
        gesture->start_scroll = gesture->scroller->scroll;
    }
}

static void move(hgeMenu *menu, hgeVector point)
{
    Gesture *gesture = &menu->gesture;
    if (gesture->kind == GESTURE_PRESS)
        decide(gesture, point, SLOP * menu->theme.line);
    MenuNode *scroller = gesture->scroller;
    const float down = point.y - gesture->start.y;
    if (gesture->kind == GESTURE_NONE) {
        hover(menu, point);
    } else if (gesture->kind == GESTURE_DRAG && hge_menu_can_focus(gesture->node)) {
        gesture->node->kind->drag(gesture->node, point);
    } else if (gesture->kind == GESTURE_PAN) {
        hge_menu_scroll_to(scroller, gesture->start_scroll - down);
    } else if (gesture->kind == GESTURE_SCROLL_BAR && scroller && scroller->overflow > 0) {
        const float travel = height_of(scroller->view) - height_of(hge_menu_scroll_thumb(scroller));
        hge_menu_scroll_to(scroller,
                           gesture->start_scroll + down * scroller->overflow / fmaxf(travel, 1));
    }
}

static void release(hgeMenu *menu, hgeVector point)
{
    const Gesture ended = menu->gesture;
    menu->gesture = ended.kind == GESTURE_PAN
                        ? (Gesture){.scroller = ended.scroller, .speed = ended.speed}
                        : (Gesture){0};
    if (ended.kind == GESTURE_PRESS && ended.node == node_at(menu, point) &&
        is_usable_at(ended.node, point) && ended.node->kind->click)
        ended.node->kind->click(ended.node, point);
}

// Over a slider it scrolls if there is anything to scroll, so that passing by changes no setting.
static void turn_wheel(hgeMenu *menu, hgeVector point, int notches)
{
    MenuNode *node = node_at(menu, point), *scroller = hge_menu_scroller_of(node);
    if (!scroller && is_usable_at(node, point) && node->kind == &hge_menu_slider)
        hge_menu_nudge_slider(node, notches);
    const float distance = -2 * menu->theme.row * (float)notches;
    while (scroller && !hge_menu_scroll_to(scroller, scroller->scroll + distance))
        scroller = hge_menu_scroller_of(scroller->parent);
}

static void coast(hgeMenu *menu, float delta)
{
    Gesture *gesture = &menu->gesture;
    if (gesture->kind != GESTURE_NONE || !gesture->scroller || delta <= 0)
        return;
    gesture->speed *= expf(-FRICTION * delta);
    if (fabsf(gesture->speed) < menu->theme.line ||
        !hge_menu_scroll_to(gesture->scroller, gesture->scroller->scroll + gesture->speed * delta))
        *gesture = (Gesture){0};
}

static hgeVector mouse_position(void)
{
    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    return mouse;
}

static void give_to_guests(hgeMenu *menu)
{
    const hgeVector mouse = mouse_position();
    MenuNode *node = node_at(menu, mouse);
    hgeGUIObject *guest = node && node->kind == &hge_menu_guest ? hge_menu_control_of(node) : NULL;
    const bool is_over = guest && !guest->disabled && has_point(guest->rect, mouse);
    menu->gui->event = HGE_GUI_CHOSEN;
    node = hge_menu_node_of(menu, hge_gui_take_mouse(menu->gui, is_over ? guest : NULL));
    if (node && !menu->doomed)
        hge_menu_report(node, menu->gui->event);
}

void hge_menu_take_pointer(hgeMenu *menu, float delta)
{
    Gesture *gesture = &menu->gesture;
    const MenuNode *scroller = gesture->scroller;
    const float scroll_before = scroller ? scroller->scroll : 0;
    hgeInputEvent event;
    for (int i = 0; !menu->is_done && hgeInput_PeekEvent(i, &event); i++) {
        const hgeVector point = {event.x, event.y};
        if (event.type == HGE_INPUT_MOUSEMOVE)
            move(menu, point);
        else if (event.type == HGE_INPUT_MOUSEWHEEL)
            turn_wheel(menu, point, event.wheel);
        else if (event.type == HGE_INPUT_MBUTTONDOWN && event.key == HGEK_LBUTTON)
            press(menu, point);
        else if (event.type == HGE_INPUT_MBUTTONUP && event.key == HGEK_LBUTTON)
            release(menu, point);
    }
    if (gesture->kind != GESTURE_NONE && !hgeInput_GetKeyState(HGEK_LBUTTON))
        *gesture = (Gesture){0};
    if (gesture->kind == GESTURE_PAN && scroller && scroller == gesture->scroller && delta > 0)
        gesture->speed = (gesture->speed + (scroller->scroll - scroll_before) / delta) / 2;
    coast(menu, delta);
    if (!menu->is_done)
        give_to_guests(menu);
}

bool hgeMenu_HasMouse(const hgeMenu *menu)
{
    return menu && (menu->modal || menu->listening || menu->gesture.kind != GESTURE_NONE ||
                    node_at(menu, mouse_position()));
}
