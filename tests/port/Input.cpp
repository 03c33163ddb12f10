#include "Check.h"
#include <dinput.h>

static LPDIRECTINPUT8 input;
static LPDIRECTINPUTDEVICE8 keyboard, mouse, stick;

static BOOL CALLBACK TakeStick(const DIDEVICEINSTANCE *found, VOID *)
{
	return FAILED(input->CreateDevice(found->guidInstance, &stick, NULL)) ? DIENUM_CONTINUE : DIENUM_STOP;
}

static BOOL CALLBACK SetRange(const DIDEVICEOBJECTINSTANCE *axis, VOID *)
{
	DIPROPRANGE range = {{sizeof range, sizeof range.diph, axis->dwType, DIPH_BYID}, -1000, 1000};
	if (!(axis->guidType == GUID_ZAxis))
		stick->SetProperty(DIPROP_RANGE, &range.diph);
	return DIENUM_CONTINUE;
}

void StartInput()
{
	DirectInput8Create(GetModuleHandle(NULL), DIRECTINPUT_VERSION, IID_IDirectInput8, (VOID **)&input, NULL);
	input->EnumDevices(DI8DEVCLASS_GAMECTRL, TakeStick, NULL, DIEDFL_ATTACHEDONLY);
	CHECK(direct_input_lists_no_absent_gamepad, !stick && FAILED(stick->Acquire()));
	input->CreateDevice(GUID_SysKeyboard, &keyboard, NULL);
	input->CreateDevice(GUID_SysMouse, &mouse, NULL);
	keyboard->SetDataFormat(&c_dfDIKeyboard);
	DIPROPDWORD size = {{sizeof size, sizeof size.diph, 0, DIPH_DEVICE}, 16};
	keyboard->SetProperty(DIPROP_BUFFERSIZE, &size.diph);
	keyboard->Acquire();
}

// With the gamepad's south button and right held and its stick up; after keys and a turn of the wheel.
void FinishInput()
{
	BYTE keys[256];
	keyboard->GetDeviceState(sizeof keys, keys);
	CHECK(direct_input_has_the_keyboard, keys[DIK_SPACE] & keys[DIK_RSHIFT] & keys[DIK_LEFT] & 0x80 &&
		!keys[DIK_LSHIFT] && !keys[DIK_NUMPAD4]);
	DIDEVICEOBJECTDATA changes[16];
	DWORD count = 16, again = 16;
	keyboard->GetDeviceData(sizeof *changes, changes, &count, 0);
	keyboard->GetDeviceData(sizeof *changes, NULL, &again, 0);
	CHECK(and_its_changes, count == 4 && changes[0].dwOfs == DIK_SPACE && changes[0].dwData == 0x80 && !again);
	DIMOUSESTATE first, second;
	mouse->GetDeviceState(sizeof first, &first);
	mouse->GetDeviceState(sizeof second, &second);
	CHECK(and_the_mouse, first.lZ == 240 && first.rgbButtons[0] && !first.rgbButtons[1] && !second.lZ);
	input->EnumDevices(DI8DEVCLASS_GAMECTRL, TakeStick, NULL, DIEDFL_ATTACHEDONLY);
	stick->EnumObjects(SetRange, NULL, DIDFT_AXIS);
	DIJOYSTATE pad;
	CHECK(and_gamepads, SUCCEEDED(stick->GetDeviceState(sizeof pad, &pad)) && pad.lX == 0 && pad.lY == -1000 &&
		pad.lZ == 32768 && pad.rgbButtons[0] && pad.rgdwPOV[0] == 9000);
	CHECK(the_sides_of_a_modifier_and_locks_are_told, GetKeyState(VK_RSHIFT) < 0 && GetKeyState(VK_SHIFT) < 0 &&
		!GetKeyState(VK_LSHIFT) && GetKeyState(VK_CAPITAL) == 1);
}
