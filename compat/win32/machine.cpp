// What a game is told about the system, its display and its keyboard.
#include "shim.h"

#include <algorithm>
#include <unistd.h>

using hge_win32::Text;
using hge_win32::TextBuffer;

extern "C" char *__wrap_getenv(const char *name);

namespace
{

// Games keep these in an int.
const DWORD MEMORY = 0x7FFF0000, FREE_MEMORY = MEMORY / 4 * 3;

const char *text_of_error(DWORD error)
{
    static const struct {
        DWORD error;
        const char *text;
    } known[] = {{ERROR_SUCCESS, "No error"},
                 {ERROR_FILE_NOT_FOUND, "There is no such file"},
                 {ERROR_PATH_NOT_FOUND, "There is no such folder"},
                 {ERROR_ACCESS_DENIED, "Access is denied"},
                 {ERROR_INVALID_HANDLE, "The handle is not valid"},
                 {ERROR_NOT_ENOUGH_MEMORY, "There is not enough memory"},
                 {ERROR_NO_MORE_FILES, "There are no more files"},
                 {ERROR_FILE_EXISTS, "The file exists"},
                 {ERROR_ALREADY_EXISTS, "It exists already"},
                 {ERROR_INVALID_PARAMETER, "A parameter is not valid"},
                 {ERROR_DISK_FULL, "The disk is full"},
                 {ERROR_DIR_NOT_EMPTY, "The folder is not empty"}};
    for (const auto &entry : known) {
        if (entry.error == error)
            return entry.text;
    }
    return "Unknown error";
}

// The key at each scan code.
const BYTE keys_by_place[] = "\0\x1B"
                             "1234567890\xBD\xBB\b\t"
                             "QWERTYUIOP\xDB\xDD\r\x11"
                             "ASDFGHJKL\xBA\xDE\xC0\x10\xDC"
                             "ZXCVBNM\xBC\xBE\xBF\x10\x6A\x12 \x14"
                             "\x70\x71\x72\x73\x74\x75\x76\x77\x78\x79\x90\x91"
                             "\x24\x26\x21\x6D\x25\x0C\x27\x6B\x23\x28\x22\x2D\x2E\0\0\0\x7A\x7B";

UINT character_of(UINT key)
{
    static const char keys[] = "\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xDB\xDC\xDD\xDE",
                      characters[] = ";=,-./`[\\]'";
    if (key >= VK_NUMPAD0 && key <= VK_DIVIDE)
        return BYTE("0123456789*+,-./"[key - VK_NUMPAD0]);
    if (const char *found = key && key < 256 ? strchr(keys, int(key)) : nullptr)
        return BYTE(characters[found - keys]);
    const bool is_itself = key <= 'Z' && (isalnum(int(key)) || strchr("\b\t\r\x1B ", int(key)));
    return is_itself ? key : 0;
}

} // namespace

void GetSystemInfo(SYSTEM_INFO *info)
{
    *info = {PROCESSOR_ARCHITECTURE_INTEL, 0,     4096, nullptr, nullptr, 1, 1,
             PROCESSOR_INTEL_PENTIUM,      65536, 6,    0};
}

BOOL GetProcessAffinityMask(HANDLE, DWORD_PTR *own, DWORD_PTR *all)
{
    *own = *all = 1;
    return TRUE;
}

BOOL GetProcessAffinityMask(HANDLE, DWORD *own, DWORD *all)
{
    *own = *all = 1;
    return TRUE;
}

void GlobalMemoryStatus(MEMORYSTATUS *status)
{
    *status = {sizeof *status, 25, MEMORY, FREE_MEMORY, MEMORY, FREE_MEMORY, MEMORY, FREE_MEMORY};
}

BOOL GlobalMemoryStatusEx(MEMORYSTATUSEX *status)
{
    *status = {sizeof *status, 25,          MEMORY, FREE_MEMORY, MEMORY, FREE_MEMORY,
               MEMORY,         FREE_MEMORY, 0};
    return TRUE;
}

BOOL GetSystemPowerStatus(SYSTEM_POWER_STATUS *status)
{
    const int percent = hge_c::hgeSystem_GetPowerStatus();
    const BYTE no_battery = 128, unknown = 255;
    *status = {percent < 0,
               percent < 0 ? no_battery : BYTE(0),
               percent < 0 ? unknown : BYTE(percent),
               0,
               MAXDWORD,
               MAXDWORD};
    return TRUE;
}

BOOL GetComputerName(TextBuffer name, LPDWORD size)
{
    const DWORD room = *size;
    *size = name.put_whole("COMPUTER", room);
    return *size < room;
}

// Games seed their random numbers with it.
DWORD GetCurrentProcessId()
{
    return shim::settings().scripted ? 1000 : DWORD(getpid());
}

