// What a game may do with its window.
#include "hge/platform/window.h"

#include "hge/base/error.h"
#include "hge/gfx/screen.h"
#include "hge/platform/cursor.h"
#include "hge/platform/readings.h"
#include "hge/platform/run.h"

#include <hge/image.h>

void hgeSystem_SetTitle(const char *title)
{
    if (hge_window_is_shown())
        hge_window_set_title(title ? title : "");
}

bool hgeSystem_SetIcon(const char *filename)
{
    hgeImage *image = hgeImage_Load(filename);
    if (image && hge_window_is_shown())
        hge_window_set_icon(image->pixels, image->width, image->height);
    bool loaded = image != NULL;
    hgeImage_Destroy(image);
    return loaded;
}

void hgeSystem_ShowCursor(bool show)
{
    if (hge_window_is_shown())
        SDL_ShowCursor(show ? SDL_ENABLE : SDL_DISABLE);
}

static bool check_cursor(const char *filename, const hgeImage *image, SDL_Point hot_spot)
{
    if (max_int(image->width, image->height) > MOST_CURSOR_SIDE)
        hge_error_in(filename, "a cursor of %dx%d is over the limit of %d pixels a side",
                     image->width, image->height, MOST_CURSOR_SIDE);
    else if (!SDL_PointInRect(&hot_spot, &(SDL_Rect){0, 0, image->width, image->height}))
        hge_error_in(filename, "the hot spot (%d, %d) is outside this cursor of %dx%d", hot_spot.x,
                     hot_spot.y, image->width, image->height);
    else
        return true;
    return false;
}

bool hgeSystem_SetCursor(const char *filename, int hot_x, int hot_y)
{
    const SDL_Point hot_spot = {hot_x, hot_y};
    if (!filename)
        return hge_cursor_set(NULL, hot_spot, hot_spot, false);
    hgeImage *image = hge_run_require("a cursor") ? hgeImage_Load(filename) : NULL;
    bool is_set = image && check_cursor(filename, image, hot_spot);
    if (is_set && hge_window_is_shown()) {
        is_set = hge_cursor_set(image->pixels, (SDL_Point){image->width, image->height}, hot_spot,
                                hge_screen_scaling() == HGE_SCALING_PIXEL_ART);
        if (!is_set)
            hge_error_in(filename, "cannot make a cursor of it: %s", SDL_GetError());
    }
    hgeImage_Destroy(image);
    return is_set;
}

int hgeSystem_GetDisplayCount(void)
{
    return hge_whole_answer(ASKED_DISPLAYS, hge_window_is_shown() ? SDL_GetNumVideoDisplays() : 0);
}

bool hgeSystem_SetFullscreen(bool fullscreen, int display)
{
    return hge_window_set_fullscreen(fullscreen, display);
}

bool hgeSystem_IsFullscreen(void)
{
    return hge_whole_answer(ASKED_FULLSCREEN, hge_window_is_fullscreen());
}

hgeScaling hgeSystem_GetScaling(void)
{
    return hge_screen_scaling();
}

int hgeSystem_GetWidth(void)
{
    return hge_run()->width;
}

int hgeSystem_GetHeight(void)
{
    return hge_run()->height;
}

const char *hgeSystem_GetRendererName(void)
{
    return hge_renderer ? hge_renderer->describe() : "none";
}
