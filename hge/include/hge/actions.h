/* Named actions such as "jump", which the player can bind to other buttons. A button is an HGEK_*
 * or an HGE_PAD_* code. Key codes mean physical positions on a US keyboard, so HGEK_W is above
 * HGEK_S in any layout. An unknown action name is reported once. It is never pressed, and neither
 * is any action of a NULL set. */
#pragma once

#include <hge/gamepad.h>
#include <hge/keys.h>

typedef struct hgeActions hgeActions;

enum {
    HGE_MAX_BINDINGS = 8 /**< For each action. */
};

typedef struct hgeActionInfo {
    const char *name;              /**< Letters, digits, _ . and -. It is copied. */
    int buttons[HGE_MAX_BINDINGS]; /**< The list ends at the first 0. */
} hgeActionInfo;

typedef enum hgeDevice {
    HGE_DEVICE_IN_USE,   /**< Whichever of the two the player pressed last. */
    HGE_DEVICE_KEYBOARD, /**< The keyboard and the mouse. */
    HGE_DEVICE_GAMEPAD
} hgeDevice;

/** Creates a set from `count` actions and their default buttons. It may be called before
 *  hgeSystem_Initiate().
 *  @return a set to free with hgeActions_Destroy(), or NULL. */
HGE_API hgeActions *hgeActions_Create(const hgeActionInfo *defaults, int count);

/** Frees the set. NULL is ignored. */
HGE_API void hgeActions_Destroy(hgeActions *actions);

/** Makes the set listen to one gamepad only, so that each player can have a set. The default is
 *  HGE_ANY_PAD. */
HGE_API void hgeActions_SetPad(hgeActions *actions, int pad);

/** Returns the name of the action at `index`, counted from 0, or NULL past the last one. It lives
 *  as long as the set. */
HGE_API const char *hgeActions_GetName(const hgeActions *actions, int index);

/** Returns whether one of the action's buttons went down in this frame. */
HGE_API bool hgeActions_Pressed(const hgeActions *actions, const char *name);

/** Returns whether the last held button of the action went up in this frame. */
HGE_API bool hgeActions_Released(const hgeActions *actions, const char *name);

/** Returns whether any of the action's buttons is held down. */
HGE_API bool hgeActions_Held(const hgeActions *actions, const char *name);

/** Returns how far the action's stick or trigger is pushed, from 0 to 1. A held key gives 1. */
HGE_API float hgeActions_GetValue(const hgeActions *actions, const char *name);

/** Returns the value of the action `positive` minus that of `negative`, from -1 to 1. */
HGE_API float hgeActions_GetAxis(const hgeActions *actions, const char *negative,
                                 const char *positive);

/** Combines four actions into a direction, with y downwards. Its length is at most 1, so diagonal
 *  movement is not faster. */
HGE_API void hgeActions_GetDirection(const hgeActions *actions, const char *left, const char *right,
                                     const char *up, const char *down, float *x, float *y);

/** Returns the action's button at `index`, counted from 0, or 0 past the last one. */
HGE_API int hgeActions_GetBinding(const hgeActions *actions, const char *name, int index);

/** Returns the name of the action's first button on a device, as printed on the player's own
 *  keyboard or gamepad, for prompts such as "Press A". Returns "" if it has none there. The text
 *  lasts until the next frame. */
HGE_API const char *hgeActions_GetLabel(const hgeActions *actions, const char *name,
                                        hgeDevice device);

/** Adds a button to an action.
 *  @return false if the action or the button is unknown, or if the action already has
 *          HGE_MAX_BINDINGS buttons. */
HGE_API bool hgeActions_Bind(hgeActions *actions, const char *name, int button);

/** Removes a button from an action. A `button` of 0 removes all of them. */
HGE_API void hgeActions_Unbind(hgeActions *actions, const char *name, int button);

/** Returns a button that went down in this frame, or 0. An options menu uses this to wait for the
 *  player's choice. Shift, Ctrl and Alt come as their left or right keys. */
HGE_API int hgeActions_Listen(const hgeActions *actions);

/** Replaces the action's first button on the same device as `button`. If another action was using
 *  `button`, the two actions swap buttons.
 *  @return false, changing nothing, if that would leave the other action with no button on that
 *          device. */
HGE_API bool hgeActions_Rebind(hgeActions *actions, const char *name, int button);

/** Restores every action's default buttons. */
HGE_API void hgeActions_Reset(hgeActions *actions);

/** Writes the bindings to a save of this name (see hge/save.h). Returns false on failure. */
HGE_API bool hgeActions_Save(const hgeActions *actions, const char *save);

/** Reads the bindings from a save. Actions that it does not mention get their defaults, as do all
 *  of them if there is no such save.
 *  @return false if the save has a mistake. A bad line only affects its own action. */
HGE_API bool hgeActions_Load(hgeActions *actions, const char *save);
