// A feeding thread decodes streams ahead, so that the device's callback only mixes. Where no thread
// can be had, the callback decodes too, and the frame loop keeps time while there is no device.
#include "hge/audio/device.h"

#include "hge/audio/mixer.h"
#include "hge/platform/clock.h"
#include "hge/platform/sound_device.h"
#include "hge/platform/thread.h"

#include <math.h>

enum {
    FEEDING_MS = 10,
    IDLE_MS = 1000,
};

#define LONGEST_CATCH_UP 0.2 // seconds

static int output_rate;
static Thread *feeder;
static double mixed_until; // in real time, while there is no device

static void give_sound(void *frames, int count)
{
    if (!feeder)
        hge_feeds_top_up();
    hge_mixer_render(frames, count);
}

// Sounds must move on and end in time, even when nobody hears them.
static void mix_unheard(void)
{
    const double now = hge_clock_now(), block = (double)BLOCK_FRAMES / output_rate;
    mixed_until = hge_sound_device_is_open() ? now : fmax(mixed_until, now - LONGEST_CATCH_UP);
    while (mixed_until + block <= now) {
        Frame unheard[BLOCK_FRAMES];
        hge_feeds_top_up();
        hge_mixer_render(unheard, BLOCK_FRAMES);
        mixed_until += block;
    }
}

static int feed(void)
{
    const bool busy = hge_feeds_top_up();
    mix_unheard();
    return busy || !hge_sound_device_is_open() ? FEEDING_MS : IDLE_MS;
}

void hge_device_start(int rate)
{
    output_rate = rate;
    mixed_until = hge_clock_now();
    hge_feeds_top_up(); // which makes their lock
    feeder = hge_thread_start("hge sound", feed);
    hge_mixer_set_driver(feeder ? MIXED_BY_THREADS : MIXED_BY_CALLBACK);
    hge_sound_device_start(rate, give_sound);
}

void hge_device_stop(void)
{
    hge_sound_device_stop();
    hge_thread_stop(feeder);
    feeder = NULL;
    hge_mixer_set_driver(MIXED_BY_GAME);
}

void hge_device_wake(void)
{
    hge_thread_wake(feeder);
}

void hge_device_check(void)
{
    hge_sound_device_check();
    if (!feeder)
        mix_unheard();
    else if (!hge_sound_device_is_open())
        hge_thread_wake(feeder);
}
