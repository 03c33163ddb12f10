#include "hge/audio/sounds.h"

#include "hge/base/common.h"
#include "hge/platform/readings.h"

#include <math.h>

uint64_t hge_channel_send(Channel *channel, Order order)
{
    order.voice = &channel->voice;
    return channel->started ? hge_mixer_send(&order) : UINT64_MAX;
}

void hge_channel_start(Channel *channel)
{
    channel->started = true;
    channel->holds = HELD_BY_GAME;
    hge_channel_send(channel,
                     (Order){ORDER_START, .material = channel->material, .bus = channel->bus});
    if (channel->spot.is_set)
        hge_place_send(channel, true);
}

void hge_channel_swap_material(Channel *channel)
{
    hge_channel_send(channel, (Order){ORDER_SWAP, .material = channel->material});
}

void hge_channel_remove(Channel *channel)
{
    hge_channel_send(channel, (Order){.kind = ORDER_REMOVE});
    hge_handle_remove(&hge_channels, channel->handle);
    channel->started = false;
}

uint64_t hge_channel_slide(Channel *channel, Parameter parameter, float value, float seconds)
{
    return hge_channel_send(
        channel, (Order){ORDER_SLIDE, .parameter = parameter, .value = value, .seconds = seconds});
}

void hge_channel_set(Channel *channel, Parameter parameter, float value, float seconds)
{
    bool was_pending = !hge_mixer_has_done(channel->slide_ticket);
    bool slid = was_pending ? channel->ordered_slide : atomic_load(&channel->voice.shown.sliding);
    channel->ordered_volume =
        parameter == VOLUME && !(seconds > 0) ? value : hge_channel_get_volume(channel);
    channel->ordered_slide = channel->started && (slid || seconds > 0);
    channel->slide_ticket = hge_channel_slide(channel, parameter, value, seconds);
}

static void set_volume(Channel *channel, int volume, float seconds)
{
    hge_channel_set(channel, VOLUME, (float)clamp_int(volume, 0, 100) / 100, seconds);
}

static void set_pan(Channel *channel, int pan, float seconds)
{
    hge_channel_set(channel, PAN, (float)clamp_int(pan, -100, 100) / 100, seconds);
}

static void set_pitch(Channel *channel, float pitch, float seconds)
{
    hge_channel_set(channel, PITCH, isnan(pitch) ? 1 : clamp_float(pitch, 1.0f / 64, 16), seconds);
}

void hge_channel_set_all(Channel *channel, int volume, int pan, float pitch)
{
    set_volume(channel, volume, 0);
    set_pan(channel, pan, 0);
    set_pitch(channel, pitch, 0);
    channel->ordered_slide = false;
}

void hge_channel_set_holds(Channel *channel, unsigned holds)
{
    holds = hge_bus_is_paused(channel->bus) ? holds | HELD_BY_BUS : holds & ~(unsigned)HELD_BY_BUS;
    if (!holds != !channel->holds)
        hge_channel_send(channel, (Order){.kind = holds ? ORDER_HOLD : ORDER_GO});
    channel->holds = holds;
}

void hge_channel_place(Channel *channel, Mark mark)
{
    channel->take = channel->material.feed ? channel->material.feed->take : channel->take + 1;
    channel->ordered_place = mark;
    channel->place_ticket =
        hge_channel_send(channel, (Order){ORDER_PLACE, .mark = mark, .take = channel->take});
}

bool hge_channel_has_ended(const Channel *channel)
{
    return channel->started && atomic_load(&channel->voice.shown.ended_take) == channel->take;
}

Mark hge_channel_get_place(const Channel *channel)
{
    if (!hge_mixer_has_done(channel->place_ticket))
        return channel->ordered_place;
    int order_and_row = atomic_load(&channel->voice.shown.order_and_row);
    return (Mark){atomic_load(&channel->voice.shown.frame), order_and_row >> 16,
                  order_and_row & 0xFFFF};
}

float hge_channel_get_volume(const Channel *channel)
{
    return hge_mixer_has_done(channel->slide_ticket) ? atomic_load(&channel->voice.shown.volume)
                                                     : channel->ordered_volume;
}

