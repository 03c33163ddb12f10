#include "hge/gfx/pass.h"

#include "hge/base/error.h"
#include "hge/base/witness.h"
#include "hge/gfx/draw_list.h"
#include "hge/gfx/overtaking.h"
#include "hge/gfx/screen.h"
#include "hge/gfx/shader/shaders.h"
#include "hge/gfx/stats.h"
#include "hge/gfx/textures.h"
#include "hge/platform/run.h"

#include <hge/gfx.h>

#include <math.h>

Pass hge_pass;
const ShaderHooks *hge_shader_hooks;

enum {
    MOST_PUSHED = 64
};

static const Affine identity = {.xx = 1, .yy = 1};

// What the game has asked for, in its own units. It outlasts scenes on the same surface.
typedef struct Asked {
    hgeTarget surface;
    int x, y, width, height; // the clip
    Affine transform;
} Asked;

// The transforms that hgeGfx_PopTransform() goes back to. Pushes past the limit are only counted.
typedef struct Pushed {
    Affine transforms[MOST_PUSHED];
    int count;
} Pushed;

static Asked asked = {.transform = {.xx = 1, .yy = 1}};
static Pushed pushed;
static uint32_t frames_shown;
static void (*overlay)(void *user);
static void *overlay_user;
static bool overlay_chosen;  // by the game
static bool clear_overtakes; // as in HGE

static int to_pixels(double units, double scale, int limit)
{
    return (int)clamp_double(floor(units * scale + 0.5), 0, limit);
}

static Placing placing_of(const Affine *to, Box visible)
{
    return (Placing){
        .along = {to->xx, to->yy, to->xx, to->yy},
        .across = {to->xy, to->yx, to->xy, to->yx},
        .shift = {to->dx, to->dy, to->dx, to->dy},
        .low = {visible.left, visible.top, visible.left, visible.top},
        .high = {visible.right, visible.bottom, visible.right, visible.bottom},
        .least_edges = four_floats((Ints4){-GUARD_BAND, -GUARD_BAND, visible.left, visible.top}),
        .most_edges = four_floats((Ints4){visible.right, visible.bottom, GUARD_BAND, GUARD_BAND}),
    };
}

static void apply_state(void)
{
    const Texture *target = hge_pass.target;
    if (!target)
        return;
    const double scale_x = target->width / (double)target->unit_width;
    const double scale_y = target->height / (double)target->unit_height;
    hge_pass.scale_x = (float)scale_x;
    hge_pass.scale_y = (float)scale_y;

    Box clip = {0, 0, target->width, target->height};
    if (asked.width) {
        clip = (Box){to_pixels(asked.x, scale_x, target->width),
                     to_pixels(asked.y, scale_y, target->height),
                     to_pixels((double)asked.x + asked.width, scale_x, target->width),
                     to_pixels((double)asked.y + asked.height, scale_y, target->height)};
    }
    if (target->is_screen && hge_run()->skips_screen)
        clip = (Box){0};
    Box visible = {clip.left * SUBPIXELS, clip.top * SUBPIXELS, clip.right * SUBPIXELS,
                   clip.bottom * SUBPIXELS};
    const Box *old = &hge_recorder.clip;
    // In HGE, setting the clip or the transform drew all that was waiting.
    if (clear_overtakes || clip.left != old->left || clip.top != old->top ||
        clip.right != old->right || clip.bottom != old->bottom)
        hge_list_set_clip(clip);
    hge_pass.visible = visible;

    const Affine game = asked.transform;
    float across = (float)(scale_x * SUBPIXELS), down = (float)(scale_y * SUBPIXELS);
    hge_pass.to_subpixels = (Affine){game.xx * across, game.xy * across, game.dx * across,
                                     game.yx * down,   game.yy * down,   game.dy * down};
    hge_pass.placing = placing_of(&hge_pass.to_subpixels, visible);
    hge_pass.is_upright = game.xy == 0 && game.yx == 0;

    hge_pass.line_width = fmaxf(1, roundf((float)scale_x)) * SUBPIXELS;
}

