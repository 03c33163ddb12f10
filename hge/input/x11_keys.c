// For each key, SDL first sends the raw X event. If text events are enabled, it then offers the key
// to the input method. Unless that takes it, SDL sends the key, and then its text if text events
// are enabled. So disabling them from the raw event until the key leads a key past the input
// method.
//
// IBus's Korean engine takes every key, and hands back those that it has no use for (Enter, Space,
// digits) by a signal that SDL2 ignores. Such keys are recognised here by their lack of effect.
#include "hge/input/x11_keys.h"

#include "hge/base/common.h"
#include "hge/base/environment.h"
#include "hge/base/utf8.h"
#include "hge/input/text_entry.h"

#include <SDL_syswm.h>
#include <string.h>

#ifdef SDL_VIDEO_DRIVER_X11
enum {
    LEFT_CONTROL_KEYCODE = 37, // the right one converts to Hanja on Korean keyboards
    SPACE_KEYCODE = 65,
    SENT_AGAIN = 0x484745 // in an event's `send_event`
};

typedef struct TakenKey {
    XEvent press;
    bool is_released;
} TakenKey;

static struct Keys {
    bool started, use_input_method, is_composing;
    void *xlib;
    int (*put_back)(Display *, XEvent *);

    // Since the queue was last empty:
    TakenKey taken[16];
    int taken_count;
    bool awaits_key;    // for the last of those, which SDL may yet send
    bool had_effect;    // on the text or the composition
    uint32_t committed; // the input method's last character
} keys;

static void note_key(const XEvent *event)
{
    const XKeyEvent *key = &event->xkey;
    for (int i = 0; event->type == KeyRelease && i < keys.taken_count; i++)
        keys.taken[i].is_released |= keys.taken[i].press.xkey.keycode == key->keycode;
    const bool switches_language =
        key->keycode == SPACE_KEYCODE && (key->state & (ShiftMask | ControlMask | Mod4Mask));
    if (event->type == KeyPress && key->keycode && !switches_language &&
        keys.taken_count < COUNT_OF(keys.taken)) {
        keys.taken[keys.taken_count++] = (TakenKey){.press = *event};
        keys.awaits_key = true;
    }
}

static void on_raw_event(const XEvent *event)
{
    keys.awaits_key = false;
    if (event->type != KeyPress && event->type != KeyRelease)
        return;
    const XKeyEvent *key = &event->xkey;
    const bool has_control = (key->state & (ControlMask | ShiftMask)) == ControlMask ||
                             key->keycode == LEFT_CONTROL_KEYCODE;
    const bool is_shortcut =
        has_control && key->keycode != SPACE_KEYCODE && !keys.is_composing && keys.put_back;
    const bool offered = keys.use_input_method && key->send_event != SENT_AGAIN && !is_shortcut;
    if (offered || event->type == KeyRelease)
        note_key(event);
    // What a dead key has composed comes with no key code, and so SDL sends no key for it.
    SDL_EventState(SDL_TEXTINPUT, offered || !key->keycode ? SDL_ENABLE : SDL_DISABLE);
}

static void on_composition(const char *text)
{
    keys.had_effect |= keys.is_composing || *text;
    keys.is_composing = *text;
}

static int filter(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type == SDL_SYSWMEVENT) {
        on_raw_event(&event->syswm.msg->msg.x11.event);
    } else if (event->type == SDL_KEYDOWN) {
        keys.taken_count -= keys.awaits_key;
        keys.awaits_key = false;
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    } else if (event->type == SDL_TEXTINPUT) {
        event->type = PLAIN_TEXT_EVENT; // or disabling text events would drop it from the queue
        for (const char *at = event->text.text; *at;)
            keys.committed = hge_utf8_next(&at);
        keys.had_effect = true;
        keys.is_composing = false;
    } else if (event->type == SDL_TEXTEDITING) {
        on_composition(event->edit.text);
#if SDL_VERSION_ATLEAST(2, 0, 22)
    } else if (event->type == SDL_TEXTEDITING_EXT) {
        on_composition(event->editExt.text ? event->editExt.text : "");
#endif
    }
    return event->type != SDL_SYSWMEVENT;
}

// Fcitx may compose without showing it, so there a key that seems to have no effect had one.
static bool uses_fcitx(void)
{
    const char *module = hge_env_text("SDL_IM_MODULE"), *modifiers = hge_env_text("XMODIFIERS");
    return (module && strstr(module, "fcitx")) || (modifiers && strstr(modifiers, "fcitx"));
}

bool hge_x11_keys_start(void)
{
    if (keys.started || strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0)
        return keys.started;
    keys = (struct Keys){.started = true};
    keys.xlib = uses_fcitx() ? NULL : SDL_LoadObject("libX11.so.6");
    void *function = keys.xlib ? SDL_LoadFunction(keys.xlib, "XPutBackEvent") : NULL;
    memcpy(&keys.put_back, &function, sizeof function);
    SDL_SetEventFilter(filter, NULL);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    return true;
}

void hge_x11_keys_stop(void)
{
    if (keys.started)
        SDL_SetEventFilter(NULL, NULL);
    if (keys.xlib)
        SDL_UnloadObject(keys.xlib);
    keys = (struct Keys){0};
}

void hge_x11_keys_use_input_method(bool use)
{
    keys.use_input_method = use;
    keys.is_composing = false;
}

static bool is_hangul(uint32_t character)
{
    return (character >= 0x3131 && character <= 0x318E) ||
           (character >= 0xAC00 && character <= 0xD7A3);
}

// The event that is put back last comes out first.
static void send_again(TakenKey key)
{
    key.press.xkey.send_event = SENT_AGAIN;
    XEvent release = key.press;
    release.type = KeyRelease;
    if (key.is_released)
        keys.put_back(release.xkey.display, &release);
    keys.put_back(key.press.xkey.display, &key.press);
}

bool hge_x11_keys_take_back(void)
{
    // In Korean, the key that ends a syllable also does its usual work.
    int unused =
        !keys.had_effect ? keys.taken_count : keys.taken_count && is_hangul(keys.committed);
    unused = keys.put_back && !keys.is_composing ? unused : 0;
    for (int i = 1; i <= unused; i++)
        send_again(keys.taken[keys.taken_count - i]);
    keys.taken_count = 0;
    keys.awaits_key = keys.had_effect = false;
    keys.committed = 0;
    return unused > 0;
}
#else
bool hge_x11_keys_start(void)
{
    return false;
}

void hge_x11_keys_stop(void) {}

void hge_x11_keys_use_input_method(bool use)
{
    (void)use;
}

bool hge_x11_keys_take_back(void)
{
    return false;
}
#endif
