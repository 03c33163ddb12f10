// What a game asks about the keyboard and the mouse.
#include "hge/base/browser.h"
#include "hge/base/common.h"
#include "hge/input/keys.h"
#include "hge/input/state.h"
#include "hge/input/text_entry.h"
#include "hge/platform/window.h"
#include "hge/platform/run.h"

bool hgeInput_KeyDown(int key)
{
    return hge_key_in_range(key) && hge_input()->keys.went_down[key];
}

bool hgeInput_KeyUp(int key)
{
    return hge_key_in_range(key) && hge_input()->keys.went_up[key];
}

bool hgeInput_GetKeyState(int key)
{
    return hge_key_in_range(key) && hge_input()->keys.held[key];
}

bool hgeInput_PhysicalKeyDown(int key)
{
    return hge_key_in_range(key) && hge_input()->physical.went_down[key];
}

bool hgeInput_PhysicalKeyUp(int key)
{
    return hge_key_in_range(key) && hge_input()->physical.went_up[key];
}

bool hgeInput_GetPhysicalKeyState(int key)
{
    return hge_key_in_range(key) && hge_input()->physical.held[key];
}

const char *hgeInput_GetPhysicalKeyName(int key)
{
    const char *printed = hge_window_is_shown() ? hge_key_name_in_layout(key) : NULL;
    return printed ? printed : hgeInput_GetKeyName(key);
}

int hgeInput_GetKey(void)
{
    return hge_input()->last_key;
}

int hgeInput_GetChar(void)
{
    return hge_input()->last_character;
}

const char *hgeInput_GetText(void)
{
    hge_text_entry_ask();
    return hge_buffer_text(&hge_input()->text);
}

void hgeInput_GetMousePos(float *x, float *y)
{
    give_float(x, hge_input()->x);
    give_float(y, hge_input()->y);
}

void hgeInput_SetMousePos(float x, float y)
{
    if (!hge_run()->initiated)
        return;
    hge_input_place_mouse(x, y);
    if (hge_window_is_shown() && !hge_run()->replaying) {
        x = hge_input()->x;
        y = hge_input()->y;
        hge_window_from_game(&x, &y);
        SDL_WarpMouseInWindow(hge_window(), (int)(x + 0.5f), (int)(y + 0.5f));
    }
}

void hgeInput_GetMouseMotion(float *dx, float *dy)
{
    give_float(dx, hge_input()->motion_x);
    give_float(dy, hge_input()->motion_y);
}

int hgeInput_GetMouseWheel(void)
{
    return hge_input()->wheel;
}

bool hgeInput_IsMouseOver(void)
{
    return hge_input()->mouse_over;
}

int hgeInput_GetTouchCount(void)
{
    return hge_input()->touches.count;
}

bool hgeInput_GetTouch(int index, hgeTouch *touch)
{
    if (!touch || index < 0 || index >= hge_input()->touches.count)
        return false;
    *touch = hge_input()->touches.all[index];
    return true;
}

bool hgeInput_PeekEvent(int index, hgeInputEvent *event)
{
    if (!event || index < 0 || index >= hge_input()->events.count)
        return false;
    *event = hge_input()->events.items[index];
    return true;
}

bool hgeInput_GetEvent(hgeInputEvent *event)
{
    return hgeInput_PeekEvent(hge_input()->events_taken, event) && ++hge_input()->events_taken;
}

const char *hgeInput_GetComposition(void)
{
    hge_text_entry_ask();
    return hge_buffer_text(&hge_input()->composition);
}

void hgeInput_SetTextArea(float x, float y, float width, float height)
{
    hge_text_entry_ask();
    if (!hge_window_is_shown())
        return;
    float right = x + width, bottom = y + height;
    hge_window_from_game(&x, &y);
    hge_window_from_game(&right, &bottom);
    const float far = 1e5f;
    SDL_Rect area = {(int)clamp_float(x, -far, far), (int)clamp_float(y, -far, far),
                     (int)clamp_float(right - x, 0, far), (int)clamp_float(bottom - y, 0, far)};
    if (IN_BROWSER)
        hge_browser_set_text_area(area.x, area.y, area.w, area.h);
    else
        SDL_SetTextInputRect(&area);
}
