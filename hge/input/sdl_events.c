#include "hge/input/sdl_events.h"

#include "hge/base/browser.h"
#include "hge/base/error.h"
#include "hge/base/utf8.h"
#include "hge/input/keys.h"
#include "hge/input/sdl_pads.h"
#include "hge/input/state.h"
#include "hge/input/text_entry.h"
#include "hge/input/x11_keys.h"
#include "hge/platform/run.h"
#include "hge/platform/window.h"

#include <hge/input.h>

#include <SDL.h>

// SDL sends what a key types as an event of its own, straight after the key's.
static int character_of(int key)
{
    int usual = hge_input_usual_character(key), typed = usual < ' ' ? usual : 0;
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, PLAIN_TEXT_EVENT) == 1 &&
        (next.type == SDL_TEXTINPUT || next.type == PLAIN_TEXT_EVENT)) {
        const char *text = next.text.text;
        typed = (int)hge_utf8_next(&text);
    }
    return typed == usual ? USUAL_CHARACTER : typed;
}

static void on_key(const SDL_KeyboardEvent *event, Deliver deliver)
{
    int key = hge_key_from_sdl(&event->keysym), modifiers = event->keysym.mod;
    int locks = (modifiers & KMOD_CAPS ? HGE_INPUT_CAPSLOCK : 0) |
                (modifiers & KMOD_NUM ? HGE_INPUT_NUMLOCK : 0) |
                (modifiers & KMOD_SCROLL ? HGE_INPUT_SCROLLLOCK : 0);
    if (locks != hge_input_locks())
        deliver(&(RawEvent){.kind = RAW_LOCKS, .value = locks});
    if (!key)
        return;
    int place = hge_key_at(event->keysym.scancode);
    place = place == key ? 0 : place;
    if (event->state == SDL_RELEASED) {
        deliver(&(RawEvent){.kind = RAW_UP, .key = key, .place = place});
    } else if (key == HGEK_ENTER && (modifiers & KMOD_ALT)) {
        if (!event->repeat)
            hge_window_set_fullscreen(!hge_window_is_fullscreen(), -1);
    } else {
        // Those who have an input method nearly always have a US layout under it.
        const bool types = hge_text_entry_is_mute() && hge_input_usual_character(key) >= ' ' &&
                           !(modifiers & (KMOD_CTRL | KMOD_ALT | KMOD_GUI));
        deliver(&(RawEvent){.kind = event->repeat ? RAW_REPEAT : RAW_DOWN,
                            .key = key,
                            .place = place,
                            .value = types ? USUAL_CHARACTER : character_of(key)});
        if (types)
            deliver(&(RawEvent){.kind = RAW_TEXT, .value = hge_input_usual_character(key)});
    }
}

static void on_text(RawKind kind, const char *text, Deliver deliver)
{
    while (*text) {
        uint32_t character = hge_utf8_next(&text);
        if (character >= ' ' && character != 0x7F)
            deliver(&(RawEvent){.kind = kind, .value = (int)character});
    }
}

static void on_composition(const char *text, Deliver deliver)
{
    if (!hge_text_entry_allows(text))
        return;
    deliver(&(RawEvent){.kind = RAW_COMPOSE});
    on_text(RAW_COMPOSE, text, deliver);
}

static struct {
    bool wanted, applied;
} relative_mouse;

void hgeInput_SetRelativeMouse(bool relative)
{
    relative_mouse.wanted = relative;
}

bool hgeInput_IsMouseRelative(void)
{
    return relative_mouse.wanted;
}

// A replay leaves the real mouse to the player.
static void update_relative_mouse(void)
{
    const bool relative = relative_mouse.wanted && !hge_run()->replaying;
    if (relative == relative_mouse.applied)
        return;
    relative_mouse.applied = relative;
    if (SDL_SetRelativeMouseMode(relative ? SDL_TRUE : SDL_FALSE) != 0)
        hge_error("cannot make the mouse relative: %s", SDL_GetError());
    if (!relative && !hge_run()->replaying) // SDL has let its pointer wander
        hgeInput_SetMousePos(hge_input()->x, hge_input()->y);
}

void hge_events_close(void)
{
    if (relative_mouse.applied)
        SDL_SetRelativeMouseMode(SDL_FALSE);
    relative_mouse.wanted = relative_mouse.applied = false;
}

static void on_relative_motion(const SDL_MouseMotionEvent *event, Deliver deliver)
{
    float left = 0, top = 0, right = (float)event->xrel, bottom = (float)event->yrel;
    hge_window_to_game(&left, &top);
    hge_window_to_game(&right, &bottom);
    if (event->xrel || event->yrel)
        deliver(&(RawEvent){.kind = RAW_MOTION, .x = right - left, .y = bottom - top});
}

static void on_motion(int window_x, int window_y, Deliver deliver)
{
    if (relative_mouse.applied)
        return;
    RawEvent move = {.kind = RAW_MOVE, .x = (float)window_x, .y = (float)window_y};
    hge_window_to_game(&move.x, &move.y);
    float x, y;
    hgeInput_GetMousePos(&x, &y);
    if (move.x != x || move.y != y || !hgeInput_IsMouseOver())
        deliver(&move);
}

