#include "hge/audio/device.h"

#include "hge/audio/mixer.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum {
    DEVICE_FRAMES = 512,
    FEEDING_MS = 10,
    RETRY_MS = 1000,
    FALLBACK_RATE = 44100,
};

static int output_rate;
static bool has_subsystem;
static atomic_bool is_open, was_lost, has_appeared, quitting;
static Uint64 next_try; // 0 while nothing has been lost
static SDL_Thread *feeder;
static SDL_sem *feeder_call;

static void SDLCALL on_audio(void *unused, Uint8 *bytes, int size)
{
    (void)unused;
    hge_mixer_render((Frame *)(void *)bytes, size / (int)sizeof(Frame));
}

static int SDLCALL on_event(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture)
        atomic_store(&was_lost, true);
    if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture)
        atomic_store(&has_appeared, true);
    return 0;
}

// Keeps the feeds ahead, and with no device also keeps sounds moving.
static int feed(void *unused)
{
    (void)unused;
    Uint64 last = SDL_GetTicks64();
    for (int64_t owed = 0; !atomic_load(&quitting);) {
        bool busy = hge_feeds_top_up();
        Uint64 now = SDL_GetTicks64();
        owed = atomic_load(&is_open)
                   ? 0
                   : owed + (int64_t)(now - last < 200 ? now - last : 200) * output_rate;
        last = now;
        for (Frame unheard[BLOCK_FRAMES]; owed >= (int64_t)BLOCK_FRAMES * 1000;
             owed -= (int64_t)BLOCK_FRAMES * 1000)
            hge_mixer_render(unheard, BLOCK_FRAMES);
        SDL_SemWaitTimeout(feeder_call, busy || !atomic_load(&is_open) ? FEEDING_MS : RETRY_MS);
    }
    return 0;
}

static void open_device(void)
{
    if (!has_subsystem && (has_subsystem = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0))
        SDL_AddEventWatch(on_event, NULL);
    atomic_store(&was_lost, false);
    atomic_store(&is_open, has_subsystem && Mix_OpenAudioDevice(output_rate, AUDIO_S16SYS, 2,
                                                                DEVICE_FRAMES, NULL, 0) == 0);
    atomic_store(&has_appeared, false);
    if (atomic_load(&is_open))
        Mix_HookMusic(on_audio, NULL);
}

static void close_device(void)
{
    if (!atomic_load(&is_open))
        return;
    Mix_HookMusic(NULL, NULL);
    Mix_CloseAudio();
    atomic_store(&is_open, false);
}

static void stop_subsystem(void)
{
    if (!has_subsystem)
        return;
    SDL_DelEventWatch(on_event, NULL);
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    has_subsystem = false;
}

bool hge_device_start(int rate)
{
    output_rate = rate;
    next_try = 0;
    atomic_store(&quitting, false);
    hge_feeds_top_up(); // which makes their lock
    hge_mixer_set_threaded(true);
    open_device();
    if (!atomic_load(&is_open))
        hge_warning_at((Place){0}, "there is no sound device, so the game is silent: %s",
                       SDL_GetError());
    feeder_call = SDL_CreateSemaphore(0);
    feeder = feeder_call ? SDL_CreateThread(feed, "hge sound", NULL) : NULL;
    if (feeder)
        return true;
    hge_error("cannot start the sound's thread: %s", SDL_GetError());
    hge_device_stop();
    return false;
}

void hge_device_stop(void)
{
    atomic_store(&quitting, true);
    hge_device_wake();
    SDL_WaitThread(feeder, NULL);
    SDL_DestroySemaphore(feeder_call);
    feeder = NULL;
    feeder_call = NULL;
    close_device();
    stop_subsystem();
    hge_mixer_set_threaded(false);
}

void hge_device_wake(void)
{
    if (feeder)
        SDL_SemPost(feeder_call);
}

void hge_device_check(void)
{
    Uint64 now = SDL_GetTicks64();
    if (atomic_load(&is_open) && atomic_load(&was_lost)) {
        close_device();
        hge_device_wake();
        next_try = next_try ? next_try : now;
    }
    if (atomic_load(&is_open) || (!atomic_load(&has_appeared) && (!next_try || now < next_try)))
        return;
    open_device();
    next_try = next_try ? now + RETRY_MS : 0;
}

// SDL2_mixer starts the subsystem if it is not running, and that takes its driver from a variable.
static bool start_dummy_subsystem(void)
{
    const char *chosen = hge_os_variable("SDL_AUDIODRIVER");
    char *kept = chosen ? hge_copy_string(chosen) : NULL;
    hge_os_set_variable("SDL_AUDIODRIVER", "dummy");
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    hge_os_set_variable("SDL_AUDIODRIVER", kept);
    hge_free(kept);
    return started;
}

int hge_device_lend(void)
{
    if (atomic_load(&is_open))
        return output_rate;
    stop_subsystem();
    bool ready = start_dummy_subsystem() &&
                 Mix_OpenAudioDevice(FALLBACK_RATE, AUDIO_S16SYS, 2, DEVICE_FRAMES, NULL, 0) == 0;
    return ready ? FALLBACK_RATE : 0;
}

void hge_device_take_back(void)
{
    if (atomic_load(&is_open))
        return;
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    atomic_store(&has_appeared, true); // one may have, unseen
}
