#include "hge/gfx/screen.h"

#include "hge/gfx/draw_list.h"
#include "hge/gfx/lit/frame.h"
#include "hge/gfx/pass.h"
#include "hge/gfx/shaders.h"
#include "hge/gfx/stats.h"
#include "hge/gfx/textures.h"
#include "hge/platform/window.h"
#include "hge/platform/run.h"

#include <hge/gfx.h>

#include <math.h>

const Renderer *hge_renderer;

typedef struct Screen {
    Texture *surface;
    hgeScaling scaling;
    int output_width, output_height;
    Box viewport;
    bool vsync, waited;
} Screen;

static Screen screen;

static const Renderer *open_renderer(const hgeConfig *config)
{
    if (config->renderer == HGE_RENDERER_GL)
        return hge_gl_renderer.open(true) ? &hge_gl_renderer : NULL;
    if (config->renderer == HGE_RENDERER_AUTO && !hge_run()->headless &&
        hge_gl_renderer.open(false))
        return &hge_gl_renderer;
    return hge_cpu_renderer.open(true) ? &hge_cpu_renderer : NULL;
}

static void lay_out(void)
{
    if (hge_window_is_shown())
        hge_renderer->get_output_size(&screen.output_width, &screen.output_height);
    int output_width = screen.output_width = clamp_int(screen.output_width, 1, HGE_MAX_IMAGE_SIDE);
    int output_height = screen.output_height =
        clamp_int(screen.output_height, 1, HGE_MAX_IMAGE_SIDE);
    double scale =
        fmin(output_width / (double)hge_run()->width, output_height / (double)hge_run()->height);
    if (screen.scaling == HGE_SCALING_PIXEL_ART && scale > 1)
        scale = floor(scale);
    int width = max_int((int)lrint(hge_run()->width * scale), 1);
    int height = max_int((int)lrint(hge_run()->height * scale), 1);
    int left = (output_width - width) / 2, top = (output_height - height) / 2;
    screen.viewport = (Box){left, top, left + width, top + height};
    hge_window_place_picture((Picture){left, top, width, height, output_width, output_height});
}

static Texture *create_surface(int width, int height, bool has_depth)
{
    Texture *surface = hge_surface_create(width, height, (hgeTargetOptions){.zbuffer = has_depth});
    if (surface)
        surface->is_screen = true;
    return surface;
}

bool hge_screen_open(const hgeConfig *config)
{
    hge_renderer = open_renderer(config);
    if (!hge_renderer)
        return false;
    screen = (Screen){
        .surface = create_surface(config->width, config->height, config->zbuffer),
        .scaling = config->scaling,
        .output_width = config->width,
        .output_height = config->height,
    };
    hge_stats_start();
    hge_textures_start(config->pad_textures);
    if (config->scaling == HGE_SCALING_PIXEL_ART)
        hgeGfx_SetTextureFilter(false);
    if (screen.surface)
        hge_screen_follow_window();
    return screen.surface != NULL;
}

void hge_screen_close(void)
{
    if (!hge_renderer)
        return;
    hge_shaders_free_all();
    hge_textures_free_all();
    hge_surface_destroy(screen.surface);
    hge_list_free();
    hge_lit_free();
    hge_pass_reset();
    hgeGfx_SetTextureFilter(true);
    hge_renderer->close();
    hge_renderer = NULL;
    screen = (Screen){0};
}

Texture *hge_screen_surface(void)
{
    return screen.surface;
}

void hge_screen_follow_window(void)
{
    lay_out();
    Texture *old = screen.surface;
    int width = screen.viewport.right - screen.viewport.left;
    int height = screen.viewport.bottom - screen.viewport.top;
    if (screen.scaling != HGE_SCALING_SHARP || (width == old->width && height == old->height) ||
        hge_pass.target)
        return;
    Texture *fitted = create_surface(width, height, old->has_depth);
    if (!fitted)
        return;
    hge_stretch_onto(fitted, old, false);
    hge_surface_destroy(old);
    screen.surface = fitted;
}

void hge_screen_present(void)
{
    if (!hge_window_is_shown())
        return;
    hge_renderer->present(screen.surface, screen.viewport, screen.scaling != HGE_SCALING_PIXEL_ART);
    screen.waited = screen.vsync;
}

void hge_screen_set_vsync(bool on)
{
    screen.vsync = hge_window_is_shown() && hge_renderer->set_vsync(on);
}

bool hge_screen_take_vsync_wait(void)
{
    bool waited = screen.waited;
    screen.waited = false;
    return waited;
}

hgeScaling hge_screen_scaling(void)
{
    return screen.surface ? screen.scaling : HGE_SCALING_SHARP;
}

float hgeGfx_GetPixelScale(void)
{
    return screen.surface ? (float)screen.surface->width / (float)hge_run()->width : 1;
}
