// The sounds and the music, as notes added to a tape that then gets the echo of a stone hall.
#include "canvas.h"
#include "quest.h"

#include <stdio.h>
#include <string.h>

enum {
    RATE = 22050,
    LONGEST = 60 * RATE,
    REST = 99
};

// The level at a time since the note began, for a pitch in Hz.
typedef float (*Voice)(float time, float pitch);

static float tape[LONGEST];
static int length; // what runs past it comes round to the start, so that music loops

static float hiss(float time, float pitch)
{
    float place = time * pitch;
    return hgeLerp(hash((int)place, 0, 1), hash((int)place + 1, 0, 1), place - floorf(place)) * 2 -
           1;
}

static float harp(float time, float pitch)
{
    float level = 0;
    for (int partial = 1; partial <= 5; partial++) {
        float n = (float)partial;
        level += sinf(TURN * pitch * n * time) * expf(-time * (1.5f + n * n * 0.7f)) / n;
    }
    return level;
}

static float bell(float time, float pitch)
{
    float phase = TURN * pitch * time;
    return (sinf(phase) + 0.35f * sinf(4 * phase) * expf(-9 * time)) * expf(-3 * time);
}

static float flute(float time, float pitch)
{
    float phase = TURN * pitch * time + clamp01(time * 2) * 0.5f * sinf(TURN * 5 * time);
    return (sinf(phase) + 0.25f * sinf(2 * phase) + 0.08f * sinf(3 * phase)) * clamp01(time * 14);
}

static float strings(float time, float pitch)
{
    float level = 0;
    for (int partial = 1; partial <= 4; partial++) {
        float phase = TURN * pitch * (float)partial * time;
        level += (sinf(phase * 0.997f) + sinf(phase * 1.003f)) / (float)(partial * partial);
    }
    return level * clamp01(time * 1.5f);
}

static float drum(float time, float pitch)
{
    return sinf(TURN * pitch * (time - 0.06f * expf(-25 * time))) * expf(-10 * time) +
           0.3f * hiss(time, 2000) * expf(-40 * time);
}

static float whoosh(float time, float pitch)
{
    return hiss(time - time * time * 0.7f, pitch) * clamp01(time * 25) * expf(-7 * time);
}

static float wail(float time, float pitch)
{
    return tanhf(2 * sinf(TURN * pitch * (1 - expf(-4 * time)) / 4 + sinf(TURN * 22 * time))) *
           expf(-6 * time);
}

static void begin_tape(float seconds)
{
    length = (int)(seconds * RATE);
    memset(tape, 0, sizeof tape);
}

static void play(Voice voice, float start, float seconds, float pitch, float volume)
{
    for (int i = 0; i < (int)(seconds * RATE); i++) {
        float time = (float)i / RATE;
        float fade = clamp01(time * 500) * clamp01((1 - time / seconds) * 4);
        tape[((int)(start * RATE) + i) % length] += voice(time, pitch) * volume * fade;
    }
}

// Semitones from the D above middle C.
static float note(int semitones)
{
    return 293.66f * exp2f((float)semitones / 12);
}

static bool save_tape(const char *name, float peak, bool loops)
{
    static float heard[LONGEST];
    float loudest = 0;
    for (int i = 0; i < length; i++) {
        heard[i] = tape[i];
        for (int echo = 1; echo <= 24; echo++) {
            int from =
                i - (int)(((float)echo + hash(echo, 0, 1)) * (loops ? 0.045f : 0.012f) * RATE);
            if (from >= 0 || loops)
                heard[i] += tape[(from + length) % length] * (echo % 2 ? 0.2f : -0.2f) *
                            expf((float)echo * -0.13f);
        }
        loudest = fmaxf(loudest, fabsf(heard[i]));
    }
    char path[32];
    snprintf(path, sizeof path, "%s.f32", name);
    for (int i = 0; i < length; i++)
        heard[i] *= peak / loudest * (loops ? 1 : clamp01((float)(length - i) / 1000));
    FILE *file = fopen(path, "wb");
    const bool written =
        file && fwrite(heard, sizeof *heard, (size_t)length, file) == (size_t)length;
    return file && fclose(file) == 0 && written;
}

