// A GUI's list of controls, and the index that finds one by its id.
//
// A game may change a control's id at any time, and one that uses the facade may relink the list
// too. So the index, `last` and `prev` are only hints: each is checked before it is believed.
#include "helpers/gui/gui.h"

#include "hge/base/common.h"
#include "hge/base/error.h"

#include <hge/wrappers.h>

hgeGUIObject *hge_gui_fresh(hgeGUIObject *control)
{
    if (control && control->methods->wrapper)
        control->methods->wrapper->pull(control);
    return control;
}

void hge_gui_changed(hgeGUIObject *control)
{
    if (control && control->methods->wrapper)
        control->methods->wrapper->push(control);
}

// The index is a hash table with linear probing. This gives the id's slot, or the empty one where
// it belongs.
static int slot_of(const hgeGUI *gui, int id)
{
    const int mask = gui->index_size - 1;
    int slot = (int)((uint64_t)(uint32_t)id * 0x9E3779B97F4A7C15u >> 33) & mask;
    while (gui->index[slot] && gui->index[slot]->indexed_id != id)
        slot = (slot + 1) & mask;
    return slot;
}

static hgeGUIObject *indexed(const hgeGUI *gui, int id)
{
    return gui->index ? gui->index[slot_of(gui, id)] : NULL;
}

static void unindex(hgeGUI *gui, hgeGUIObject *control)
{
    if (!control || !control->indexed_id)
        return;
    int slot = slot_of(gui, control->indexed_id);
    gui->index[slot] = NULL;
    gui->index_count--;
    control->indexed_id = 0;
    // The entries after the gap may have been pushed past it, so each is put in again.
    for (hgeGUIObject *later; (later = gui->index[slot = (slot + 1) & (gui->index_size - 1)]);) {
        gui->index[slot] = NULL;
        gui->index[slot_of(gui, later->indexed_id)] = later;
    }
}

static bool grow_index(hgeGUI *gui)
{
    const int old_size = gui->index_size, size = max_int(old_size * 2, 16);
    hgeGUIObject **old = gui->index, **larger = hge_alloc((size_t)size, sizeof(hgeGUIObject *));
    if (!larger)
        return false;
    gui->index = larger;
    gui->index_size = size;
    for (int i = 0; i < old_size; i++) {
        if (old[i])
            larger[slot_of(gui, old[i]->indexed_id)] = old[i];
    }
    hge_free(old);
    return true;
}

static void add_to_index(hgeGUI *gui, hgeGUIObject *control)
{
    unindex(gui, control);
    unindex(gui, indexed(gui, control->id));
    if (!control->id || (gui->index_count * 2 >= gui->index_size && !grow_index(gui)))
        return;
    control->indexed_id = control->id;
    gui->index[slot_of(gui, control->id)] = control;
    gui->index_count++;
}

hgeGUIObject *hgeGUI_GetCtrl(const hgeGUI *gui, int id)
{
    if (!gui)
        return NULL;
    hgeGUIObject *likely = hge_gui_fresh(indexed(gui, id));
    if (likely && likely->id == id && likely->gui == gui)
        return likely;
    FOR_EACH_CONTROL (control, gui) {
        if (control->id == id) {
            add_to_index((hgeGUI *)gui, control); // which is only a cache
            return control;
        }
    }
    return NULL;
}

static hgeGUIObject *last_control(const hgeGUI *gui)
{
    hgeGUIObject *last = hge_gui_fresh(gui->last);
    if (last && last->gui == gui && !last->next)
        return last;
    last = NULL;
    FOR_EACH_CONTROL (control, gui)
        last = control;
    return last;
}

hgeGUIObject *hgeGUI_AddCtrl(hgeGUI *gui, hgeGUIObject *control)
{
    static const hgeGUIMethods none;
    if (!control)
        return NULL;
    control->methods = control->methods ? control->methods : &none;
    if (hge_gui_fresh(control)->gui) {
        hge_error("control %d is already in a GUI", control->id);
        return control;
    }
    if (!gui) {
        hgeGUIObject_Destroy(control);
        return NULL;
    }
    hgeGUIObject *last = last_control(gui);
    control->gui = gui;
    control->prev = last;
    control->next = NULL;
    control->indexed_id = 0;
    *(last ? &last->next : &gui->first) = gui->last = control;
    hge_gui_changed(last);
    hge_gui_changed(control);
    // Of controls with one id the first counts, and only a search can tell which that is.
    gui->has_shared_ids |= indexed(gui, control->id) != NULL;
    if (!gui->has_shared_ids)
        add_to_index(gui, control);
    return control;
}

