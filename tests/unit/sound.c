// What channels do, measured in the recorded mix.
#include "sound.h"

// Effects and streams should behave alike.
static hgeChannel play(bool as_stream, const char *file, bool loop)
{
    hgeChannel channel = as_stream ? hgeStream_Play(hgeStream_Load(file), loop, 100)
                                   : hgeEffect_PlayEx(hgeEffect_Load(file), 100, 0, 1, loop);
    assert_true(channel.id);
    return channel;
}

#define FOR_BOTH(as_stream) for (int(as_stream) = 0; (as_stream) < 2; (as_stream)++)

TEST(pitch_multiplies_the_frequency_cleanly)
{
    static const float pitches[] = {1, 0.5f, 1.37f, 4};
    write_tone("a.wav", 440, 1);
    FOR_BOTH (as_stream) {
        start_recording();
        hgeChannel channel = play(as_stream, "a.wav", true);
        int at[COUNT(pitches)];
        for (int i = 0; i < COUNT(pitches); i++) {
            hgeChannel_SetPitch(channel, pitches[i]);
            at[i] = pass_frames(0);
            pass_frames(8);
        }
        finish_recording();
        for (int i = 0; i < COUNT(pitches); i++) {
            assert_near(frequency_at(at[i]), 440 * pitches[i], 0.05);
            assert_near(level_of(440 * pitches[i], at[i], LEFT), 0.5, 0.001);
        }
        assert_near(level_of(RATE / 2.0 - 220, at[1], LEFT), 0,
                    1e-4); // where poor interpolation leaves an image
    }
}

TEST(volume_pan_and_the_master_volumes_set_the_level)
{
    write_tone("a.wav", 440, 1);
    FOR_BOTH (as_stream) {
        start_recording();
        hgeChannel channel = play(as_stream, "a.wav", true);
        hgeChannel_SetVolume(channel, 80);
        hgeChannel_SetPanning(channel, 75);
        int later = pass_frames(8);
        hgeChannel_SetPanning(channel, -500);
        hgeEffect_SetMasterVolume(50);
        hgeStream_SetMasterVolume(25);
        pass_frames(8);
        hgeEffect_SetMasterVolume(100);
        hgeStream_SetMasterVolume(100);
        finish_recording();
        assert_near(level_of(440, 512, LEFT), 0.1, 0.001);
        assert_near(level_of(440, 512, RIGHT), 0.4, 0.001);
        assert_near(level_of(440, later, LEFT), as_stream ? 0.1 : 0.2, 0.001);
        assert_exactly(level_of(440, later, RIGHT), 0);
    }
}

TEST(a_slide_is_even_and_leaves_alone_what_it_is_told_to)
{
    write_tone("a.wav", 440, 1);
    start_recording();
    hgeChannel channel = play(false, "a.wav", true);
    hgeChannel_SlideTo(channel, 1, 20, HGE_KEEP_PAN, HGE_KEEP_PITCH);
    pass_frames(58);
    assert_true(hgeChannel_IsSliding(channel));
    pass_frames(4);
    assert_false(hgeChannel_IsSliding(channel));
    hgeChannel_SlideTo(channel, 0.5f, HGE_KEEP_VOLUME, 100, 2);
    int end = pass_frames(31);
    pass_frames(8);
    finish_recording();
    assert_near(level_of(440, RATE / 5, LEFT), 0.5 * 0.8, 0.003);
    assert_near(level_of(440, RATE * 7 / 10, LEFT), 0.5 * 0.4, 0.003);
    assert_near(level_of(880, end, RIGHT), 0.1, 0.001);
    assert_exactly(level_of(880, end, LEFT), 0);
}

