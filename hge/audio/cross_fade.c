// Each sound's share of the power slides in a straight line. Shares that add up to 1 and slide for
// the same time still add up to 1 on the way, also when one cross-fade interrupts another.
#include "hge/audio/sounds.h"

// A pause of its bus, or of all sounds, does not count as stopping it.
static bool is_under_way(const Channel *channel)
{
    return channel->started && !(channel->holds & HELD_BY_GAME) && !hge_channel_has_ended(channel);
}

static void slide_power(Channel *channel, float power, float seconds)
{
    channel->leaving = power == 0;
    channel->fade_ticket = hge_channel_slide(channel, POWER, power, seconds);
}

void hge_cross_fade_cancel(Channel *channel)
{
    slide_power(channel, 1, 0);
}

void hge_cross_fades_update(void)
{
    FOR_EACH_CHANNEL (channel) {
        if (!channel->leaving || !hge_mixer_has_done(channel->fade_ticket) ||
            !atomic_load(&channel->voice.shown.faded_out))
            continue;
        hge_channel_set_holds(channel, channel->holds | HELD_BY_GAME);
        hge_cross_fade_cancel(channel);
    }
}

static bool is_rival(const Channel *channel, const Channel *chosen)
{
    return !channel->effect && channel != chosen && is_under_way(channel) &&
           channel->bus == (chosen ? chosen->bus : MUSIC_BUS);
}

// So a game may ask for its music in every frame.
static bool is_ordered_already(const Channel *chosen)
{
    FOR_EACH_CHANNEL (channel) {
        if (is_rival(channel, chosen) && !channel->leaving)
            return false;
    }
    return !chosen || (is_under_way(chosen) && !chosen->leaving);
}

static hgeChannel cross_fade(Group group, uint32_t handle, bool loop, int volume, float seconds)
{
    Channel *chosen = handle ? hge_stream_find(group, handle) : NULL;
    if (handle && (!chosen || !hge_stream_ready(chosen)))
        return (hgeChannel){0};
    const bool is_new = !is_ordered_already(chosen);
    const bool starts = chosen && !is_under_way(chosen);
    if (starts) {
        hge_stream_cue(chosen, loop);
        hge_channel_set_all(chosen, volume, 0, 1);
        slide_power(chosen, 0, 0);
    } else if (chosen && (is_new || volume != chosen->faded_volume)) {
        hgeChannel_SlideTo((hgeChannel){handle}, seconds, max_int(volume, 0), HGE_KEEP_PAN,
                           HGE_KEEP_PITCH);
    }
    if (chosen)
        chosen->faded_volume = volume;
    FOR_EACH_CHANNEL (channel) {
        if (is_new && (channel == chosen || is_rival(channel, chosen)))
            slide_power(channel, channel == chosen ? 1 : 0, seconds);
    }
    if (chosen && starts)
        hge_channel_set_holds(chosen, 0);
    return (hgeChannel){handle};
}

hgeChannel hgeStream_CrossFade(hgeStream stream, bool loop, int volume, float seconds)
{
    return cross_fade(GROUP_STREAMS, stream.id, loop, volume, seconds);
}

hgeChannel hgeMusic_CrossFade(hgeMusic music, bool loop, int volume, float seconds)
{
    return cross_fade(GROUP_MUSIC, music.id, loop, volume, seconds);
}
