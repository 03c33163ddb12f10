#include "helpers/review/observer.h"

#include "helpers/languages/languages.h"
#include "helpers/review/appearances.h"
#include "helpers/review/pointer.h"
#include "hge/base/environment.h"

#include <hge/resource.h>
#include <hge/system.h>
#include <hge/timer.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static struct {
    bool is_reviewing;
    int ignoring;
    bool has_finished_a_frame;
    uint32_t finished_frame; // what is drawn in it later is an overlay, and not the game's
    int last_frame;          // as the game counts them
} observer;

static _Thread_local const Source *latest; // asked for since the last text was drawn

static bool is_games_own(void)
{
    return !observer.ignoring && !(observer.has_finished_a_frame &&
                                   hgeGfx_GetSceneView().frame == observer.finished_frame);
}

static void observe_text(const DrawnText *drawn)
{
    if (is_games_own() && drawn->color >> 24)
        hge_labels_add(drawn, latest);
    latest = NULL;
}

static void finish_screen(void)
{
    Labels *labels = hge_screen_labels();
    observer.has_finished_a_frame = true;
    observer.finished_frame = hgeGfx_GetSceneView().frame;
    observer.last_frame = (int)hgeTimer_GetFrame();
    if (observer.is_reviewing) {
        hge_labels_join(labels);
        hge_appearances_follow(labels);
        hge_shots_end_frame();
    } else if (hgeResource_IsReloadEnabled()) {
        hge_pointer_draw(labels);
    }
    hge_labels_clear();
    latest = NULL;
}

static void finish_review(void)
{
    hge_appearances_follow(NULL);
    hge_findings_close(observer.last_frame);
}

bool hge_is_reviewed(void)
{
    return hge_env_text("HGE_REVIEW") != NULL;
}

void hge_observer_start(void)
{
    static const Witness witness = {hge_labels_clear, hge_labels_carry, finish_screen};
    if (hge_witness || !(hge_is_reviewed() || hgeResource_IsReloadEnabled()))
        return;
    observer.is_reviewing = hge_is_reviewed() && hge_findings_open(hge_env_text("HGE_REVIEW")) &&
                            atexit(finish_review) == 0;
    hge_text_observer = observe_text;
    hge_witness = &witness;
}

bool hge_is_observed(void)
{
    static atomic_bool has_looked;
    if (!has_looked && !atomic_exchange(&has_looked, true))
        hge_observer_start();
    return hge_witness != NULL;
}

// A regional file such as en-GB has only what differs, but the pseudo-language has everything.
static bool is_fallback(const Layer *layer)
{
    const char *wanted = hgeSystem_GetLanguage();
    return !*layer->language &&
           (!hge_same_language(wanted, layer->written_in) || strcmp(wanted, "en-XA") == 0);
}

void hge_observe_string(const hgeStringTable *table, Found found, const char *text)
{
    if (hge_is_setting(found.entry->name))
        return;
    hge_sources_lock();
    const Source *source =
        hge_sources_add(&(Origin){table->filename, found.entry, is_fallback(found.layer)}, text);
    hge_sources_unlock();
    latest = source;
}

void hge_observe_filled(const char *text, const char *filled)
{
    hge_sources_lock();
    hge_sources_add_filling(text, filled);
    hge_sources_unlock();
}

void hge_observe_panel(hgeRect rect)
{
    if (hge_is_observed())
        hge_labels_add_panel(rect);
}

void hge_observe_control(const hgeRect *rect)
{
    if (hge_is_observed())
        hge_labels_set_control(rect);
}

void hge_observe_nothing(bool ignores)
{
    observer.ignoring += ignores ? 1 : -1;
}