TEST(a_seek_a_pause_and_the_end_keep_time)
{
    write_tone("low.wav", 300, 1);
    write_tone("high.wav", 900, 1);
    shell("sox low.wav high.wav both.wav");
    FOR_BOTH (as_stream) {
        start_recording();
        hgeChannel channel = play(as_stream, "both.wav", false);
        assert_exactly(hgeChannel_GetLength(channel), 2);
        pass_frames(15);
        assert_near(hgeChannel_GetPos(channel), 0.25, 0.004);
        hgeChannel_SetPos(channel, 1.5f);
        assert_exactly(hgeChannel_GetPos(channel), 1.5);
        int after_seek = pass_frames(0), paused = pass_frames(15);
        hgeChannel_Pause(channel);
        assert_false(hgeChannel_IsPlaying(channel));
        pass_frames(30);
        assert_near(hgeChannel_GetPos(channel), 1.75, 0.01);
        hgeChannel_Resume(channel);
        pass_frames(13);
        assert_true(hgeChannel_IsPlaying(channel));
        pass_frames(3);
        assert_false(hgeChannel_IsPlaying(channel));
        hgeChannel_Resume(channel);
        assert_int_equal(hgeChannel_IsPlaying(channel), as_stream);
        finish_recording();
        assert_near(frequency_at(after_seek), 900, 0.1);
        assert_exactly(level_of(900, paused, LEFT), 0);
    }
}

TEST(nothing_that_a_game_does_makes_a_step)
{
    enum {
        LEVEL = 20000
    };
    static int16_t samples[RATE / 4];
    for (int i = 0; i < COUNT(samples); i++) // starts and ends far from zero
        samples[i] = (int16_t)(LEVEL * cos(2 * M_PI * i * 2 / (RATE / 4.0)));
    write_wav("slow.wav", samples, COUNT(samples));
    hgeRandom random = hgeRandom_Make(1);
    FOR_BOTH (as_stream) {
        start_recording();
        hgeEffect effect = hgeEffect_Load("slow.wav");
        hgeStream stream = hgeStream_Load("slow.wav");
        hgeEffect_SetVoiceLimit(effect, 1);
        hgeChannel channel = {0};
        for (int turn = 0; turn < 500; turn++) {
            int number = hgeRandom_NextInt(&random, 0, 100),
                action = hgeRandom_NextInt(&random, 0, 8);
            if (action <= 1)
                channel = as_stream ? hgeStream_Play(stream, action, 100)
                                    : hgeEffect_PlayEx(effect, 100, 0, 1, action);
            if (action == 2)
                hgeChannel_SetPos(channel, (float)number / 400);
            if (action == 3)
                hgeChannel_SetVolume(channel, number % 2 * 100);
            if (action == 4)
                hgeChannel_SetPanning(channel, number * 2 - 100);
            if (action >= 5)
                (action == 5 ? hgeChannel_Pause
                             : (action == 6 ? hgeChannel_Stop : hgeChannel_Resume))(channel);
            pass_frames(number % 4);
        }
        hgeEffect_Free(effect);
        hgeStream_Free(stream);
        pass_frames(2);
        finish_recording();
        // A start takes 128 samples and a stop 256; they may coincide, and the wave has its own
        // slope.
        assert_in_range(largest_step(), LEVEL / 256, LEVEL / 128 + LEVEL / 256 + 30);
    }
}

