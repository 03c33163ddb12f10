#include "hge/system/window_size.h"

#include "hge/base/error.h"
#include "hge/gfx/screen.h"
#include "hge/platform/run.h"
#include "hge/platform/window.h"

#include <hge/image.h>

#include <math.h>

enum {
    MOST_GROWTH = 4 // of each side of a game that expands; beyond it there are bars again
};

static struct {
    SDL_Point least, window;
    bool expands;
} sizes;

void hge_sizes_start(const hgeConfig *config)
{
    sizes.least = sizes.window = (SDL_Point){config->width, config->height};
    sizes.expands = config->expand;
    if (hge_window_is_shown())
        sizes.window = hge_window_size();
}

static int grown(int least, double wanted)
{
    return (int)clamp_double(wanted, least, min_int(least * MOST_GROWTH, HGE_MAX_IMAGE_SIDE));
}

// Pixel art is enlarged a whole number of times, so both of its sides may grow.
static SDL_Point filling(SDL_Point pixels)
{
    const double fitting = fmin(pixels.x / (double)sizes.least.x, pixels.y / (double)sizes.least.y);
    const bool is_whole = hge_screen_scaling() == HGE_SCALING_PIXEL_ART && fitting >= 1;
    const double scale = is_whole ? floor(fitting) : fitting, rounding = is_whole ? 0 : 0.5;
    return (SDL_Point){grown(sizes.least.x, pixels.x / scale + rounding),
                       grown(sizes.least.y, pixels.y / scale + rounding)};
}

static void deliver_if_new(Deliver deliver, RawKind kind, SDL_Point size, SDL_Point before)
{
    if (size.x != before.x || size.y != before.y)
        deliver(&(RawEvent){.kind = kind, .x = (float)size.x, .y = (float)size.y});
}

static SDL_Point game_size(void)
{
    return (SDL_Point){hge_run()->width, hge_run()->height};
}

void hge_sizes_follow_window(Deliver deliver)
{
    if (hge_window_is_shown())
        deliver_if_new(deliver, RAW_WINDOW, hge_window_size(), sizes.window);
    if (!sizes.expands)
        return;
    SDL_Point pixels = sizes.window;
    if (hge_window_is_shown())
        hge_screen_get_output_size(&pixels.x, &pixels.y);
    deliver_if_new(deliver, RAW_SIZE, filling(pixels), game_size());
}

static void resize_game(SDL_Point size)
{
    if (!sizes.expands || (size.x == hge_run()->width && size.y == hge_run()->height))
        return;
    hge_run_to_change()->width = size.x;
    hge_run_to_change()->height = size.y;
    hge_screen_follow_window();
}

void hge_sizes_apply(const RawEvent *raw)
{
    if (raw->kind == RAW_WINDOW)
        sizes.window = (SDL_Point){(int)raw->x, (int)raw->y};
    else if (raw->kind == RAW_SIZE)
        resize_game((SDL_Point){grown(sizes.least.x, (double)raw->x),
                                grown(sizes.least.y, (double)raw->y)});
}

void hge_sizes_reset(void)
{
    sizes.window = sizes.least;
    resize_game(sizes.least);
}

void hge_sizes_describe(Deliver record)
{
    deliver_if_new(record, RAW_WINDOW, sizes.window, sizes.least);
    deliver_if_new(record, RAW_SIZE, game_size(), sizes.least);
}

void hgeSystem_GetWindowSize(int *width, int *height)
{
    if (width)
        *width = hge_run()->initiated ? sizes.window.x : 0;
    if (height)
        *height = hge_run()->initiated ? sizes.window.y : 0;
}

// The game sees its wish at once, and in the next frame what the desktop has made of it.
bool hgeSystem_SetWindowSize(int width, int height)
{
    if (!hge_run_require("resizing the window"))
        return false;
    if (min_int(width, height) < 1 || max_int(width, height) > HGE_MAX_IMAGE_SIDE) {
        hge_error("a window of %dx%d is outside the limit of 1 to %d a side", width, height,
                  HGE_MAX_IMAGE_SIDE);
        return false;
    }
    if (hge_window_is_shown() && !hge_window_resize((SDL_Point){width, height}))
        return false;
    sizes.window = (SDL_Point){width, height};
    return true;
}
