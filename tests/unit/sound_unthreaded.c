// Sound where no thread can be started, as in a browser. SDL's disk driver stands in for the
// device.
#include "sound.h"

#include <SDL.h>

static int threads_refused;

// The library's calls come here. SDL's own do not, so its device still asks for sound.
SDL_Thread *SDL_CreateThread(SDL_ThreadFunction fn, const char *name, void *data)
{
    (void)fn, (void)name, (void)data;
    threads_refused++;
    return NULL;
}

static void start_on(const char *driver)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", driver, 1);
    setenv("SDL_DISKAUDIOFILE", "device", 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    assert_true(hgeSystem_Initiate(&(hgeConfig){
        .width = 4, .height = 4, .fps = HGE_FPS_UNLIMITED, .renderer = HGE_RENDERER_CPU}));
    threads_refused = 0;
}

TEST(a_long_stream_reaches_the_device_with_no_gap_even_between_frames)
{
    enum {
        LENGTH = 3 * RATE, // far more than is decoded ahead
        LEVEL = 8000
    };
    static int16_t samples[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        samples[i] = LEVEL;
    write_wav("a.wav", samples, LENGTH);
    start_on("disk");
    hgeChannel channel = hgeStream_Play(hgeStream_Load("a.wav"), false, 100);
    assert_int_equal(threads_refused, 1);
    for (time_t since = time(NULL); hgeChannel_IsPlaying(channel); SDL_Delay(5))
        assert_true(time(NULL) - since < 30);
    hgeSystem_Shutdown();

    FILE *file = fopen("device", "rb");
    assert_non_null(file);
    int run = 0, longest = 0;
    for (int16_t frame[2]; fread(frame, sizeof frame, 1, file) == 1;) {
        run = frame[LEFT] > LEVEL / 4 ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    fclose(file);
    assert_near(longest, LENGTH, FRAME);
    assert_quiet();
}

TEST(with_no_device_either_the_frames_move_sounds_on)
{
    write_tone("a.wav", 440, 0.1);
    start_on("no such driver");
    hgeChannel effect = hgeEffect_Play(hgeEffect_Load("a.wav")),
               stream = hgeStream_Play(hgeStream_Load("a.wav"), false, 100);
    assert_int_equal(threads_refused, 1);
    // More orders than the queue holds, with nobody else to carry them out.
    for (int i = 0; i < 20000; i++)
        hgeChannel_SetVolume(stream, i % 100);
    assert_true(hgeChannel_IsPlaying(effect) && hgeChannel_IsPlaying(stream));
    WAIT_UNTIL(!hgeChannel_IsPlaying(effect) && !hgeChannel_IsPlaying(stream));
    assert_near(hgeChannel_GetPos(stream), 0.1, 1e-4);
}

// clang-format off
RUN_TESTS(
    CASE(a_long_stream_reaches_the_device_with_no_gap_even_between_frames),
    CASE(with_no_device_either_the_frames_move_sounds_on))
