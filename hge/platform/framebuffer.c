// SDL's window surface is the cheap way, but before SDL 2.28 it is sized in points, which on a
// HiDPI display are not pixels. There, and where SDL has no plain surface anyway, a texture is
// used.
#include "hge/platform/framebuffer.h"

#include "hge/base/common.h"
#include "hge/platform/workers.h"

enum {
    ROWS_AT_ONCE = 128
};

static struct {
    bool renderer_tried;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height; // the texture's
} output;

static bool surface_has_real_pixels(void)
{
    if (!hge_window_has_plain_surface())
        return false;
#if SDL_VERSION_ATLEAST(2, 26, 0)
    int width, height;
    SDL_GetWindowSizeInPixels(hge_window(), &width, &height);
    const SDL_Surface *surface = SDL_GetWindowSurface(hge_window());
    return !surface || surface->w == width;
#else
    return true;
#endif
}

// NULL where the surface is to be used. A window may be moved to a HiDPI display at any time.
static SDL_Renderer *renderer(void)
{
    if (!output.renderer_tried && !surface_has_real_pixels()) {
        output.renderer_tried = true;
        output.renderer = SDL_CreateRenderer(hge_window(), -1, 0);
    }
    return output.renderer;
}

void hge_framebuffer_get_size(int *width, int *height)
{
    const SDL_Surface *surface = renderer() ? NULL : SDL_GetWindowSurface(hge_window());
    if (surface) {
        *width = surface->w;
        *height = surface->h;
    } else if (output.renderer) {
        SDL_GetRendererOutputSize(output.renderer, width, height);
    }
}

static void show_as_texture(const void *pixels, int pitch, SDL_Rect place)
{
    if (!output.texture || output.width != place.w || output.height != place.h) {
        if (output.texture)
            SDL_DestroyTexture(output.texture);
        output.texture = SDL_CreateTexture(output.renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, place.w, place.h);
        output.width = place.w;
        output.height = place.h;
    }
    SDL_UpdateTexture(output.texture, NULL, pixels, pitch);
    SDL_SetRenderDrawColor(output.renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(output.renderer);
    SDL_RenderCopy(output.renderer, output.texture, NULL, &place);
    SDL_RenderPresent(output.renderer);
}

// One thread alone cannot use all that memory can deliver.
static struct {
    const char *pixels;
    int pitch;
    const SDL_Surface *surface;
    SDL_Rect place;
} copying;

static void copy_rows(int job, int worker)
{
    (void)worker;
    const SDL_Surface *to = copying.surface;
    const SDL_Rect place = copying.place;
    const int top = job * ROWS_AT_ONCE;
    char *corner = (char *)to->pixels + (ptrdiff_t)(place.y + top) * to->pitch +
                   (ptrdiff_t)place.x * to->format->BytesPerPixel;
    SDL_ConvertPixels(place.w, min_int(place.h - top, ROWS_AT_ONCE), SDL_PIXELFORMAT_RGB888,
                      copying.pixels + (ptrdiff_t)top * copying.pitch, copying.pitch,
                      to->format->format, corner, to->pitch);
}

static void show_on_surface(const void *pixels, int pitch, SDL_Rect place)
{
    SDL_Surface *surface = SDL_GetWindowSurface(hge_window());
    SDL_Rect shown; // the window may have shrunk since `place` was laid out
    if (!surface || !SDL_IntersectRect(&place, &(SDL_Rect){0, 0, surface->w, surface->h}, &shown))
        return;
    const int right = shown.x + shown.w, bottom = shown.y + shown.h;
    const SDL_Rect bars[] = {{0, 0, surface->w, shown.y},
                             {0, bottom, surface->w, surface->h - bottom},
                             {0, 0, shown.x, surface->h},
                             {right, 0, surface->w - right, surface->h}};
    SDL_FillRects(surface, bars, COUNT_OF(bars), SDL_MapRGB(surface->format, 0, 0, 0));
    copying.pixels = pixels;
    copying.pitch = pitch;
    copying.surface = surface;
    copying.place = shown;
    hge_workers_run(copy_rows, (shown.h + ROWS_AT_ONCE - 1) / ROWS_AT_ONCE);
    SDL_UpdateWindowSurface(hge_window());
}

void hge_framebuffer_show(const void *pixels, int pitch, SDL_Rect place)
{
    (renderer() ? show_as_texture : show_on_surface)(pixels, pitch, place);
}

void hge_framebuffer_close(void)
{
    if (output.renderer)
        SDL_DestroyRenderer(output.renderer); // and its texture
    SDL_zero(output);
}