static void forget_clip_and_transform(void)
{
    asked = (Asked){.surface = HGE_SCREEN, .transform = identity};
}

void hge_pass_configure(const hgeConfig *config)
{
    hge_pass.samples_as_direct3d = config && config->direct3d_sampling;
    hge_pass.all_write_depth = clear_overtakes = config && config->direct3d_depth;
    hge_pass.is_pixel_art = config && config->scaling == HGE_SCALING_PIXEL_ART;
    if (!config) {
        forget_clip_and_transform();
        pushed.count = 0;
    }
    // A filter that was turned off before Initiate stays off.
    hgeGfx_SetTextureFilter(!config || (!hge_pass.is_pixel_art && hgeGfx_GetTextureFilter()));
}

bool hgeGfx_BeginScene(hgeTarget target)
{
    static bool told;
    if (hge_pass.target) {
        hge_error_once(&told, "scenes do not nest: call hgeGfx_EndScene() before the next begins");
        return false;
    }
    Texture *surface = hge_target_get(target);
    if (!surface)
        return false;
    // Before the first scene, what was set is meant for the screen.
    if (target.id != (asked.surface.id ? asked.surface : HGE_SCREEN).id)
        forget_clip_and_transform();
    surface->version++;
    asked.surface = target;
    hge_pass.target = surface;
    hge_list_set_target(surface);
    apply_state();
    return true;
}

void hge_pass_leave(const Texture *target)
{
    if (target != hge_pass.target)
        return;
    hge_list_set_target(NULL);
    hge_list_set_shader(NULL);
    hge_pass.target = NULL;
}

void hgeGfx_SetOverlay(void (*draw)(void *user), void *user)
{
    overlay = draw;
    overlay_user = user;
    overlay_chosen = true;
}

void hge_pass_offer_overlay(void (*draw)(void *user))
{
    overlay = overlay_chosen ? overlay : draw;
}

static bool in_overlay;

// The overlay may end the scene, or shut down.
static void draw_overlay(void)
{
    const Asked games = asked;
    hge_list_set_shader(NULL);
    forget_clip_and_transform();
    apply_state();
    if (hge_witness)
        hge_witness->screen_finished();
    in_overlay = true;
    if (overlay)
        overlay(overlay_user);
    in_overlay = false;
    if (hge_pass.target)
        asked = games;
}

// Or the next frame would be drawn with them, and the one after with twice as many.
static void pop_forgotten_transforms(void)
{
    static bool told;
    if (!pushed.count)
        return;
    hge_error_once(&told, "a scene ended with %d more hgeGfx_PushTransform() than Pop",
                   pushed.count);
    asked.transform = pushed.transforms[0];
    pushed.count = 0;
}

void hgeGfx_EndScene(void)
{
    if (!hge_pass.target)
        return;
    pop_forgotten_transforms();
    if (hge_pass.target->is_screen && (overlay || hge_witness) && !in_overlay)
        draw_overlay();
    const Texture *target = hge_pass.target; // the overlay may have shut everything down
    if (!target)
        return;
    hge_pass_leave(target);
    if (target->is_screen) {
        frames_shown++;
        hge_stats_end_frame();
        hge_screen_present();
    }
    if (hge_shader_hooks)
        hge_shader_hooks->end_scene();
}

void hgeGfx_Clear(uint32_t color)
{
    if (hge_pass.target && clear_overtakes)
        hge_clear_before_waiting(color);
    else if (hge_pass.target)
        hge_list_add_clear(color);
    if (hge_pass.target && hge_witness)
        hge_witness->cleared();
}

void hgeGfx_SetClipping(int x, int y, int width, int height)
{
    asked.x = x;
    asked.y = y;
    asked.width = width;
    asked.height = height;
    apply_state();
}

