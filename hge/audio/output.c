#include "hge/audio/output.h"

#include "hge/audio/device.h"
#include "hge/audio/mixer.h"
#include "hge/base/bytes.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/environment.h"
#include "hge/base/memory.h"
#include "hge/platform/run.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum {
    USUAL_RATE = 44100,
    LOWEST_RATE = 8000,
    HIGHEST_RATE = 192000,
    WAV_HEADER_SIZE = 44,
};

typedef struct Output {
    int rate; // 0 before Initiate
    bool follows_frames, started;
    int64_t frames_mixed;
} Output;

// The file of HGE_AUDIO_OUT. After Shutdown, the next Initiate adds to it if the variable still
// names that file, unchanged.
typedef struct Wav {
    FILE *file;
    int rate;
    int64_t frames;
    uint64_t stamp; // at Shutdown
} Wav;

static Output output;
static Wav wav;

int hge_output_rate(void)
{
    return output.rate ? output.rate : USUAL_RATE;
}

static bool write_wav_header(void)
{
    uint8_t header[WAV_HEADER_SIZE] = "RIFF....WAVEfmt \x10\0\0\0\1\0\2\0........\4\0\x10\0data";
    uint32_t size =
        (uint32_t)fmin((double)wav.frames * sizeof(Frame), UINT32_MAX - WAV_HEADER_SIZE);
    write_le32(header + 4, size + WAV_HEADER_SIZE - 8);
    write_le32(header + 24, (uint32_t)wav.rate);
    write_le32(header + 28, (uint32_t)wav.rate * sizeof(Frame));
    write_le32(header + 40, size);
    return fseek(wav.file, 0, SEEK_SET) == 0 && fwrite(header, sizeof header, 1, wav.file) == 1 &&
           fseek(wav.file, 0, SEEK_END) == 0;
}

static void close_wav(void)
{
    if (wav.file)
        fclose(wav.file);
    wav = (Wav){0};
}

// The header is kept true from frame to frame, so that a run which crashes leaves its sound.
static bool finish_wav(void)
{
    if (!ferror(wav.file) && write_wav_header())
        return true;
    hge_error_in(hge_env_text("HGE_AUDIO_OUT"), "cannot write the sound: %s", strerror(errno));
    close_wav();
    return false;
}

bool hge_output_open(const hgeConfig *config)
{
    const char *path = hge_env_text("HGE_AUDIO_OUT");
    int rate = config->sample_rate ? config->sample_rate : USUAL_RATE;
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
        hge_error("a sample rate of %d Hz is outside the limit of %d to %d", rate, LOWEST_RATE,
                  HIGHEST_RATE);
        return false;
    }
    const bool goes_on = path && wav.frames && wav.stamp && hge_file_stamp(path) == wav.stamp;
    rate = goes_on ? wav.rate : rate;
    output = (Output){.rate = rate, .follows_frames = path || hge_run()->headless};
    hge_mixer_reset(rate);
    if (!path)
        return true;
    if (goes_on)
        wav.file = hge_file_open(path, "r+b");
    else
        wav = (Wav){.file = hge_file_open(path, "wb"), .rate = rate};
    return wav.file && finish_wav() && hge_output_start();
}

bool hge_output_start(void)
{
    if (output.rate && !output.started) {
        output.frames_mixed = llrint((hge_run()->time - (double)hge_run()->delta) * output.rate);
        output.started = true;
        if (!output.follows_frames)
            hge_device_start(output.rate);
    }
    return output.started;
}

static void catch_up(void)
{
    for (int64_t due = llrint(hge_run()->time * output.rate); output.frames_mixed < due;) {
        Frame frames[BLOCK_FRAMES];
        int count = due - output.frames_mixed < BLOCK_FRAMES ? (int)(due - output.frames_mixed)
                                                             : BLOCK_FRAMES;
        hge_feeds_top_up();
        hge_mixer_render(frames, count);
        if (wav.file)
            wav.frames += (int64_t)fwrite(frames, sizeof *frames, (size_t)count, wav.file);
        output.frames_mixed += count;
    }
    if (wav.file)
        finish_wav();
}

void hge_output_update(void)
{
    if (output.started && output.follows_frames)
        catch_up();
    else if (output.started)
        hge_device_check();
}

void hge_output_close(void)
{
    if (output.started && !output.follows_frames)
        hge_device_stop();
    const char *path = hge_env_text("HGE_AUDIO_OUT");
    if (wav.file) // on Windows, an open file's folder cannot be moved or removed
        wav.stamp = fclose(wav.file) == 0 && path ? hge_file_stamp(path) : 0;
    wav.file = NULL;
    output = (Output){0};
}
