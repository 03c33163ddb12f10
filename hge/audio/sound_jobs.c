// Loading effects, streams and music in the background.
#include "hge/audio/output.h"
#include "hge/audio/sounds.h"
#include "hge/base/later.h"

#include <hge/resource.h>

enum {
    FRAMES_IN_A_STEP = 8192
};

typedef struct SoundJob {
    Group group;
    bool may_change; // live reload is on
    int rate;
    bool is_open;
    EffectDraft draft;
    Feed *feed;
    uint32_t *result;
    char filename[];
} SoundJob;

static bool work(void *user)
{
    SoundJob *job = user;
    if (job->is_open)
        return hge_effect_decode_on(&job->draft, FRAMES_IN_A_STEP);
    if (job->group == GROUP_EFFECTS) {
        job->is_open = hge_effect_open(&job->draft, job->filename);
        return !job->is_open;
    }
    job->feed = NEW(Feed);
    job->is_open = job->feed && hge_stream_open(job->feed, job->group, job->filename,
                                                job->may_change, job->rate);
    return true;
}

static uint32_t make_sound(SoundJob *job)
{
    Feed *feed = job->feed;
    if (job->draft.decoder.needs_main_thread)
        return hgeEffect_Load(job->filename).id;
    if (feed && feed->decoder.needs_main_thread)
        return hgeStream_Load(job->filename).id;
    if (!job->is_open)
        return 0;
    job->feed = NULL;
    return feed ? hge_stream_finish(feed, job->group, job->filename)
                : hge_effect_finish(&job->draft, job->filename).id;
}

static bool finish(void *user)
{
    SoundJob *job = user;
    return (*job->result = make_sound(job)) != 0;
}

static void destroy(void *user)
{
    SoundJob *job = user;
    hge_decoder_close(&job->draft.decoder);
    hge_free(job->draft.frames);
    if (job->feed)
        hge_decoder_close(&job->feed->decoder);
    hge_free(job->feed);
    hge_free(job);
}

static bool queue(hgeLoader *loader, Group group, const char *filename, uint32_t *result)
{
    static const hgeLoadSteps steps = {.work = work, .finish = finish, .destroy = destroy};
    SoundJob *job = NEW_JOB(SoundJob, filename, result);
    if (!job)
        return false;
    job->group = group;
    job->may_change = hgeResource_IsReloadEnabled();
    job->rate = hge_output_rate();
    job->result = result;
    return hgeLoader_Add(loader, filename, &steps, job);
}

bool hgeEffect_LoadLater(hgeLoader *loader, const char *filename, hgeEffect *result)
{
    return queue(loader, GROUP_EFFECTS, filename, result ? &result->id : NULL);
}

bool hgeStream_LoadLater(hgeLoader *loader, const char *filename, hgeStream *result)
{
    return queue(loader, GROUP_STREAMS, filename, result ? &result->id : NULL);
}

bool hgeMusic_LoadLater(hgeLoader *loader, const char *filename, hgeMusic *result)
{
    return queue(loader, GROUP_MUSIC, filename, result ? &result->id : NULL);
}
