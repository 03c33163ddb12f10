#include "hge/platform/window.h"

#include "hge/base/browser.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/environment.h"
#include "hge/base/memory.h"
#include "hge/platform/cursor.h"
#include "hge/platform/run.h"

#include <string.h>

#ifdef SDL_VIDEO_DRIVER_WINDOWS
#define HEADLESS_DRIVER "windows" // with a hidden window, as "offscreen" needs EGL
#else
#define HEADLESS_DRIVER "offscreen"
#endif

enum {
    TITLE_BAR = 40 // the most that desktops add to a window's height, in points
};

// What the window is to be like. It is opened later, and again if a renderer fails.
typedef struct Wanted {
    char *title;
    SDL_Surface *icon;
    uintptr_t parent;
    int display;
    bool fullscreen, fixed_size, large;
    SDL_Point size; // 0 by 0 until the game has set one
} Wanted;

static Wanted wanted;
static bool video_started;
static SDL_Window *window;
static Picture picture;

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool is_invisible(void)
{
    return driver_is("offscreen") || driver_is("dummy");
}

bool hge_window_has_plain_surface(void)
{
    return is_invisible() || driver_is("x11") || driver_is("windows");
}

static bool check_display(int display)
{
    int count = SDL_GetNumVideoDisplays();
    if (display < 0 || display >= count)
        hge_error("there is no display %d; the displays here are 0 to %d", display, count - 1);
    return display >= 0 && display < count;
}

bool hge_video_start(const hgeConfig *config)
{
    const bool headless = hge_run()->headless;
    wanted = (Wanted){hge_copy_string(config->title),
                      NULL,
                      config->parent_window,
                      config->display,
                      config->fullscreen,
                      config->fixed_size && !IN_BROWSER, // a canvas follows its page
                      config->large_window,
                      {0, 0}};
    if (!wanted.title)
        return false;
    if (headless && config->renderer != HGE_RENDERER_GL)
        return true;
    SDL_SetHint("SDL_NO_SIGNAL_HANDLERS",
                "1"); // a game that vetoes closing must still die of Ctrl+C
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");        // or Windows shows no list of candidates
    SDL_SetHint("SDL_TOUCH_MOUSE_EVENTS", "0"); // hge makes those itself, so that replays have them
    SDL_SetHint("SDL_EMSCRIPTEN_ASYNCIFY", "0"); // it also chooses when a page has its turn
#if SDL_VERSION_ATLEAST(2, 0, 22)
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
#endif
    const bool is_chosen = hge_env_text("SDL_VIDEODRIVER") != NULL;
    video_started = SDL_VideoInit(headless && !is_chosen ? HEADLESS_DRIVER : NULL) == 0;
    if (!video_started) {
        hge_error("cannot reach a display (HGE_HEADLESS=1 runs without one): %s", SDL_GetError());
        return false;
    }
    if (is_invisible() && !headless && !is_chosen) {
        hge_error("there is no display to open a window on; HGE_HEADLESS=1 runs without one");
        return false;
    }
    // Where a plain window surface exists, SDL would still put it through GL.
    if (hge_window_has_plain_surface())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return headless || check_display(config->display);
}

void hge_video_stop(void)
{
    hge_cursor_set(NULL, (SDL_Point){0, 0}, (SDL_Point){0, 0}, false);
    if (video_started)
        SDL_VideoQuit();
    video_started = false;
    hge_replace_string(&wanted.title, NULL);
    SDL_FreeSurface(wanted.icon);
    wanted.icon = NULL;
}

static int centred_on(int display)
{
    return (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)display);
}

// That size, unless it would not fit on the desktop, or a multiple of it is wanted.
static SDL_Point fitted(int width, int height, int display, bool large)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(display, &room) != 0)
        return (SDL_Point){width, height};
    // This leaves space for the frame, which cannot be measured before the window is shown.
    const double fitting = 0.9 * SDL_min((double)room.w / width, (double)room.h / height);
    const bool fits = is_invisible() || (width <= room.w && height + TITLE_BAR <= room.h);
    const double scale = !fits ? fitting : (large ? max_int((int)fitting, 1) : 1);
    return (SDL_Point){max_int((int)(width * scale + 0.5), 1),
                       max_int((int)(height * scale + 0.5), 1)};
}

bool hge_window_open(bool for_gl)
{
    if (hge_run()->headless) {
        window =
            for_gl ? SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN) : NULL;
        return window || !for_gl;
    }
    if (wanted.parent) {
        SDL_SetHint("SDL_VIDEO_FOREIGN_WINDOW_OPENGL", for_gl ? "1" : "0");
        // NOLINTNEXTLINE(performance-no-int-to-ptr): SDL takes an X11 window's number so
        window = SDL_CreateWindowFrom((const void *)wanted.parent);
        return window != NULL;
    }
    Uint32 flags = SDL_WINDOW_ALLOW_HIGHDPI | (for_gl ? SDL_WINDOW_OPENGL : 0u) |
                   (wanted.fixed_size ? 0u : SDL_WINDOW_RESIZABLE) |
                   (wanted.fullscreen && !IN_BROWSER ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0u);
    if (IN_BROWSER && wanted.fullscreen)
        hge_browser_set_fullscreen(true);
    int place = centred_on(wanted.display);
    const SDL_Point size =
        wanted.size.x ? wanted.size
                      : fitted(hge_run()->width, hge_run()->height, wanted.display, wanted.large);
    // sdl2-compat would show an on-screen keyboard with the window.
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", "0");
    window = SDL_CreateWindow(wanted.title, place, place, size.x, size.y, flags);
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", NULL);
    if (window && wanted.icon)
        SDL_SetWindowIcon(window, wanted.icon);
    return window != NULL;
}

