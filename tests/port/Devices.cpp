#include "Check.h"
#include <mmsystem.h>
#include <XInput.h>
#include <d3dx9math.h>
using std::string;

static string Ask(const char *command)
{
	char answer[32] = "";
	mciSendString(command, answer, sizeof answer, NULL);
	return answer;
}

enum Cursor { SWORD };
static bool has_sword;
void SetCursor(int) { has_sword = true; }

static WNDPROC hges_procedure;
static string typed;
static LPARAM clicked_at, posted;

static LRESULT CALLBACK Procedure(HWND window, UINT message, WPARAM first, LPARAM second)
{
	if (message == WM_CHAR)
		typed += (char)first;
	if (message == WM_USER)
		return (posted += second) + GetWindowLong(window, GWL_USERDATA);
	if (message == WM_LBUTTONDOWN)
		clicked_at = second;
	return CallWindowProc(hges_procedure, window, message, first, second);
}

void StartEarlySound()
{
	Ask("open \"Sounds\\The Chime.wav\" alias early");
	Ask("play early repeat");
}

void CheckWaitingSounds()
{
	DWORD start = GetTickCount();
	const char *wave = (char *)hge->Resource_Load("sounds/the chime.wav");
	bool played = PlaySound(wave, NULL, SND_MEMORY | SND_ASYNC) && GetTickCount() - start < 50;
	PlaySound("sounds/the chime.wav", NULL, SND_FILENAME);
	Ask("play \"sounds/the chime.wav\" wait");
	CHECK(a_sound_is_waited_for_if_that_is_asked, played && (GetTickCount() - start + 50) / 100 == 12);
}

void StartDevices()
{
	HWND window = hge->System_GetState(HGE_HWND);
	hges_procedure = (WNDPROC)SetWindowLong(window, GWL_WNDPROC, (LONG)Procedure);
	SetWindowLong(window, GWL_USERDATA, 40);
	PostMessage(window, WM_USER, 0, 5);
	CHECK(a_sent_message_reaches_the_procedure_at_once, SendMessage(window, WM_USER, 0, 2) == 42);

	HGLOBAL block = GlobalAlloc(GMEM_MOVEABLE, 3);
	strcpy((char *)GlobalLock(block), "\xA4\xA4");
	OpenClipboard(window);
	SetClipboardData(CF_TEXT, block);
	CHECK(the_clipboard_holds_text, *(wchar_t *)GetClipboardData(CF_UNICODETEXT) == 0x4E2D &&
		EmptyClipboard() && !IsClipboardFormatAvailable(CF_TEXT));
	CloseClipboard();

	CHECK(mci_reports_a_missing_file, mciSendString("open absent.mp3 alias none", NULL, 0, NULL) && mciSendString("play none", 0, 0, 0));
	CHECK(mci_opens_a_file, !mciSendString(L"open \"Sounds\\The Chime.wav\" type mpegvideo alias Song", NULL, 0, NULL) &&
		Ask("status song length") == "600" && Ask("status song mode") == "stopped");
	Ask("play song repeat");

	SetCursor(SWORD);
	SetCursor(LoadCursor(NULL, IDC_ARROW));
	CHECK(a_function_of_the_games_wins_over_an_ignored_one, has_sword);
	D3DXVECTOR2 way = D3DXVECTOR2(1, 1) * 2 + D3DXVECTOR2(1, 2);
	CHECK(direct3ds_vectors_and_colours_work, D3DXVec2Length(&way) == 5 && fabs(D3DXVec2Normalize(&way, &way)->y - 0.8) < 1e-6 &&
		D3DCOLOR_XRGB(1, 2, 3) == 0xFF010203);
}

// A second later, with the gamepad's south button and right held, and its stick up.
void FinishDevices()
{
	CHECK(a_window_procedure_gets_typed_text_and_clicks, typed == "\xA4\xA4\b" && clicked_at == MAKELONG(7, 8));
	CHECK(a_posted_one_reaches_it_later, posted == 7);
	CHECK(a_sound_from_before_initiate_plays, Ask("status early mode") == "playing");
	CHECK(mci_repeats, Ask("status song mode") == "playing");
	Ask("pause song");
	Ask("seek song to 250");
	CHECK(mci_pauses_and_seeks, Ask("status song mode") == "paused" && Ask("status song position") == "250");
	Ask("close all");
	CHECK(mci_closes, Ask("status song mode") == "");

	XINPUT_STATE pad;
	CHECK(xinput_has_the_gamepad, XInputGetState(0, &pad) == ERROR_SUCCESS && pad.Gamepad.sThumbLY == 32767 &&
		pad.Gamepad.wButtons == (XINPUT_GAMEPAD_A | XINPUT_GAMEPAD_DPAD_RIGHT) && XInputGetState(1, &pad) == ERROR_DEVICE_NOT_CONNECTED);
	JOYINFOEX stick;
	CHECK(so_have_the_joystick_calls, joyGetPosEx(JOYSTICKID1, &stick) == JOYERR_NOERROR && stick.dwXpos == 32767 && stick.dwYpos == 0 &&
		stick.dwButtons == JOY_BUTTON1 && stick.dwPOV == JOY_POVRIGHT);
}
