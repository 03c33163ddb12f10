// The game's side of the buses.
#include "hge/audio/sounds.h"

#include "hge/audio/output.h"
#include "hge/base/error.h"
#include "hge/platform/readings.h"

#include <string.h>

enum {
    NAME_SIZE = 64,
    USUAL_DUCKING = 70,
};

#define USUAL_ATTACK 0.05f
#define USUAL_RELEASE 0.5f
#define USUAL_DECAY 1.5f

typedef struct Bus {
    char name[NAME_SIZE];
    int volume;
    bool paused;
    BusSettings settings;
} Bus;

#define USUAL_SETTINGS .volume = 1, .level = 1, .attack = USUAL_ATTACK, .release = USUAL_RELEASE

static Bus buses[MOST_BUSES] = {
    [MASTER_BUS] = {"master", 100, .settings = {USUAL_SETTINGS}},
    [MUSIC_BUS] = {"music", 100, .settings = {USUAL_SETTINGS}},
    [EFFECTS_BUS] = {"effects", 100, .settings = {USUAL_SETTINGS}},
    [VOICE_BUS] = {"voice", 100, .settings = {USUAL_SETTINGS}},
};
static int count = BUILT_IN_BUSES;
static bool is_open;

static void send(Bus *bus)
{
    if (!is_open)
        return;
    if (bus->settings.reverb_amount > 0 && !bus->settings.reverb)
        bus->settings.reverb = hge_reverb_create(hge_output_rate());
    hge_mixer_send(&(Order){ORDER_BUS, .bus = (int)(bus - buses), .settings = bus->settings});
}

void hge_buses_open(void)
{
    is_open = true;
    // A bus may name a later one, so they are all made first.
    for (int i = 0; i < count; i++)
        hge_mixer_send(&(Order){ORDER_BUS, .bus = i, .settings = {USUAL_SETTINGS}});
    for (int i = 0; i < count; i++) {
        buses[i].settings.level_seconds = buses[i].settings.cutoff_seconds = 0;
        send(&buses[i]);
    }
}

void hge_buses_close(void)
{
    is_open = false;
    for (int i = 0; i < count; i++) {
        hge_free(buses[i].settings.reverb);
        buses[i].settings.reverb = NULL;
        buses[i].paused = false;
    }
}

int hge_bus_index(hgeBus handle)
{
    static bool told;
    if (handle.id >= 1 && handle.id <= (uint32_t)count)
        return (int)handle.id - 1;
    hge_error_once(&told, "%#x is not a bus", handle.id);
    return -1;
}

static Bus *get(hgeBus handle)
{
    const int index = hge_bus_index(handle);
    return index < 0 ? NULL : &buses[index];
}

hgeBus hgeBus_Find(const char *name)
{
    for (int i = 0; name && i < count; i++) {
        if (strcmp(buses[i].name, name) == 0)
            return (hgeBus){(uint32_t)i + 1};
    }
    return (hgeBus){0};
}

hgeBus hgeBus_Get(const char *name)
{
    const hgeBus found = hgeBus_Find(name);
    if (found.id || !hge_require(name, "the bus's name"))
        return found;
    if (!*name || strlen(name) >= NAME_SIZE) {
        hge_error("a bus's name must have 1 to %d bytes, not %zu", NAME_SIZE - 1, strlen(name));
        return found;
    }
    if (count == MOST_BUSES) {
        hge_error("the bus '%s' is beyond the limit of %d buses", name, MOST_BUSES);
        return found;
    }
    Bus *bus = &buses[count++];
    *bus = (Bus){.volume = 100, .settings = {USUAL_SETTINGS}};
    memcpy(bus->name, name, strlen(name) + 1);
    send(bus);
    return (hgeBus){(uint32_t)count};
}

const char *hgeBus_GetName(hgeBus handle)
{
    const Bus *bus = get(handle);
    return bus ? bus->name : NULL;
}

// Also true of a bus and itself.
static bool plays_into(const Bus *bus, const Bus *other)
{
    while (bus != other && bus != &buses[MASTER_BUS])
        bus = &buses[bus->settings.parent];
    return bus == other;
}

bool hge_bus_is_paused(int index)
{
    while (index != MASTER_BUS && !buses[index].paused)
        index = buses[index].settings.parent;
    return buses[index].paused;
}

static void apply_pauses(void)
{
    FOR_EACH_CHANNEL (channel)
        hge_channel_set_holds(channel, channel->holds);
}

