/* Gamepads, which may be plugged in and out at any time. They are numbered from 1, and each keeps
 * its number while it is plugged in. The system is searched for them only once a game has called
 * one of these, so they are there from the frame after that. */
#pragma once

#include <hge/api.h>

enum {
    HGE_ANY_PAD = 0, /**< All of them together, for a game with one player. */
    HGE_MAX_PADS = 8
};

/** Buttons go by their place, whatever is printed on them. Each trigger, and each direction of a
 *  stick, is a button too: down from halfway. The codes follow on from those of HGEK_*. */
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

HGE_API bool hgePad_IsConnected(int pad);

/** Whether one came, or went, in this frame. Unplugging releases all of its buttons. */
HGE_API bool hgePad_WasPlugged(int pad);
HGE_API bool hgePad_WasUnplugged(int pad);

/** Such as "PS4 Controller"; "" if there is none. It lasts until the next frame. */
HGE_API const char *hgePad_GetName(int pad);

/** Whether the button went down, or up, in this frame, and whether it is held. */
HGE_API bool hgePad_ButtonDown(int pad, int button);
HGE_API bool hgePad_ButtonUp(int pad, int button);
HGE_API bool hgePad_GetButtonState(int pad, int button);

/** How far it is pushed, from 0 to 1. */
HGE_API float hgePad_GetButtonValue(int pad, int button);

/** What is printed on it: HGE_PAD_SOUTH is "A", "Cross" or "B". "?" for an unknown code. */
HGE_API const char *hgePad_GetButtonName(int pad, int button);

/** 0 within the dead zone, rising from there. A stick's two axes are never longer than 1. */
HGE_API float hgePad_GetAxis(int pad, hgeAxis axis);

/** From 0 to 0.9, for all gamepads: 0.2 and 0.05 after Initiate. A stick's zone is a circle. */
HGE_API void hgePad_SetDeadZones(float sticks, float triggers);

/** The gamepad of the player's latest press, or 0 if that was a key or a mouse button. */
HGE_API int hgePad_GetLastUsed(void);

/** Runs the heavy and the light motor, each from 0 to 1, in place of any earlier rumble.
 *  HGE_ANY_PAD is the one last used. It does nothing in a replay, or without motors. */
HGE_API void hgePad_Rumble(int pad, float heavy, float light, float seconds);