// NULL for the first control, and for one that a game has taken out of the list itself.
static hgeGUIObject *control_before(const hgeGUI *gui, hgeGUIObject *control)
{
    if (control == gui->first)
        return NULL;
    hgeGUIObject *before = hge_gui_fresh(hge_gui_fresh(control)->prev);
    if (before && before->gui == gui && before->next == control)
        return before;
    for (before = gui->first; before && hge_gui_fresh(before)->next != control;)
        before = before->next;
    return before;
}

// The control keeps its `next`, so that a loop which stands on it can go on.
static void unlink_control(hgeGUI *gui, hgeGUIObject *control)
{
    hgeGUIObject *before = control_before(gui, control);
    hge_gui_fresh(control);
    if (control == gui->first || before) {
        hgeGUIObject *after = hge_gui_fresh(control->next);
        *(before ? &before->next : &gui->first) = after;
        if (after)
            after->prev = before;
        hge_gui_changed(before);
        hge_gui_changed(after);
    }
    control->gui = NULL;
    hge_gui_changed(control);
    unindex(gui, control);
    gui->last = gui->last == control ? before : gui->last;
    gui->focused = gui->focused == control ? NULL : gui->focused;
    gui->hovered = gui->hovered == control ? NULL : gui->hovered;
    gui->grabbing = gui->grabbing == control ? NULL : gui->grabbing;
}

// While a method is running, the control waits to be freed. With no memory for that, it leaks.
static void delete_control(hgeGUI *gui, hgeGUIObject *control)
{
    unlink_control(gui, control);
    if (gui->busy) {
        (void)ARRAY_PUSH(gui->deleted, control);
        return;
    }
    hge_gui_hold(gui);
    NOTIFY(control, destroy, control);
    hge_gui_release(gui);
}

void hgeGUI_DelCtrl(hgeGUI *gui, int id)
{
    hgeGUIObject *control = hgeGUI_GetCtrl(gui, id);
    if (control)
        delete_control(gui, control);
}

void hgeGUIObject_Destroy(hgeGUIObject *control)
{
    if (!control || !control->methods)
        return;
    if (hge_gui_fresh(control)->gui)
        delete_control(control->gui, control);
    else
        NOTIFY(control, destroy, control);
}

void hge_gui_hold(hgeGUI *gui)
{
    gui->busy++;
}

void hge_gui_release(hgeGUI *gui)
{
    if (gui->busy > 1) {
        gui->busy--;
        return;
    }
    // A `destroy` method may delete more controls, add some, or destroy the GUI.
    for (int i = 0; i < gui->deleted.count || (gui->destroyed && gui->first);) {
        const bool is_unlinked = i < gui->deleted.count;
        hgeGUIObject *control = is_unlinked ? gui->deleted.items[i++] : gui->first;
        if (!is_unlinked)
            unlink_control(gui, control);
        NOTIFY(control, destroy, control);
    }
    gui->busy = gui->deleted.count = 0;
    if (gui->destroyed) {
        ARRAY_FREE(gui->deleted);
        hge_free(gui->index);
        hge_free(gui);
    }
}

hgeGUI *hgeGUI_Create(const hgeGUIOptions *options)
{
    hgeGUI *gui = NEW(hgeGUI);
    if (gui && options)
        gui->options = *options;
    return gui;
}

void hgeGUI_Destroy(hgeGUI *gui)
{
    if (!gui)
        return;
    // Called from a method, this takes all the controls out now, so that no more methods run.
    while (gui->busy && gui->first)
        delete_control(gui, gui->first);
    gui->cursor = NULL;
    gui->destroyed = true;
    hge_gui_hold(gui);
    hge_gui_release(gui);
}
