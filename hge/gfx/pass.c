#include "hge/gfx/pass.h"

#include "hge/base/error.h"
#include "hge/base/witness.h"
#include "hge/gfx/draw_list.h"
#include "hge/gfx/screen.h"
#include "hge/gfx/stats.h"
#include "hge/gfx/textures.h"
#include "hge/platform/run.h"

#include <hge/gfx.h>

#include <math.h>

Pass hge_pass;

// What the game has asked for, in its own units. It outlasts scenes on the same surface.
typedef struct Asked {
    hgeTarget surface;
    int x, y, width, height; // the clip
    bool transformed;
    Affine transform;
} Asked;

static Asked asked;
static uint32_t frames_shown;
static void (*overlay)(void *user);
static void *overlay_user;
static bool overlay_chosen; // by the game

static int to_pixels(double units, double scale, int limit)
{
    return (int)clamp_double(floor(units * scale + 0.5), 0, limit);
}

static void apply_state(void)
{
    const Texture *target = hge_pass.target;
    if (!target)
        return;
    double scale_x = target->is_screen ? target->width / (double)hge_run()->width : 1;
    double scale_y = target->is_screen ? target->height / (double)hge_run()->height : 1;

    Box clip = {0, 0, target->width, target->height};
    if (asked.width) {
        clip = (Box){to_pixels(asked.x, scale_x, target->width),
                     to_pixels(asked.y, scale_y, target->height),
                     to_pixels((double)asked.x + asked.width, scale_x, target->width),
                     to_pixels((double)asked.y + asked.height, scale_y, target->height)};
    }
    Box visible = {clip.left * SUBPIXELS, clip.top * SUBPIXELS, clip.right * SUBPIXELS,
                   clip.bottom * SUBPIXELS};
    const Box *old = &hge_recorder.clip;
    if (clip.left != old->left || clip.top != old->top || clip.right != old->right ||
        clip.bottom != old->bottom)
        hge_list_set_clip(clip);
    hge_pass.visible = visible;

    Affine game = asked.transformed ? asked.transform : (Affine){.xx = 1, .yy = 1};
    float across = (float)(scale_x * SUBPIXELS), down = (float)(scale_y * SUBPIXELS);
    hge_pass.to_subpixels = (Affine){game.xx * across, game.xy * across, game.dx * across,
                                     game.yx * down,   game.yy * down,   game.dy * down};

    hge_pass.line_width = fmaxf(1, roundf((float)scale_x)) * SUBPIXELS;
}

void hge_pass_reset(void)
{
    asked.surface = HGE_SCREEN;
    asked.width = 0;
    asked.transformed = false;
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
    if (target.id != asked.surface.id)
        hge_pass_reset();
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
    Asked games = asked;
    hge_list_set_shader(NULL);
    hge_pass_reset();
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

void hgeGfx_EndScene(void)
{
    if (hge_pass.target && hge_pass.target->is_screen && (overlay || hge_witness) && !in_overlay)
        draw_overlay();
    const Texture *target = hge_pass.target;
    hge_pass_leave(target);
    if (target && target->is_screen) {
        frames_shown++;
        hge_stats_end_frame();
        hge_screen_present();
    }
}

void hgeGfx_Clear(uint32_t color)
{
    if (hge_pass.target)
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

void hgeGfx_SetTransform(float x, float y, float dx, float dy, float rot, float hscale,
                         float vscale)
{
    float cosine = cosf(rot), sine = sinf(rot);
    Affine to = {
        .xx = cosine * hscale, .xy = sine * vscale, .yx = -sine * hscale, .yy = cosine * vscale};
    to.dx = x - (to.xx * x + to.xy * y) + dx;
    to.dy = y - (to.yx * x + to.yy * y) + dy;
    asked.transform = to;
    asked.transformed = vscale != 0;
    apply_state();
}

void hgeGfx_ResetTransform(void)
{
    asked.transformed = false;
    apply_state();
}

void hgeGfx_SetTextureFilter(bool smooth)
{
    hge_pass.filter_style = smooth ? 0 : STYLE_NEAREST;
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
    return (hgeSceneView){to->xx / SUBPIXELS,
                          to->xy / SUBPIXELS,
                          to->dx / SUBPIXELS,
                          to->yx / SUBPIXELS,
                          to->yy / SUBPIXELS,
                          to->dy / SUBPIXELS,
                          clip->left / SUBPIXELS,
                          clip->top / SUBPIXELS,
                          clip->right / SUBPIXELS,
                          clip->bottom / SUBPIXELS,
                          frames_shown,
                          target->width,
                          target->height,
                          {target->is_screen ? 0 : target->handle}};
}