LANGID GetUserDefaultLangID()
{
    static const WORD languages[][2] = {{932, 0x411},  {936, 0x804},  {949, 0x412},  {950, 0x404},
                                        {1250, 0x415}, {1251, 0x419}, {1253, 0x408}, {1254, 0x41F}};
    for (const WORD *pair : languages) {
        if (pair[0] == GetACP())
            return pair[1];
    }
    return MAKELANGID(LANG_ENGLISH, SUBLANG_ENGLISH_US);
}

DWORD GetEnvironmentVariable(Text name, TextBuffer value, DWORD size)
{
    const char *found = __wrap_getenv(name.bytes().c_str());
    if (!found)
        SetLastError(ERROR_ENVVAR_NOT_FOUND);
    return found ? value.put_whole(found, size) : 0;
}

BOOL SetEnvironmentVariable(Text name, Text value)
{
    return (value.is_null() ? unsetenv(name.bytes().c_str())
                            : setenv(name.bytes().c_str(), value.bytes().c_str(), 1)) == 0;
}

DWORD ExpandEnvironmentStrings(Text text, TextBuffer expanded, DWORD size)
{
    std::string made = text.bytes();
    for (size_t start = 0, end; (start = made.find('%', start)) < made.size() &&
                                (end = made.find('%', start + 1)) < made.size();) {
        const char *value = __wrap_getenv(made.substr(start + 1, end - start - 1).c_str());
        if (value)
            made.replace(start, end + 1 - start, value);
        start = value ? start + strlen(value) : end + 1;
    }
    expanded.put_whole(made, size);
    return DWORD(made.size() + 1);
}

DWORD FormatMessage(DWORD flags, LPCVOID, DWORD error, DWORD, TextBuffer text, DWORD size, void *)
{
    const std::string message = std::string(text_of_error(error)) + ".\r\n";
    return flags & FORMAT_MESSAGE_ALLOCATE_BUFFER ? text.put_new(message) : text.put(message, size);
}

SIZE hge_win32::size_of_mode(DWORD index)
{
    static const SIZE sizes[] = {{640, 480},  {800, 600},   {1024, 768}, {1280, 720},
                                 {1280, 800}, {1280, 1024}, {1366, 768}, {1440, 900},
                                 {1600, 900}, {1680, 1050}, {1920, 1080}};
    if (index == ENUM_CURRENT_SETTINGS || index == ENUM_REGISTRY_SETTINGS)
        return {GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    return index < _countof(sizes) ? sizes[index] : SIZE();
}

HMONITOR MonitorFromWindow(HWND, DWORD)
{
    return GetModuleHandle(nullptr);
}

BOOL GetMonitorInfo(HMONITOR, MONITORINFO *info)
{
    info->dwFlags = MONITORINFOF_PRIMARY;
    return GetClientRect(nullptr, &info->rcMonitor) && GetClientRect(nullptr, &info->rcWork);
}

BOOL EnumDisplayMonitors(HDC, LPCRECT, MONITORENUMPROC function, LPARAM user)
{
    RECT screen;
    GetClientRect(nullptr, &screen);
    return function(MonitorFromWindow(nullptr, 0), nullptr, &screen, user);
}

BOOL SystemParametersInfo(UINT what, UINT, PVOID answer, UINT)
{
    static const UINT numbers[][2] = {{SPI_GETWHEELSCROLLLINES, 3},
                                      {SPI_GETKEYBOARDDELAY, 1},
                                      {SPI_GETKEYBOARDSPEED, 31},
                                      {SPI_GETSCREENSAVEACTIVE, FALSE}};
    for (const UINT *pair : numbers) {
        if (pair[0] == what)
            *static_cast<UINT *>(answer) = pair[1];
    }
    return what != SPI_GETWORKAREA || GetClientRect(nullptr, static_cast<RECT *>(answer));
}

UINT MapVirtualKey(UINT code, UINT kind)
{
    if (kind == MAPVK_VK_TO_CHAR)
        return character_of(code);
    if (kind != MAPVK_VK_TO_VSC)
        return code < sizeof keys_by_place ? keys_by_place[code] : 0;
    const BYTE *place = std::find(std::begin(keys_by_place), std::end(keys_by_place), code);
    return UINT(size_t(place - keys_by_place) % sizeof keys_by_place);
}

int GetKeyNameText(LONG message, TextBuffer name, int size)
{
    const UINT key = MapVirtualKey(BYTE(message >> 16), MAPVK_VSC_TO_VK);
    HGE *hge = hgeCreate(HGE_VERSION);
    const unsigned length = name.put(key ? hge->Input_GetKeyName(int(key)) : "", size_t(size));
    hge->Release();
    return int(length);
}