bool hgeBus_SetParent(hgeBus handle, hgeBus parent_handle)
{
    Bus *bus = get(handle);
    const Bus *parent = get(parent_handle);
    if (!bus || !parent)
        return false;
    if (plays_into(parent, bus)) {
        hge_error("the bus '%s' cannot play into '%s': that is a cycle", bus->name, parent->name);
        return false;
    }
    bus->settings.parent = (uint8_t)(parent - buses);
    send(bus);
    apply_pauses();
    return true;
}

static float share(int percent)
{
    return (float)clamp_int(percent, 0, 100) / 100;
}

void hgeBus_SetVolume(hgeBus handle, int volume)
{
    Bus *bus = get(handle);
    if (!bus)
        return;
    bus->volume = clamp_int(volume, 0, 100);
    bus->settings.volume = share(volume);
    send(bus);
}

int hgeBus_GetVolume(hgeBus handle)
{
    const Bus *bus = get(handle);
    return bus ? bus->volume : -1;
}

void hgeBus_SetLevel(hgeBus handle, int level, float seconds)
{
    Bus *bus = get(handle);
    if (!bus)
        return;
    bus->settings.level = share(level);
    bus->settings.level_seconds = seconds;
    send(bus);
}

void hgeBus_SetPaused(hgeBus handle, bool paused)
{
    Bus *bus = get(handle);
    if (!bus || bus->paused == paused)
        return;
    bus->paused = paused;
    apply_pauses();
}

bool hgeBus_IsPaused(hgeBus handle)
{
    const int index = hge_bus_index(handle);
    return index >= 0 && hge_bus_is_paused(index);
}

void hgeBus_SetLowPass(hgeBus handle, float hertz, float seconds)
{
    Bus *bus = get(handle);
    if (!bus)
        return;
    bus->settings.cutoff = clamp_float(hertz, 0, 1e6f);
    bus->settings.cutoff_seconds = seconds;
    send(bus);
}

void hgeBus_SetReverb(hgeBus handle, int amount, float decay)
{
    Bus *bus = get(handle);
    if (!bus)
        return;
    bus->settings.reverb_amount = share(amount);
    bus->settings.decay = decay > 0 ? clamp_float(decay, 0.1f, 30) : USUAL_DECAY;
    send(bus);
}

bool hgeBus_SetDucking(hgeBus handle, const hgeDucking *ducking)
{
    Bus *bus = get(handle);
    const Bus *by = ducking ? get(ducking->by) : NULL;
    if (!bus || (ducking && !by))
        return false;
    if (by && plays_into(bus, by)) {
        hge_error("the bus '%s' cannot be ducked by '%s', which carries its own sound", bus->name,
                  by->name);
        return false;
    }
    BusSettings *settings = &bus->settings;
    settings->duck_amount = 0;
    if (by) {
        settings->ducked_by = (uint8_t)(by - buses);
        settings->duck_amount = share(ducking->amount ? ducking->amount : USUAL_DUCKING);
        settings->attack = ducking->attack > 0 ? min_float(ducking->attack, 60) : USUAL_ATTACK;
        settings->release = ducking->release > 0 ? min_float(ducking->release, 60) : USUAL_RELEASE;
    }
    send(bus);
    return true;
}

float hgeBus_GetPeak(hgeBus handle)
{
    const int index = hge_bus_index(handle);
    return hge_answer(ASKED_PEAK, index >= 0 && is_open ? hge_bus_mix_peak(index) : 0);
}

void hgeChannel_SetBus(hgeChannel handle, hgeBus bus)
{
    Channel *channel = hge_channel_find(handle);
    const int index = hge_bus_index(bus);
    if (!channel || index < 0 || channel->bus == index)
        return;
    channel->bus = index;
    hge_channel_send(channel, (Order){ORDER_ROUTE, .bus = index});
    hge_channel_set_holds(channel, channel->holds);
}

void hgeStream_SetBus(hgeStream stream, hgeBus bus)
{
    if (hge_stream_find(GROUP_STREAMS, stream.id))
        hgeChannel_SetBus((hgeChannel){stream.id}, bus);
}

void hgeMusic_SetBus(hgeMusic music, hgeBus bus)
{
    if (hge_stream_find(GROUP_MUSIC, music.id))
        hgeChannel_SetBus((hgeChannel){music.id}, bus);
}
