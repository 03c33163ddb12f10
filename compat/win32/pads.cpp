// XInput and the joystick calls, on hge's gamepads.
#include "shim.h"

#include <dinput.h>
#include <xinput.h>

using namespace hge_c;

namespace
{

// Windows counts them from 0. Gives 0 if there is none. hge knows of gamepads only a frame or two
// after it is first asked, and many games ask just once.
int connected_pad(DWORD index)
{
    hgePad_SetDeadZones(0, 0); // Windows leaves them to the game, and Initiate resets them
    static const int64_t first_asked = hgeTimer_GetFrame();
    static const int at_first = shim::settings().scripted ? 0 : shim::count_gamepads();
    const int pad = index < HGE_MAX_PADS ? int(index) + 1 : 0;
    const bool is_early = hgeTimer_GetFrame() <= first_asked + 2;
    return pad && (hgePad_IsConnected(pad) || (is_early && pad <= at_first)) ? pad : 0;
}

// A bit for each, from the lowest; 0 leaves one out.
DWORD held(int pad, std::initializer_list<int> buttons)
{
    DWORD bits = 0, bit = 1;
    for (int button : buttons) {
        bits |= button && hgePad_GetButtonState(pad, button) ? bit : 0;
        bit <<= 1;
    }
    return bits;
}

long scaled(int pad, hgeAxis axis, float most)
{
    return lroundf(hgePad_GetAxis(pad, axis) * most);
}

// From 0 to 65535.
DWORD position(float value)
{
    return DWORD((value + 1) * 32767.5f);
}

// In hundredths of a degree, clockwise from up.
DWORD hat_angle(int pad)
{
    static const DWORD angles[3][3] = {
        {31500, 0, 4500}, {27000, JOY_POVCENTERED, 9000}, {22500, 18000, 13500}};
    const auto side = [=](int low, int high) {
        return held(pad, {low}) ? 0 : (held(pad, {high}) ? 2 : 1);
    };
    return angles[side(HGE_PAD_UP, HGE_PAD_DOWN)][side(HGE_PAD_LEFT, HGE_PAD_RIGHT)];
}

} // namespace

bool hge_win32::has_gamepad(DWORD index)
{
    return connected_pad(index) != 0;
}

DWORD XInputGetState(DWORD user, XINPUT_STATE *state)
{
    const int pad = connected_pad(user);
    if (!pad)
        return ERROR_DEVICE_NOT_CONNECTED;
    state->dwPacketNumber = DWORD(hgeTimer_GetFrame());
    state->Gamepad = {WORD(held(pad, {HGE_PAD_UP, HGE_PAD_DOWN, HGE_PAD_LEFT, HGE_PAD_RIGHT,
                                      HGE_PAD_START, HGE_PAD_BACK, HGE_PAD_LSTICK, HGE_PAD_RSTICK,
                                      HGE_PAD_LSHOULDER, HGE_PAD_RSHOULDER, 0, 0, HGE_PAD_SOUTH,
                                      HGE_PAD_EAST, HGE_PAD_WEST, HGE_PAD_NORTH})),
                      BYTE(scaled(pad, HGE_AXIS_LTRIGGER, 255)),
                      BYTE(scaled(pad, HGE_AXIS_RTRIGGER, 255)),
                      SHORT(scaled(pad, HGE_AXIS_LEFT_X, 32767)),
                      SHORT(scaled(pad, HGE_AXIS_LEFT_Y, -32767)),
                      SHORT(scaled(pad, HGE_AXIS_RIGHT_X, 32767)),
                      SHORT(scaled(pad, HGE_AXIS_RIGHT_Y, -32767))};
    return ERROR_SUCCESS;
}

// The motors run until the game says otherwise, but not for ever if it forgets.
DWORD XInputSetState(DWORD user, XINPUT_VIBRATION *motors)
{
    const int pad = connected_pad(user);
    if (pad)
        hgePad_Rumble(pad, float(motors->wLeftMotorSpeed) / 65535,
                      float(motors->wRightMotorSpeed) / 65535, 10);
    return pad ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}

UINT joyGetNumDevs()
{
    return HGE_MAX_PADS;
}

MMRESULT joyGetPosEx(UINT joystick, JOYINFOEX *state)
{
    const int pad = connected_pad(joystick);
    if (!pad)
        return JOYERR_UNPLUGGED;
    state->dwXpos = position(hgePad_GetAxis(pad, HGE_AXIS_LEFT_X));
    state->dwYpos = position(hgePad_GetAxis(pad, HGE_AXIS_LEFT_Y));
    state->dwZpos =
        position(hgePad_GetAxis(pad, HGE_AXIS_LTRIGGER) - hgePad_GetAxis(pad, HGE_AXIS_RTRIGGER));
    state->dwRpos = position(hgePad_GetAxis(pad, HGE_AXIS_RIGHT_Y));
    state->dwUpos = position(hgePad_GetAxis(pad, HGE_AXIS_RIGHT_X));
    state->dwVpos = position(0);
    state->dwButtons =
        held(pad, {HGE_PAD_SOUTH, HGE_PAD_EAST, HGE_PAD_WEST, HGE_PAD_NORTH, HGE_PAD_LSHOULDER,
                   HGE_PAD_RSHOULDER, HGE_PAD_BACK, HGE_PAD_START, HGE_PAD_LSTICK, HGE_PAD_RSTICK});
    state->dwButtonNumber = DWORD(__builtin_popcount(state->dwButtons));
    state->dwPOV = hat_angle(pad);
    return JOYERR_NOERROR;
}

MMRESULT joyGetPos(UINT joystick, JOYINFO *state)
{
    JOYINFOEX all = {};
    const MMRESULT result = joyGetPosEx(joystick, &all);
    if (result == JOYERR_NOERROR)
        *state = {all.dwXpos, all.dwYpos, all.dwZpos, all.dwButtons};
    return result;
}
