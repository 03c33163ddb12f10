// Sound in real time, with SDL's stand-ins for a device. It also runs under ThreadSanitizer.
#include "sound.h"

#include <sys/stat.h>
#include <unistd.h>

static void start_on(const char *driver)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", driver, 1);
    setenv("SDL_DISKAUDIOFILE", "device", 1);
    assert_true(hgeSystem_Initiate(&(hgeConfig){
        .width = 4, .height = 4, .fps = HGE_FPS_UNLIMITED, .renderer = HGE_RENDERER_CPU}));
}

TEST(freeing_stopping_and_seeking_at_random_is_safe)
{
    write_tone("a.wav", 440, 0.3);
    write_module("tune.mod");
    shell("sox a.wav a.ogg && lame --quiet a.wav a.mp3");
    static const char *const files[] = {"a.wav", "a.ogg", "a.mp3"};
    start_on("dummy");
    hgeEffect effect = hgeEffect_Load("a.wav");
    hgeStream streams[2] = {hgeStream_Load("a.ogg"), hgeStream_Load("a.mp3")};
    hgeMusic music = hgeMusic_Load("tune.mod");
    hgeChannel channels[8] = {{0}};
    hgeRandom random = hgeRandom_Make(1);
    for (int turn = 0; turn < 6000; turn++) {
        int number = hgeRandom_NextInt(&random, 0, 100);
        hgeChannel *channel = &channels[hgeRandom_NextInt(&random, 0, COUNT(channels) - 1)];
        hgeStream *stream = &streams[number % 2];
        switch (hgeRandom_NextInt(&random, 0, 11)) {
        case 0:
            *channel = hgeEffect_PlayEx(effect, number, 0, (float)number / 30, number % 2);
            break;
        case 1:
            *channel = hgeStream_Play(*stream, number % 3, number);
            break;
        case 2:
            *channel = hgeMusic_Play(music, number % 2, number, number % 3 - 1, number - 1);
            hgeMusic_SetInstrVolume(music, number % 2, number);
            break;
        case 3:
            hgeChannel_Stop(*channel);
            assert_false(hgeChannel_IsPlaying(*channel));
            break;
        case 4:
            hgeChannel_SetPos(*channel, (float)number / 300);
            break;
        case 5:
            hgeChannel_SlideTo(*channel, 0.02f, number, number, (float)number / 20);
            hgeChannel_Resume(*channel);
            hgeChannel_SetPlace(*channel, (float)number, 0);
            hgeChannel_SetBus(*channel, number % 2 ? HGE_BUS_MUSIC : HGE_BUS_VOICE);
            hgeBus_SetReverb(HGE_BUS_VOICE, number, hgeBus_GetPeak(HGE_BUS_MUSIC));
            hgeStream_CrossFade(*stream, true, number, 0.01f);
            break;
        case 6:
            if (number < 10) {
                hgeEffect_Free(effect);
                effect = hgeEffect_Load(files[number % 3]);
            } else if (number < 25) {
                hgeStream_Free(*stream);
                *stream = hgeStream_Load(files[number % 3]);
            } else if (number < 30) {
                hgeMusic_Free(music);
                music = hgeMusic_Load("tune.mod");
            }
            break;
        default:
            assert_true(hgeChannel_GetPos(*channel) <= hgeChannel_GetLength(*channel) + 0.02f);
            if (number < 30)
                hgeSystem_NextFrame();
        }
    }
    assert_quiet();
}

TEST(far_more_orders_than_the_queue_holds_are_all_carried_out)
{
    write_tone("a.wav", 440, 0.05);
    start_on("dummy");
    hgeChannel channel = hgeStream_Play(hgeStream_Load("a.wav"), true, 100);
    for (int i = 0; i < 20000; i++)
        hgeChannel_SetVolume(channel, i % 100);
    hgeChannel_SlideTo(channel, 0.05f, 0, 0, 1);
    assert_true(hgeChannel_IsSliding(channel));
    WAIT_UNTIL(!hgeChannel_IsSliding(channel));
}

TEST(with_no_device_sounds_still_run_their_course)
{
    write_tone("a.wav", 440, 0.1);
    shell("sox a.wav a.flac");
    start_on("no such driver");
    hgeChannel effect = hgeEffect_Play(hgeEffect_Load("a.flac")),
               stream = hgeStream_Play(hgeStream_Load("a.wav"), false, 100);
    assert_logged("warning: there is no sound device");
    assert_true(effect.id && stream.id);
    WAIT_UNTIL(!hgeChannel_IsPlaying(effect) && !hgeChannel_IsPlaying(stream));
    assert_near(hgeChannel_GetPos(stream), 0.1, 1e-4);
}

static bool has_sound(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size < 8192)
        return false;
    static const char silence[8192];
    return memcmp(read_text(path) + status.st_size - sizeof silence, silence, sizeof silence) != 0;
}

// SDL's disk driver reports a device that it cannot write to as unplugged.
TEST(sound_returns_after_its_device_is_unplugged)
{
    write_tone("a.wav", 440, 0.1);
    assert_int_equal(symlink("/dev/full", "device"), 0);
    start_on("disk");
    hgeStream_Play(hgeStream_Load("a.wav"), true, 100);
    hgeChannel meanwhile = hgeEffect_Play(hgeEffect_Load("a.wav"));
    WAIT_UNTIL(!hgeChannel_IsPlaying(meanwhile));
    assert_true(unlink("device") == 0 && symlink("speakers", "device") == 0);
    WAIT_UNTIL(has_sound("speakers"));
}

// clang-format off
RUN_TESTS(
    CASE(freeing_stopping_and_seeking_at_random_is_safe),
    CASE(far_more_orders_than_the_queue_holds_are_all_carried_out),
    CASE(with_no_device_sounds_still_run_their_course),
    CASE(sound_returns_after_its_device_is_unplugged))
