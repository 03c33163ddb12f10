// The messages for a game's own window procedure, made from the frame's input.
#include "shim.h"

#include <utility>

using namespace hge_c;

namespace
{

WNDPROC procedure = DefWindowProc;
bool wants_wide_text;
LONG_PTR user_data;

struct Posted {
    UINT message;
    WPARAM first;
    LPARAM second;
};

std::vector<Posted> &posted()
{
    static auto &waiting = *new std::vector<Posted>;
    return waiting;
}

void send(UINT message, WPARAM first, LPARAM second = 1)
{
    procedure(GetActiveWindow(), message, first, second);
}

void send_keys()
{
    for (int key = VK_BACK; key < 256; key++) {
        // The frame's last press may be an auto-repeat.
        if (hgeInput_KeyDown(key) || hgeInput_GetKey() == key) {
            send(WM_KEYDOWN, WPARAM(key));
            if (key == VK_BACK || key == VK_TAB || key == VK_RETURN || key == VK_ESCAPE)
                send(WM_CHAR, WPARAM(key));
        }
        if (hgeInput_KeyUp(key))
            send(WM_KEYUP, WPARAM(key));
    }
}

void send_text()
{
    for (const wchar_t character : shim::from_utf8(hgeInput_GetText())) {
        const std::string bytes = hge_win32::Text(std::wstring(1, character)).bytes();
        if (wants_wide_text)
            send(WM_CHAR, WPARAM(character));
        else if (bytes.size() == 2)
            send(WM_IME_CHAR, MAKEWORD(bytes[1], bytes[0]));
        else
            for (const char byte : bytes)
                send(WM_CHAR, BYTE(byte));
    }
}

void send_mouse()
{
    static LPARAM last_place;
    POINT point;
    GetCursorPos(&point);
    const LPARAM place = MAKELONG(point.x, point.y);
    if (place != last_place)
        send(WM_MOUSEMOVE, 0, last_place = place);
    static const struct {
        int key;
        UINT down, up;
    } buttons[] = {{VK_LBUTTON, WM_LBUTTONDOWN, WM_LBUTTONUP},
                   {VK_RBUTTON, WM_RBUTTONDOWN, WM_RBUTTONUP},
                   {VK_MBUTTON, WM_MBUTTONDOWN, WM_MBUTTONUP}};
    for (const auto &button : buttons) {
        if (hgeInput_KeyDown(button.key))
            send(button.down, 0, place);
        if (hgeInput_KeyUp(button.key))
            send(button.up, 0, place);
    }
    if (const int notches = hgeInput_GetMouseWheel())
        send(WM_MOUSEWHEEL, DWORD(MAKELONG(0, notches * WHEEL_DELTA)), place);
}

LONG_PTR set_value(int what, LONG_PTR value, bool wide)
{
    const LONG_PTR before = GetWindowLong(nullptr, what);
    if (what == GWL_WNDPROC && value) {
        procedure = reinterpret_cast<WNDPROC>(value); // NOLINT(performance-no-int-to-ptr)
        wants_wide_text = wide;
    } else if (what == GWL_USERDATA) {
        user_data = value;
    }
    return before;
}

} // namespace

void shim::send_input_messages()
{
    for (const Posted &one : std::exchange(posted(), {}))
        send(one.message, one.first, one.second);
    if (procedure == DefWindowProc)
        return;
    send_keys();
    send_text();
    send_mouse();
}

LONG_PTR SetWindowLongA(HWND, int what, LONG_PTR value)
{
    return set_value(what, value, false);
}

LONG_PTR SetWindowLongW(HWND, int what, LONG_PTR value)
{
    return set_value(what, value, true);
}

LONG_PTR GetWindowLong(HWND, int what)
{
    if (what == GWL_WNDPROC)
        return reinterpret_cast<LONG_PTR>(procedure);
    return what == GWL_USERDATA ? user_data : 0;
}

LRESULT SendMessage(HWND window, UINT message, WPARAM first, LPARAM second)
{
    return procedure(window, message, first, second);
}

BOOL PostMessage(HWND, UINT message, WPARAM first, LPARAM second)
{
    if (message == WM_QUIT)
        shim::quit();
    else
        posted().push_back({message, first, second});
    return TRUE;
}

LRESULT DefWindowProc(HWND, UINT message, WPARAM first, LPARAM)
{
    if (message == WM_CLOSE || message == WM_DESTROY || message == WM_QUIT)
        shim::quit();
    if (message == WM_IME_CHAR) {
        send(WM_CHAR, HIBYTE(first));
        send(WM_CHAR, LOBYTE(first));
    }
    return 0;
}
