// The mixer. It runs on whichever thread needs sound next, usually the audio device's, so it must
// never wait for a lock, read a file or allocate: any of those could cause a dropout.
//
// The game's thread therefore never touches a voice. It sends commands ("orders") through a
// lock-free queue with one producer and one consumer, and the mixer carries them out before each
// block. Sending returns a ticket, the order's number. Until the mixer has reached that ticket,
// channel.c answers the game's questions from what was ordered, and memory that the order releases
// is not freed.
#pragma once

#include "hge/audio/bus_mix.h"

// Each comment lists the fields of Order that the kind uses.
typedef enum OrderKind {
    ORDER_START,  // voice, material, bus; it is then paused, at full volume and its own pitch
    ORDER_SWAP,   // voice, material; an ORDER_PLACE must follow
    ORDER_PLACE,  // voice, mark, take; a seek
    ORDER_HOLD,   // voice; pauses it
    ORDER_GO,     // voice; resumes it
    ORDER_REMOVE, // voice, which the mixer then no longer uses
    ORDER_SLIDE,  // voice, parameter, value, seconds
    ORDER_LEVEL,  // material.group, value; sets a master volume
    ORDER_ROUTE,  // voice, bus
    ORDER_BUS,    // bus, settings
} OrderKind;

typedef struct Order {
    OrderKind kind;
    Voice *voice;
    union {
        Material material;
        BusSettings settings;
    };
    int bus;
    Mark mark;
    unsigned take;
    Parameter parameter;
    float value, seconds;
} Order;

// Call this only while no thread is mixing.
void hge_mixer_reset(int rate);

// Who calls hge_mixer_render().
typedef enum MixerDriver {
    MIXED_BY_GAME,    // the game's thread, so orders are carried out as they are sent
    MIXED_BY_THREADS, // the device's thread or the feeder
    MIXED_BY_CALLBACK // the device's callback, which may run only while the game's thread rests
} MixerDriver;

void hge_mixer_set_driver(MixerDriver driver);

// Queues an order, waiting only if the queue is full, and returns its ticket.
uint64_t hge_mixer_send(const Order *order);
uint64_t hge_mixer_last_ticket(void);
bool hge_mixer_has_done(uint64_t ticket);
void hge_mixer_wait_for(uint64_t ticket);

void hge_mixer_render(Frame *frames, int count);
