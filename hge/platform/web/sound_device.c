// A page has no thread to mix on. It mixes a little ahead whenever the game waits, and the browser
// plays that on its own thread.
#include "hge/platform/sound_device.h"

#include "hge/base/browser.h"

enum {
    MOST_FRAMES = 1024
};

static SoundSource give_sound;

static const int16_t *mix(int count)
{
    static int16_t frames[2 * MOST_FRAMES];
    give_sound(frames, count);
    return frames;
}

void hge_sound_device_start(int rate, SoundSource source)
{
    give_sound = source;
    hge_browser_start_sound(rate, mix);
}

void hge_sound_device_stop(void)
{
    hge_browser_stop_sound();
}

bool hge_sound_device_is_open(void)
{
    return hge_browser_sound_is_running();
}

void hge_sound_device_check(void)
{
    hge_browser_queue_sound(0);
}
