// What applies to all sounds at once.
#include "hge/audio/sounds.h"

#include "hge/audio/output.h"
#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/platform/run.h"

typedef struct Retired {
    void *memory;
    uint64_t ticket;
} Retired;

HandleTable hge_channels = {.kind = "sound"};

static int master_volumes[GROUP_COUNT] = {100, 100, 100};
static bool pauses_unfocused;
static ARRAY(Retired) retired;

static void send_level(Group group)
{
    hge_mixer_send(&(Order){ORDER_LEVEL, .material.group = group,
                            .value = (float)master_volumes[group] / 100});
}

static void free_retired(void)
{
    int kept = 0;
    for (int i = 0; i < retired.count; i++) {
        if (hge_mixer_has_done(retired.items[i].ticket))
            hge_free(retired.items[i].memory);
        else
            retired.items[kept++] = retired.items[i];
    }
    retired.count = kept;
}

void hge_sounds_retire(void *memory)
{
    uint64_t ticket = hge_mixer_last_ticket();
    if (hge_mixer_has_done(ticket) || !ARRAY_PUSH(retired, (Retired){memory, ticket})) {
        hge_mixer_wait_for(ticket);
        hge_free(memory);
    }
    free_retired();
}

bool hge_sounds_open(const hgeConfig *config)
{
    pauses_unfocused = config->pause_sound_unfocused;
    if (!hge_output_open(config))
        return false;
    for (Group group = 0; group < GROUP_COUNT; group++)
        send_level(group);
    hge_buses_open();
    return true;
}

void hge_sounds_close(void)
{
    hge_output_close();
    hge_effects_free_all();
    FOR_EACH_CHANNEL (channel)
        hge_stream_destroy(channel);
    hge_handle_table_free(&hge_channels);
    hge_buses_close();
    hge_places_close();
    free_retired();
    ARRAY_FREE(retired);
}

void hge_sounds_update(void)
{
    hge_places_update();
    hge_output_update();
    hge_cross_fades_update();
    hge_effects_release_ended();
    free_retired();
}

bool hge_sounds_can_play(void)
{
    static bool told;
    if (!hge_run()->initiated)
        hge_error_once(&told, "playing a sound needs hgeSystem_Initiate() first");
    return hge_run()->initiated && hge_output_start();
}

static void hold_all(unsigned reason, bool hold)
{
    FOR_EACH_CHANNEL (channel)
        hge_channel_set_holds(channel, hold ? channel->holds | reason : channel->holds & ~reason);
}

void hge_sounds_set_focus(bool focused)
{
    if (pauses_unfocused)
        hold_all(HELD_FOR_FOCUS, !focused);
}

void hgeChannel_PauseAll(void)
{
    hold_all(HELD_WITH_ALL, true);
}

void hgeChannel_ResumeAll(void)
{
    hold_all(HELD_WITH_ALL, false);
}

void hgeChannel_StopAll(void)
{
    FOR_EACH_CHANNEL (channel)
        hgeChannel_Stop((hgeChannel){channel->handle});
}

static void set_master_volume(Group group, int volume)
{
    master_volumes[group] = clamp_int(volume, 0, 100);
    send_level(group);
}

void hgeEffect_SetMasterVolume(int volume)
{
    set_master_volume(GROUP_EFFECTS, volume);
}

void hgeStream_SetMasterVolume(int volume)
{
    set_master_volume(GROUP_STREAMS, volume);
}

void hgeMusic_SetMasterVolume(int volume)
{
    set_master_volume(GROUP_MUSIC, volume);
}

int hgeEffect_GetMasterVolume(void)
{
    return master_volumes[GROUP_EFFECTS];
}

int hgeStream_GetMasterVolume(void)
{
    return master_volumes[GROUP_STREAMS];
}

int hgeMusic_GetMasterVolume(void)
{
    return master_volumes[GROUP_MUSIC];
}
