/* DirectInput 8: the keyboard, the mouse, and gamepads as Windows showed an Xbox 360's. */
#pragma once

#include "dinput_keys.h"
#include "windows.h"

#ifndef DIRECTINPUT_VERSION
#define DIRECTINPUT_VERSION 0x0800
#endif
#define DI_OK S_OK
#define DIERR_INPUTLOST ((HRESULT)0x8007001E)
#define DIERR_NOTACQUIRED ((HRESULT)0x8007000C)
#define DIERR_DEVICENOTREG ((HRESULT)0x80040154)
#define DIERR_INVALIDPARAM ((HRESULT)0x80070057)
#define DIERR_OTHERAPPHASPRIO ((HRESULT)0x80070005)
#define DI_BUFFEROVERFLOW 1
#define DI8DEVCLASS_ALL 0
#define DI8DEVCLASS_GAMECTRL 4
#define DI8DEVTYPE_JOYSTICK 0x14
#define DI8DEVTYPE_GAMEPAD 0x15
#define DISCL_NOWINKEY 0x10
#define DIGDD_PEEK 1
#define DIEDFL_ALLDEVICES 0
#define DIEDFL_ATTACHEDONLY 1
#define DIENUM_STOP 0
#define DIENUM_CONTINUE 1
#define DISCL_EXCLUSIVE 1
#define DISCL_NONEXCLUSIVE 2
#define DISCL_FOREGROUND 4
#define DISCL_BACKGROUND 8
#define DIDFT_ALL 0
#define DIDFT_AXIS 3
#define DIPH_DEVICE 0
#define DIPH_BYOFFSET 1
#define DIPH_BYID 2
#define DIPROP_BUFFERSIZE 1
#define DIPROP_AXISMODE 2
#define DIPROPAXISMODE_REL 1
#define DIPROP_RANGE 4
#define DIPROP_DEADZONE 5
#define DIJOFS_X 0
#define DIJOFS_Y 4
#define DIJOFS_Z 8
#define DIJOFS_RX 12
#define DIJOFS_RY 16
#define DIJOFS_RZ 20
#define DIJOFS_POV(number) (32 + 4 * (number))
#define DIJOFS_BUTTON(number) (48 + (number))
#define DIMOFS_X 0
#define DIMOFS_Y 4
#define DIMOFS_Z 8
#define DIMOFS_BUTTON0 12
#define DIMOFS_BUTTON1 13
#define DIMOFS_BUTTON2 14
#define DIMOFS_BUTTON3 15

inline bool operator==(const GUID &first, const GUID &second)
{
    return memcmp(&first, &second, sizeof first) == 0;
}

/* An axis has its place in DIJOYSTATE as its second number, and a gamepad its own number. */
const GUID IID_IDirectInput8{}, GUID_SysKeyboard{1, 0, 0, {}}, GUID_SysMouse{2, 0, 0, {}},
    GUID_Joystick{3, 0, 0, {}}, GUID_XAxis{4, 0, 0, {}}, GUID_YAxis{4, 1, 0, {}},
    GUID_ZAxis{4, 2, 0, {}}, GUID_RxAxis{4, 3, 0, {}}, GUID_RyAxis{4, 4, 0, {}},
    GUID_RzAxis{4, 5, 0, {}}, GUID_Slider{4, 6, 0, {}}, GUID_POV{5, 0, 0, {}};

struct DIDATAFORMAT {
};
const DIDATAFORMAT c_dfDIJoystick{}, c_dfDIJoystick2{}, c_dfDIKeyboard{}, c_dfDIMouse{},
    c_dfDIMouse2{};

struct DIDEVCAPS {
    DWORD dwSize, dwFlags, dwDevType, dwAxes, dwButtons, dwPOVs;
};

struct DIDEVICEINSTANCE {
    DWORD dwSize;
    GUID guidInstance, guidProduct;
    DWORD dwDevType;
    TCHAR tszInstanceName[MAX_PATH], tszProductName[MAX_PATH];
};
typedef const DIDEVICEINSTANCE *LPCDIDEVICEINSTANCE;

struct DIDEVICEOBJECTINSTANCE {
    DWORD dwSize;
    GUID guidType;
    DWORD dwOfs, dwType, dwFlags;
    TCHAR tszName[MAX_PATH];
};
typedef const DIDEVICEOBJECTINSTANCE *LPCDIDEVICEOBJECTINSTANCE;

struct DIPROPHEADER {
    DWORD dwSize, dwHeaderSize, dwObj, dwHow;
};

struct DIPROPRANGE {
    DIPROPHEADER diph;
    LONG lMin, lMax;
};

struct DIPROPDWORD {
    DIPROPHEADER diph;
    DWORD dwData;
};

struct DIJOYSTATE {
    LONG lX, lY, lZ, lRx, lRy, lRz, rglSlider[2];
    DWORD rgdwPOV[4];
    BYTE rgbButtons[32];
};

