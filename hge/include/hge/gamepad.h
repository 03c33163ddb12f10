/* Gamepads, which may be plugged in and out at any time. They are numbered from 1, and each keeps
 * its number while it is plugged in. To start faster, hge only looks for gamepads after a game's
 * first call to one of these functions, so they appear one frame after that call. */
#pragma once

#include <hge/api.h>

enum {
    HGE_ANY_PAD = 0, /**< All of them together, for a game with one player. */
    HGE_MAX_PADS = 8
};

/** Buttons are named by position, whatever is printed on them. Each trigger, and each direction of
 *  a stick, also counts as a button, which is down once it is pushed halfway. These codes do not
 *  overlap the HGEK_* codes. */
enum {
    HGE_PAD_SOUTH = 0x100,
    HGE_PAD_EAST,
    HGE_PAD_WEST,
    HGE_PAD_NORTH,
    HGE_PAD_BACK,
    HGE_PAD_GUIDE,
    HGE_PAD_START,
    HGE_PAD_LSTICK, /**< Pressed in. */
    HGE_PAD_RSTICK,
    HGE_PAD_LSHOULDER,
    HGE_PAD_RSHOULDER,
    HGE_PAD_UP,
    HGE_PAD_DOWN,
    HGE_PAD_LEFT,
    HGE_PAD_RIGHT,
    HGE_PAD_LSTICK_LEFT,
    HGE_PAD_LSTICK_RIGHT,
    HGE_PAD_LSTICK_UP,
    HGE_PAD_LSTICK_DOWN,
    HGE_PAD_RSTICK_LEFT,
    HGE_PAD_RSTICK_RIGHT,
    HGE_PAD_RSTICK_UP,
    HGE_PAD_RSTICK_DOWN,
    HGE_PAD_LTRIGGER,
    HGE_PAD_RTRIGGER,
    HGE_PAD_BUTTON_END /**< Every code is below this. */
};

/** Sticks run from -1 to 1, rightwards and downwards; triggers from 0 to 1. */
typedef enum hgeAxis {
    HGE_AXIS_LEFT_X,
    HGE_AXIS_LEFT_Y,
    HGE_AXIS_RIGHT_X,
    HGE_AXIS_RIGHT_Y,
    HGE_AXIS_LTRIGGER,
    HGE_AXIS_RTRIGGER,
    HGE_AXIS_COUNT
} hgeAxis;

/** Returns whether the gamepad is plugged in. */
HGE_API bool hgePad_IsConnected(int pad);

/** Returns whether the gamepad was plugged in during this frame. */
HGE_API bool hgePad_WasPlugged(int pad);

/** Returns whether the gamepad was unplugged during this frame. That releases all of its
 *  buttons. */
HGE_API bool hgePad_WasUnplugged(int pad);

/** Returns a name such as "PS4 Controller", or "" if there is no such gamepad. The text lasts until
 *  the next frame. */
HGE_API const char *hgePad_GetName(int pad);

/** Returns whether the button went down in this frame. */
HGE_API bool hgePad_ButtonDown(int pad, int button);

/** Returns whether the button went up in this frame. */
HGE_API bool hgePad_ButtonUp(int pad, int button);

/** Returns whether the button is held down. */
HGE_API bool hgePad_GetButtonState(int pad, int button);

/** Returns how far a button, trigger or stick direction is pushed, from 0 to 1. */
HGE_API float hgePad_GetButtonValue(int pad, int button);

/** Returns what is printed on the button: HGE_PAD_SOUTH is "A", "Cross" or "B", depending on the
 *  gamepad. Returns "?" for an unknown code. */
HGE_API const char *hgePad_GetButtonName(int pad, int button);

/** Returns an axis's value: 0 inside the dead zone, rising smoothly from its edge. The vector of a
 *  stick's two axes is never longer than 1. */
HGE_API float hgePad_GetAxis(int pad, hgeAxis axis);

/** Sets how far sticks and triggers must move before they count, from 0 to 0.9, for all gamepads. A
 *  stick's dead zone is a circle. hgeSystem_Initiate() resets them to 0.2 and 0.05. */
HGE_API void hgePad_SetDeadZones(float sticks, float triggers);

/** Returns the gamepad on which the player last pressed something, or 0 if the last press was a key
 *  or a mouse button. */
HGE_API int hgePad_GetLastUsed(void);

/** Runs the heavy and the light motor, each at a strength from 0 to 1, replacing any earlier
 *  rumble. HGE_ANY_PAD means the gamepad that was used last. It does nothing during a replay, or if
 *  the gamepad has no motors. */
HGE_API void hgePad_Rumble(int pad, float heavy, float light, float seconds);
