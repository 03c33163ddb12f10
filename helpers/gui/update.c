// Giving a frame's input to the controls.
#include "helpers/gui/gui.h"
#include "hge/base/common.h"

#include <hge/gamepad.h>
#include <hge/input.h>
#include <hge/vector.h>

#include <math.h>

// Whether a control that is still there has the method, and wants to report.
#define ASK(control, method, ...)                                                                  \
    (hge_gui_fresh(control)->gui && (control)->methods->method &&                                  \
     (control)->methods->method(control, __VA_ARGS__))

static void move_focus(hgeGUI *gui, bool forwards)
{
    hgeGUIObject *first = NULL, *last = NULL, *before = NULL, *after = NULL;
    bool passed = false;
    FOR_EACH_CONTROL (control, gui) {
        passed |= control == gui->focused;
        if (control == gui->focused || !hge_gui_can_focus(control))
            continue;
        first = first ? first : control;
        last = control;
        if (!passed)
            before = control;
        else if (!after)
            after = control;
    }
    hgeGUIObject *next = forwards ? after : before;
    if (!next && (!gui->focused || (gui->navigation & HGE_NAVIGATE_CYCLED)))
        next = forwards ? first : last;
    if (next)
        hge_gui_focus(gui, next);
}

int hge_gui_way_of(int key)
{
    return (key == HGEK_LEFT || key == HGEK_RIGHT ? HGE_NAVIGATE_LEFT_RIGHT : 0) |
           (key == HGEK_UP || key == HGEK_DOWN ? HGE_NAVIGATE_UP_DOWN : 0);
}

// So that the arrow's direction becomes downwards.
static hgeRect turned(hgeRect rect, int key)
{
    if (hge_gui_way_of(key) == HGE_NAVIGATE_LEFT_RIGHT)
        rect = hgeRect_Make(rect.y1, rect.x1, rect.y2, rect.x2);
    return key == HGEK_UP || key == HGEK_LEFT ? hgeRect_Make(rect.x1, -rect.y2, rect.x2, -rect.y1)
                                              : rect;
}

// Straying to the side costs much more than going straight on.
float hge_gui_distance(hgeRect from, hgeRect to, int key)
{
    from = turned(from, key);
    to = turned(to, key);
    const float ahead = to.y1 - from.y2, aside = fmaxf(to.x1 - from.x2, from.x1 - to.x2);
    const float allowed_overlap = fminf(from.y2 - from.y1, to.y2 - to.y1) / 4;
    if (ahead < -allowed_overlap)
        return INFINITY;
    const float narrower = fmaxf(fminf(from.x2 - from.x1, to.x2 - to.x1), 1);
    const float out_of_line = clamp_float(1 + aside / narrower, 0, 1);
    return fmaxf(ahead, 0) + out_of_line * (from.y2 - from.y1) + 4 * fmaxf(aside, 0);
}

static void move_focus_by_position(hgeGUI *gui, int key)
{
    const hgeRect from = hge_gui_fresh(gui->focused)->rect;
    hgeGUIObject *nearest = NULL;
    float least = INFINITY;
    FOR_EACH_CONTROL (control, gui) {
        const float distance = hge_gui_distance(from, control->rect, key);
        if (distance < least && control != gui->focused && hge_gui_can_focus(control)) {
            least = distance;
            nearest = control;
        }
    }
    if (nearest)
        hge_gui_focus(gui, nearest);
}

static bool navigates(const hgeGUI *gui, int key, bool from_pad)
{
    if (key == HGE_PAD_LSHOULDER || key == HGE_PAD_RSHOULDER)
        return true;
    int allowed = gui->navigation & (HGE_NAVIGATE_LEFT_RIGHT | HGE_NAVIGATE_UP_DOWN);
    const bool allows_all = (from_pad && !allowed) || (gui->navigation & HGE_NAVIGATE_BY_POSITION);
    return allows_all ? hge_gui_way_of(key) : hge_gui_way_of(key) & allowed;
}

static hgeGUIObject *take_key(hgeGUI *gui, float delta)
{
    int pad_key = hge_gui_pad_key(gui, delta), key = pad_key ? pad_key : hgeInput_GetKey();
    if (!key || key == HGEK_LBUTTON || key == HGEK_RBUTTON)
        return NULL;
    hgeGUIObject *control = gui->focused;
    bool usable = control && !hge_gui_fresh(control)->disabled;
    int kept = usable ? control->methods->kept_arrows & hge_gui_way_of(key) : 0;
    bool moves = navigates(gui, key, pad_key);
    if (usable && (kept || !moves) &&
        ASK(control, key_click, key, pad_key ? 0 : hgeInput_GetChar()))
        return control;
    if (key == HGEK_ESCAPE && (pad_key || hgeInput_KeyDown(key)))
        gui->event = HGE_GUI_CANCELLED;
    if (!moves || kept == HGE_NAVIGATE_LEFT_RIGHT)
        return NULL;
    if (gui->focused && hge_gui_way_of(key) && (gui->navigation & HGE_NAVIGATE_BY_POSITION))
        move_focus_by_position(gui, key);
    else
        move_focus(gui, key == HGEK_RIGHT || key == HGEK_DOWN || key == HGE_PAD_RSHOULDER);
    return NULL;
}

