/* What only dresses or places the window or a console, or sounds an alert, succeeds and does
 * nothing. */
#pragma once

#include "win32_types.h"

namespace hge_win32
{
/* For calls whose null would mean a failure. */
HANDLE some_handle();
} // namespace hge_win32

/* A template with an ellipsis, so that any function of the game's with that name fits better. */
#define HGE_IGNORED(name, result)                                                                  \
    template <class = void> auto name(...)                                                         \
    {                                                                                              \
        return result;                                                                             \
    }
HGE_IGNORED(AdjustWindowRect, TRUE)
HGE_IGNORED(AdjustWindowRectEx, TRUE)
HGE_IGNORED(AllocConsole, TRUE)
HGE_IGNORED(AttachConsole, TRUE)
HGE_IGNORED(BringWindowToTop, TRUE)
HGE_IGNORED(ClientToScreen, TRUE)
HGE_IGNORED(ClipCursor, TRUE)
HGE_IGNORED(CloseClipboard, TRUE)
HGE_IGNORED(CloseWindow, TRUE)
HGE_IGNORED(CoInitialize, S_OK)
HGE_IGNORED(CoInitializeEx, S_OK)
HGE_IGNORED(CoUninitialize, TRUE)
HGE_IGNORED(DebugBreak, TRUE)
HGE_IGNORED(DestroyCursor, TRUE)
HGE_IGNORED(DestroyIcon, TRUE)
HGE_IGNORED(DisableProcessWindowsGhosting, TRUE)
HGE_IGNORED(DragAcceptFiles, TRUE)
HGE_IGNORED(EnableWindow, TRUE)
HGE_IGNORED(FlashWindow, TRUE)
HGE_IGNORED(FreeConsole, TRUE)
HGE_IGNORED(GetCaretBlinkTime, 530u)
HGE_IGNORED(GetConsoleWindow, HWND())
HGE_IGNORED(GetCurrentProcess, hge_win32::some_handle())
HGE_IGNORED(GetCursor, HANDLE())
HGE_IGNORED(GetDlgItem, HWND())
HGE_IGNORED(GetDoubleClickTime, 500u)
HGE_IGNORED(GetKeyboardLayout, HANDLE())
HGE_IGNORED(GetMenu, HANDLE())
HGE_IGNORED(GetParent, HWND())
HGE_IGNORED(GetProcessHeap, hge_win32::some_handle())
HGE_IGNORED(GetSystemMenu, HANDLE())
HGE_IGNORED(GlobalUnlock, TRUE)
HGE_IGNORED(ImmAssociateContext, HIMC())
HGE_IGNORED(ImmDisableIME, TRUE)
HGE_IGNORED(ImmGetContext, HIMC())
HGE_IGNORED(ImmReleaseContext, TRUE)
HGE_IGNORED(ImmSetOpenStatus, TRUE)
HGE_IGNORED(InvalidateRect, TRUE)
HGE_IGNORED(IsDebuggerPresent, FALSE)
HGE_IGNORED(IsIconic, FALSE)
HGE_IGNORED(IsWindowEnabled, TRUE)
HGE_IGNORED(IsWindowVisible, TRUE)
HGE_IGNORED(IsZoomed, FALSE)
HGE_IGNORED(LoadCursor, hge_win32::some_handle())
HGE_IGNORED(LoadCursorA, hge_win32::some_handle())
HGE_IGNORED(LoadCursorFromFile, hge_win32::some_handle())
HGE_IGNORED(LoadCursorFromFileA, hge_win32::some_handle())
HGE_IGNORED(LoadCursorFromFileW, hge_win32::some_handle())
HGE_IGNORED(LoadCursorW, hge_win32::some_handle())
HGE_IGNORED(LoadIcon, hge_win32::some_handle())
HGE_IGNORED(LoadIconA, hge_win32::some_handle())
HGE_IGNORED(LoadIconW, hge_win32::some_handle())
HGE_IGNORED(LoadImage, HANDLE())
HGE_IGNORED(LoadImageA, HANDLE())
HGE_IGNORED(LoadImageW, HANDLE())
HGE_IGNORED(MessageBeep, TRUE)
HGE_IGNORED(MoveWindow, TRUE)
HGE_IGNORED(OpenClipboard, TRUE)
HGE_IGNORED(RedrawWindow, TRUE)
HGE_IGNORED(ScreenToClient, TRUE)
HGE_IGNORED(SetActiveWindow, TRUE)
HGE_IGNORED(SetClassLong, TRUE)
HGE_IGNORED(SetClassLongPtr, TRUE)
HGE_IGNORED(SetConsoleCP, TRUE)
HGE_IGNORED(SetConsoleCtrlHandler, TRUE)
HGE_IGNORED(SetConsoleCursorPosition, TRUE)
HGE_IGNORED(SetConsoleMode, TRUE)
HGE_IGNORED(SetConsoleOutputCP, TRUE)
HGE_IGNORED(SetConsoleTextAttribute, TRUE)
HGE_IGNORED(SetConsoleTitle, TRUE)
HGE_IGNORED(SetConsoleTitleA, TRUE)
HGE_IGNORED(SetConsoleTitleW, TRUE)
HGE_IGNORED(SetCursor, TRUE)
HGE_IGNORED(SetErrorMode, 0)
HGE_IGNORED(SetFocus, TRUE)
HGE_IGNORED(SetForegroundWindow, TRUE)
HGE_IGNORED(SetLayeredWindowAttributes, TRUE)
HGE_IGNORED(SetProcessAffinityMask, TRUE)
HGE_IGNORED(SetProcessDPIAware, TRUE)
HGE_IGNORED(SetProcessWorkingSetSize, TRUE)
HGE_IGNORED(SetThreadExecutionState, TRUE)
HGE_IGNORED(SetThreadIdealProcessor, TRUE)
HGE_IGNORED(SetWindowPos, TRUE)
HGE_IGNORED(ShowWindow, TRUE)
HGE_IGNORED(UpdateWindow, TRUE)
HGE_IGNORED(ValidateRect, TRUE)
#undef HGE_IGNORED

typedef struct _COORD {
    SHORT X, Y;
} COORD;

#define IDI_APPLICATION 32512
#define IDC_ARROW 32512
#define IDC_IBEAM 32513
#define IDC_WAIT 32514
#define IDC_CROSS 32515
#define IDC_HAND 32649
#define HWND_DESKTOP ((HWND)0)
#define HWND_NOTOPMOST ((HWND)-2)
#define WM_SETICON 0x80
#define ICON_SMALL 0
#define ICON_BIG 1
#define HWND_TOP ((HWND)0)
#define HWND_TOPMOST ((HWND)-1)
#define SWP_NOSIZE 1
#define SWP_NOMOVE 2
#define SWP_NOZORDER 4
#define SWP_SHOWWINDOW 0x40
#define SWP_FRAMECHANGED 0x20
#define GWL_STYLE (-16)
#define GWL_EXSTYLE (-20)
#define GCL_HCURSOR (-12)
#define GCL_HICON (-14)
#define WS_MAXIMIZEBOX 0x10000
#define WS_MINIMIZEBOX 0x20000
#define WS_THICKFRAME 0x40000
#define WS_SYSMENU 0x80000
#define WS_BORDER 0x800000
#define WS_CAPTION 0xC00000
#define WS_OVERLAPPEDWINDOW 0xCF0000
#define WS_VISIBLE 0x10000000
#define WS_POPUP 0x80000000u
#define IMAGE_ICON 1
#define IMAGE_CURSOR 2
#define LR_LOADFROMFILE 0x10
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
