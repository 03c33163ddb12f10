// The mixer. The game's thread sends it orders through a lock-free queue, and whichever thread
// wants sound runs it. It never waits, reads a file or allocates.
#pragma once

#include "hge/audio/voice.h"

typedef enum OrderKind {
    ORDER_START,  // voice, material; it is then held, at full volume and its own pitch
    ORDER_SWAP,   // voice, material; an ORDER_PLACE must follow
    ORDER_PLACE,  // voice, mark, take
    ORDER_HOLD,   // voice
    ORDER_GO,     // voice
    ORDER_REMOVE, // voice, which is then the mixer's no more
    ORDER_SLIDE,  // voice, parameter, value, seconds
    ORDER_LEVEL,  // material.group, value
} OrderKind;

typedef struct Order {
    OrderKind kind;
    Voice *voice;
    Material material;
    Mark mark;
    unsigned take;
    Parameter parameter;
    float value, seconds;
} Order;

// While no thread is mixing.
void hge_mixer_reset(int rate);

// Who calls hge_mixer_render().
typedef enum MixerDriver {
    MIXED_BY_GAME,    // the game's thread, so orders are carried out as they are sent
    MIXED_BY_THREADS, // the device's thread or the feeder
    MIXED_BY_CALLBACK // the device's callback, which may run only while the game's thread rests
} MixerDriver;

void hge_mixer_set_driver(MixerDriver driver);

// Returns a ticket.
uint64_t hge_mixer_send(const Order *order);
uint64_t hge_mixer_last_ticket(void);
bool hge_mixer_has_done(uint64_t ticket);
void hge_mixer_wait_for(uint64_t ticket);

void hge_mixer_render(Frame *frames, int count);
