/* A set of controls, with focus, keyboard navigation and the mouse. hge/gui_controls.h has the
 * stock controls. An unknown id, like a NULL GUI, is ignored.
 *
 * Controls get a gamepad as keys: its D-pad and left stick are the arrows, south is Enter and east
 * is Escape. Its shoulder buttons move the focus, and so do its arrows if no mode is set. */
#pragma once

#include <hge/sprite.h>

typedef struct hgeGUI hgeGUI;
typedef struct hgeGUIObject hgeGUIObject;

/** What a kind of control does. Any method may be NULL. Those that give a bool give true to have
 *  hgeGUI_Update() report the control's id. A method may add and delete controls, its own too. */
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

    /** For bindings that keep a control's fields in an object of their own: the GUI calls `pull`
     *  before it reads the fields, and `push` after it writes them. */
    void (*pull)(hgeGUIObject *control);
    void (*push)(hgeGUIObject *control);

    /** HGE_NAVIGATE_* bits for the arrows that it gets, rather than their moving the focus. Up and
     *  Down still move that when `key_click` reports nothing, as at the end of a list. */
    int kept_arrows;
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
};

/** Which arrow keys move the focus: bits to combine. */
enum {
    HGE_NAVIGATE_LEFT_RIGHT = 1,
    HGE_NAVIGATE_UP_DOWN = 2,
    HGE_NAVIGATE_CYCLED = 4 /**< From the last control on to the first. */
};

enum {
    HGE_GUI_LEFT = -1 /**< See hgeGUI_Update(). */
};

typedef struct hgeGUIOptions {
    bool hidden_controls_take_mouse; /**< As they do in HGE. */
} hgeGUIOptions;

/** `options` may be NULL. @return a GUI to free with hgeGUI_Destroy(), or NULL. */
HGE_API hgeGUI *hgeGUI_Create(const hgeGUIOptions *options);

/** Destroys its controls too. Not from one of their methods. */
HGE_API void hgeGUI_Destroy(hgeGUI *gui);

/** Takes the control over, and puts it on top. @return the control, or NULL if that was NULL. */
HGE_API hgeGUIObject *hgeGUI_AddCtrl(hgeGUI *gui, hgeGUIObject *control);
HGE_API void hgeGUI_DelCtrl(hgeGUI *gui, int id);
HGE_API hgeGUIObject *hgeGUI_GetCtrl(const hgeGUI *gui, int id);
HGE_API void hgeGUI_MoveCtrl(hgeGUI *gui, int id, float x, float y);
HGE_API void hgeGUI_ShowCtrl(hgeGUI *gui, int id, bool visible);
HGE_API void hgeGUI_EnableCtrl(hgeGUI *gui, int id, bool enabled);

HGE_API void hgeGUI_SetNavMode(hgeGUI *gui, int mode);

/** On at first. Turn it off for a GUI beside a game that has its own use for the gamepad. */
HGE_API void hgeGUI_UseGamepad(hgeGUI *gui, bool use);

/** Drawn at the mouse. The sprite is not copied; NULL means none. */
HGE_API void hgeGUI_SetCursor(hgeGUI *gui, const hgeSprite *cursor);

/** Of all the controls. */
HGE_API void hgeGUI_SetColor(hgeGUI *gui, uint32_t color);
HGE_API void hgeGUI_Move(hgeGUI *gui, float dx, float dy);

/** A static, hidden or disabled control leaves the focus where it is; an unknown id clears it. */
HGE_API void hgeGUI_SetFocus(hgeGUI *gui, int id);
HGE_API int hgeGUI_GetFocus(const hgeGUI *gui);

/** Each calls that method of all the controls. Leave and Reset also clear the focus. */
HGE_API void hgeGUI_Enter(hgeGUI *gui);
HGE_API void hgeGUI_Leave(hgeGUI *gui);
HGE_API void hgeGUI_Reset(hgeGUI *gui);

/** Updates the controls and gives them this frame's input, unless they are entering or leaving.
 *  @return the id of a control that has something to report, or 0; HGE_GUI_LEFT once they have all
 *          left, until the next hgeGUI_Enter(). */
HGE_API int hgeGUI_Update(hgeGUI *gui, float delta);
HGE_API void hgeGUI_Render(hgeGUI *gui);

/** For a control that no GUI owns. NULL is ignored. */
HGE_API void hgeGUIObject_Destroy(hgeGUIObject *control);