struct DIJOYSTATE2 {
    LONG lX, lY, lZ, lRx, lRy, lRz, rglSlider[2];
    DWORD rgdwPOV[4];
    BYTE rgbButtons[128];
};

struct DIMOUSESTATE {
    LONG lX, lY, lZ;
    BYTE rgbButtons[4];
};

struct DIMOUSESTATE2 {
    LONG lX, lY, lZ;
    BYTE rgbButtons[8];
};

struct DIDEVICEOBJECTDATA {
    DWORD dwOfs, dwData, dwTimeStamp, dwSequence;
    UINT_PTR uAppData;
};

struct IDirectInputDevice8;
typedef IDirectInputDevice8 *LPDIRECTINPUTDEVICE8;

/* These take a null device, as games call its methods all the same. */
namespace hge_win32
{
const WORD AXIS_COUNT = 5;
bool has_gamepad(DWORD index);
HRESULT create_device(const GUID &which, LPDIRECTINPUTDEVICE8 *made);
HRESULT set_property(LPDIRECTINPUTDEVICE8 handle, int property, const DIPROPHEADER *header);
HRESULT read_state(LPDIRECTINPUTDEVICE8 handle, DWORD size, void *to);
HRESULT read_changes(LPDIRECTINPUTDEVICE8 handle, DIDEVICEOBJECTDATA *to, DWORD *count, bool peeks);
inline HRESULT check(LPDIRECTINPUTDEVICE8 device)
{
    return device ? DI_OK : DIERR_NOTACQUIRED;
}
} // namespace hge_win32

struct IDirectInputDevice8 {
    HRESULT Acquire() { return hge_win32::check(this); }
    HRESULT Unacquire() { return hge_win32::check(this); }
    HRESULT Poll() { return hge_win32::check(this); }
    HRESULT SetCooperativeLevel(HWND, DWORD) { return hge_win32::check(this); }
    HRESULT SetDataFormat(const DIDATAFORMAT *) { return hge_win32::check(this); }
    ULONG Release() { return 0; }

    HRESULT GetCapabilities(DIDEVCAPS *abilities)
    {
        *abilities = {sizeof *abilities, 1, DI8DEVTYPE_GAMEPAD, hge_win32::AXIS_COUNT, 10, 1};
        return hge_win32::check(this);
    }

    HRESULT EnumObjects(BOOL (*take)(LPCDIDEVICEOBJECTINSTANCE, void *), void *user, DWORD kinds)
    {
        for (WORD axis = 0; axis < hge_win32::AXIS_COUNT && (!kinds || kinds & DIDFT_AXIS);
             axis++) {
            const DIDEVICEOBJECTINSTANCE object = {
                sizeof object, {4, axis, 0, {}}, 4u * axis, DWORD(axis << 8 | 2), 0, TEXT("Axis")};
            if (FAILED(hge_win32::check(this)) || take(&object, user) == DIENUM_STOP)
                break;
        }
        return hge_win32::check(this);
    }

    HRESULT SetProperty(int property, const DIPROPHEADER *header)
    {
        return hge_win32::set_property(this, property, header);
    }

    HRESULT GetDeviceState(DWORD size, void *state)
    {
        return hge_win32::read_state(this, size, state);
    }

    HRESULT GetDeviceData(DWORD, DIDEVICEOBJECTDATA *changes, DWORD *count, DWORD flags)
    {
        return hge_win32::read_changes(this, changes, count, flags & DIGDD_PEEK);
    }
};

typedef struct IDirectInput8 {
    HRESULT CreateDevice(const GUID &which, LPDIRECTINPUTDEVICE8 *made, void *)
    {
        return hge_win32::create_device(which, made);
    }

    /* Lists the gamepads. */
    HRESULT EnumDevices(DWORD kind, BOOL (*take)(LPCDIDEVICEINSTANCE, void *), void *user, DWORD)
    {
        const bool wants_gamepads =
            kind == DI8DEVCLASS_ALL || kind == DI8DEVCLASS_GAMECTRL || kind >= DI8DEVTYPE_JOYSTICK;
        for (WORD pad = 0; wants_gamepads && pad < joyGetNumDevs(); pad++) {
            const DIDEVICEINSTANCE device = {sizeof device,      {3, pad, 0, {}}, {},
                                             DI8DEVTYPE_GAMEPAD, TEXT("Gamepad"), TEXT("Gamepad")};
            if (hge_win32::has_gamepad(pad) && take(&device, user) == DIENUM_STOP)
                break;
        }
        return DI_OK;
    }

    ULONG Release() { return 0; }
} * LPDIRECTINPUT8;

inline HRESULT DirectInput8Create(HINSTANCE, DWORD, const GUID &, void **made, void *)
{
    static IDirectInput8 input;
    *made = &input;
    return DI_OK;
}
