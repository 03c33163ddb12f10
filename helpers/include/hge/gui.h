/* A set of controls, with focus, keyboard navigation and the mouse. hge/gui_controls.h has the
 * stock controls, and hge/menu.h those that lay themselves out. An unknown id, like a NULL GUI, is
 * ignored.
 *
 * Controls get a gamepad as keys: its D-pad and left stick are the arrows, south is Enter and east
 * is Escape. Its shoulder buttons move the focus, and so do its arrows if no mode is set. */
#pragma once

#include <hge/sprite.h>

typedef struct hgeGUI hgeGUI;
typedef struct hgeGUIObject hgeGUIObject;

/** The callbacks of a kind of control. Any method may be NULL. An input method returns true to have
 *  hgeGUI_Update() return the control's id. A method may add and delete controls, its own included,
 *  and may destroy the GUI: the memory is freed once the method has returned. */
typedef struct hgeGUIMethods {
    void (*destroy)(hgeGUIObject *control);
    void (*render)(hgeGUIObject *control);
    void (*update)(hgeGUIObject *control, float delta);

    void (*enter)(hgeGUIObject *control);
    void (*leave)(hgeGUIObject *control);
    void (*reset)(hgeGUIObject *control);
    /** Whether it has finished entering or leaving. NULL means at once. */
    bool (*is_done)(hgeGUIObject *control);

    void (*focus)(hgeGUIObject *control, bool focused);
    void (*mouse_over)(hgeGUIObject *control, bool over);
    /** NULL just sets `color`. */
    void (*set_color)(hgeGUIObject *control, uint32_t color);

    /** In each frame that it has the mouse, from the top left of its rectangle. */
    bool (*mouse_move)(hgeGUIObject *control, float x, float y);
    bool (*mouse_left)(hgeGUIObject *control, bool down);
    bool (*mouse_right)(hgeGUIObject *control, bool down);
    bool (*mouse_wheel)(hgeGUIObject *control, int notches);
    bool (*key_click)(hgeGUIObject *control, int key, int chr);

    /** HGE_NAVIGATE_* bits for the arrows that it gets, rather than their moving the focus. Up and
     *  Down still move that when `key_click` reports nothing, as at the end of a list. */
    int kept_arrows;

    const struct hgeGUIWrapperMethods *wrapper; /**< NULL, except in a language binding. */
} hgeGUIMethods;

/** A control of your own is a struct that starts with this. The first six fields may be changed at
 *  any time. */
struct hgeGUIObject {
    int id; /**< Above 0. */
    hgeRect rect;
    uint32_t color;
    bool is_static; /**< Never takes the focus. */
    bool hidden;
    bool disabled; /**< Takes neither the focus nor the mouse. */
    const hgeGUIMethods *methods;
    hgeGUI *gui;
    hgeGUIObject *next, *prev; /**< In the order in which they are drawn. */
    int indexed_id;            /**< Private to the GUI. */
};

/** Which arrow keys move the focus: bits to combine. */
enum {
    HGE_NAVIGATE_LEFT_RIGHT = 1,
    HGE_NAVIGATE_UP_DOWN = 2,
    HGE_NAVIGATE_CYCLED = 4,     /**< From the last control on to the first. */
    HGE_NAVIGATE_BY_POSITION = 8 /**< All four, each to the nearest control in its direction. */
};

/** What the player has done with a control. */
typedef enum hgeGUIEvent {
    HGE_GUI_NOTHING,
    HGE_GUI_CHANGED,  /**< Its value or its selection is another now. */
    HGE_GUI_CHOSEN,   /**< It was clicked, or given Enter or the gamepad's south button. */
    HGE_GUI_CANCELLED /**< Escape or the gamepad's east button, which no control took. */
} hgeGUIEvent;

enum {
    HGE_GUI_LEFT = -1 /**< See hgeGUI_Update(). */
};

typedef struct hgeGUIOptions {
    bool hidden_controls_take_mouse; /**< As they do in HGE. */
} hgeGUIOptions;

/** Makes an empty GUI. `options` may be NULL.
 *  @return a GUI to free with hgeGUI_Destroy(), or NULL. */
