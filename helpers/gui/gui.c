// What is done to a GUI's controls, one by one or all together.
#include "helpers/gui/gui.h"

#include "helpers/review/observer.h"

#include <hge/input.h>
#include <hge/vector.h>

static void place(hgeGUIObject *control, float x, float y)
{
    hgeRect *rect = &control->rect;
    hgeRect_Set(rect, x, y, x + (rect->x2 - rect->x1), y + (rect->y2 - rect->y1));
    hge_gui_changed(control);
}

void hgeGUI_MoveCtrl(hgeGUI *gui, int id, float x, float y)
{
    hgeGUIObject *control = hgeGUI_GetCtrl(gui, id);
    if (control)
        place(control, x, y);
}

void hgeGUI_Move(hgeGUI *gui, float dx, float dy)
{
    if (!gui)
        return;
    FOR_EACH_CONTROL (control, gui)
        place(control, control->rect.x1 + dx, control->rect.y1 + dy);
}

void hgeGUI_ShowCtrl(hgeGUI *gui, int id, bool visible)
{
    hgeGUIObject *control = hgeGUI_GetCtrl(gui, id);
    if (control)
        control->hidden = !visible;
    hge_gui_changed(control);
}

void hgeGUI_EnableCtrl(hgeGUI *gui, int id, bool enabled)
{
    hgeGUIObject *control = hgeGUI_GetCtrl(gui, id);
    if (control)
        control->disabled = !enabled;
    hge_gui_changed(control);
}

void hgeGUI_SetNavMode(hgeGUI *gui, int mode)
{
    if (gui)
        gui->navigation = mode;
}

void hgeGUI_SetCursor(hgeGUI *gui, const hgeSprite *cursor)
{
    if (gui)
        gui->cursor = cursor;
}

void hgeGUI_SetColor(hgeGUI *gui, uint32_t color)
{
    if (!gui)
        return;
    hge_gui_hold(gui);
    FOR_EACH_CONTROL (control, gui) {
        if (control->methods->set_color) {
            control->methods->set_color(control, color);
        } else {
            control->color = color;
            hge_gui_changed(control);
        }
    }
    hge_gui_release(gui);
}

bool hge_gui_can_focus(hgeGUIObject *control)
{
    return hge_gui_fresh(control)->gui && !control->is_static && !control->hidden &&
           !control->disabled;
}

void hge_gui_focus(hgeGUI *gui, hgeGUIObject *control)
{
    hgeGUIObject *old = gui->focused;
    if (control == old || (control && !hge_gui_can_focus(control)))
        return;
    gui->focused = control;
    NOTIFY(old, focus, old, false);
    if (gui->focused == control)
        NOTIFY(control, focus, control, true);
}

void hge_gui_hover(hgeGUI *gui, hgeGUIObject *control)
{
    hgeGUIObject *old = gui->hovered;
    if (control == old)
        return;
    gui->hovered = control;
    NOTIFY(old, mouse_over, old, false);
    if (gui->hovered == control)
        NOTIFY(control, mouse_over, control, true);
}

void hgeGUI_SetFocus(hgeGUI *gui, int id)
{
    if (!gui)
        return;
    hge_gui_hold(gui);
    hge_gui_focus(gui, hgeGUI_GetCtrl(gui, id));
    hge_gui_release(gui);
}

int hgeGUI_GetFocus(const hgeGUI *gui)
{
    return gui && gui->focused ? hge_gui_fresh(gui->focused)->id : 0;
}

// SETTLED stands for a reset.
static void announce(hgeGUI *gui, Phase phase)
{
    if (!gui)
        return;
    hge_gui_hold(gui);
    FOR_EACH_CONTROL (control, gui) {
        if (phase == ENTERING)
            NOTIFY(control, enter, control);
        else if (phase == LEAVING)
            NOTIFY(control, leave, control);
        else
            NOTIFY(control, reset, control);
    }
    if (phase != ENTERING)
        gui->focused = gui->hovered = gui->grabbing = NULL;
    if (phase != SETTLED)
        gui->phase = phase;
    hge_gui_release(gui);
}

void hgeGUI_Enter(hgeGUI *gui)
{
    announce(gui, ENTERING);
}

void hgeGUI_Leave(hgeGUI *gui)
{
    announce(gui, LEAVING);
}

void hgeGUI_Reset(hgeGUI *gui)
{
    announce(gui, SETTLED);
}

void hgeGUI_Render(hgeGUI *gui)
{
    if (!gui)
        return;
    hge_gui_hold(gui);
    FOR_EACH_CONTROL (control, gui) {
        hge_observe_control(&control->rect);
        if (!control->hidden)
            NOTIFY(control, render, control);
    }
    hge_observe_control(NULL);
    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    if (hgeInput_IsMouseOver())
        hgeSprite_Render(gui->cursor, mouse.x, mouse.y);
    hge_gui_release(gui);
}

void *hge_control_new(size_t size, const hgeGUIMethods *methods, int id, hgeRect rect)
{
    hgeGUIObject *control = hge_alloc(1, size);
    if (control)
        *control = (hgeGUIObject){.id = id, .rect = rect, .color = 0xFFFFFFFF, .methods = methods};
    return control;
}

void hge_control_free(hgeGUIObject *control)
{
    hge_free(control);
}

void *hge_control_as(const hgeGUIObject *control, const hgeGUIMethods *methods)
{
    return control && control->methods == methods ? (void *)control : NULL;
}