static Affine transform_of(float x, float y, float dx, float dy, float rot, float hscale,
                           float vscale)
{
    float cosine = cosf(rot), sine = sinf(rot);
    Affine to = {
        .xx = cosine * hscale, .xy = sine * vscale, .yx = -sine * hscale, .yy = cosine * vscale};
    to.dx = x - (to.xx * x + to.xy * y) + dx;
    to.dy = y - (to.yx * x + to.yy * y) + dy;
    return to;
}

void hgeGfx_SetTransform(float x, float y, float dx, float dy, float rot, float hscale,
                         float vscale)
{
    asked.transform = vscale != 0 ? transform_of(x, y, dx, dy, rot, hscale, vscale) : identity;
    apply_state();
}

void hgeGfx_ResetTransform(void)
{
    asked.transform = identity;
    apply_state();
}

void hgeGfx_PushTransform(float x, float y, float dx, float dy, float rot, float hscale,
                          float vscale)
{
    static bool told;
    if (pushed.count >= MOST_PUSHED) {
        hge_error_once(&told, "more than %d transforms are pushed at once", MOST_PUSHED);
        pushed.count += pushed.count < INT32_MAX;
        return;
    }
    const Affine outer = pushed.transforms[pushed.count++] = asked.transform;
    const Affine inner = transform_of(x, y, dx, dy, rot, hscale, vscale);
    asked.transform = (Affine){.xx = outer.xx * inner.xx + outer.xy * inner.yx,
                               .xy = outer.xx * inner.xy + outer.xy * inner.yy,
                               .dx = outer.xx * inner.dx + outer.xy * inner.dy + outer.dx,
                               .yx = outer.yx * inner.xx + outer.yy * inner.yx,
                               .yy = outer.yx * inner.xy + outer.yy * inner.yy,
                               .dy = outer.yx * inner.dx + outer.yy * inner.dy + outer.dy};
    apply_state();
}

void hgeGfx_PopTransform(void)
{
    static bool told;
    if (!pushed.count)
        hge_error_once(&told, "hgeGfx_PopTransform() has no hgeGfx_PushTransform() to undo");
    else if (--pushed.count < MOST_PUSHED)
        asked.transform = pushed.transforms[pushed.count];
    apply_state();
}

void hgeGfx_SetTextureFilter(bool smooth)
{
    hge_recorder.setting += smooth != hgeGfx_GetTextureFilter();
    hge_pass.filter_style = smooth ? 0 : STYLE_NEAREST;
    hge_pass.filters_cleanly = smooth && !hge_pass.samples_as_direct3d;
}

bool hgeGfx_GetTextureFilter(void)
{
    return !hge_pass.filter_style;
}

float hgeGfx_GetDrawingScale(void)
{
    const Affine *to = &hge_pass.to_subpixels;
    const float most = fmaxf(to->xx * to->xx + to->yx * to->yx, to->xy * to->xy + to->yy * to->yy);
    return most > 0 ? sqrtf(most) / SUBPIXELS : 1;
}

hgeSceneView hgeGfx_GetSceneView(void)
{
    if (!hge_pass.target)
        return (hgeSceneView){.xx = 1, .yy = 1, .frame = frames_shown};
    const Affine *to = &hge_pass.to_subpixels;
    const Box *clip = &hge_pass.visible;
    const Texture *target = hge_pass.target;
    return (hgeSceneView){to->xx / SUBPIXELS,       to->xy / SUBPIXELS,    to->dx / SUBPIXELS,
                          to->yx / SUBPIXELS,       to->yy / SUBPIXELS,    to->dy / SUBPIXELS,
                          clip->left / SUBPIXELS,   clip->top / SUBPIXELS, clip->right / SUBPIXELS,
                          clip->bottom / SUBPIXELS, frames_shown,          target->width,
                          target->height,           {target->handle}};
}