HGE_API hgeGUI *hgeGUI_Create(const hgeGUIOptions *options);

/** Frees the GUI and all its controls. It may be called from one of their methods. */
HGE_API void hgeGUI_Destroy(hgeGUI *gui);

/** Adds a control on top of the others. The GUI owns it from now on.
 *  @return the control, or NULL if it or the GUI was NULL. */
HGE_API hgeGUIObject *hgeGUI_AddCtrl(hgeGUI *gui, hgeGUIObject *control);

/** Removes a control from the GUI and destroys it. */
HGE_API void hgeGUI_DelCtrl(hgeGUI *gui, int id);

/** Finds the first control that has this id. @return NULL if there is none. */
HGE_API hgeGUIObject *hgeGUI_GetCtrl(const hgeGUI *gui, int id);

/** Moves a control so that its top left corner is at (x, y). Its size stays the same. */
HGE_API void hgeGUI_MoveCtrl(hgeGUI *gui, int id, float x, float y);

/** Shows or hides a control. A hidden control is not drawn, and cannot get the focus. */
HGE_API void hgeGUI_ShowCtrl(hgeGUI *gui, int id, bool visible);

/** Enables or disables a control. A disabled control is still drawn, but gets no input. */
HGE_API void hgeGUI_EnableCtrl(hgeGUI *gui, int id, bool enabled);

/** Chooses which arrow keys move the focus, as HGE_NAVIGATE_* bits. At first none do. */
HGE_API void hgeGUI_SetNavMode(hgeGUI *gui, int mode);

/** Sets whether a gamepad works the GUI, as it does at first. Turn this off for a GUI that is shown
 *  while the gamepad steers the game. */
HGE_API void hgeGUI_UseGamepad(hgeGUI *gui, bool use);

/** Sets a sprite to draw at the mouse position, or NULL for none. The sprite is not copied, so it
 *  must last as long as it is set. */
HGE_API void hgeGUI_SetCursor(hgeGUI *gui, const hgeSprite *cursor);

/** Sets the colour of every control. */
HGE_API void hgeGUI_SetColor(hgeGUI *gui, uint32_t color);

/** Moves every control by (dx, dy). */
HGE_API void hgeGUI_Move(hgeGUI *gui, float dx, float dy);

/** Gives the keyboard focus to a control. If that one is static, hidden or disabled, the focus
 * stays where it is. An unknown id clears the focus. */
HGE_API void hgeGUI_SetFocus(hgeGUI *gui, int id);

/** Returns the id of the control that has the keyboard focus, or 0. */
HGE_API int hgeGUI_GetFocus(const hgeGUI *gui);

/** Calls each control's `enter` method, to start an opening animation. The controls get no input
 *  until all of them say that they are done. */
HGE_API void hgeGUI_Enter(hgeGUI *gui);

/** Clears the focus and calls each control's `leave` method, to start a closing animation. Once all
 *  of them are done, hgeGUI_Update() returns HGE_GUI_LEFT. */
HGE_API void hgeGUI_Leave(hgeGUI *gui);

/** Clears the focus and calls each control's `reset` method. */
HGE_API void hgeGUI_Reset(hgeGUI *gui);

/** Updates the controls and gives them this frame's input, unless they are entering or leaving.
 *  @return the id of a control that has something to report, or 0; HGE_GUI_LEFT once they have all
 *          left, until the next hgeGUI_Enter(). */
HGE_API int hgeGUI_Update(hgeGUI *gui, float delta);

/** Tells what the last hgeGUI_Update() found. A control of your own always counts as chosen. On
 *  cancelling, that call returned 0. */
HGE_API hgeGUIEvent hgeGUI_GetEvent(const hgeGUI *gui);

/** Draws the visible controls in the order in which they were added, and then the cursor. */
HGE_API void hgeGUI_Render(hgeGUI *gui);

/** Destroys a control. If it is in a GUI, it is removed from that first. NULL is ignored. */
HGE_API void hgeGUIObject_Destroy(hgeGUIObject *control);
