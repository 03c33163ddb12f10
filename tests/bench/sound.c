// What 256 pitched voices cost, and how much memory a long stream holds beside a short one.
#include "bench.h"

#include <SDL_audio.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    RATE = 44100,
    VOICES = 256,
    SECONDS = 9
};

static bool write_wav(const char *path, int seconds)
{
    char command[160];
    snprintf(command, sizeof command,
             "sox -n -r %d -c 2 -b 16 %s synth %d sine 440 sine 550 vol 0.5", RATE, path, seconds);
    return system(command) == 0;
}

static float pitch_of(int voice)
{
    return 0.5f + 1.5f * (float)voice / VOICES;
}

// These two give the share of one core.
static double time_voices(const char *path)
{
    hgeEffect effect = hgeEffect_Load(path);
    hgeEffect_SetVoiceLimit(effect, VOICES);
    for (int voice = 0; voice < VOICES; voice++)
        hgeEffect_PlayEx(effect, 5, voice % 200 - 100, pitch_of(voice), true);
    double times[SECONDS];
    for (int second = 0; second < SECONDS; second++) {
        double start = bench_now();
        for (int frame = 0; frame < 60; frame++)
            hgeSystem_NextFrame();
        times[second] = bench_now() - start;
    }
    hgeEffect_Free(effect);
    return bench_median(times, SECONDS);
}

// SDL's resampler is a longer filter than ours, but it is what an SDL game has for pitch.
static double time_sdl_voices(void)
{
    enum {
        SAMPLED_VOICES = 16
    };
    static int16_t source[RATE * 2][2], resampled[RATE][2], mix[RATE][2];
    double start = bench_now();
    for (int voice = 0; voice < VOICES; voice += VOICES / SAMPLED_VOICES) {
        int rate = (int)(RATE * pitch_of(voice));
        SDL_AudioStream *stream = SDL_NewAudioStream(AUDIO_S16SYS, 2, rate, AUDIO_S16SYS, 2, RATE);
        SDL_AudioStreamPut(stream, source, rate * (int)sizeof *source);
        int size = SDL_AudioStreamGet(stream, resampled, sizeof resampled);
        SDL_MixAudioFormat((Uint8 *)mix, (const Uint8 *)resampled, AUDIO_S16SYS, (Uint32)size, 6);
        SDL_FreeAudioStream(stream);
    }
    return (bench_now() - start) * VOICES / SAMPLED_VOICES;
}

static double stream_memory(const char *path)
{
    double before = bench_heap_kib();
    hgeStream stream = hgeStream_Load(path);
    hgeStream_Play(stream, true, 100);
    for (int frame = 0; frame < 600; frame++)
        hgeSystem_NextFrame();
    double held = bench_heap_kib() - before;
    hgeStream_Free(stream);
    return held;
}

bool bench_sound(void)
{
    char folder[] = "/tmp/hge-bench-XXXXXX", short_path[64], long_path[64];
    if (!mkdtemp(folder))
        return false;
    snprintf(short_path, sizeof short_path, "%s/short.wav", folder);
    snprintf(long_path, sizeof long_path, "%s/long.wav", folder);
    bool ready = write_wav(short_path, 2) && write_wav(long_path, 600) &&
                 hgeSystem_Initiate(&(hgeConfig){.headless = true});
    if (ready) {
        double ours = time_voices(short_path), theirs = time_sdl_voices();
        double short_held = stream_memory(short_path), long_held = stream_memory(long_path);
        printf("{\"ours\": %.5f, \"peer\": %.5f, \"short_kib\": %.0f, \"long_kib\": %.0f}\n", ours,
               theirs, short_held, long_held);
    }
    hgeSystem_Shutdown();
    remove(short_path);
    remove(long_path);
    rmdir(folder);
    return ready;
}
