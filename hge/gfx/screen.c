#include "hge/gfx/screen.h"

#include "hge/gfx/draw_list.h"
#include "hge/gfx/lit/frame.h"
#include "hge/gfx/pass.h"
#include "hge/gfx/shaders.h"
#include "hge/gfx/stats.h"
#include "hge/gfx/textures.h"
#include "hge/platform/window.h"

#include <hge/gfx.h>

#include <math.h>

const Renderer *hge_renderer;

typedef struct Screen {
    Texture *surface;
    int width, height; // in game units
    hgeScaling scaling;
    bool shown;
    int output_width, output_height;
    Box viewport;
    bool vsync, waited;
} Screen;

static Screen screen;

static const Renderer *open_renderer(const hgeConfig *config)
{
    if (config->renderer == HGE_RENDERER_GL)
        return hge_gl_renderer.open(true) ? &hge_gl_renderer : NULL;
    if (config->renderer == HGE_RENDERER_AUTO && !config->headless && hge_gl_renderer.open(false))
        return &hge_gl_renderer;
    return hge_cpu_renderer.open(true) ? &hge_cpu_renderer : NULL;
}

static void lay_out(void)
{
    if (screen.shown)
        hge_renderer->get_output_size(&screen.output_width, &screen.output_height);
    int output_width = screen.output_width = clamp_int(screen.output_width, 1, HGE_MAX_IMAGE_SIDE);
    int output_height = screen.output_height =
        clamp_int(screen.output_height, 1, HGE_MAX_IMAGE_SIDE);
    double scale = fmin(output_width / (double)screen.width, output_height / (double)screen.height);
    if (screen.scaling == HGE_SCALING_PIXEL_ART && scale > 1)
        scale = floor(scale);
    int width = max_int((int)lrint(screen.width * scale), 1);
    int height = max_int((int)lrint(screen.height * scale), 1);
    int left = (output_width - width) / 2, top = (output_height - height) / 2;
    screen.viewport = (Box){left, top, left + width, top + height};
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
        .width = config->width,
        .height = config->height,
        .scaling = config->scaling,
        .shown = !config->headless,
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
    if (!screen.shown)
        return;
    hge_renderer->present(screen.surface, screen.viewport, screen.scaling != HGE_SCALING_PIXEL_ART);
    screen.waited = screen.vsync;
}

void hge_screen_set_vsync(bool on)
{
    screen.vsync = screen.shown && hge_renderer->set_vsync(on);
}

bool hge_screen_take_vsync_wait(void)
{
    bool waited = screen.waited;
    screen.waited = false;
    return waited;
}

// From game units to the window's coordinates, which on a dense display are not pixels.
static Affine window_mapping(void)
{
    int width, height;
    hge_window_get_size(&width, &height);
    float across = (float)width / (float)screen.output_width;
    float down = (float)height / (float)screen.output_height;
    const Box *box = &screen.viewport;
    return (Affine){.xx = across * (float)(box->right - box->left) / (float)screen.width,
                    .yy = down * (float)(box->bottom - box->top) / (float)screen.height,
                    .dx = across * (float)box->left,
                    .dy = down * (float)box->top};
}

void hge_screen_from_window(float *x, float *y)
{
    Affine mapping = window_mapping();
    *x = (*x - mapping.dx) / mapping.xx;
    *y = (*y - mapping.dy) / mapping.yy;
}

void hge_screen_to_window(float *x, float *y)
{
    Affine mapping = window_mapping();
    *x = *x * mapping.xx + mapping.dx;
    *y = *y * mapping.yy + mapping.dy;
}

hgeScaling hgeSystem_GetScaling(void)
{
    return screen.surface ? screen.scaling : HGE_SCALING_SHARP;
}

int hgeSystem_GetWidth(void)
{
    return screen.width;
}

int hgeSystem_GetHeight(void)
{
    return screen.height;
}

const char *hgeSystem_GetRendererName(void)
{
    return hge_renderer ? hge_renderer->describe() : "none";
}

float hgeGfx_GetPixelScale(void)
{
    return screen.surface ? (float)screen.surface->width / (float)screen.width : 1;
}
