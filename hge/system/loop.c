#include "hge/system/loop.h"

#include "hge/audio/sounds.h"
#include "hge/base/browser.h"
#include "hge/base/callbacks.h"
#include "hge/base/error.h"
#include "hge/gfx/screen.h"
#include "hge/gfx/stats.h"
#include "hge/input/sdl_events.h"
#include "hge/input/state.h"
#include "hge/resource/carried.h"
#include "hge/resource/watch.h"
#include "hge/base/environment.h"
#include "hge/system/loading.h"
#include "hge/system/replay.h"
#include "hge/platform/run.h"
#include "hge/system/timer.h"
#include "hge/system/window_size.h"
#include "hge/platform/window.h"
#include "hge/platform/clock.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MAX_FPS = 1000,
    NO_FRAME_LIMIT = -1
};

typedef struct Loop {
    int fps;
    int frame_limit;
    bool run_unfocused;
    bool focused, closing;
    bool suspended; // a frame has begun to gather input, but the game is out of focus
    bool snapshot_due;
} Loop;

static Loop loop;
static bool in_start;

static struct {
    hgeFocusFunc focus;
    void *focus_user;
    hgeCloseFunc close;
    void *close_user;
} callbacks;

bool hgeSystem_IsInitiated(void)
{
    return hge_run()->initiated;
}

void hgeSystem_SetFocusFunc(hgeFocusFunc func, void *user)
{
    callbacks.focus = func;
    callbacks.focus_user = user;
}

void hgeSystem_SetCloseFunc(hgeCloseFunc func, void *user)
{
    callbacks.close = func;
    callbacks.close_user = user;
}

void hgeSystem_SetFPS(int fps)
{
    loop.fps = fps < 0 || fps > MAX_FPS ? MAX_FPS : fps;
    hge_screen_set_vsync(fps == HGE_FPS_VSYNC);
}

void hgeSystem_SetRunUnfocused(bool run)
{
    loop.run_unfocused = run;
}

bool hgeSystem_HasFocus(void)
{
    return loop.focused;
}

static void finish_last_frame(void)
{
    hge_sounds_update();
    const char *path = hge_env_text("HGE_SNAPSHOT");
    if (path && loop.snapshot_due)
        hgeSystem_Snapshot(path);
    loop.snapshot_due = false;
}

void hge_loop_close(void)
{
    finish_last_frame();
    loop = (Loop){0};
}

bool hge_loop_open(const hgeConfig *config)
{
    loop = (Loop){
        .frame_limit = NO_FRAME_LIMIT, .run_unfocused = config->run_unfocused, .focused = true};
    hgeSystem_SetFPS(config->fps);
    if (!hge_env_number("HGE_FRAMES", 0, INT_MAX, &loop.frame_limit) || !hge_replay_start())
        return false;
    static bool watching_exit; // some games end by calling exit()
    if (!watching_exit && hge_env_text("HGE_SNAPSHOT"))
        watching_exit = atexit(hge_loop_close) == 0;
    loop.snapshot_due = true;
    return true;
}

static void deliver(const RawEvent *raw)
{
    bool changes_focus = raw->kind == RAW_FOCUS || raw->kind == RAW_BLUR;
    if (changes_focus && loop.focused == (raw->kind == RAW_FOCUS))
        return;
    hge_record(raw);
    hge_sizes_apply(raw);
    hge_input_apply(raw);
    if (changes_focus) {
        loop.focused = !loop.focused;
        hge_sounds_set_focus(loop.focused);
        if (callbacks.focus)
            callbacks.focus(loop.focused, callbacks.focus_user);
    }
    if (raw->kind == RAW_CLOSE && (!callbacks.close || callbacks.close(callbacks.close_user)))
        loop.closing = true;
}

static void deliver_from_player(const RawEvent *raw)
{
    if (raw->kind == RAW_CLOSE)
        hge_carried_play(NULL); // what the game saves as the player quits a demo is the player's
    if (!hgeSystem_IsReplaying() || raw->kind == RAW_CLOSE)
        deliver(raw);
}

static bool should_suspend(void)
{
    return hgeSystem_IsInitiated() && !loop.focused && !loop.closing && !loop.run_unfocused &&
           !hgeResource_IsReloadEnabled() && loop.frame_limit == NO_FRAME_LIMIT &&
           !hgeSystem_IsReplaying();
}

static double frame_period(void)
{
    bool waited = hge_screen_take_vsync_wait();
    if (loop.fps != HGE_FPS_VSYNC)
        return 1.0 / loop.fps;
    if (IN_BROWSER)
        return 0; // it runs a frame for each refresh
    // Real vsync sets the pace, but drivers stop waiting for a hidden window.
    return (waited ? 0.9 : 1.0) / hge_window_refresh_rate();
}

// All of the loop's waiting is here.
static void wait_for_frame(void)
{
    if (loop.suspended)
        hge_clock_wait_for_event();
    else if (!hge_run()->headless)
        hge_timer_pace(frame_period());
}

static void redraw(void)
{
    hge_sizes_follow_window(deliver_from_player);
    hge_screen_follow_window();
    hge_screen_present();
}

// Never waits. If it leaves the loop suspended, the next call adds to the same frame's input.
static void gather_input(void)
{
    if (!loop.suspended) {
        hge_stats_begin_frame();
        hge_watch_poll();
        if (!hgeSystem_IsInitiated())
            return;
        loop.closing = false;
        hge_input_begin_frame();
        hge_replay_begin_frame(deliver);
    }
    if (hgeSystem_IsInitiated())
        hge_sizes_follow_window(deliver_from_player);
    if (hge_run()->headless || !hgeSystem_IsInitiated())
        return;
    hge_events_pump(deliver_from_player, redraw);
    if (hge_window_has_focus()) // which no event tells after a replay that ended on "blur"
        deliver_from_player(&(RawEvent){.kind = RAW_FOCUS});
    loop.suspended = should_suspend();
}

static void advance_clock(void)
{
    const bool fixed = loop.fps != HGE_FPS_VSYNC && loop.fps != MAX_FPS;
    const float after_pause = fixed ? 1 / (float)loop.fps : 0.01f;
    const float measured = hge_run()->headless ? DEFAULT_STEP : hge_timer_measure(after_pause);
    hge_timer_advance(hge_replay_step(measured));
}

// Returns false when the game should end.
static bool next_frame(void)
{
    hge_do_put_off();
    hge_sounds_update();
    if (!hgeSystem_IsInitiated() || hgeTimer_GetFrame() == loop.frame_limit)
        return false;
    hge_loading_advance();
    do {
        wait_for_frame();
        gather_input();
    } while (loop.suspended);
    if (loop.closing || !hgeSystem_IsInitiated())
        return false;
    hge_loading_begin_frame();
    advance_clock();
    loop.snapshot_due = true;
    return true;
}

bool hgeSystem_NextFrame(void)
{
    if (hge_run_require("a frame") && next_frame())
        return true;
    finish_last_frame();
    return false;
}

bool hgeSystem_Start(hgeFrameFunc frame, void *user)
{
    if (!hge_run_require("hgeSystem_Start()"))
        return false;
    if (!frame || in_start) {
        hge_error("hgeSystem_Start() %s", frame ? "is already running" : "needs a frame function");
        return false;
    }
    in_start = true;
    while (hgeSystem_IsInitiated() && next_frame() && !frame(user))
        continue;
    in_start = false;
    finish_last_frame();
    return true;
}