TEST(a_loop_repeats_its_exact_samples)
{
    enum {
        START = 1000,
        END = 1777,
        LENGTH = 3000,
        DELAY = 128
    };
    int16_t samples[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        samples[i] = (int16_t)(i * 7 + 1);
    write_wav("ramp.wav", samples, LENGTH);
    for (int way = 0; way < 4; way++) {
        int start = way < 2 ? START : 0, end = way < 2 ? END : LENGTH;
        start_recording();
        hgeEffect effect = hgeEffect_Load("ramp.wav");
        hgeStream stream = hgeStream_Load("ramp.wav");
        assert_false(hgeEffect_SetLoopPoints(effect, 5, LENGTH + 1) ||
                     hgeStream_SetLoopPoints(stream, 9, 9));
        assert_true(way >= 2 || (hgeEffect_SetLoopPoints(effect, START, END) &&
                                 hgeStream_SetLoopPoints(stream, START, END)));
        assert_true((way % 2 ? hgeStream_Play(stream, true, 100)
                             : hgeEffect_PlayEx(effect, 100, 0, 1, true))
                        .id);
        pass_frames(40);
        finish_recording();
        for (int i = 200; i < mix_length() - DELAY; i++)
            assert_int_equal(mix_at(i + DELAY, RIGHT),
                             samples[i < end ? i : start + (i - end) % (end - start)]);
    }
}

TEST(an_oggs_tags_give_its_loop)
{
    write_tone("intro.wav", 1000, 0.2);
    write_tone("loop.wav", 441, 0.4);
    shell("sox intro.wav loop.wav intro.wav -C 8 --comment LOOPSTART=13230 --add-comment "
          "LoopLength=4400 song.ogg");
    FOR_BOTH (as_stream) {
        start_recording();
        play(as_stream, "song.ogg", true);
        pass_frames(90);
        finish_recording();
        for (int i = RATE / 2; i < RATE; i++) {
            assert_int_equal(mix_at(i, LEFT), mix_at(i + 4400, LEFT));
            assert_in_range(abs(mix_at(i, LEFT) - mix_at(i + 1, LEFT)), 0,
                            1200); // the sine's own slope is 1029
        }
        assert_near(level_of(441, RATE, LEFT), 0.5, 0.01);
    }
}

TEST(one_voice_too_many_takes_over_the_quietest)
{
    write_tone("a.wav", 440, 1);
    start_recording();
    hgeEffect effect = hgeEffect_Load("a.wav");
    hgeEffect_SetVoiceLimit(effect, 3);
    hgeChannel channels[4];
    for (int i = 0; i < 4; i++)
        channels[i] = hgeEffect_PlayEx(effect, i == 1 ? 10 : 30, 0, 1, true);
    for (int i = 0; i < 4; i++)
        assert_int_equal(hgeChannel_IsPlaying(channels[i]), i != 1);
    assert_exactly(hgeChannel_GetPos(channels[1]), -1);
    assert_quiet();
}

TEST(a_loud_mix_is_turned_down_rather_than_clipped)
{
    write_tone("a.wav", 440, 1);
    start_recording();
    hgeEffect effect = hgeEffect_Load("a.wav");
    hgeEffect_PlayEx(effect, 100, 0, 1, true);
    hgeChannel others[15];
    for (int i = 0; i < COUNT(others); i++)
        others[i] = hgeEffect_Play(effect);
    pass_frames(20);
    for (int i = 0; i < COUNT(others); i++)
        hgeChannel_Stop(others[i]);
    int recovered = pass_frames(40);
    pass_frames(8);
    finish_recording();
    assert_near(level_of(440, 4000, LEFT), 1, 0.02);
    assert_near(level_of(1320, 4000, LEFT), 0,
                0.003); // clipping would put a third of the level here
    assert_near(level_of(440, recovered, LEFT), 0.5, 0.001);
}

TEST(two_streams_and_a_music_play_at_once_and_the_same_on_every_run)
{
    write_tone("a.wav", 1000, 1);
    write_tone("b.wav", 1500, 1);
    shell("sox a.wav a.ogg && lame --quiet b.wav b.mp3 && zip -q sounds.zip b.mp3 && rm b.mp3");
    write_module("tune.mod");
    write_text("game.res",
               "Stream a { filename=a.ogg } Music tune { filename=tune.mod amplify=25 }");
    assert_true(hgeResource_AttachPack("sounds.zip", NULL));
    for (int run = 0; run < 2; run++) {
        start_recording();
        hgeResourceManager *resources = hgeResourceManager_Create("game.res");
        hgeMusic tune = hgeResourceManager_GetMusic(resources, "tune", 0);
        hgeStream_Play(hgeResourceManager_GetStream(resources, "a", 0), true, 50);
        hgeStream_Play(hgeResourceManager_GetStream(resources, "b.mp3", 0), true, 50);
        assert_int_equal(hgeMusic_Play(tune, true, 100, -1, -1).id, tune.id);
        assert_int_equal(hgeMusic_GetAmplification(tune), 25);
        pass_frames(89);
        finish_recording();
        hgeResourceManager_Destroy(resources);
        shell(run ? "cmp mix.wav first.wav && test $(soxi -s mix.wav) = 66150"
                  : "cp mix.wav first.wav");
    }
    hgeResource_RemoveAllPacks();
    assert_near(level_of(1000, RATE / 2, LEFT), 0.25, 0.01);
    assert_near(level_of(1500, RATE / 2, LEFT), 0.25, 0.02);
    assert_true(level_of(MODULE_LOW_HERTZ, RATE / 2, LEFT) > 0.02);
    assert_quiet();
}

static void assert_row(hgeMusic music, int order, int row)
{
    int actual_order, actual_row;
    assert_true(hgeMusic_GetPos(music, &actual_order, &actual_row));
    assert_int_equal(actual_order * 100 + actual_row, order * 100 + row);
}

TEST(music_keeps_its_place_loops_and_ends)
{
    write_module("tune.mod");
    hgeMusic music = hgeMusic_Load("tune.mod");
    hgeMusic_SetPos(music, 1, 10);
    start_recording();
    assert_int_equal(hgeMusic_GetLength(music), 2);
    hgeChannel channel = hgeMusic_Play(music, false, 100, -1, -1);
    assert_near(hgeChannel_GetLength(channel), 15.36, 0.01);
    assert_near(hgeChannel_GetPos(channel), 74 * 0.12, 0.01);
    pass_frames(18);
    assert_row(music, 1, 12);
    hgeChannel_Stop(channel);
    pass_frames(30);
    hgeMusic_Play(music, false, 100, -1, -1);
    assert_row(music, 1, 12);
    hgeMusic_SetPos(music, 1, 62);
    pass_frames(30);
    assert_false(hgeChannel_IsPlaying(channel));
    hgeMusic_Play(music, true, 100, 1, 62);
    pass_frames(40);
    assert_row(music, 0, 3);
    assert_near(hgeChannel_GetPos(channel), 40 / 60.0 - 0.24, 0.02);
    hgeMusic_SetPos(music, 999, 999);
    assert_row(music, 1, 63);
}

TEST(instruments_channels_and_amplification_have_their_own_volumes)
{
    write_module("tune.mod");
    start_recording();
    hgeMusic music = hgeMusic_Load("tune.mod");
    hgeMusic_Play(music, true, 100, -1, -1);
    int at[4];
    for (int i = 0; i < COUNT(at); i++) {
        at[i] = pass_frames(12);
        pass_frames(8);
        if (i == 0)
            hgeMusic_SetInstrVolume(music, 0, 50);
        if (i == 1)
            hgeMusic_SetChannelVolume(music, 1, 25);
        if (i == 2) {
            hgeMusic_SetPos(music, 1, 5); // which must not reset either
            hgeMusic_SetAmplification(music, 100);
        }
    }
    assert_int_equal(hgeMusic_GetInstrVolume(music, 0), 50);
    assert_int_equal(hgeMusic_GetChannelVolume(music, 1), 25);
    assert_int_equal(hgeMusic_GetChannelVolume(music, 4), -1);
    finish_recording();
    static const double expected[4][2] = {{1, 1}, {0.5, 1}, {0.5, 0.25}, {1, 0.5}};
    for (int i = 1; i < COUNT(at); i++) {
        for (int side = LEFT; side <= RIGHT; side++) {
            double hertz = MODULE_LOW_HERTZ * (side + 1);
            assert_near(level_of(hertz, at[i], side) / level_of(hertz, at[0], side),
                        expected[i][side], 0.01);
        }
    }
}

TEST(pausing_all_and_losing_the_focus_resume_only_what_they_paused)
{
    write_tone("a.wav", 440, 1);
    write_text("run.txt", "1 blur\n2 focus");
    start_recording();
    hgeChannel playing = play(false, "a.wav", true), paused = play(true, "a.wav", true);
    hgeChannel_Pause(paused);
    hgeChannel_PauseAll();
    assert_false(hgeChannel_IsPlaying(playing));
    hgeChannel_ResumeAll();
    hgeSystem_Replay("run.txt");
    pass_frames(1);
    assert_false(hgeChannel_IsPlaying(playing));
    pass_frames(1);
    assert_true(hgeChannel_IsPlaying(playing) && !hgeChannel_IsPlaying(paused));
    hgeChannel_StopAll();
    assert_false(hgeChannel_IsPlaying(playing));
}

TEST(stale_handles_and_absurd_numbers_are_harmless)
{
    write_tone("a.wav", 440, 0.1);
    hgeEffect early = hgeEffect_Load("a.wav");
    assert_false(hgeEffect_Play(early).id);
    assert_logged("needs hgeSystem_Initiate()");
    start_recording();
    static const float numbers[] = {NAN, INFINITY, -INFINITY, 0, -5, 1e30f};
    for (int i = 0; i < COUNT(numbers) * 2; i++) {
        float number = numbers[i / 2];
        hgeChannel channel = i % 2 ? play(true, "a.wav", true)
                                   : hgeEffect_PlayEx(early, INT32_MAX, INT32_MIN, number, true);
        hgeChannel_SetPitch(channel, number);
        hgeChannel_SetPos(channel, number);
        hgeChannel_SlideTo(channel, number, 50, 0, number);
        pass_frames(2);
        assert_true(hgeChannel_IsPlaying(channel));
    }
    forget_logged();
    hgeEffect_Free(early);
    assert_false(hgeEffect_Play(early).id || hgeEffect_Play(early).id);
    assert_int_equal(logged_count(), 1);
    assert_int_equal(hgeMusic_GetLength((hgeMusic){hgeStream_Load("a.wav").id}), -1);
}

TEST(a_tone_that_is_pitched_out_of_hearing_does_not_fold_back)
{
    write_tone("a.wav", 9000, 1);
    FOR_BOTH (as_stream) {
        start_recording();
        hgeChannel channel = play(as_stream, "a.wav", true);
        hgeChannel_SetPitch(channel, 4);
        pass_frames(2);
        const int too_high = pass_frames(0);
        pass_frames(8);
        hgeChannel_SetPitch(channel, 1.3f);
        pass_frames(2);
        const int still_heard = pass_frames(0);
        pass_frames(8);
        finish_recording();
        assert_near(level_of(RATE - 36000, too_high, LEFT), 0, 0.001);
        assert_near(level_of(11700, still_heard, LEFT), 0.5, 0.03);
    }
}

TEST(a_change_of_pitch_does_not_click)
{
    write_tone("a.wav", 500, 1);
    start_recording();
    hgeChannel channel = play(false, "a.wav", true);
    for (int i = 0; i < 30; i++) {
        hgeChannel_SetPitch(channel, i % 2 ? 1.26f : 1.24f);
        pass_frames(1);
    }
    finish_recording();
    assert_in_range(largest_step(), 1400, 1520); // the tone's own steepest is 1470
}

// clang-format off
RUN_TESTS(
    CASE(pitch_multiplies_the_frequency_cleanly),
    CASE(volume_pan_and_the_master_volumes_set_the_level),
    CASE(a_slide_is_even_and_leaves_alone_what_it_is_told_to),
    CASE(a_seek_a_pause_and_the_end_keep_time),
    CASE(nothing_that_a_game_does_makes_a_step),
    CASE(a_loop_repeats_its_exact_samples),
    CASE(an_oggs_tags_give_its_loop),
    CASE(one_voice_too_many_takes_over_the_quietest),
    CASE(a_loud_mix_is_turned_down_rather_than_clipped),
    CASE(two_streams_and_a_music_play_at_once_and_the_same_on_every_run),
    CASE(music_keeps_its_place_loops_and_ends),
    CASE(instruments_channels_and_amplification_have_their_own_volumes),
    CASE(pausing_all_and_losing_the_focus_resume_only_what_they_paused),
    CASE(stale_handles_and_absurd_numbers_are_harmless),
    CASE(a_tone_that_is_pitched_out_of_hearing_does_not_fold_back),
    CASE(a_change_of_pitch_does_not_click))