static void on_button(const SDL_MouseButtonEvent *event, Deliver deliver)
{
    static const int keys[] = {[SDL_BUTTON_LEFT] = HGEK_LBUTTON,
                               [SDL_BUTTON_MIDDLE] = HGEK_MBUTTON,
                               [SDL_BUTTON_RIGHT] = HGEK_RBUTTON,
                               [SDL_BUTTON_X1] = HGEK_XBUTTON1,
                               [SDL_BUTTON_X2] = HGEK_XBUTTON2};
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_X2)
        return;
    on_motion(event->x, event->y, deliver); // a resize moves the game under a still mouse
    RawKind press = event->clicks % 2 == 0 ? RAW_REPEAT : RAW_DOWN;
    deliver(&(RawEvent){.kind = event->state == SDL_PRESSED ? press : RAW_UP,
                        .key = keys[event->button],
                        .value = USUAL_CHARACTER});
}

// Parts of a notch add up until the direction changes. SDL counts whole notches in the same way,
// but sdl2-compat loses its count in an event that was pushed.
static void on_wheel(float turn, Deliver deliver)
{
    static float part;
    part = (part * turn < 0 ? 0 : part) + turn;
    const int notches = (int)part;
    part -= (float)notches;
    if (notches)
        deliver(&(RawEvent){.kind = RAW_WHEEL, .value = notches});
}

// SDL's ids of fingers are any numbers, and ours are the lowest that are free.
static void on_finger(const SDL_TouchFingerEvent *event, Deliver deliver)
{
    static struct {
        SDL_TouchID screen;
        SDL_FingerID id;
    } owners[HGE_MAX_FINGERS + 1];
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return; // a trackpad
    int own = 0, unused = 0;
    for (int finger = HGE_MAX_FINGERS; finger > 0; finger--) {
        if (!hge_input_finger_is_down(finger))
            unused = finger;
        else if (owners[finger].screen == event->touchId && owners[finger].id == event->fingerId)
            own = finger;
    }
    if (!own && (event->type != SDL_FINGERDOWN || !(own = unused)))
        return;
    owners[own].screen = event->touchId;
    owners[own].id = event->fingerId;
    int width, height;
    SDL_GetWindowSize(hge_window(), &width, &height);
    RawEvent touch = {.kind = event->type == SDL_FINGERUP ? RAW_LIFT : RAW_TOUCH,
                      .value = own,
                      .x = event->x * (float)width,
                      .y = event->y * (float)height};
    hge_window_to_game(&touch.x, &touch.y);
    deliver(&touch);
}

// What an input method or a phone's keyboard types comes from the page, as SDL does not see it.
static void take_browsers_typing(Deliver deliver)
{
    char text[1024];
    for (BrowserTyping kind; (kind = hge_browser_take_typing(text, sizeof text));) {
        if (kind == TYPING_TEXT) {
            on_text(RAW_TEXT, text, deliver);
        } else if (kind == TYPING_COMPOSITION) {
            on_composition(text, deliver);
        } else {
            deliver(&(RawEvent){.kind = RAW_DOWN, .key = HGEK_BACKSPACE, .value = USUAL_CHARACTER});
            deliver(&(RawEvent){.kind = RAW_UP, .key = HGEK_BACKSPACE});
        }
    }
}

static void on_window(const SDL_WindowEvent *event, Deliver deliver)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_LEAVE:
        deliver(&(RawEvent){.kind = RAW_LEAVE});
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        deliver(&(RawEvent){.kind = RAW_FOCUS});
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        deliver(&(RawEvent){.kind = RAW_BLUR});
        break;
    default:
        break;
    }
}

static void on_event(const SDL_Event *event, Deliver deliver)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        on_key(&event->key, deliver);
        break;
    case SDL_TEXTINPUT:
    case PLAIN_TEXT_EVENT:
        on_text(RAW_TEXT, event->text.text, deliver);
        break;
    case SDL_TEXTEDITING:
        on_composition(event->edit.text, deliver);
        break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT: // for more than 31 bytes
        on_composition(event->editExt.text ? event->editExt.text : "", deliver);
        SDL_free(event->editExt.text);
        break;
#endif
    case SDL_MOUSEMOTION:
        if (relative_mouse.applied)
            on_relative_motion(&event->motion, deliver);
        else
            on_motion(event->motion.x, event->motion.y, deliver);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        on_button(&event->button, deliver);
        break;
    case SDL_MOUSEWHEEL:
        on_wheel(event->wheel.preciseY, deliver);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        on_finger(&event->tfinger, deliver);
        break;
    case SDL_WINDOWEVENT:
        on_window(&event->window, deliver);
        break;
    case SDL_QUIT:
        deliver(&(RawEvent){.kind = RAW_CLOSE});
        break;
    default:
        hge_sdl_pads_event(event, deliver);
        break;
    }
}

static bool spoils_picture(const SDL_Event *event)
{
    return event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
                                              event->window.event == SDL_WINDOWEVENT_EXPOSED);
}

static bool next_event(SDL_Event *event)
{
    return SDL_PollEvent(event) || (hge_x11_keys_take_back() && SDL_PollEvent(event));
}

void hge_events_pump(Deliver deliver, void (*redraw)(void))
{
    if (!hge_text_entry_update() && hge_input()->composition.length)
        deliver(&(RawEvent){.kind = RAW_COMPOSE});
    hge_sdl_pads_update(deliver);
    update_relative_mouse();
    if (IN_BROWSER)
        take_browsers_typing(deliver);
    // A game's callback may shut down at any raw event.
    for (SDL_Event event; hge_run()->initiated && next_event(&event);) {
        if (spoils_picture(&event))
            redraw();
        else
            on_event(&event, deliver);
    }
}
