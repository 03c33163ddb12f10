// With text input off, SDL3 keeps keys from the input method, but also makes no text of them. So
// here that comes from Xlib's built-in input method, which knows only the layout and its dead keys.
//
// With it on, the player's input method takes each key, and may hand it back later as another raw
// event: with its own time, or with a time of 0, and not always in order.
#include "hge/input/x11_sdl3.h"

#include "hge/base/common.h"
#include "hge/base/memory.h"
#include "hge/input/text_entry.h"

#include <SDL_syswm.h>
#include <locale.h>
#include <string.h>

#ifdef SDL_VIDEO_DRIVER_X11
enum {
    LONGEST_ANSWER = 10000 // of an input method, in milliseconds
};

static struct Xlib {
    void *library;
    int (*put_back)(Display *, XEvent *);
    Bool (*filter_event)(XEvent *, Window);
    char *(*set_modifiers)(const char *);
    XIM (*open_method)(Display *, struct _XrmHashBucketRec *, char *, char *);
    Status (*close_method)(XIM);
    XIC (*create_context)(XIM, ...);
    void (*set_focus)(XIC);
    int (*look_up)(XIC, XKeyEvent *, char *, int, KeySym *, Status *);
} xlib;

static struct Keys {
    XIM method;
    XIC context;      // on the root window, so that SDL's own never sees its events
    XKeyEvent latest; // from the keyboard itself
    bool is_down[256];

    // Of the key that SDL is about to send:
    SDL_Event text; // whose type is 0 if there is none
    bool has_control;
} keys;

static bool find(void *function, const char *name)
{
    void *address = SDL_LoadFunction(xlib.library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

// Xlib takes the player's locale, and the choice of a method, from settings of the whole process.
static void open_context(Display *display)
{
    char *locale = hge_copy_string(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "");
    const char *old = xlib.set_modifiers(NULL);
    char *modifiers = hge_copy_string(old ? old : "");
    xlib.set_modifiers("@im=none");
    keys.method = xlib.open_method(display, NULL, NULL, NULL);
    xlib.set_modifiers(modifiers);
    setlocale(LC_CTYPE, locale);
    hge_free(modifiers);
    hge_free(locale);
    const Window root = DefaultRootWindow(display);
    if (keys.method)
        keys.context =
            xlib.create_context(keys.method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                                XNClientWindow, root, XNFocusWindow, root, NULL);
    if (keys.context)
        xlib.set_focus(keys.context);
}

// What a dead key has composed comes as one more raw event, with no key code.
static void type(XEvent press)
{
    press.xkey.window = DefaultRootWindow(press.xkey.display);
    if ((press.xkey.state & (ControlMask | Mod1Mask)) || xlib.filter_event(&press, None))
        return;
    SDL_Event event = {.type = PLAIN_TEXT_EVENT};
    KeySym symbol;
    Status status;
    if (xlib.look_up(keys.context, &press.xkey, event.text.text, sizeof event.text.text - 1,
                     &symbol, &status) <= 0 ||
        (unsigned char)*event.text.text < ' ' || *event.text.text == 0x7F)
        return;
    if (press.xkey.keycode)
        keys.text = event;
    else
        SDL_PushEvent(&event);
}

static bool is_handed_back(const XKeyEvent *key)
{
    const uint32_t age = (uint32_t)(keys.latest.time - key->time);
    return !key->time ||
           (age ? age < LONGEST_ANSWER
                : key->type == keys.latest.type && key->keycode == keys.latest.keycode);
}

static void on_key(XEvent event)
{
    const XKeyEvent key = event.xkey;
    const bool is_own = key.window == DefaultRootWindow(key.display),
               is_real = !is_own && !key.send_event, is_back = is_real && is_handed_back(&key);
    if (is_real && !is_back) {
        keys.latest = key;
        keys.is_down[key.keycode % 256] = key.type == KeyPress;
    }
    keys.has_control = is_back && (key.state & ControlMask);
    // Its release may have overtaken it.
    if (is_back && key.type == KeyPress && key.keycode && !keys.is_down[key.keycode % 256]) {
        XEvent release = event;
        release.type = KeyRelease;
        release.xkey.send_event = True;
        xlib.put_back(key.display, &release);
    }
    if (SDL_IsTextInputActive())
        return;
    // Xlib marks a key that is handed back. Unless it sees that key again, the mark leads the
    // first key of the next text entry past the input method.
    if (is_back)
        xlib.filter_event(&event, None);
    if (key.type == KeyPress && (key.keycode || is_own))
        type(event);
}

// Adds a key to the queue, with its text after it, and within the Ctrl that it has overtaken.
static void add_key(const SDL_Event *key)
{
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    const bool lacks_control =
        keys.has_control && !held[SDL_SCANCODE_LCTRL] && !held[SDL_SCANCODE_RCTRL];
    SDL_Event events[4], control = *key;
    control.key.keysym = (SDL_Keysym){SDL_SCANCODE_LCTRL, SDLK_LCTRL, key->key.keysym.mod, 0};
    int count = 0;
    if (lacks_control)
        events[count++] = control;
    events[count++] = *key;
    if (keys.text.type)
        events[count++] = keys.text;
    control.type = SDL_KEYUP;
    control.key.state = SDL_RELEASED;
    if (lacks_control)
        events[count++] = control;
    keys.text.type = 0;
    keys.has_control = false;
    SDL_PeepEvents(events, count, SDL_ADDEVENT, 0, 0);
}

// SDL3 drops the move by which a dragging pointer comes back into the window.
static void on_entry(const XCrossingEvent *entry)
{
    if (entry->mode == NotifyNormal && (entry->state & (Button1Mask | Button2Mask | Button3Mask)))
        SDL_PushEvent(
            &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = entry->x, .y = entry->y}});
}

static int filter(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type == SDL_SYSWMEVENT) {
        const XEvent *raw = &event->syswm.msg->msg.x11.event;
        keys.text.type = 0;
        if (raw->type == KeyPress || raw->type == KeyRelease)
            on_key(*raw);
        else if (raw->type == EnterNotify)
            on_entry(&raw->xcrossing);
        return 0;
    }
    if (event->type != SDL_KEYDOWN || (!keys.text.type && !keys.has_control))
        return 1;
    add_key(event);
    return 0;
}

bool hge_x11_sdl3_start(SDL_Window *window)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version)
    if (!window || !SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11)
        return false;
    xlib.library = SDL_LoadObject("libX11.so.6");
    if (xlib.library && find(&xlib.put_back, "XPutBackEvent") &&
        find(&xlib.filter_event, "XFilterEvent") &&
        find(&xlib.set_modifiers, "XSetLocaleModifiers") && find(&xlib.open_method, "XOpenIM") &&
        find(&xlib.close_method, "XCloseIM") && find(&xlib.create_context, "XCreateIC") &&
        find(&xlib.set_focus, "XSetICFocus") && find(&xlib.look_up, "Xutf8LookupString"))
        open_context(info.info.x11.display);
    if (keys.context) {
        SDL_SetEventFilter(filter, NULL);
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    }
    return keys.context != NULL;
}

void hge_x11_sdl3_stop(void)
{
    if (keys.context) {
        SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
        SDL_SetEventFilter(NULL, NULL);
    }
    if (keys.method)
        xlib.close_method(keys.method); // and with it the context
    if (xlib.library)
        SDL_UnloadObject(xlib.library);
    keys = (struct Keys){0};
    xlib = (struct Xlib){0};
}
#else
bool hge_x11_sdl3_start(SDL_Window *window)
{
    (void)window;
    return false;
}

void hge_x11_sdl3_stop(void) {}
#endif
