/* DirectInput 8 on a machine with no game controller, so that games fall back on HGE's keyboard. */
#pragma once

#include "windows.h"

#ifndef DIRECTINPUT_VERSION
#define DIRECTINPUT_VERSION 0x0800
#endif
#define DI_OK S_OK
#define DIERR_INPUTLOST ((HRESULT)0x8007001E)
#define DIERR_NOTACQUIRED ((HRESULT)0x8007000C)
#define DIERR_DEVICENOTREG ((HRESULT)0x80040154)
#define DI8DEVCLASS_GAMECTRL 4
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
#define DIPROP_RANGE 4
#define DIPROP_DEADZONE 5
#define DIJOFS_X 0
#define DIJOFS_Y 4

inline bool operator==(const GUID &first, const GUID &second)
{
    return memcmp(&first, &second, sizeof first) == 0;
}

const GUID IID_IDirectInput8{}, GUID_XAxis{}, GUID_YAxis{}, GUID_ZAxis{}, GUID_RxAxis{},
    GUID_RyAxis{}, GUID_RzAxis{}, GUID_Slider{}, GUID_POV{}, GUID_Joystick{};

struct DIDATAFORMAT {
};
const DIDATAFORMAT c_dfDIJoystick{}, c_dfDIJoystick2{};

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

typedef struct DIJOYSTATE2 {
    LONG lX, lY, lZ, lRx, lRy, lRz, rglSlider[2];
    DWORD rgdwPOV[4];
    BYTE rgbButtons[128];
} DIJOYSTATE;

#define HGE_ANSWERS(name, result)                                                                  \
    template <class... Arguments> HRESULT name(Arguments...)                                       \
    {                                                                                              \
        return result;                                                                             \
    }

/* No method reads its object: there never is a device, and games call them all the same. */
typedef struct IDirectInputDevice8 {
    HGE_ANSWERS(Acquire, DIERR_NOTACQUIRED)
    HGE_ANSWERS(EnumObjects, DIERR_NOTACQUIRED)
    HGE_ANSWERS(GetCapabilities, DIERR_NOTACQUIRED)
    HGE_ANSWERS(GetDeviceState, DIERR_NOTACQUIRED)
    HGE_ANSWERS(Poll, DIERR_NOTACQUIRED)
    HGE_ANSWERS(Release, DIERR_NOTACQUIRED)
    HGE_ANSWERS(SetCooperativeLevel, DIERR_NOTACQUIRED)
    HGE_ANSWERS(SetDataFormat, DIERR_NOTACQUIRED)
    HGE_ANSWERS(SetProperty, DIERR_NOTACQUIRED)
    HGE_ANSWERS(Unacquire, DIERR_NOTACQUIRED)
} * LPDIRECTINPUTDEVICE8;

typedef struct IDirectInput8 {
    HGE_ANSWERS(CreateDevice, DIERR_DEVICENOTREG)
    HGE_ANSWERS(EnumDevices, DI_OK)
    HGE_ANSWERS(Release, 0)
} * LPDIRECTINPUT8;

inline HRESULT DirectInput8Create(HINSTANCE, DWORD, const GUID &, void **made, void *)
{
    static IDirectInput8 input;
    *made = &input;
    return DI_OK;
}
