/* Named actions such as "jump", which the player can bind to other buttons. A button is an HGEK_*
 * or an HGE_PAD_* code. Keys go by their place, so that HGEK_W is above HGEK_S on any keyboard.
 * An unknown name is reported once, and like a NULL set is never pressed. */
#pragma once

#include <hge/gamepad.h>
#include <hge/keys.h>

typedef struct hgeActions hgeActions;

enum {
    HGE_MAX_BINDINGS = 8 /**< For each action. */
};

typedef struct hgeActionInfo {
    const char *name;              /**< Letters, digits, _ . and -. It is copied. */
    int buttons[HGE_MAX_BINDINGS]; /**< Up to the first 0. */
} hgeActionInfo;

typedef enum hgeDevice {
    HGE_DEVICE_IN_USE,   /**< Whichever of the two the player pressed last. */
    HGE_DEVICE_KEYBOARD, /**< With the mouse. */
    HGE_DEVICE_GAMEPAD
} hgeDevice;

/** Needs no Initiate. @return a set to free with hgeActions_Destroy(), or NULL. */
HGE_API hgeActions *hgeActions_Create(const hgeActionInfo *defaults, int count);
HGE_API void hgeActions_Destroy(hgeActions *actions);

/** Listens to one gamepad only, for a set for each player; at first it is HGE_ANY_PAD. */
HGE_API void hgeActions_SetPad(hgeActions *actions, int pad);

/** Whether one of its buttons went down in this frame; whether the last of them went up; and
 *  whether any is held. */
HGE_API bool hgeActions_Pressed(const hgeActions *actions, const char *name);
HGE_API bool hgeActions_Released(const hgeActions *actions, const char *name);
HGE_API bool hgeActions_Held(const hgeActions *actions, const char *name);

/** From 0 to 1: how far a stick or a trigger is pushed, or 1 for a key. */
HGE_API float hgeActions_GetValue(const hgeActions *actions, const char *name);

/** From -1 to 1: the second's value less the first's. */
HGE_API float hgeActions_GetAxis(const hgeActions *actions, const char *negative,
                                 const char *positive);

/** Two such axes, no longer than 1 together, so that diagonals are not faster. */
HGE_API void hgeActions_GetDirection(const hgeActions *actions, const char *left, const char *right,
                                     const char *up, const char *down, float *x, float *y);

/** The action's buttons, from 0; 0 past the last. */
HGE_API int hgeActions_GetBinding(const hgeActions *actions, const char *name, int index);

/** The name of its first button on a device, as that is printed, for a prompt; "" if it has none.
 *  It lasts until the next frame. */
HGE_API const char *hgeActions_GetLabel(const hgeActions *actions, const char *name,
                                        hgeDevice device);

/** Adds a button, or takes one away; for Unbind, 0 is all of them. */
HGE_API bool hgeActions_Bind(hgeActions *actions, const char *name, int button);
HGE_API void hgeActions_Unbind(hgeActions *actions, const char *name, int button);

/** For an options menu: a button that went down in this frame, or 0. */
HGE_API int hgeActions_Listen(const hgeActions *actions);

/** Puts a button in place of the action's first one on the same device. Another action that had
 *  it gets that one instead, so that none is left without. If there is none to give, and the
 *  button is the other action's last on that device, this fails and changes nothing. */
HGE_API bool hgeActions_Rebind(hgeActions *actions, const char *name, int button);

HGE_API void hgeActions_Reset(hgeActions *actions);

/** Keeps the bindings as a save of this name (see hge/save.h). */
HGE_API bool hgeActions_Save(const hgeActions *actions, const char *save);

/** Sets them from that save. Without one, or for an action that it lacks, they are the defaults.
 *  @return false if it has a fault. A bad line costs only its own action. */
HGE_API bool hgeActions_Load(hgeActions *actions, const char *save);
