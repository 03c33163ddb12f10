#include "hge/system/loading.h"

#include "hge/platform/clock.h"
#include "hge/platform/run.h"
#include "hge/resource/jobs.h"
#include "hge/system/replay.h"

// Of each frame. With no threads, decoding must fit in too.
#define PREPARING_SECONDS 0.004
#define UNTHREADED_SECONDS 0.008
#define FINISHING_SECONDS 0.002

void hge_loading_advance(void)
{
    hge_jobs_advance(hge_jobs_have_threads() ? PREPARING_SECONDS : UNTHREADED_SECONDS);
}

static void finish_next(void)
{
    hge_record(&(RawEvent){.kind = RAW_LOADED, .value = 1});
    hge_loads_finish_next();
}

void hge_loading_replay(int count)
{
    for (int i = 0; i < count && hge_jobs_first(NULL); i++)
        finish_next();
}

void hge_loading_begin_frame(void)
{
    if (!hge_jobs_first(NULL))
        return;
    hge_record_that_loads_are_noted();
    if (hge_replay_notes_loads())
        return;
    // These runs must repeat, so they cannot go by what happens to be ready.
    if (hge_run()->headless || hge_run()->replaying) {
        finish_next();
        return;
    }
    const double end = hge_clock_now() + FINISHING_SECONDS;
    for (const Job *job; (job = hge_jobs_first(NULL)) && hge_job_is_ready(job);) {
        finish_next();
        if (hge_clock_now() >= end)
            break;
    }
}
