#include "hge/gfx/recovery.h"

#include "hge/base/error.h"
#include "hge/gfx/reductions.h"
#include "hge/gfx/shader/shaders.h"
#include "hge/gfx/shapes/shapes.h"
#include "hge/gfx/surfaces.h"
#include "hge/gfx/texels.h"

#include <hge/gfx.h>

enum {
    // A driver that loses its context this often, with few frames between, is given up.
    MOST_LOSSES = 3,
    FRAMES_TO_FORGIVE = 600
};

static int losses, frames_since_loss;
static void (*restore)(void *user);
static void *restore_user;

void hgeGfx_SetRestoreFunc(void (*func)(void *user), void *user)
{
    restore = func;
    restore_user = user;
}

void hge_recovery_tell_game(void)
{
    if (restore)
        restore(restore_user);
}

static void drop_devices(void)
{
    hge_shapes_free();
    hge_reductions_free();
    if (hge_shader_hooks)
        hge_shader_hooks->drop_devices();
    for (Texture *texture = hge_surfaces(); texture; texture = texture->next)
        hge_surface_drop_device(texture);
}

static bool make_devices(void)
{
    for (Texture *texture = hge_surfaces(); texture; texture = texture->next) {
        if (!hge_surface_make_device(texture))
            return false;
    }
    for (Texture *texture = hge_surfaces(); texture; texture = texture->next) {
        if (!has_picture(texture) || texture->is_twin)
            continue;
        if (!hge_texels_bring_back(texture) || !hge_texels_upload(texture, hge_texels_all(texture)))
            return false;
        hge_texels_put_away(texture);
    }
    if (hge_shader_hooks)
        hge_shader_hooks->make_devices();
    return true;
}

Recovery hge_recover_renderer(void)
{
    const RendererHealth health =
        hge_renderer->check_health ? hge_renderer->check_health() : RENDERER_WORKS;
    if (health == RENDERER_WORKS) {
        frames_since_loss += frames_since_loss < FRAMES_TO_FORGIVE;
        return RECOVERY_NEEDLESS;
    }
    losses = frames_since_loss < FRAMES_TO_FORGIVE ? losses + 1 : 1;
    frames_since_loss = 0;
    drop_devices();
    if (health == RENDERER_LOST && losses <= MOST_LOSSES && hge_renderer->restart()) {
        if (make_devices() && hge_renderer->check_health() == RENDERER_WORKS) {
            hge_warning_at((Place){0}, "the GL driver lost its context; a new one has been made");
            return RECOVERY_DONE;
        }
        drop_devices();
    }
    hge_warning_at((Place){0}, "the GL driver has failed, so the CPU renderer takes over");
    losses = 0;
    hge_renderer->close();
    hge_renderer = &hge_cpu_renderer;
    return hge_renderer->open(true) && make_devices() ? RECOVERY_DONE : RECOVERY_FAILED;
}
