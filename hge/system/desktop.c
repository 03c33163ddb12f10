// What a game may ask of the desktop around it.
#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/platform/readings.h"
#include "hge/platform/run.h"
#include "hge/platform/window.h"

#include <hge/resource.h>

#include <SDL_syswm.h>
#include <string.h>

uintptr_t hgeSystem_GetNativeWindow(void)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!hge_window_is_shown() || !SDL_GetWindowWMInfo(hge_window(), &info))
        return 0;
#if defined(SDL_VIDEO_DRIVER_X11)
    return info.subsystem == SDL_SYSWM_X11 ? info.info.x11.window : 0;
#elif defined(SDL_VIDEO_DRIVER_WINDOWS)
    return (uintptr_t)info.info.win.window;
#else
    return 0;
#endif
}

static bool has_scheme(const char *url)
{
    size_t length = strspn(url, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return length > 1 && url[length] == ':';
}

bool hgeSystem_Launch(const char *url)
{
    if (!hge_require(url, "the address to open"))
        return false;
    Buffer address = {0};
    char *path = NULL;
    if (has_scheme(url) || strncmp(url, "www.", 4) == 0)
        hge_buffer_printf(&address, "%s%s", has_scheme(url) ? "" : "https://", url);
    else if (hgeResource_Exists(url) && (path = hgeResource_MakePath(url)))
        hge_buffer_add_string(&address, path);
    else
        hge_error_in(url, "this is neither a web address nor one of the game's files");
    bool opened = address.length && (hge_run_is_headless() || SDL_OpenURL(address.data) == 0);
    if (address.length && !opened)
        hge_error("cannot open %s: %s", url, SDL_GetError());
    hgeResource_Free(path);
    hge_buffer_free(&address);
    return opened;
}

static int power_status(void)
{
    int percent = -1;
    SDL_PowerState state = SDL_GetPowerInfo(NULL, &percent);
    if (state == SDL_POWERSTATE_ON_BATTERY)
        return percent >= 0 ? percent : HGE_POWER_UNKNOWN;
    return state == SDL_POWERSTATE_UNKNOWN ? HGE_POWER_UNKNOWN : HGE_POWER_MAINS;
}

int hgeSystem_GetPowerStatus(void)
{
    return hge_whole_answer(ASKED_POWER, power_status());
}
