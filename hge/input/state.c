#include "hge/input/state.h"

#include "hge/base/buffer.h"
#include "hge/base/common.h"
#include "hge/base/memory.h"
#include "hge/gfx/screen.h"
#include "hge/input/keys.h"
#include "hge/system/window.h"

#include <hge/input.h>

#include <string.h>

typedef struct FrameInput {
    bool went_down[HGE_KEY_COUNT], went_up[HGE_KEY_COUNT];
    int last_key, last_character;
    int wheel;
    int events_taken;
} FrameInput;

typedef struct Input {
    bool held[HGE_KEY_COUNT];
    int locks;
    float x, y;
    bool mouse_over;
    FrameInput frame;
    ARRAY(hgeInputEvent) events;
    Buffer text, composition;
} Input;

static Input input;

void hge_input_begin_frame(void)
{
    input.frame = (FrameInput){0};
    input.events.count = 0;
    hge_buffer_truncate(&input.text, 0);
    // Room from the start, so that the first key of a game allocates nothing.
    (void)ARRAY_RESERVE(input.events, 64);
    hge_buffer_reserve(&input.text, 64);
}

static void add_event(hgeInputEvent event)
{
    event.flags |= input.locks | (input.held[HGEK_SHIFT] ? HGE_INPUT_SHIFT : 0) |
                   (input.held[HGEK_CTRL] ? HGE_INPUT_CTRL : 0) |
                   (input.held[HGEK_ALT] ? HGE_INPUT_ALT : 0);
    event.x = input.x;
    event.y = input.y;
    (void)ARRAY_PUSH(input.events, event);
}

int hge_input_usual_character(int key)
{
    bool capitals = key >= HGEK_A && key <= HGEK_Z && (input.locks & HGE_INPUT_CAPSLOCK);
    return hge_key_us_character(key, input.held[HGEK_SHIFT] != capitals);
}

int hge_input_locks(void)
{
    return input.locks;
}

static void press(const Action *action)
{
    int key = action->key;
    input.frame.went_down[key] |= !input.held[key];
    input.held[key] = true;
    input.frame.last_key = key;
    input.frame.last_character =
        action->value == USUAL_CHARACTER ? hge_input_usual_character(key) : action->value;
    add_event(
        (hgeInputEvent){.type = hge_key_is_button(key) ? HGE_INPUT_MBUTTONDOWN : HGE_INPUT_KEYDOWN,
                        .key = key,
                        .flags = action->kind == ACTION_REPEAT ? HGE_INPUT_REPEAT : 0,
                        .chr = input.frame.last_character});
}

static void release(int key)
{
    if (!input.held[key])
        return;
    input.held[key] = false;
    input.frame.went_up[key] = true;
    add_event((hgeInputEvent){
        .type = hge_key_is_button(key) ? HGE_INPUT_MBUTTONUP : HGE_INPUT_KEYUP, .key = key});
}

static void place_mouse(float x, float y)
{
    float width = (float)hgeSystem_GetWidth(), height = (float)hgeSystem_GetHeight();
    input.mouse_over = x >= 0 && y >= 0 && x < width && y < height;
    input.x = clamp_float(x, 0, width - 1);
    input.y = clamp_float(y, 0, height - 1);
}

void hge_input_apply(const Action *action)
{
    switch (action->kind) {
    case ACTION_DOWN:
    case ACTION_REPEAT:
        press(action);
        break;
    case ACTION_UP:
        release(action->key);
        break;
    case ACTION_MOVE:
        place_mouse(action->x, action->y);
        add_event((hgeInputEvent){.type = HGE_INPUT_MOUSEMOVE});
        break;
    case ACTION_WHEEL:
        input.frame.wheel = clamp_int(input.frame.wheel + action->value, -(1 << 24), 1 << 24);
        add_event((hgeInputEvent){.type = HGE_INPUT_MOUSEWHEEL, .wheel = action->value});
        break;
    case ACTION_COMPOSE:
        if (action->value)
            hge_buffer_add_utf8(&input.composition, (uint32_t)action->value);
        else
            hge_buffer_truncate(&input.composition, 0);
        break;
    case ACTION_TEXT:
        hge_buffer_truncate(&input.composition, 0);
        hge_buffer_add_utf8(&input.text, (uint32_t)action->value);
        add_event((hgeInputEvent){.type = HGE_INPUT_TEXT, .chr = action->value});
        break;
    case ACTION_LOCKS:
        input.locks =
            action->value & (HGE_INPUT_CAPSLOCK | HGE_INPUT_SCROLLLOCK | HGE_INPUT_NUMLOCK);
        break;
    case ACTION_LEAVE:
        input.mouse_over = false;
        break;
    case ACTION_BLUR:
        for (int key = 0; key < HGE_KEY_COUNT; key++)
            release(key);
        break;
    default:
        break;
    }
}

void hge_input_forget_keys(void)
{
    memset(input.held, 0, sizeof input.held);
    input.locks = 0;
}

void hge_input_free(void)
{
    ARRAY_FREE(input.events);
    hge_buffer_free(&input.text);
    hge_buffer_free(&input.composition);
    input = (Input){0};
}

bool hgeInput_KeyDown(int key)
{
    return hge_key_in_range(key) && input.frame.went_down[key];
}

bool hgeInput_KeyUp(int key)
{
    return hge_key_in_range(key) && input.frame.went_up[key];
}

bool hgeInput_GetKeyState(int key)
{
    return hge_key_in_range(key) && input.held[key];
}

int hgeInput_GetKey(void)
{
    return input.frame.last_key;
}

int hgeInput_GetChar(void)
{
    return input.frame.last_character;
}

const char *hgeInput_GetText(void)
{
    return hge_buffer_text(&input.text);
}

void hgeInput_GetMousePos(float *x, float *y)
{
    give_float(x, input.x);
    give_float(y, input.y);
}

void hgeInput_SetMousePos(float x, float y)
{
    if (!hgeSystem_IsInitiated())
        return;
    place_mouse(x, y);
    if (hge_window_is_shown() && !hgeSystem_IsReplaying()) {
        x = input.x;
        y = input.y;
        hge_screen_to_window(&x, &y);
        SDL_WarpMouseInWindow(hge_window(), (int)(x + 0.5f), (int)(y + 0.5f));
    }
}

int hgeInput_GetMouseWheel(void)
{
    return input.frame.wheel;
}

bool hgeInput_IsMouseOver(void)
{
    return input.mouse_over;
}

bool hgeInput_PeekEvent(int index, hgeInputEvent *event)
{
    if (!event || index < 0 || index >= input.events.count)
        return false;
    *event = input.events.items[index];
    return true;
}

bool hgeInput_GetEvent(hgeInputEvent *event)
{
    return hgeInput_PeekEvent(input.frame.events_taken, event) && ++input.frame.events_taken;
}

const char *hgeInput_GetComposition(void)
{
    return hge_buffer_text(&input.composition);
}

void hgeInput_SetTextArea(float x, float y, float width, float height)
{
    if (!hge_window_is_shown())
        return;
    float right = x + width, bottom = y + height;
    hge_screen_to_window(&x, &y);
    hge_screen_to_window(&right, &bottom);
    const float far = 1e5f;
    SDL_SetTextInputRect(&(SDL_Rect){(int)clamp_float(x, -far, far), (int)clamp_float(y, -far, far),
                                     (int)clamp_float(right - x, 0, far),
                                     (int)clamp_float(bottom - y, 0, far)});
}