void hge_window_set_title(const char *title)
{
    SDL_SetWindowTitle(window, title);
    hge_replace_string(&wanted.title, title);
}

void hge_window_set_icon(uint32_t *pixels, int width, int height)
{
    if (IN_BROWSER) {
        hge_browser_set_icon(pixels, width, height);
        return;
    }
    SDL_Surface *lent = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4,
                                                           SDL_PIXELFORMAT_ARGB8888);
    SDL_FreeSurface(wanted.icon);
    wanted.icon = lent ? SDL_DuplicateSurface(lent) : NULL;
    SDL_FreeSurface(lent);
    if (wanted.icon)
        SDL_SetWindowIcon(window, wanted.icon);
}

void hge_window_close(void)
{
    if (window)
        SDL_DestroyWindow(window);
    window = NULL;
}

SDL_Window *hge_window(void)
{
    return window;
}

bool hge_window_is_shown(void)
{
    return window && !hge_run()->headless;
}

bool hge_window_has_focus(void)
{
    return window && (SDL_GetWindowFlags(window) & SDL_WINDOW_INPUT_FOCUS);
}

SDL_Point hge_window_size(void)
{
    SDL_Point size;
    SDL_GetWindowSize(window, &size.x, &size.y);
    return (SDL_Point){max_int(size.x, 1), max_int(size.y, 1)};
}

bool hge_window_resize(SDL_Point size)
{
    if (IN_BROWSER || wanted.parent) {
        hge_error("the window's size follows its %s", IN_BROWSER ? "page" : "parent");
        return false;
    }
    const int display = max_int(SDL_GetWindowDisplayIndex(window), 0);
    wanted.size = fitted(size.x, size.y, display, false);
    if (!hge_window_is_fullscreen() && (SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED))
        SDL_RestoreWindow(window);
    SDL_SetWindowSize(window, wanted.size.x, wanted.size.y);
    // A window that has grown past its display's edge is brought back.
    SDL_Rect room, now = {0, 0, wanted.size.x, wanted.size.y};
    SDL_GetWindowPosition(window, &now.x, &now.y);
    if (!hge_window_is_fullscreen() && SDL_GetDisplayUsableBounds(display, &room) == 0 &&
        (now.x + now.w > room.x + room.w || now.y + now.h > room.y + room.h))
        SDL_SetWindowPosition(window, centred_on(display), centred_on(display));
    return true;
}

int hge_window_refresh_rate(void)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool hge_window_set_fullscreen(bool fullscreen, int display)
{
    if (!hge_window_is_shown())
        return hge_run()->initiated; // a headless run takes the same path through the game
    if (display != -1 && !check_display(display))
        return false;
    if (IN_BROWSER) {
        hge_browser_set_fullscreen(fullscreen);
        return true;
    }
    if (display != -1 && display != SDL_GetWindowDisplayIndex(window)) {
        SDL_SetWindowFullscreen(window, 0);
        SDL_SetWindowPosition(window, centred_on(display), centred_on(display));
    }
    if (SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) == 0) {
        wanted.fullscreen = fullscreen;
        wanted.display = display != -1 ? display : wanted.display;
        return true;
    }
    hge_error("cannot %s full screen: %s", fullscreen ? "go to" : "leave", SDL_GetError());
    return false;
}

bool hge_window_is_fullscreen(void)
{
    return hge_window_is_shown() &&
           (IN_BROWSER ? hge_browser_is_fullscreen()
                       : SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN);
}

void hge_window_place_picture(Picture placed)
{
    picture = placed;
    hge_cursor_follow_picture();
}

// The picture in the window's coordinates: its corner, and the size of one game unit.
static SDL_FRect unit_at_corner(void)
{
    int width, height;
    SDL_GetWindowSize(window, &width, &height);
    const float across = (float)width / (float)picture.window_width;
    const float down = (float)height / (float)picture.window_height;
    return (SDL_FRect){across * (float)picture.left, down * (float)picture.top,
                       across * (float)picture.width / (float)hge_run()->width,
                       down * (float)picture.height / (float)hge_run()->height};
}

void hge_window_to_game(float *x, float *y)
{
    const SDL_FRect unit = unit_at_corner();
    *x = (*x - unit.x) / unit.w;
    *y = (*y - unit.y) / unit.h;
}

void hge_window_from_game(float *x, float *y)
{
    const SDL_FRect unit = unit_at_corner();
    *x = *x * unit.w + unit.x;
    *y = *y * unit.h + unit.y;
}
