// Sounds that have a place. Their volume and pan are worked out here, on the game's thread.
#include "hge/audio/sounds.h"

#include "hge/platform/run.h"

#include <math.h>

#define WIDEST_PAN 0.8f     // a sound in one ear alone is tiring on headphones
#define GLIDE_SECONDS 0.02f // smooths the steps from one frame to the next

static struct {
    float x, y;
    Range range;
    bool is_placed, has_changed;
} listener;

Range hge_range_make(float full, float silent)
{
    silent = clamp_float(silent, 0, 1e18f);
    return (Range){clamp_float(full, 0, silent), silent};
}

static Range range_of(const Channel *channel)
{
    const float width = (float)hge_run()->width;
    if (channel->spot.range.silent > 0)
        return channel->spot.range;
    return listener.range.silent > 0 ? listener.range : (Range){width / 2, width * 3 / 2};
}

void hge_place_send(Channel *channel, bool at_once)
{
    const Spot *spot = &channel->spot;
    float nearness = 1, bearing = 0;
    if (spot->is_set) {
        const float x = spot->x - (listener.is_placed ? listener.x : (float)hge_run()->width / 2);
        const float y = spot->y - (listener.is_placed ? listener.y : (float)hge_run()->height / 2);
        const float distance = hypotf(x, y);
        const Range range = range_of(channel);
        if (!(distance <= range.full))
            nearness = clamp_float((range.silent - distance) / (range.silent - range.full), 0, 1);
        // The listener sits back from the screen, so that a sound which passes does not jump sides.
        const float setback = max_float(range.full, range.silent / 10);
        bearing = nearness > 0 ? clamp_float(x / hypotf(distance, setback), -1, 1) : 0;
    }
    const float seconds = at_once ? 0 : GLIDE_SECONDS;
    hge_channel_slide(channel, NEARNESS, nearness * nearness, seconds);
    hge_channel_slide(channel, BEARING, bearing * WIDEST_PAN, seconds);
}

void hge_places_update(void)
{
    if (!listener.has_changed)
        return;
    listener.has_changed = false;
    FOR_EACH_CHANNEL (channel) {
        if (channel->spot.is_set)
            hge_place_send(channel, false);
    }
}

void hge_places_close(void)
{
    listener.is_placed = false;
    listener.range = (Range){0};
}

void hgeListener_SetPlace(float x, float y)
{
    listener.has_changed |= !listener.is_placed || x != listener.x || y != listener.y;
    listener.is_placed = true;
    listener.x = x;
    listener.y = y;
}

void hgeListener_SetRange(float full, float silent)
{
    listener.range = hge_range_make(full, silent);
    listener.has_changed = true;
}

void hgeChannel_SetRange(hgeChannel handle, float full, float silent)
{
    Channel *channel = hge_channel_find(handle);
    if (!channel)
        return;
    channel->spot.range = hge_range_make(full, silent);
    hge_place_send(channel, true);
}

void hgeChannel_SetPlace(hgeChannel handle, float x, float y)
{
    Channel *channel = hge_channel_find(handle);
    if (!channel || (channel->spot.is_set && channel->spot.x == x && channel->spot.y == y))
        return;
    const bool is_first = !channel->spot.is_set;
    channel->spot = (Spot){true, x, y, channel->spot.range};
    hge_place_send(channel, is_first);
}

void hgeChannel_ClearPlace(hgeChannel handle)
{
    Channel *channel = hge_channel_find(handle);
    if (!channel)
        return;
    channel->spot.is_set = false;
    hge_place_send(channel, false);
}
