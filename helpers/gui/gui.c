// The list of controls, and what is done to all of them.
#include "helpers/gui/gui.h"

#include "hge/base/error.h"

#include <hge/input.h>
#include <hge/vector.h>

hgeGUIObject *hge_gui_fresh(hgeGUIObject *control)
{
    NOTIFY(control, pull, control);
    return control;
}

static void changed(hgeGUIObject *control)
{
    NOTIFY(control, push, control);
}

void hgeGUIObject_Destroy(hgeGUIObject *control)
{
    if (control && control->methods)
        NOTIFY(control, destroy, control);
}

void hge_gui_hold(hgeGUI *gui)
{
    gui->busy++;
}

void hge_gui_release(hgeGUI *gui)
{
    while (gui->busy == 1 && gui->deleted.count)
        hgeGUIObject_Destroy(gui->deleted.items[--gui->deleted.count]);
    gui->busy--;
}

hgeGUI *hgeGUI_Create(const hgeGUIOptions *options)
{
    hgeGUI *gui = NEW(hgeGUI);
    if (gui && options)
        gui->options = *options;
    return gui;
}

// The control keeps its `next`, so that a loop which stands on it can go on.
static void unlink_control(hgeGUI *gui, hgeGUIObject *control)
{
    hgeGUIObject *before = NULL;
    for (hgeGUIObject *other = gui->first; other && other != control; other = other->next)
        before = hge_gui_fresh(other);
    hgeGUIObject *after = hge_gui_fresh(hge_gui_fresh(control)->next);
    *(before ? &before->next : &gui->first) = after;
    if (after)
        after->prev = before;
    control->gui = NULL;
    changed(before);
    changed(after);
    changed(control);
    gui->focused = gui->focused == control ? NULL : gui->focused;
    gui->hovered = gui->hovered == control ? NULL : gui->hovered;
    gui->grabbing = gui->grabbing == control ? NULL : gui->grabbing;
}

void hgeGUI_Destroy(hgeGUI *gui)
{
    if (!gui)
        return;
    for (hgeGUIObject *control; (control = gui->first);) {
        unlink_control(gui, control);
        hgeGUIObject_Destroy(control);
    }
    ARRAY_FREE(gui->deleted);
    hge_free(gui);
}

hgeGUIObject *hgeGUI_AddCtrl(hgeGUI *gui, hgeGUIObject *control)
{
    static const hgeGUIMethods none;
    if (!gui || !control) {
        hgeGUIObject_Destroy(control);
        return NULL;
    }
    control->methods = control->methods ? control->methods : &none;
    if (hge_gui_fresh(control)->gui) {
        hge_error("control %d is already in a GUI", control->id);
        return control;
    }
    hgeGUIObject *last = NULL;
    FOR_EACH_CONTROL (other, gui)
        last = other;
    control->gui = gui;
    control->prev = last;
    control->next = NULL;
    *(last ? &last->next : &gui->first) = control;
    changed(last);
    changed(control);
    return control;
}

hgeGUIObject *hgeGUI_GetCtrl(const hgeGUI *gui, int id)
{
    if (!gui)
        return NULL;
    FOR_EACH_CONTROL (control, gui) {
        if (control->id == id)
            return control;
    }
    return NULL;
}

void hgeGUI_DelCtrl(hgeGUI *gui, int id)
{
    hgeGUIObject *control = hgeGUI_GetCtrl(gui, id);
    if (!control || (gui->busy && !ARRAY_PUSH(gui->deleted, control)))
        return;
    unlink_control(gui, control);
    if (!gui->busy)
        hgeGUIObject_Destroy(control);
}

static void place(hgeGUIObject *control, float x, float y)
{
    hgeRect *rect = &control->rect;
    hgeRect_Set(rect, x, y, x + (rect->x2 - rect->x1), y + (rect->y2 - rect->y1));
    changed(control);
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
    changed(control);
}

void hgeGUI_EnableCtrl(hgeGUI *gui, int id, bool enabled)
{
    hgeGUIObject *control = hgeGUI_GetCtrl(gui, id);
    if (control)
        control->disabled = !enabled;
    changed(control);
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
            changed(control);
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
        if (!control->hidden)
            NOTIFY(control, render, control);
    }
    hge_gui_release(gui);
    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    if (hgeInput_IsMouseOver())
        hgeSprite_Render(gui->cursor, mouse.x, mouse.y);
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
