#include "hge/platform/framebuffer.h"

#include "hge/base/browser.h"
#include "hge/base/memory.h"

// A canvas has red and blue the other way round.
#define AS_CANVAS(color) (0xFF000000 | ((color)&0xFF00) | (color) << 16 | ((color) >> 16 & 0xFF))

typedef uint32_t FourPixels __attribute__((vector_size(16), aligned(4), may_alias));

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
        const uint32_t *from = (const uint32_t *)((const char *)pixels + y * pitch);
        uint32_t *to = converted.items + y * place.w;
        int x = 0;
        for (; x + 4 <= place.w; x += 4)
            *(FourPixels *)&to[x] = AS_CANVAS(*(const FourPixels *)&from[x]);
        for (; x < place.w; x++)
            to[x] = AS_CANVAS(from[x]);
    }
    hge_browser_show(converted.items, place.x, place.y, place.w, place.h);
}

void hge_framebuffer_close(void)
{
    hge_browser_show(NULL, 0, 0, 0, 0);
    ARRAY_FREE(converted);
}
