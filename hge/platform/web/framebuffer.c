#include "hge/platform/framebuffer.h"

#include "hge/base/browser.h"
#include "hge/base/memory.h"

static ARRAY(uint32_t) converted;

void hge_framebuffer_get_size(int *width, int *height)
{
    SDL_GetWindowSizeInPixels(hge_window(), width, height);
}

void hge_framebuffer_show(const void *pixels, int pitch, SDL_Rect place)
{
    if (!ARRAY_RESERVE(converted, place.w * place.h))
        return;
    for (ptrdiff_t y = 0; y < place.h; y++) {
        const uint32_t *restrict from = (const uint32_t *)((const char *)pixels + y * pitch);
        uint32_t *restrict to = converted.items + y * place.w;
#pragma clang loop vectorize(enable)
        for (int x = 0; x < place.w; x++) // a canvas has red and blue the other way round
            to[x] = 0xFF000000 | (from[x] & 0xFF00) | (from[x] << 16) | (from[x] >> 16 & 0xFF);
    }
    hge_browser_show(converted.items, place.x, place.y, place.w, place.h);
}

void hge_framebuffer_close(void)
{
    hge_browser_show(NULL, 0, 0, 0, 0);
    ARRAY_FREE(converted);
}