// An effect's channel ends by itself, so a stale handle is no mistake and is not reported.
Channel *hge_channel_find(hgeChannel handle)
{
    Channel *channel = hge_handle_peek(&hge_channels, handle.id);
    return channel && channel->effect && hge_channel_has_ended(channel) ? NULL : channel;
}

void hgeChannel_SetVolume(hgeChannel handle, int volume)
{
    Channel *channel = hge_channel_find(handle);
    if (channel)
        set_volume(channel, volume, 0);
}

void hgeChannel_SetPanning(hgeChannel handle, int pan)
{
    Channel *channel = hge_channel_find(handle);
    if (channel)
        set_pan(channel, pan, 0);
}

void hgeChannel_SetPitch(hgeChannel handle, float pitch)
{
    Channel *channel = hge_channel_find(handle);
    if (channel)
        set_pitch(channel, pitch, 0);
}

void hgeChannel_SlideTo(hgeChannel handle, float seconds, int volume, int pan, float pitch)
{
    Channel *channel = hge_channel_find(handle);
    if (channel && volume > HGE_KEEP_VOLUME)
        set_volume(channel, volume, seconds);
    if (channel && pan > HGE_KEEP_PAN)
        set_pan(channel, pan, seconds);
    if (channel && pitch >= 0)
        set_pitch(channel, pitch, seconds);
}

bool hgeChannel_IsSliding(hgeChannel handle)
{
    const Channel *channel = hge_channel_find(handle);
    const bool slides = channel && (hge_mixer_has_done(channel->slide_ticket)
                                        ? atomic_load(&channel->voice.shown.sliding)
                                        : channel->ordered_slide);
    return hge_whole_answer(ASKED_SLIDING, slides);
}

void hgeChannel_Pause(hgeChannel handle)
{
    Channel *channel = hge_channel_find(handle);
    if (channel)
        hge_channel_set_holds(channel, channel->holds | HELD_BY_GAME);
}

void hgeChannel_Resume(hgeChannel handle)
{
    Channel *channel = hge_channel_find(handle);
    if (!channel || (!channel->effect && !hge_stream_ready(channel)))
        return;
    if (!channel->effect && hge_channel_has_ended(channel))
        hge_stream_seek(channel, 0);
    if (channel->leaving && channel->holds & HELD_BY_GAME)
        hge_cross_fade_cancel(channel);
    hge_channel_set_holds(channel, 0);
}

void hgeChannel_Stop(hgeChannel handle)
{
    Channel *channel = hge_channel_find(handle);
    if (channel && channel->effect)
        hge_effect_release_channel(channel);
    else
        hgeChannel_Pause(handle);
}

bool hgeChannel_IsPlaying(hgeChannel handle)
{
    const Channel *channel = hge_channel_find(handle);
    const bool plays =
        channel && channel->started && !channel->holds && !hge_channel_has_ended(channel);
    return hge_whole_answer(ASKED_PLAYING, plays);
}

static float seconds_of(const Channel *channel, int64_t frames)
{
    return (float)((double)frames / channel->material.rate);
}

float hgeChannel_GetLength(hgeChannel handle)
{
    const Channel *channel = hge_channel_find(handle);
    return hge_answer(ASKED_LENGTH, channel ? seconds_of(channel, channel->material.length) : -1);
}

float hgeChannel_GetPos(hgeChannel handle)
{
    const Channel *channel = hge_channel_find(handle);
    return hge_answer(ASKED_POSITION,
                      channel ? seconds_of(channel, hge_channel_get_place(channel).frame) : -1);
}

void hgeChannel_SetPos(hgeChannel handle, float seconds)
{
    Channel *channel = hge_channel_find(handle);
    if (!channel)
        return;
    int64_t frame = llrint(clamp_double((double)seconds * channel->material.rate, 0,
                                        (double)channel->material.length));
    if (channel->effect)
        hge_channel_place(channel, (Mark){.frame = frame});
    else
        hge_stream_seek(channel, frame);
}
