/* The plain questions that games ask about the system. The answers are those of a 32-bit Windows 7
 * with one processor, as a port's threads take turns, and one display, as large as the game. */
#pragma once

#include "win32_codes_system.h"
#include "win32_codes_window.h"
#include "win32_system.h"

typedef struct _SYSTEM_INFO {
    WORD wProcessorArchitecture, wReserved;
    DWORD dwPageSize;
    LPVOID lpMinimumApplicationAddress, lpMaximumApplicationAddress;
    DWORD_PTR dwActiveProcessorMask;
    DWORD dwNumberOfProcessors, dwProcessorType, dwAllocationGranularity;
    WORD wProcessorLevel, wProcessorRevision;
} SYSTEM_INFO, *LPSYSTEM_INFO;

typedef struct _MEMORYSTATUS {
    DWORD dwLength, dwMemoryLoad, dwTotalPhys, dwAvailPhys, dwTotalPageFile, dwAvailPageFile,
        dwTotalVirtual, dwAvailVirtual;
} MEMORYSTATUS, *LPMEMORYSTATUS;

typedef struct _MEMORYSTATUSEX {
    DWORD dwLength, dwMemoryLoad;
    DWORDLONG ullTotalPhys, ullAvailPhys, ullTotalPageFile, ullAvailPageFile, ullTotalVirtual,
        ullAvailVirtual, ullAvailExtendedVirtual;
} MEMORYSTATUSEX, *LPMEMORYSTATUSEX;

typedef struct _SYSTEM_POWER_STATUS {
    BYTE ACLineStatus, BatteryFlag, BatteryLifePercent, Reserved1;
    DWORD BatteryLifeTime, BatteryFullLifeTime;
} SYSTEM_POWER_STATUS;

typedef struct tagMONITORINFO {
    DWORD cbSize;
    RECT rcMonitor, rcWork;
    DWORD dwFlags;
} MONITORINFO, *LPMONITORINFO;

namespace hge_win32
{
template <class Char> struct Version {
    DWORD dwOSVersionInfoSize, dwMajorVersion, dwMinorVersion, dwBuildNumber, dwPlatformId;
    Char szCSDVersion[128];
};

/* These repeat members rather than inherit them, so that they can be given values in braces. */
template <class Char> struct LongVersion {
    DWORD dwOSVersionInfoSize, dwMajorVersion, dwMinorVersion, dwBuildNumber, dwPlatformId;
    Char szCSDVersion[128];
    WORD wServicePackMajor, wServicePackMinor, wSuiteMask;
    BYTE wProductType, wReserved;
};

template <class Char> struct Mode {
    Char dmDeviceName[CCHDEVICENAME];
    WORD dmSpecVersion, dmDriverVersion, dmSize, dmDriverExtra, dmLogPixels;
    DWORD dmFields;
    POINT dmPosition;
    DWORD dmDisplayOrientation, dmDisplayFixedOutput, dmBitsPerPel, dmPelsWidth, dmPelsHeight,
        dmDisplayFlags, dmDisplayFrequency;
};

/* Gives a width of 0 after the last. */
SIZE size_of_mode(DWORD index);

template <class Char> struct NamedMonitor {
    DWORD cbSize;
    RECT rcMonitor, rcWork;
    DWORD dwFlags;
    Char szDevice[CCHDEVICENAME];
};

template <class Char> struct Display {
    DWORD cb;
    Char DeviceName[32], DeviceString[128];
    DWORD StateFlags;
    Char DeviceID[128], DeviceKey[128];
};
} // namespace hge_win32

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define HGE_IN_EACH_WIDTH(Name, Template)                                                          \
    typedef hge_win32::Template<char> Name##A;                                                     \
    typedef hge_win32::Template<wchar_t> Name##W;                                                  \
    typedef hge_win32::Template<TCHAR> Name, *LP##Name;
// NOLINTEND(bugprone-macro-parentheses)
HGE_IN_EACH_WIDTH(OSVERSIONINFO, Version)
HGE_IN_EACH_WIDTH(OSVERSIONINFOEX, LongVersion)
HGE_IN_EACH_WIDTH(DEVMODE, Mode)
HGE_IN_EACH_WIDTH(MONITORINFOEX, NamedMonitor)
HGE_IN_EACH_WIDTH(DISPLAY_DEVICE, Display)
#undef HGE_IN_EACH_WIDTH

void GetSystemInfo(SYSTEM_INFO *info);
BOOL GetProcessAffinityMask(HANDLE process, DWORD_PTR *own, DWORD_PTR *all);
BOOL GetProcessAffinityMask(HANDLE process, DWORD *own, DWORD *all);
void GlobalMemoryStatus(MEMORYSTATUS *status);
BOOL GlobalMemoryStatusEx(MEMORYSTATUSEX *status);
BOOL GetSystemPowerStatus(SYSTEM_POWER_STATUS *status);
BOOL GetComputerName(hge_win32::TextBuffer name, LPDWORD size);
DWORD GetCurrentProcessId();
#define GetNativeSystemInfo GetSystemInfo
#define GetCurrentProcessorNumber() 0u
#define IsProcessorFeaturePresent(feature) FALSE

#define GetVersion() 0x1DB10106u
template <class Char> BOOL GetVersionEx(hge_win32::Version<Char> *version)
{
    const DWORD size = version->dwOSVersionInfoSize;
    if (size == sizeof(hge_win32::LongVersion<Char>))
        reinterpret_cast<hge_win32::LongVersion<Char> *>(version)->wProductType =
            VER_NT_WORKSTATION;
    *version = {size, 6, 1, 7601, VER_PLATFORM_WIN32_NT, {}};
    return TRUE;
}

