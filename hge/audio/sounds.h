// The game's side of sound: what its handles stand for.
#pragma once

#include "hge/audio/mixer.h"
#include "hge/base/handles.h"

#include <hge/mix.h>
#include <hge/system.h>

// Why a channel is not playing: bits.
enum {
    HELD_BY_GAME = 1,
    HELD_WITH_ALL = 2,
    HELD_FOR_FOCUS = 4,
    HELD_BY_BUS = 8 // hge_channel_set_holds() works this one out by itself
};

// The distances at which a sound is at full volume, and silent. All zero is none.
typedef struct Range {
    float full, silent;
} Range;

// Where a sound is in the game's world.
typedef struct Spot {
    bool is_set;
    float x, y;
    Range range;
} Spot;

typedef struct Effect Effect;

typedef struct Channel {
    Voice voice;
    uint32_t handle;
    Material material;
    Effect *effect;       // NULL for a stream or music, which owns its feed
    const Effect *sample; // whose frames it plays: that effect, or one of its variations
    struct Channel *next; // among the effect's, or the spare ones
    bool started;         // the mixer has been given it
    unsigned holds;
    unsigned take;
    int amplification;
    int bus;
    Spot spot;
    bool leaving;     // a cross-fade is taking it out
    int faded_volume; // what the latest cross-fade to it asked for
    // Until the mixer has done these tickets, what was ordered is the answer to give.
    uint64_t place_ticket, slide_ticket, fade_ticket;
    Mark ordered_place;
    float ordered_volume;
    bool ordered_slide;
} Channel;

// Streams and music are channels too.
extern HandleTable hge_channels;

#define FOR_EACH_CHANNEL(channel)                                                                  \
    for (int slot = 0; slot < hge_channels.slots.count; slot++)                                    \
        for (Channel * (channel) = hge_channels.slots.items[slot].object; channel; (channel) = NULL)

bool hge_sounds_open(const hgeConfig *config);
void hge_sounds_close(void);

// Once a frame.
void hge_sounds_update(void);
void hge_sounds_set_focus(bool focused);

// Reports playing before Initiate.
bool hge_sounds_can_play(void);

// Frees `memory` once the mixer has done all that it has been sent so far.
void hge_sounds_retire(void *memory);

// NULL, and no error, for an effect's channel that has ended.
Channel *hge_channel_find(hgeChannel handle);

// These return a ticket. Nothing is sent for a channel that has not been started.
uint64_t hge_channel_send(Channel *channel, Order order);
uint64_t hge_channel_slide(Channel *channel, Parameter parameter, float value, float seconds);

// Hands the channel to the mixer, held, with its material.
void hge_channel_start(Channel *channel);
void hge_channel_set(Channel *channel, Parameter parameter, float value, float seconds);
void hge_channel_set_all(Channel *channel, int volume, int pan, float pitch);
void hge_channel_set_holds(Channel *channel, unsigned holds);
void hge_channel_place(Channel *channel, Mark mark);

// Tells the mixer that the channel's material has been reloaded. It must then be placed.
void hge_channel_swap_material(Channel *channel);

void hge_channel_remove(Channel *channel);
bool hge_channel_has_ended(const Channel *channel);
Mark hge_channel_get_place(const Channel *channel);
float hge_channel_get_volume(const Channel *channel);

// An effect that is being decoded. Any thread may take the steps before hge_effect_finish().
typedef struct EffectDraft {
    Decoder decoder;
    Frame *frames;
} EffectDraft;

bool hge_effect_open(EffectDraft *draft, const char *filename);

// Decodes up to `most` frames more. Returns true at the end.
bool hge_effect_decode_on(EffectDraft *draft, int most);

// Takes what it needs from the draft, and frees the rest. `filename` is watched, unless it is NULL.
hgeEffect hge_effect_finish(EffectDraft *draft, const char *filename);

// Likewise for a stream or music. `rate` is that of the output.
bool hge_stream_open(Feed *feed, Group group, const char *filename, bool may_change, int rate);
uint32_t hge_stream_finish(Feed *feed, Group group, const char *filename);

// Ends an effect's channel.
void hge_effect_release_channel(Channel *channel);
void hge_effects_release_ended(void);
void hge_effects_free_all(void);

// Hands a stream or music to the mixer, if that is still to do. False before Initiate.
bool hge_stream_ready(Channel *channel);
void hge_stream_seek(Channel *channel, int64_t frame);
void hge_stream_destroy(Channel *channel);

// NULL, reported, if the handle is not of that group.
Channel *hge_stream_find(Group group, uint32_t handle);

// Holds a stream or music at its beginning.
void hge_stream_cue(Channel *channel, bool loop);

void hge_buses_open(void);
void hge_buses_close(void);

// -1, reported, for a bad handle.
int hge_bus_index(hgeBus handle);
bool hge_bus_is_paused(int index);

// Stops what has faded out.
void hge_cross_fades_update(void);
void hge_cross_fade_cancel(Channel *channel);

Range hge_range_make(float full, float silent);
void hge_place_send(Channel *channel, bool at_once);

// Follows the listener.
void hge_places_update(void);
void hge_places_close(void);
