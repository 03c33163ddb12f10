#include "hge/system/clipboard.h"

#include "hge/base/browser.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/system/replay.h"
#include "hge/platform/window.h"

#include <stdlib.h>
#include <string.h>

static char *known;   // what was last put or found there
static bool recorded; // whether a replay of the present recording would know it too

static bool is_shared(void)
{
    return hge_window_is_shown() && !hgeSystem_IsReplaying();
}

void hge_clipboard_pretend(const char *text)
{
    hge_replace_string(&known, text);
    recorded = false;
}

void hge_clipboard_begin_recording(void)
{
    recorded = false;
}

char *hgeSystem_GetClipboard(void)
{
    char *pasted = IN_BROWSER ? hge_browser_take_pasted() : NULL;
    if (pasted)
        SDL_SetClipboardText(pasted); // which in a browser is only SDL's own copy
    free(pasted);
    char *shared = is_shared() ? SDL_GetClipboardText() : NULL;
    if (shared && (!known || strcmp(shared, known) != 0))
        hge_clipboard_pretend(shared);
    SDL_free(shared);
    const char *text = known ? known : "";
    if (!recorded)
        hge_record(&(RawEvent){.kind = RAW_CLIPBOARD, .text = text});
    recorded = true;
    return hge_copy_string(text);
}

bool hgeSystem_SetClipboard(const char *text)
{
    if (is_shared() && SDL_SetClipboardText(text ? text : "") != 0) {
        hge_error("cannot set the clipboard: %s", SDL_GetError());
        return false;
    }
    if (IN_BROWSER && is_shared())
        hge_browser_copy(text ? text : "");
    recorded = true;
    return hge_replace_string(&known, text);
}