/* The language is the one that goes with the game's code page. */
typedef DWORD LCID;
LANGID GetUserDefaultLangID();
#define GetSystemDefaultLangID GetUserDefaultLangID
#define GetUserDefaultUILanguage GetUserDefaultLangID
#define GetSystemDefaultUILanguage GetUserDefaultLangID
#define GetUserDefaultLCID GetUserDefaultLangID
#define GetSystemDefaultLCID GetUserDefaultLangID
#define GetThreadLocale GetUserDefaultLangID
#define GetOEMCP GetACP
#define MAKELANGID(primary, sub) ((WORD)((sub) << 10 | (primary)))
#define PRIMARYLANGID(language) ((WORD)(language)&0x3FF)
#define SUBLANGID(language) ((WORD)(language) >> 10)
#define LANGIDFROMLCID(locale) ((WORD)(locale))

DWORD GetEnvironmentVariable(hge_win32::Text name, hge_win32::TextBuffer value, DWORD size);
BOOL SetEnvironmentVariable(hge_win32::Text name, hge_win32::Text value);
DWORD ExpandEnvironmentStrings(hge_win32::Text text, hge_win32::TextBuffer expanded, DWORD size);

/* Of the system's errors. */
DWORD FormatMessage(DWORD flags, LPCVOID, DWORD error, DWORD language, hge_win32::TextBuffer text,
                    DWORD size, void *arguments);

/* The usual sizes are listed. Asking for one succeeds, and changes nothing. */
template <class Char>
BOOL EnumDisplaySettings(hge_win32::Text, DWORD index, hge_win32::Mode<Char> *mode)
{
    const SIZE size = hge_win32::size_of_mode(index);
    const DWORD fields = DM_BITSPERPEL | DM_PELSWIDTH | DM_PELSHEIGHT | DM_DISPLAYFREQUENCY;
    if (size.cx)
        *mode = {
            {}, 0, 0, sizeof *mode, 0, 96, fields, {}, 0, 0, 32, DWORD(size.cx), DWORD(size.cy),
            0,  60};
    return size.cx != 0;
}
#define EnumDisplaySettingsEx(device, index, mode, flags) EnumDisplaySettings(device, index, mode)
#define ChangeDisplaySettings(mode, flags) DISP_CHANGE_SUCCESSFUL
#define ChangeDisplaySettingsEx(...) DISP_CHANGE_SUCCESSFUL

template <class Char>
BOOL EnumDisplayDevices(hge_win32::Text, DWORD index, hge_win32::Display<Char> *display, DWORD)
{
    hge_win32::TextBuffer(+display->DeviceName).put("\\\\.\\DISPLAY1", 32);
    hge_win32::TextBuffer(+display->DeviceString).put("Display", 128);
    display->StateFlags = DISPLAY_DEVICE_ATTACHED_TO_DESKTOP | DISPLAY_DEVICE_PRIMARY_DEVICE;
    return index == 0;
}

typedef HANDLE HMONITOR;
typedef BOOL (*MONITORENUMPROC)(HMONITOR, HDC, LPRECT, LPARAM);
HMONITOR MonitorFromWindow(HWND window, DWORD flags);
BOOL GetMonitorInfo(HMONITOR monitor, MONITORINFO *info);

template <class Char> BOOL GetMonitorInfo(HMONITOR monitor, hge_win32::NamedMonitor<Char> *info)
{
    hge_win32::TextBuffer(+info->szDevice).put("\\\\.\\DISPLAY1", CCHDEVICENAME);
    return GetMonitorInfo(monitor, reinterpret_cast<MONITORINFO *>(info));
}

BOOL EnumDisplayMonitors(HDC, LPCRECT, MONITORENUMPROC function, LPARAM user);
#define MonitorFromPoint(point, flags) MonitorFromWindow(NULL, flags)
#define MonitorFromRect(rect, flags) MonitorFromWindow(NULL, flags)

/* It answers SPI_GETWORKAREA and the questions about the wheel and the keyboard. */
BOOL SystemParametersInfo(UINT what, UINT, PVOID answer, UINT);

/* A scan code is a place on a US keyboard. */
UINT MapVirtualKey(UINT code, UINT kind);
int GetKeyNameText(LONG message, hge_win32::TextBuffer name, int size);

#define ChangeDisplaySettingsA ChangeDisplaySettings
#define ChangeDisplaySettingsW ChangeDisplaySettings
#define EnumDisplayDevicesA EnumDisplayDevices
#define EnumDisplayDevicesW EnumDisplayDevices
#define EnumDisplaySettingsA EnumDisplaySettings
#define EnumDisplaySettingsW EnumDisplaySettings
#define ExpandEnvironmentStringsA ExpandEnvironmentStrings
#define ExpandEnvironmentStringsW ExpandEnvironmentStrings
#define FormatMessageA FormatMessage
#define FormatMessageW FormatMessage
#define GetComputerNameA GetComputerName
#define GetComputerNameW GetComputerName
#define GetEnvironmentVariableA GetEnvironmentVariable
#define GetEnvironmentVariableW GetEnvironmentVariable
#define GetKeyNameTextA GetKeyNameText
#define GetKeyNameTextW GetKeyNameText
#define GetMonitorInfoA GetMonitorInfo
#define GetMonitorInfoW GetMonitorInfo
#define GetVersionExA GetVersionEx
#define GetVersionExW GetVersionEx
#define MapVirtualKeyA MapVirtualKey
#define MapVirtualKeyW MapVirtualKey
#define SetEnvironmentVariableA SetEnvironmentVariable
#define SetEnvironmentVariableW SetEnvironmentVariable
#define SystemParametersInfoA SystemParametersInfo
#define SystemParametersInfoW SystemParametersInfo
