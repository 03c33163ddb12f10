// Bringing the parts of the core up and down.
#include "hge/system/system.h"

#include "hge/audio/sounds.h"
#include "hge/base/error.h"
#include "hge/base/utf8.h"
#include "hge/image/image.h"
#include "hge/gfx/screen.h"
#include "hge/input/sdl_pads.h"
#include "hge/input/state.h"
#include "hge/resource/save.h"
#include "hge/base/environment.h"
#include "hge/system/loop.h"
#include "hge/system/replay.h"
#include "hge/system/timer.h"
#include "hge/platform/window.h"

#include <hge/resource.h>
#include <hge/texture.h>

#include <stdio.h>

static bool initiated;

bool hgeSystem_IsInitiated(void)
{
    return initiated;
}

bool hge_system_require(const char *what)
{
    if (!initiated)
        hge_error("%s needs hgeSystem_Initiate() first", what);
    return initiated;
}

static bool apply_environment(hgeConfig *config)
{
    const char *renderer = hge_env_text("HGE_RENDERER");
    if (renderer && hge_equal_ignoring_case(renderer, "gl")) {
        config->renderer = HGE_RENDERER_GL;
    } else if (renderer && hge_equal_ignoring_case(renderer, "cpu")) {
        config->renderer = HGE_RENDERER_CPU;
    } else if (renderer) {
        hge_error("HGE_RENDERER=%s: expected gl or cpu", renderer);
        return false;
    }
    if (config->renderer == HGE_RENDERER_AUTO &&
        (hge_env_text("HGE_SIMD") || hge_env_text("HGE_THREADS")))
        config->renderer = HGE_RENDERER_CPU;
    bool headless = false;
    if (!hge_env_switch("HGE_HEADLESS", &headless) ||
        !hge_env_switch("HGE_RELOAD", &(bool){false}) ||
        !hge_env_switch("HGE_PAD_TEXTURES", &config->pad_textures))
        return false;
    config->headless |= headless;
    return true;
}

static bool open_parts(const hgeConfig *config)
{
    hge_save_set_headless(config->headless);
    if (config->game_name && !hgeSave_SetGameName(config->game_name))
        return false;
    if (config->log_file)
        hgeSystem_SetLogFile(config->log_file); // reported, but no reason not to run
    if (!hge_check_image_size(NULL, config->width, config->height) ||
        (config->resource_folder && !hgeResource_SetFolder(config->resource_folder)) ||
        !hge_video_start(config) || !hge_screen_open(config))
        return false;
    initiated = true;
    hgeSystem_ShowCursor(!config->hide_cursor);
    if (config->icon)
        hgeSystem_SetIcon(config->icon); // likewise
    hge_timer_reset();
    hge_pads_reset_dead_zones();
    return hge_sounds_open(config) && hge_loop_open(config);
}

bool hgeSystem_Initiate(const hgeConfig *config)
{
    if (initiated) {
        hge_error("hgeSystem_Initiate() has been called already; call hgeSystem_Shutdown() first");
        return false;
    }
    SDL_ClearError(); // SDL recurses without end if a thread's first error is a lack of memory
    hgeConfig full = config ? *config : (hgeConfig){0};
    full.title = full.title ? full.title : "hge";
    full.width = full.width ? full.width : 800;
    full.height = full.height ? full.height : 600;
    if (apply_environment(&full) && open_parts(&full))
        return true;
    hgeSystem_Shutdown();
    return false;
}

void hgeSystem_Shutdown(void)
{
    hge_loop_close();
    hge_sounds_close();
    hge_replay_stop();
    initiated = false;
    hge_sdl_pads_close();
    hge_input_free();
    hge_screen_close();
    hge_video_stop();
}

static char *unused_snapshot_path(void)
{
    for (int number = 0;; number++) {
        char name[32];
        snprintf(name, sizeof name, "shot%03d.png", number);
        if (!hgeSave_Exists(name))
            return hgeSave_MakePath(name);
    }
}

bool hgeSystem_Snapshot(const char *path)
{
    hgeImage *image = hgeTarget_Read(HGE_SCREEN);
    char *unused = image && !path ? unused_snapshot_path() : NULL;
    bool saved = image && (path || unused) && hgeImage_Save(image, path ? path : unused);
    hgeResource_Free(unused);
    hgeImage_Destroy(image);
    return saved;
}