static void play_melody(Voice voice, const int *notes, int count, float start, float beat,
                        float volume)
{
    for (int i = 0; i < count; i++) {
        int beats = 1;
        while (i + beats < count && notes[i + beats] == REST)
            beats++;
        if (notes[i] != REST)
            play(voice, start + (float)i * beat, (float)beats * beat + (voice == flute ? 0.1f : 1),
                 note(notes[i]), volume);
    }
}

// Eight bars in D minor, of six beats each: once on bells and once on the flute.
static bool make_theme(const char *name, float beat, bool urgent)
{
    static const int chords[8][3] = {{0, 3, 7}, {-4, 0, 3},  {3, 7, 10}, {-2, 2, 5},
                                     {0, 3, 7}, {-7, -4, 0}, {-4, 0, 3}, {-5, -1, 2}};
    static const int melody[] = {7,  REST, REST, 12, 14,   15, 15, REST, 14,   12, REST, 8,
                                 10, REST, REST, 7,  10,   15, 14, REST, REST, 10, REST, REST,
                                 7,  REST, REST, 12, 14,   15, 17, REST, 15,   12, REST, 8,
                                 15, REST, 14,   12, REST, 8,  7,  REST, REST, 11, REST, 14};
    begin_tape(16 * 6 * beat);
    for (int i = 0; i < 16 * 12; i++) {
        static const int rise[12] = {0, 2, 3, 4, 5, 4, 3, 2, 3, 4, 2, 1};
        const int *chord = chords[i / 12 % 8];
        float start = (float)i * beat / 2;
        int step = rise[i % 12];
        play(harp, start, 1.5f, note(chord[step % 3] + step / 3 * 12 - 12), i % 6 ? 0.16f : 0.24f);
        for (int voice = 0; i % 12 == 0 && voice < 3; voice++)
            play(strings, start, 7.5f * beat, note(chord[voice] - (voice ? 12 : 24)),
                 voice ? 0.04f : 0.09f);
        if (urgent && (i % 3 == 0 || i % 12 == 11))
            play(drum, start, 0.5f, i % 6 ? 110 : 60, i % 6 ? 0.35f : 0.7f);
    }
    play_melody(bell, melody, COUNT(melody), 0, beat, 0.2f);
    play_melody(flute, melody, COUNT(melody), 48 * beat, beat, 0.15f);
    return save_tape(name, 0.7f, true);
}

// A burst of one voice, and a few notes on bells.
typedef struct Effect {
    const char *name;
    float seconds, peak;
    Voice voice;
    float pitch;
    int note_count, notes[6];
    float beat;
} Effect;

static const Effect effects[] = {
    {"throw", 0.35f, 0.35f, whoosh, 3000, 0, {0}, 0},
    {"dash", 0.4f, 0.4f, whoosh, 1100, 0, {0}, 0},
    {"hit", 0.3f, 0.5f, drum, 170, 0, {0}, 0},
    {"hurt", 0.6f, 0.6f, wail, 300, 0, {0}, 0},
    {"vanish", 0.7f, 0.4f, wail, 900, 0, {0}, 0},
    {"orb", 0.4f, 0.2f, wail, 1500, 0, {0}, 0},
    {"shatter", 0.4f, 0.45f, whoosh, 9000, 3, {31, 26, 29}, 0.03f},
    {"kindle", 1.6f, 0.6f, whoosh, 700, 3, {0, 7, 12}, 0.09f},
    {"gem", 0.7f, 0.35f, NULL, 0, 2, {19, 24}, 0.07f},
    {"gate", 2.2f, 0.6f, drum, 50, 6, {0, 4, 7, 12, 16, 19}, 0.13f},
    {"click", 0.15f, 0.25f, harp, 880, 0, {0}, 0},
};

bool make_sounds(void)
{
    for (const Effect *effect = effects; effect < effects + COUNT(effects); effect++) {
        begin_tape(effect->seconds);
        if (effect->voice)
            play(effect->voice, 0, effect->seconds * 0.8f, effect->pitch, 1);
        for (int i = 0; i < effect->note_count; i++) {
            float start = (float)i * effect->beat;
            play(bell, start, effect->seconds - start, note(effect->notes[i]), 0.3f);
        }
        if (!save_tape(effect->name, effect->peak, false))
            return false;
    }
    return make_theme("keep", 0.46f, false) && make_theme("gloom", 0.29f, true);
}
