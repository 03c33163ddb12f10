// What a game may do with its window.
#include "hge/platform/window.h"

#include "hge/gfx/screen.h"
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

int hgeSystem_GetDisplayCount(void)
{
    return hge_window_is_shown() ? SDL_GetNumVideoDisplays() : 0;
}

bool hgeSystem_SetFullscreen(bool fullscreen, int display)
{
    return hge_window_set_fullscreen(fullscreen, display);
}

bool hgeSystem_IsFullscreen(void)
{
    return hge_window_is_fullscreen();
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
