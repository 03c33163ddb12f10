// A GUI's insides, and what the stock controls share.
#pragma once

#include "hge/base/memory.h"

#include <hge/font.h>
#include <hge/gui.h>

typedef enum Phase {
    SETTLED,
    ENTERING,
    LEAVING
} Phase;

struct hgeGUI {
    hgeGUIOptions options;
    hgeGUIObject *first, *last;
    hgeGUIObject **index; // by id: see list.c
    int index_size, index_count;
    bool has_shared_ids;
    hgeGUIObject *focused, *hovered, *grabbing;
    int navigation;
    const hgeSprite *cursor;
    Phase phase;
    bool no_gamepad;
    int pad_arrow; // the key of the direction that is held, or 0
    float until_repeat;
    bool pad_repeats;  // whether the gamepad's last key was a repeat
    hgeGUIEvent event; // chosen, until a stock control that is about to report says otherwise
    // While a control's method may be running, deleted controls and a destroyed GUI wait to be
    // freed.
    int busy;
    bool destroyed;
    ARRAY(hgeGUIObject *) deleted;
};

// The control with its fields up to date. NULL is passed through.
hgeGUIObject *hge_gui_fresh(hgeGUIObject *control);
// Tells a binding that the control's fields have been written. NULL is ignored.
void hge_gui_changed(hgeGUIObject *control);

#define FOR_EACH_CONTROL(control, owner)                                                           \
    for (hgeGUIObject * (control) = hge_gui_fresh((owner)->first); control;                        \
         (control) = hge_gui_fresh(hge_gui_fresh(control)->next))                                  \
        if ((control)->gui)

// Calls a method of a control, if there is one that has it.
#define NOTIFY(control, method, ...)                                                               \
    ((control) && (control)->methods->method ? (control)->methods->method(__VA_ARGS__) : (void)0)

// Everything that calls controls' methods does so between these two. The second may free the GUI.
void hge_gui_hold(hgeGUI *gui);
void hge_gui_release(hgeGUI *gui);

bool hge_gui_can_focus(hgeGUIObject *control);
void hge_gui_focus(hgeGUI *gui, hgeGUIObject *control);
void hge_gui_hover(hgeGUI *gui, hgeGUIObject *control);

// HGE_NAVIGATE_LEFT_RIGHT or HGE_NAVIGATE_UP_DOWN for an arrow; otherwise 0.
int hge_gui_way_of(int key);

// How far an arrow would take the focus. Infinite if `to` does not lie that way.
float hge_gui_distance(hgeRect from, hgeRect to, int key);

// Gives the mouse to the control that has grabbed it, or else to `under`, which may be NULL.
// Returns that control if it reports.
hgeGUIObject *hge_gui_take_mouse(hgeGUI *gui, hgeGUIObject *under);

// For an input method to return: if `reports`, what it reports is a change.
bool hge_control_reports_change(const hgeGUIObject *control, bool reports);

// The key that a gamepad gives in this frame, or 0. The shoulder buttons come as themselves.
int hge_gui_pad_key(hgeGUI *gui, float delta);

// Outlines a stock control that has the focus, while the player has no pointer to go by.
void hge_control_show_focus(const hgeGUIObject *control);

// Does nothing to another kind of control.
void hge_edit_restyle(hgeGUIObject *control, hgeFont *font, uint32_t color);

// Allocates a stock control of `size` bytes.
void *hge_control_new(size_t size, const hgeGUIMethods *methods, int id, hgeRect rect);
void hge_control_free(hgeGUIObject *control);

// The control if it is of the kind that has these methods; otherwise NULL.
void *hge_control_as(const hgeGUIObject *control, const hgeGUIMethods *methods);
