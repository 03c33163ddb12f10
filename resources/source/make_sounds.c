// Writes the examples' sounds and their tune into the working directory.
#include <hge/hge.h>

#include <math.h>
#include <stdio.h>

#define TURN 6.2831853f

enum {
    RATE = 22050
};

// The level, from -1 to 1, at a time in seconds. It is called for each sample in turn.
typedef float (*Sound)(float time);

static hgeRandom noise = {1};

// Noise through a filter that lets more through as `openness` nears 1.
static float rumble(float openness)
{
    static float first, second;
    first += (hgeRandom_NextFloat(&noise, -1, 1) - first) * openness;
    second += (first - second) * openness;
    return second / sqrtf(openness);
}

static float shot(float time)
{
    return tanhf(3 * sinf(TURN * (250 * time - 70 * expf(-18 * time)))) * expf(-22 * time) * 0.7f;
}

static float blast(float time)
{
    return tanhf(3 * rumble(0.04f + 0.4f * expf(-14 * time)) * expf(-7 * time));
}

static float chime(float time)
{
    return (sinf(TURN * 1319 * time) + 0.4f * sinf(TURN * 2638 * time) * expf(-8 * time)) *
           expf(-10 * time) * 0.6f;
}

// Six seconds, which end as they begin.
static float wind(float time)
{
    float gust = 0.55f - 0.3f * cosf(TURN * time / 6) + 0.15f * sinf(TURN * time / 2);
    return rumble(0.03f + 0.1f * gust) * gust * 0.9f;
}

static void put_little(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        fputc((int)(value >> 8 * i & 255), file);
}

static void put_big16(FILE *file, int value)
{
    fputc(value >> 8, file);
    fputc(value & 255, file);
}

static bool make_wav(const char *path, Sound sound, float seconds)
{
    uint32_t count = (uint32_t)(seconds * RATE);
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    fputs("RIFF", file);
    put_little(file, 36 + count * 2, 4);
    fputs("WAVEfmt ", file);
    const uint32_t format[] = {16, 0x00010001 /* mono PCM */, RATE, RATE * 2,
                               0x00100002 /* 16 bits */};
    for (size_t i = 0; i < sizeof format / sizeof *format; i++)
        put_little(file, format[i], 4);
    fputs("data", file);
    put_little(file, count * 2, 4);
    for (uint32_t i = 0; i < count; i++)
        put_little(file, (uint32_t)lrintf(fmaxf(fminf(sound((float)i / RATE), 1), -1) * 32767), 2);
    return fclose(file) == 0;
}

// The tune's instruments. Played as C, a MOD sample runs at 8287 Hz, and middle C is 259 Hz.
#define MOD_RATE 8287.0f
#define MOD_C (MOD_RATE / 32)

static float bass(float time)
{
    float phase = TURN * MOD_C / 4 * time;
    return sinf(phase + 2.2f * expf(-9 * time) * sinf(phase)) * expf(-5 * time);
}

static float pluck(float time)
{
    float phase = TURN * MOD_C * time;
    return sinf(phase + 1.2f * expf(-14 * time) * sinf(2 * phase)) * expf(-11 * time);
}

static float lead(float time)
{
    float phase = TURN * MOD_C * time + 0.9f * time * sinf(TURN * 6 * time);
    return (sinf(phase) + sinf(2 * phase) / 3 + sinf(3 * phase) / 4) * 0.7f * expf(-3.5f * time);
}

static float kick(float time)
{
    return sinf(TURN * (45 * time - 5 * expf(-30 * time))) * expf(-14 * time);
}

static float snare(float time)
{
    return (0.7f * hgeRandom_NextFloat(&noise, -1, 1) + 0.3f * sinf(TURN * 190 * time)) *
           expf(-20 * time);
}

enum {
    BASS = 1,
    PLUCK,
    LEAD,
    KICK,
    SNARE,
    INSTRUMENTS = SNARE,
    MOD_SLOTS = 31,
    SAMPLE_LENGTH = 10000,
    PATTERNS = 3
};

// A note counts semitones from C; REST is none.
enum {
    REST = 99
};

static void put_note(FILE *file, int instrument, int note)
{
    put_big16(file, note == REST ? 0 : (int)lrintf(428 / exp2f((float)note / 12)));
    put_big16(file, note == REST ? 0 : instrument << 12);
}

// Four bars of sixteen rows: A minor, F, C and G. The first pattern has no melody.
static void put_pattern(FILE *file, int pattern)
{
    static const int chords[4][3] = {{-3, 0, 4}, {-7, -3, 0}, {0, 4, 7}, {-5, -1, 2}};
    static const int melodies[2][32] = {
        {9, REST, 12, 16, REST, 14, 12, REST, 9,  REST, REST, 12,   17, 16, 12, REST,
         7, REST, 12, 16, REST, 19, 16, REST, 14, REST, 11,   REST, 7,  9,  11, REST},
        {21, REST, 19, 16, REST, 12,   16, REST, 17, REST, 16,   12, REST, 9,  12, REST,
         16, REST, 19, 16, 12,   REST, 7,  12,   14, REST, REST, 11, 14,   16, 11, REST},
    };
    for (int row = 0; row < 64; row++) {
        const int *chord = chords[row / 16];
        put_note(file, BASS, row % 2 ? REST : chord[0] + (row % 8 == 6 ? 12 : 0));
        put_note(file, PLUCK, chord[row % 3] + row % 6 / 3 * 12);
        put_note(file, LEAD, pattern == 0 || row % 2 ? REST : melodies[pattern - 1][row / 2]);
        put_note(file, row % 8 == 4 ? SNARE : KICK, row % 4 == 0 || row % 16 == 10 ? 0 : REST);
    }
}

static bool make_tune(void)
{
    static const Sound sounds[INSTRUMENTS] = {bass, pluck, lead, kick, snare};
    static const int volumes[INSTRUMENTS] = {52, 22, 40, 64, 36};
    static const char title[20] = "Rock Rush", no_name[22], orders[128] = {0, 1, 2, 1};
    FILE *file = fopen("tune.mod", "wb");
    if (!file)
        return false;
    fwrite(title, sizeof title, 1, file);
    for (int slot = 0; slot < MOD_SLOTS; slot++) {
        fwrite(no_name, sizeof no_name, 1, file);
        put_big16(file, slot < INSTRUMENTS ? SAMPLE_LENGTH / 2 : 0);
        put_big16(file, slot < INSTRUMENTS ? volumes[slot] : 0);
        put_big16(file, 0); // no loop
        put_big16(file, 1);
    }
    put_big16(file, 4 << 8); // the number of orders, and the one to loop to
    fwrite(orders, sizeof orders, 1, file);
    fputs("M.K.", file);
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        put_pattern(file, pattern);
    for (int instrument = 0; instrument < INSTRUMENTS; instrument++) {
        for (int i = 0; i < SAMPLE_LENGTH; i++)
            put_little(file, (uint32_t)lrintf(sounds[instrument]((float)i / MOD_RATE) * 125), 1);
    }
    return fclose(file) == 0;
}

int main(void)
{
    bool made = make_wav("shot.wav", shot, 0.25f) && make_wav("blast.wav", blast, 0.8f) &&
                make_wav("chime.wav", chime, 0.6f) && make_wav("wind.wav", wind, 6) && make_tune();
    if (!made)
        perror("make_sounds");
    return made ? 0 : 1;
}