static bool tell_position(hgeGUIObject *control, hgeVector mouse)
{
    return ASK(control, mouse_move, mouse.x - control->rect.x1, mouse.y - control->rect.y1);
}

static bool tell_button(hgeGUIObject *control, int button, bool down)
{
    return button == HGEK_LBUTTON ? ASK(control, mouse_left, down)
                                  : ASK(control, mouse_right, down);
}

static bool take_button(hgeGUI *gui, hgeGUIObject *control, int button, hgeVector mouse)
{
    bool pressed = hgeInput_KeyDown(button), released = hgeInput_KeyUp(button);
    bool released_first = released && hgeInput_GetKeyState(button);
    bool reports = released_first && tell_button(control, button, false);
    if (pressed && control->gui) {
        gui->grabbing = control;
        hge_gui_focus(gui, control);
        // A touch, or a quick hand, arrives and presses within one frame.
        reports |= tell_position(control, mouse);
        reports |= tell_button(control, button, true);
    }
    if (released && !released_first) {
        reports |= pressed && tell_position(control, mouse);
        reports |= tell_button(control, button, false);
    }
    return reports;
}

static hgeGUIObject *control_under_mouse(const hgeGUI *gui)
{
    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    hgeGUIObject *top = NULL;
    FOR_EACH_CONTROL (control, gui) {
        bool takes_mouse =
            !control->disabled && (!control->hidden || gui->options.hidden_controls_take_mouse);
        if (takes_mouse && hgeRect_TestPoint(&control->rect, mouse.x, mouse.y))
            top = control;
    }
    return top;
}

hgeGUIObject *hge_gui_take_mouse(hgeGUI *gui, hgeGUIObject *under)
{
    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    if (!gui->grabbing)
        hge_gui_hover(gui, under);
    hgeGUIObject *control = gui->grabbing ? gui->grabbing : gui->hovered;
    if (!control)
        return NULL;
    bool reports = take_button(gui, control, HGEK_LBUTTON, mouse);
    reports |= take_button(gui, control, HGEK_RBUTTON, mouse);
    reports |= hgeInput_GetMouseWheel() && ASK(control, mouse_wheel, hgeInput_GetMouseWheel());
    reports |= tell_position(control, mouse);
    if (!hgeInput_GetKeyState(HGEK_LBUTTON) && !hgeInput_GetKeyState(HGEK_RBUTTON))
        gui->grabbing = NULL;
    return reports ? control : NULL;
}

static bool all_done(const hgeGUI *gui)
{
    FOR_EACH_CONTROL (control, gui) {
        if (control->methods->is_done && !control->methods->is_done(control))
            return false;
    }
    return true;
}

static int update(hgeGUI *gui, float delta)
{
    FOR_EACH_CONTROL (control, gui)
        NOTIFY(control, update, control, delta);
    if (gui->phase != SETTLED && !all_done(gui))
        return 0;
    if (gui->phase == LEAVING)
        return HGE_GUI_LEFT;
    gui->phase = SETTLED;
    // The mouse is taken either way, or a release in the same frame as a key would be lost.
    gui->event = HGE_GUI_CHOSEN;
    hgeGUIObject *by_key = take_key(gui, delta);
    const hgeGUIEvent of_key =
        by_key || gui->event == HGE_GUI_CANCELLED ? gui->event : HGE_GUI_NOTHING;
    gui->event = HGE_GUI_CHOSEN;
    hgeGUIObject *by_mouse = hge_gui_take_mouse(gui, control_under_mouse(gui));
    gui->event = by_mouse && !by_key ? gui->event : of_key;
    hgeGUIObject *reporter = hge_gui_fresh(by_key ? by_key : by_mouse);
    return reporter ? reporter->id : 0;
}

int hgeGUI_Update(hgeGUI *gui, float delta)
{
    if (!gui)
        return 0;
    hge_gui_hold(gui);
    gui->event = HGE_GUI_NOTHING;
    int id = update(gui, delta);
    hge_gui_release(gui);
    return id;
}

hgeGUIEvent hgeGUI_GetEvent(const hgeGUI *gui)
{
    return gui ? gui->event : HGE_GUI_NOTHING;
}

bool hge_control_reports_change(const hgeGUIObject *control, bool reports)
{
    if (reports && control->gui)
        control->gui->event = HGE_GUI_CHANGED;
    return reports;
}
