#include "hge/platform/sound_device.h"

#include "hge/base/error.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>

enum {
    DEVICE_FRAMES = 512,
    FRAME_SIZE = 2 * sizeof(int16_t),
    RETRY_MS = 1000,
    FALLBACK_RATE = 44100,
};

static int output_rate;
static SoundSource give_sound;
static bool has_subsystem;
static atomic_bool is_open, was_lost, has_appeared;
static Uint64 next_try; // 0 while nothing has been lost

static void SDLCALL on_audio(void *unused, Uint8 *bytes, int size)
{
    (void)unused;
    give_sound(bytes, size / FRAME_SIZE);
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

void hge_sound_device_start(int rate, SoundSource source)
{
    output_rate = rate;
    give_sound = source;
    next_try = 0;
    open_device();
    if (!atomic_load(&is_open))
        hge_warning_at((Place){0}, "there is no sound device, so the game is silent: %s",
                       SDL_GetError());
}

void hge_sound_device_stop(void)
{
    close_device();
    stop_subsystem();
}

bool hge_sound_device_is_open(void)
{
    return atomic_load(&is_open);
}

void hge_sound_device_check(void)
{
    Uint64 now = SDL_GetTicks64();
    if (atomic_load(&is_open) && atomic_load(&was_lost)) {
        close_device();
        next_try = next_try ? next_try : now;
    }
    if (atomic_load(&is_open) || (!atomic_load(&has_appeared) && (!next_try || now < next_try)))
        return;
    if (next_try)
        stop_subsystem(); // SDL3 may have no default device again until it starts afresh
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
