#include "sound.h"

enum {
    WINDOW = RATE / 10,
    HEADER = 44
};

static int16_t (*mix)[2];
static int length;

void shell(const char *format, ...)
{
    char command[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    if (system(command) != 0)
        fail_msg("this failed: %s", command);
}

void write_wav(const char *path, const int16_t *samples, int count)
{
    const uint32_t size = (uint32_t)count * 2;
    uint32_t header[] = {0, size + 36, 0, 0, 16, 0x10001, RATE, RATE * 2, 0x100002, 0, size};
    memcpy(&header[0], "RIFF", sizeof *header);
    memcpy(&header[2], "WAVEfmt ", 2 * sizeof *header);
    memcpy(&header[9], "data", sizeof *header);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fwrite(header, sizeof header, 1, file);
    fwrite(samples, 1, size, file);
    fclose(file);
}

void write_tone(const char *path, double hertz, double seconds)
{
    int count = (int)lrint(seconds * RATE);
    int16_t *samples = calloc((size_t)count, sizeof *samples);
    for (int i = 0; i < count; i++)
        samples[i] = (int16_t)lrint(16384 * sin(2 * M_PI * hertz * i / RATE));
    write_wav(path, samples, count);
    free(samples);
}

void write_module(const char *path)
{
    enum {
        ORDERS = 950,
        PATTERN = 1084,
        SAMPLES = PATTERN + 1024,
        WAVE = 32
    };
    uint8_t module[SAMPLES + 2 * WAVE] = {[ORDERS] = 2, [1080] = 'M', '.', 'K', '.'};
    for (ptrdiff_t i = 0; i < 2; i++) {
        uint8_t *header = module + 20 + 30 * i, *note = module + PATTERN + 4 * i;
        header[23] = header[29] = WAVE / 2;
        header[25] = 64;
        note[0] = 428 >> 8;
        note[1] = 428 & 255;
        note[2] = (uint8_t)((i + 1) << 4);
        for (int at = 0; at < WAVE; at++)
            module[SAMPLES + i * WAVE + at] =
                (uint8_t)lrint(120 * sin(2 * M_PI * (double)(i + 1) * at / WAVE));
    }
    write_file(path, module, sizeof module);
}

void start_recording(void)
{
    remove("mix.wav"); // or this run would add to the last one's
    setenv("HGE_AUDIO_OUT", "mix.wav", 1);
    start_with((hgeConfig){.width = 4, .height = 4, .pause_sound_unfocused = true});
    hgeSystem_NextFrame();
}

int pass_frames(int count)
{
    for (int i = 0; i < count; i++)
        assert_true(hgeSystem_NextFrame());
    return (int)(hgeTimer_GetFrame() - 1) * FRAME + 512;
}

void finish_recording(void)
{
    hgeSystem_Shutdown();
    size_t size;
    char *file = hgeResource_Load("mix.wav", &size);
    assert_non_null(file);
    free(mix);
    mix = memcpy(malloc(size), file + HEADER, size - HEADER);
    length = (int)((size - HEADER) / sizeof *mix);
    hgeResource_Free(file);
}

int mix_length(void)
{
    return length;
}

int mix_at(int sample, int side)
{
    assert_in_range(sample, 0, length - 1);
    return mix[sample][side];
}

double level_of(double hertz, int start, int side)
{
    double real = 0, imaginary = 0;
    for (int i = 0; i < WINDOW; i++) {
        double weighted = mix_at(start + i, side) * (1 - cos(2 * M_PI * i / WINDOW));
        real += weighted * cos(2 * M_PI * hertz * i / RATE);
        imaginary += weighted * sin(2 * M_PI * hertz * i / RATE);
    }
    return hypot(real, imaginary) * 2 / WINDOW / 32768;
}

double frequency_at(int start)
{
    double first = 0, last = 0;
    int crossings = 0;
    for (int i = start; i < start + WINDOW; i++) {
        int before = mix_at(i, LEFT), after = mix_at(i + 1, LEFT);
        if (before < 0 && after >= 0) {
            last = i + (double)before / (before - after);
            first = crossings++ ? first : last;
        }
    }
    return (crossings - 1) * RATE / (last - first);
}

int largest_step(void)
{
    int largest = 0;
    for (int i = 2; i < length * 2; i++) {
        int step = abs(mix[i / 2][i % 2] - mix[i / 2 - 1][i % 2]);
        largest = step > largest ? step : largest;
    }
    return largest;
}
