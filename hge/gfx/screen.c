#include "hge/gfx/screen.h"

#include "hge/base/error.h"
#include "hge/gfx/draw_list.h"
#include "hge/gfx/lit/frame.h"
#include "hge/gfx/pass.h"
#include "hge/gfx/recovery.h"
#include "hge/gfx/reductions.h"
#include "hge/gfx/shader/shaders.h"
#include "hge/gfx/shapes/shapes.h"
#include "hge/gfx/stats.h"
#include "hge/gfx/surfaces.h"
#include "hge/gfx/textures.h"
#include "hge/base/browser.h"
#include "hge/platform/clock.h"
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
    bool expands, wants_vsync, vsync, waited;
} Screen;

static Screen screen;

void hge_screen_get_output_size(int *width, int *height)
{
    if (hge_renderer && hge_window_is_shown()) {
        hge_renderer->get_output_size(&screen.output_width, &screen.output_height);
    } else {
        screen.output_width = hge_run()->width;
        screen.output_height = hge_run()->height;
    }
    *width = clamp_int(screen.output_width, 1, HGE_MAX_IMAGE_SIDE);
    *height = clamp_int(screen.output_height, 1, HGE_MAX_IMAGE_SIDE);
}

// A game that expands has a whole number of units, which may fall short by less than one.
static int without_sliver(int pixels, int output, double scale)
{
    const bool fills = screen.expands && screen.scaling != HGE_SCALING_PIXEL_ART;
    return fills && output - pixels <= scale + 1 ? output : pixels;
}

static void lay_out(void)
{
    int output_width, output_height;
    hge_screen_get_output_size(&output_width, &output_height);
    double scale =
        fmin(output_width / (double)hge_run()->width, output_height / (double)hge_run()->height);
    if (screen.scaling == HGE_SCALING_PIXEL_ART && scale > 1)
        scale = floor(scale);
    int width = max_int((int)lrint(hge_run()->width * scale), 1);
    int height = max_int((int)lrint(hge_run()->height * scale), 1);
    width = without_sliver(width, output_width, scale);
    height = without_sliver(height, output_height, scale);
    int left = (output_width - width) / 2, top = (output_height - height) / 2;
    screen.viewport = (Box){left, top, left + width, top + height};
    hge_window_place_picture((Picture){left, top, width, height, output_width, output_height});
}

// With an open renderer. Closes that again if it cannot draw.
static bool create_surface(const Renderer *renderer, const hgeConfig *config)
{
    hge_renderer = renderer;
    screen.surface = hge_surface_create((Texture){.unit_width = config->width,
                                                  .unit_height = config->height,
                                                  .is_target = true,
                                                  .is_screen = true,
                                                  .has_depth = config->zbuffer,
                                                  .wrap = HGE_WRAP_CLAMP});
    if (screen.surface && (!renderer->check_health || renderer->check_health() == RENDERER_WORKS))
        return true;
    hge_surface_destroy(screen.surface);
    screen.surface = NULL;
    renderer->close();
    hge_renderer = NULL;
    return false;
}

static bool open_renderer(const hgeConfig *config)
{
    const bool requires_gl = config->renderer == HGE_RENDERER_GL;
    if (requires_gl || (config->renderer == HGE_RENDERER_AUTO && !hge_run()->headless)) {
        const bool has_context = hge_gl_renderer.open(requires_gl);
        if (has_context && create_surface(&hge_gl_renderer, config))
            return true;
        if (has_context)
            hge_warning_at((Place){0}, "the GL driver has failed, so the CPU renderer takes over");
        else if (requires_gl)
            return false;
    }
    return hge_cpu_renderer.open(true) && create_surface(&hge_cpu_renderer, config);
}

bool hge_screen_open(const hgeConfig *config)
{
    screen = (Screen){
        .scaling = config->scaling,
        .expands = config->expand,
        .output_width = config->width,
        .output_height = config->height,
    };
    if (!open_renderer(config))
        return false;
    hge_stats_start();
    hge_textures_start(config);
    hge_pass_configure(config);
    hge_screen_follow_window();
    return true;
}

void hge_screen_close(void)
{
    if (!hge_renderer)
        return;
    if (hge_shader_hooks)
        hge_shader_hooks->free_all();
    hge_textures_free_all();
    hge_texture_free(screen.surface);
    hge_shapes_free();
    hge_reductions_free();
    hge_list_free();
    hge_lit_free();
    hge_pass_configure(NULL);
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
    if (!hge_renderer)
        return;
    lay_out();
    if (hge_pass.target)
        return;
    Texture *surface = screen.surface;
    const Texture before = *surface;
    const bool is_sharp = screen.scaling == HGE_SCALING_SHARP;
    surface->unit_width = hge_run()->width;
    surface->unit_height = hge_run()->height;
    hge_surface_resize(
        surface, is_sharp ? screen.viewport.right - screen.viewport.left : surface->unit_width,
        is_sharp ? screen.viewport.bottom - screen.viewport.top : surface->unit_height);
    hge_surface_classify(surface);
    if (surface->width != before.width || surface->height != before.height ||
        surface->unit_width != before.unit_width || surface->unit_height != before.unit_height)
        hge_targets_follow_screen(&before);
}

void hge_screen_present(void)
{
    if (hge_window_is_shown()) {
        hge_renderer->present(screen.surface, screen.viewport,
                              screen.scaling != HGE_SCALING_PIXEL_ART);
        screen.waited = screen.vsync;
        hge_clock_after_showing();
    }
    const Recovery recovery = hge_recover_renderer();
    if (recovery == RECOVERY_FAILED)
        hge_screen_close();
    if (recovery != RECOVERY_DONE)
        return;
    hge_screen_set_vsync(screen.wants_vsync);
    hge_screen_follow_window();
    hge_recovery_tell_game();
}

void hge_screen_set_vsync(bool on)
{
    screen.wants_vsync = on;
    screen.vsync =
        !IN_BROWSER && hge_renderer && hge_window_is_shown() && hge_renderer->set_vsync(on);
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
