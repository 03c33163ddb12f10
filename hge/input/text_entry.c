// SDL has one switch for both the input method and typed characters. But a game that only looks at
// hgeInput_GetChar() or at events must still get the characters of the player's layout, with its
// dead keys. So with the switch off, this file lets SDL's text events through again.
#include "hge/input/text_entry.h"

#include "hge/base/browser.h"
#include "hge/base/utf8.h"
#include "hge/input/x11_keys.h"
#include "hge/input/x11_sdl3.h"
#include "hge/platform/run.h"
#include "hge/platform/window.h"

#include <hge/input.h>

// A game with fixed steps may not ask in every frame.
#define LINGER_SECONDS 0.1

typedef enum Switch {
    UNTOUCHED, // as SDL starts: on, except where there is an on-screen keyboard
    ON,
    OFF
} Switch;

static struct Entry {
    hgeTextEntry mode;
    Switch state;
    bool asked;   // since the last update
    double until; // on the game's clock
    bool is_started, is_x11;
    bool has_seen_input_method;
} entry;

void hgeInput_SetTextEntry(hgeTextEntry mode)
{
    entry.mode = mode;
}

void hge_text_entry_ask(void)
{
    entry.asked = true;
}

// sdl2-compat, which numbers its releases from 50. SDL3 makes no text at all with the switch off.
static bool runs_on_sdl3(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

// Installing a filter, like stopping text input, empties SDL's queue. This keeps what is in it.
static void keeping_events(void (*change)(void))
{
    SDL_Event waiting[256];
    const int count = SDL_PeepEvents(waiting, (int)SDL_arraysize(waiting), SDL_GETEVENT,
                                     SDL_FIRSTEVENT, SDL_LASTEVENT);
    change();
    for (int i = 0; i < count; i++)
        waiting[i].type = waiting[i].type == SDL_TEXTINPUT ? PLAIN_TEXT_EVENT : waiting[i].type;
    if (count > 0)
        SDL_PeepEvents(waiting, count, SDL_ADDEVENT, 0, 0);
}

static void start(void)
{
    entry.is_started = true;
    entry.is_x11 = runs_on_sdl3() ? hge_x11_sdl3_start(hge_window()) : hge_x11_keys_start();
}

static void switch_off(void)
{
    if (SDL_IsTextInputActive())
        SDL_StopTextInput();
    if (IN_BROWSER)
        hge_browser_set_text_entry(false);
    entry.state = OFF;
    hge_x11_keys_use_input_method(false);
    if (!runs_on_sdl3() && !entry.is_x11)
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

static bool is_wanted(void)
{
    if (entry.mode != HGE_TEXT_ENTRY_AUTO)
        return entry.mode == HGE_TEXT_ENTRY_ON;
    return entry.asked || hge_run()->time < entry.until;
}

bool hge_text_entry_update(void)
{
    if (!entry.is_started)
        keeping_events(start);
    const bool wanted = is_wanted() && !hge_run()->replaying;
    entry.until = entry.asked ? hge_run()->time + LINGER_SECONDS : entry.until;
    entry.asked = false;
    // Where only SDL3 can give exact text, the switch stays on until an input method shows itself.
    const bool may_stay_on = runs_on_sdl3() && !entry.is_x11 && !entry.has_seen_input_method &&
                             !SDL_HasScreenKeyboardSupport();
    // SDL shows the on-screen keyboard only for a window that has the focus.
    if (wanted && entry.state != ON &&
        (SDL_GetKeyboardFocus() || !SDL_HasScreenKeyboardSupport())) {
        entry.state = ON;
        SDL_StartTextInput();
        if (IN_BROWSER)
            hge_browser_set_text_entry(true);
        hge_x11_keys_use_input_method(true);
    } else if (!wanted && entry.state != OFF && !may_stay_on) {
        keeping_events(switch_off);
    } else if (!wanted && entry.state == ON) {
        entry.state = UNTOUCHED;
    }
    return wanted;
}

bool hge_text_entry_allows(const char *composition)
{
    // A dead key composes too, but shows an accent rather than a letter.
    const uint32_t first = *composition ? hge_utf8_next(&composition) : 0;
    entry.has_seen_input_method |= (first >= 'a' && first <= 'z') || first >= 0x900;
    return entry.state == ON || !first;
}

bool hge_text_entry_is_mute(void)
{
    return entry.state == OFF && runs_on_sdl3() && !entry.is_x11;
}

void hge_text_entry_close(void)
{
    if (entry.state == ON)
        SDL_StopTextInput();
    hge_x11_keys_stop();
    hge_x11_sdl3_stop();
    entry = (struct Entry){.mode = entry.mode};
}
