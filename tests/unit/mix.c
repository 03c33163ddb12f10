// Buses, cross-fades, places and variations, by measuring what is mixed.
#include "sound.h"

enum {
    LOW = 440,
    HIGH = 1000,
    THIRD = 1700
};

#define TONE_LEVEL 0.5

// Buses outlast Shutdown.
static void reset_bus(hgeBus bus)
{
    hgeBus_SetVolume(bus, 100);
    hgeBus_SetLevel(bus, 100, 0);
    hgeBus_SetLowPass(bus, 0, 0);
    hgeBus_SetReverb(bus, 0, 0);
    hgeBus_SetDucking(bus, NULL);
}

static void prepare(void)
{
    reset_bus(HGE_BUS_MASTER);
    reset_bus(HGE_BUS_MUSIC);
    reset_bus(HGE_BUS_EFFECTS);
    reset_bus(HGE_BUS_VOICE);
    write_tone("low.wav", LOW, 1);
    write_tone("high.wav", HIGH, 1);
    write_tone("third.wav", THIRD, 1);
}

static void begin_mix(void)
{
    prepare();
    start_recording();
}

static hgeChannel loop_effect(const char *filename, hgeBus bus, int volume)
{
    const hgeEffect effect = hgeEffect_Load(filename);
    hgeEffect_SetBus(effect, bus);
    return hgeEffect_PlayEx(effect, volume, 0, 1, true);
}

// Lets things settle, and gives a place that can be measured.
static int listen_for(int frames)
{
    const int at = pass_frames(frames);
    pass_frames(8);
    return at;
}

static double share(double hertz, int at)
{
    return level_of(hertz, at, LEFT) / TONE_LEVEL;
}

static double power_of(int at, int count, int side)
{
    double sum = 0;
    for (int i = at; i < at + count; i++)
        sum += (double)mix_at(i, side) * mix_at(i, side);
    return sum / count;
}

static double decibels(double power_ratio)
{
    return 10 * log10(power_ratio);
}

TEST(volumes_multiply_from_a_bus_up_to_the_master)
{
    begin_mix();
    const hgeBus steps = hgeBus_Get("steps");
    assert_true(hgeBus_SetParent(steps, HGE_BUS_EFFECTS));
    loop_effect("low.wav", steps, 100);
    hgeStream_Play(hgeStream_Load("high.wav"), true, 100);
    hgeBus_SetVolume(steps, 50);
    hgeBus_SetLevel(HGE_BUS_EFFECTS, 80, 0);
    const int first = listen_for(2);
    hgeBus_SetVolume(HGE_BUS_MASTER, 50);
    hgeBus_SetVolume(HGE_BUS_MUSIC, 20);
    const int second = listen_for(30);
    assert_near(hgeBus_GetPeak(HGE_BUS_MUSIC), 0.2 * TONE_LEVEL, 0.005);
    assert_exactly(hgeBus_GetPeak(HGE_BUS_VOICE), 0);
    finish_recording();
    assert_near(share(LOW, first), 0.4, 0.005);
    assert_near(share(HIGH, first), 1, 0.005);
    assert_near(share(LOW, second), 0.2, 0.005);
    assert_near(share(HIGH, second), 0.1, 0.005);
    assert_in_range(largest_step(), 0, 2800); // the two tones' own slopes make 2745
    assert_int_equal(hgeBus_GetVolume(HGE_BUS_MUSIC), 20);
}

TEST(a_bus_that_was_muted_before_initiate_lets_nothing_through)
{
    prepare();
    hgeBus_SetVolume(HGE_BUS_MUSIC, 0);
    start_recording();
    hgeStream_Play(hgeStream_Load("high.wav"), true, 100);
    pass_frames(3);
    hgeBus_SetVolume(HGE_BUS_EFFECTS, 0);
    loop_effect("low.wav", HGE_BUS_EFFECTS, 100);
    pass_frames(5);
    finish_recording();
    assert_int_equal(largest_step(), 0);
}

TEST(a_level_slides)
{
    begin_mix();
    loop_effect("low.wav", HGE_BUS_VOICE, 100);
    const int start = pass_frames(2);
    hgeBus_SetLevel(HGE_BUS_VOICE, 0, 1);
    pass_frames(10);
    hgeBus_SetLowPass(HGE_BUS_VOICE, 0, 0); // another change must not restart it
    pass_frames(60);
    finish_recording();
    assert_near(share(LOW, start + RATE * 45 / 100), 0.5, 0.02);
    assert_near(share(LOW, start + RATE), 0, 0.001);
}

TEST(a_paused_bus_holds_its_own_sounds_and_its_childrens)
{
    begin_mix();
    const hgeBus child = hgeBus_Get("child");
    hgeBus_SetParent(child, HGE_BUS_EFFECTS);
    const hgeChannel held = loop_effect("low.wav", child, 50),
                     moved = loop_effect("high.wav", child, 50);
    pass_frames(4);
    hgeBus_SetPaused(HGE_BUS_EFFECTS, true);
    hgeChannel_SetBus(moved, HGE_BUS_VOICE);
    const hgeChannel late = loop_effect("third.wav", HGE_BUS_EFFECTS, 50);
    const float position = hgeChannel_GetPos(held);
    const int paused = listen_for(2);
    assert_true(hgeBus_IsPaused(child) && !hgeBus_IsPaused(HGE_BUS_VOICE));
    assert_false(hgeChannel_IsPlaying(held) || hgeChannel_IsPlaying(late));
    assert_exactly(hgeChannel_GetPos(held), position);
    hgeChannel_Pause(late);
    hgeBus_SetPaused(HGE_BUS_EFFECTS, false);
    const int resumed = listen_for(2);
    finish_recording();
    assert_near(share(LOW, paused) + share(THIRD, paused), 0, 0.001);
    assert_near(share(HIGH, paused), 0.5, 0.005);
    assert_near(share(LOW, resumed), 0.5, 0.005);
    assert_near(share(THIRD, resumed), 0, 0.001);
}

TEST(the_low_pass_filter_has_a_butterworth_response)
{
    begin_mix();
    write_tone("bass.wav", 100, 1);
    write_tone("treble.wav", 4000, 1);
    loop_effect("bass.wav", HGE_BUS_EFFECTS, 50);
    loop_effect("high.wav", HGE_BUS_EFFECTS, 50);
    loop_effect("treble.wav", HGE_BUS_EFFECTS, 50);
    pass_frames(2);
    hgeBus_SetLowPass(HGE_BUS_EFFECTS, HIGH, 0.1f);
    const int on = listen_for(10);
    hgeBus_SetLowPass(HGE_BUS_EFFECTS, 0, 0);
    const int off = listen_for(5);
    finish_recording();
    assert_near(share(100, on), 0.5, 0.005);
    assert_near(20 * log10(share(HIGH, on) / 0.5), -3, 0.1);
    assert_near(20 * log10(share(4000, on) / 0.5), -24.5, 0.5);
    assert_near(share(4000, off), 0.5, 0.005);
}

TEST(sweeping_the_filter_does_not_click)
{
    begin_mix();
    loop_effect("low.wav", HGE_BUS_EFFECTS, 100);
    for (int i = 0; i < 12; i++) {
        pass_frames(5);
        hgeBus_SetLowPass(HGE_BUS_EFFECTS, i % 2 ? 0 : 200, 0);
    }
    finish_recording();
    assert_in_range(largest_step(), 1000, 1400); // the tone's own slope is 1027
}

// Noise without its highest part, which the reverb damps.
static void write_noise(const char *path)
{
    static int16_t samples[RATE];
    hgeRandom random = hgeRandom_Make(7);
    float smooth = 0;
    for (int i = 0; i < RATE; i++) {
        smooth += (hgeRandom_NextFloat(&random, -16000, 16000) - smooth) / 16;
        samples[i] = (int16_t)smooth;
    }
    write_wav(path, samples, RATE);
}

TEST(reverb_dies_away_in_the_time_that_is_asked_for)
{
    for (int seconds = 1; seconds <= 2; seconds++) {
        begin_mix();
        write_noise("noise.wav");
        hgeBus_SetReverb(HGE_BUS_EFFECTS, 100, (float)seconds);
        const int start = pass_frames(1);
        hgeEffect_Play(hgeEffect_Load("noise.wav"));
        pass_frames(60 + 120 * seconds + 30);
        finish_recording();
        const int end = start + RATE, window = RATE / 5;
        const double dry = power_of(start, 1000, LEFT), early = power_of(end + 3000, window, LEFT),
                     late = power_of(end + 3000 + seconds * RATE / 2, window, LEFT);
        assert_near(decibels(late / early), -30, 3);
        assert_near(decibels(power_of(end - 2 * window, window, LEFT) / dry), 3, 2);
        assert_int_not_equal(mix_at(end + 5000, LEFT), mix_at(end + 5000, RIGHT));
        assert_exactly(power_of(mix_length() - window, window, LEFT), 0);
    }
}

TEST(speech_ducks_the_music_and_lets_it_back)
{
    begin_mix();
    const hgeDucking ducking = {HGE_BUS_VOICE, .amount = 75, .attack = 0.1f, .release = 1};
    assert_true(hgeBus_SetDucking(HGE_BUS_MUSIC, &ducking));
    hgeStream_Play(hgeStream_Load("low.wav"), true, 100);
    const int before = listen_for(2);
    const hgeChannel speech = loop_effect("high.wav", HGE_BUS_VOICE, 50);
    const int during = listen_for(7), end = pass_frames(1);
    hgeChannel_Stop(speech);
    pass_frames(80);
    hgeBus_SetVolume(HGE_BUS_VOICE, 0);
    loop_effect("high.wav", HGE_BUS_VOICE, 50);
    const int muted = listen_for(7);
    finish_recording();
    assert_near(share(LOW, before), 1, 0.005);
    assert_near(share(LOW, during), 0.25, 0.005);
    assert_near(share(HIGH, during), 0.5, 0.005);
    assert_near(share(LOW, end + RATE / 20), 0.25, 0.005);
    assert_near(share(LOW, end + RATE * 65 / 100), 0.625, 0.02); // half way back
    assert_near(share(LOW, muted), 1, 0.005);
}

static void assert_level_power(int from, int to)
{
    const double steady = 16384.0 * 16384 / 2;
    for (int at = from; at + RATE / 20 <= to; at += RATE / 100)
        assert_near(decibels(power_of(at, RATE / 20, LEFT) / steady), 0, 0.1);
}

TEST(a_cross_fade_keeps_the_power_level_and_stops_the_old_music)
{
    begin_mix();
    const hgeStream old = hgeStream_Load("low.wav"), fresh = hgeStream_Load("high.wav");
    const hgeChannel leaving = hgeStream_Play(old, true, 100);
    const int start = pass_frames(6);
    for (int i = 0; i < 70; i++) {
        assert_int_equal(hgeStream_CrossFade(fresh, true, 100, 1).id, fresh.id);
        assert_true(i > 55 || hgeChannel_IsPlaying(leaving));
        pass_frames(1);
    }
    assert_false(hgeChannel_IsPlaying(leaving));
    const int end = listen_for(1);
    hgeChannel_Resume(leaving);
    const int resumed = listen_for(2);
    finish_recording();
    assert_level_power(start - 2 * FRAME, end);
    assert_near(share(LOW, start + RATE * 45 / 100), sqrt(0.5), 0.02);
    assert_near(share(LOW, end), 0, 0.001);
    assert_near(share(LOW, resumed), 1, 0.01);
}

TEST(an_interrupted_cross_fade_has_no_dip_and_does_not_restart_the_music)
{
    begin_mix();
    const hgeStream first = hgeStream_Load("low.wav");
    const hgeChannel channel = hgeStream_Play(first, true, 100);
    const int start = pass_frames(3);
    hgeStream_CrossFade(hgeStream_Load("high.wav"), true, 100, 1);
    pass_frames(15);
    hgeStream_CrossFade(hgeStream_Load("third.wav"), true, 100, 0.5f);
    pass_frames(15);
    hgeStream_CrossFade(first, true, 100, 0.5f);
    assert_near(hgeChannel_GetPos(channel), 33.0 / 60, 0.02);
    const int end = listen_for(35);
    hgeStream_CrossFade((hgeStream){0}, false, 0, 0.1f);
    pass_frames(10);
    assert_false(hgeChannel_IsPlaying(channel));
    finish_recording();
    assert_level_power(start, end);
    assert_near(share(LOW, end), 1, 0.005);
    assert_quiet();
}

TEST(a_cross_fade_to_tracker_music_leaves_other_buses_alone)
{
    begin_mix();
    write_module("tune.mod");
    const hgeBus ambience = hgeBus_Get("ambience");
    const hgeStream wind = hgeStream_Load("high.wav");
    const hgeMusic tune = hgeMusic_Load("tune.mod");
    hgeStream_SetBus(wind, ambience);
    hgeStream_Play(wind, true, 50);
    hgeStream_Play(hgeStream_Load("third.wav"), true, 50);
    hgeMusic_CrossFade(tune, true, 100, 0.1f);
    const int after = listen_for(10);
    hgeMusic_SetBus(tune, HGE_BUS_VOICE);
    hgeBus_SetVolume(HGE_BUS_VOICE, 0);
    const int moved = listen_for(2);
    finish_recording();
    assert_near(share(HIGH, after), 0.5, 0.005);
    assert_near(share(THIRD, after), 0, 0.005);
    assert_true(share(MODULE_LOW_HERTZ, after) > 0.05);
    assert_near(share(MODULE_LOW_HERTZ, moved), 0, 0.001);
}

static void assert_sides(int at, double left, double right)
{
    assert_near(level_of(LOW, at, LEFT) / TONE_LEVEL, left, 0.005);
    assert_near(level_of(LOW, at, RIGHT) / TONE_LEVEL, right, 0.005);
}

TEST(a_place_is_followed_as_the_sound_or_the_listener_moves)
{
    begin_mix();
    hgeListener_SetRange(300, 500);
    hgeListener_SetPlace(1000, 0);
    const hgeChannel channel = hgeEffect_PlayAt(hgeEffect_Load("low.wav"), 1000, 200, 100, true);
    const int ahead = listen_for(2);
    hgeChannel_SetPlace(channel, 1400, 0);
    const int right = listen_for(3);
    hgeListener_SetPlace(1800, 0);
    const int left = listen_for(3);
    hgeListener_SetPlace(1900, 0);
    const int gone = listen_for(3);
    hgeChannel_SetRange(channel, 0, 1e9f);
    const int carried = listen_for(3);
    hgeChannel_SetRange(channel, 0, 0);
    hgeChannel_ClearPlace(channel);
    const int everywhere = listen_for(3);
    finish_recording();
    assert_sides(ahead, 1, 1);
    assert_sides(right, 0.25 * (1 - 0.8 * 0.8), 0.25);
    assert_sides(left, 0.25, 0.25 * (1 - 0.8 * 0.8));
    assert_sides(gone, 0, 0);
    assert_sides(carried, 1, 1);
    assert_sides(everywhere, 1, 1);
    assert_in_range(largest_step(), 0, 1100);
}

TEST(a_sound_beyond_its_range_is_silent_from_its_first_sample)
{
    begin_mix();
    const hgeEffect effect = hgeEffect_Load("low.wav");
    hgeListener_SetRange(100, 1000);
    hgeEffect_SetRange(effect, 10, 20);
    hgeEffect_PlayAt(effect, 50, 0, 100, false);
    hgeEffect_PlayAt(effect, NAN, INFINITY, 100, false);
    pass_frames(5);
    finish_recording();
    assert_int_equal(largest_step(), 0);
}

enum {
    PLAYS = 24
};

static void measure_plays(hgeEffect effect, double heard[PLAYS])
{
    int starts[PLAYS];
    for (int i = 0; i < PLAYS; i++) {
        const hgeChannel channel = hgeEffect_Play(effect);
        starts[i] = listen_for(1);
        hgeChannel_Stop(channel);
    }
    finish_recording();
    for (int i = 0; i < PLAYS; i++)
        heard[i] = frequency_at(starts[i]);
}

static void assert_varied(const double heard[PLAYS], double spread)
{
    static const double samples[] = {LOW, HIGH, THIRD};
    int counts[3] = {0}, last = -1;
    double lowest = 2, highest = 0;
    for (int i = 0; i < PLAYS; i++) {
        const int sample = (heard[i] > 700) + (heard[i] > 1300);
        assert_int_not_equal(sample, last);
        counts[last = sample]++;
        lowest = fmin(lowest, heard[i] / samples[sample]);
        highest = fmax(highest, heard[i] / samples[sample]);
    }
    assert_true(counts[0] >= 4 && counts[1] >= 4 && counts[2] >= 4);
    assert_near(lowest, 1 - spread * 0.75, spread / 4 + 0.001);
    assert_near(highest, 1 + spread * 0.75, spread / 4 + 0.001);
}

TEST(variations_never_repeat_a_sample_and_are_the_same_in_each_scripted_run)
{
    double heard[2][PLAYS];
    for (int run = 0; run < 2; run++) {
        begin_mix();
        const hgeEffect effect = hgeEffect_Load("low.wav");
        const hgeEffect others[] = {hgeEffect_Load("high.wav"), hgeEffect_Load("third.wav")};
        hgeEffect_SetVariations(effect, others, COUNT(others));
        hgeEffect_SetPitchRange(effect, 0.9f, 1.1f);
        const uint32_t games_own = hgeRandom_GetShared()->state;
        measure_plays(effect, heard[run]);
        assert_int_equal(hgeRandom_GetShared()->state, games_own);
    }
    assert_varied(heard[0], 0.1);
    assert_memory_equal(heard[0], heard[1], sizeof heard[0]);
}

TEST(freeing_a_variation_stops_it_and_leaves_the_effect)
{
    begin_mix();
    const hgeEffect effect = hgeEffect_Load("low.wav"), other = hgeEffect_Load("high.wav");
    hgeEffect_SetVariations(effect, &other, 1);
    hgeEffect_PlayEx(effect, 25, 0, 1, true);
    hgeEffect_PlayEx(effect, 25, 0, 1, true);
    const int both = listen_for(1);
    hgeEffect_Free(other);
    assert_true(hgeEffect_Play(effect).id && hgeEffect_Play(effect).id);
    const int after = listen_for(1);
    finish_recording();
    assert_near(share(HIGH, both), 0.25, 0.005);
    assert_near(share(HIGH, after), 0, 0.005);
    assert_quiet();
}

TEST(a_script_declares_buses_and_leaves_the_players_volume_alone)
{
    prepare();
    write_text("game.res", "Stream wind { filename = high.wav  bus = weather }\n"
                           "Bus weather { parent = effects  volume = 50  lowpass = 1000 }\n"
                           "Bus music { ducked_by = weather  duck = 80 }\n");
    hgeBus_SetVolume(HGE_BUS_MUSIC, 50);
    hgeResource_EnableReload(true);
    hgeResourceManager *manager = hgeResourceManager_Create("game.res");
    hgeResourceManager_Purge(manager, 0);
    start_recording();
    assert_string_equal(hgeBus_GetName(hgeBus_Find("weather")), "weather");
    hgeStream_Play(hgeResourceManager_GetStream(manager, "wind", 0), true, 100);
    hgeStream_Play(hgeStream_Load("low.wav"), true, 100);
    const int first = listen_for(6);
    write_text("game.res", "Stream wind { filename = high.wav  bus = gale }\n"
                           "Bus gale { volume = 30 }  Bus music { }");
    WAIT_UNTIL(hgeBus_Find("gale").id);
    const int edited = listen_for(40);
    hgeResourceManager_Destroy(manager);
    hgeResource_EnableReload(false);
    finish_recording();
    assert_near(share(HIGH, first), 0.5 * sqrt(0.5), 0.005);
    assert_near(share(LOW, first), 0.5 * 0.2, 0.005);
    assert_near(share(HIGH, edited), 0.3, 0.005);
    assert_near(share(LOW, edited), 0.5, 0.005);
    assert_quiet();
}

TEST(a_script_gives_a_sound_its_variations)
{
    begin_mix();
    write_text("game.res", "Sound step { filename = low.wav  variations = high.wav, heavy\n"
                           "             pitch = 0.95, 1.05  range = 10, 20 }\n"
                           "Sound heavy { filename = third.wav }");
    hgeResourceManager *manager = hgeResourceManager_Create("game.res");
    double heard[PLAYS];
    measure_plays(hgeResourceManager_GetEffect(manager, "step", 0), heard);
    hgeResourceManager_Destroy(manager);
    assert_varied(heard, 0.05);
    assert_quiet();
}

TEST(mistakes_in_a_mix_are_reported)
{
    begin_mix();
    write_text("game.res", "Sound a { filename = low.wav  bus = efects }\n"
                           "Sound b { filename = low.wav  variations = b }\n"
                           "Bus one { parent = two  volume = 150 }\n"
                           "Bus two { parent = one }\n"
                           "Bus voice { ducked_by = master }\n"
                           "Sound c { variations = 1, 2, 3, 4, 5, 6, 7, 8, 9 }");
    hgeResourceManager *manager = hgeResourceManager_Create("game.res");
    assert_true(hgeResourceManager_GetEffect(manager, "b", 0).id);
    hgeResourceManager_Destroy(manager);
    assert_logged(
        "game.res:1:37: error: the script declares no Bus 'efects'; did you mean 'effects'");
    assert_logged("game.res:2:44: error: 'b' has variations of its own");
    assert_logged("game.res:3:34: error: expected a number from 0 to 100");
    assert_logged("game.res:4:1: error: the bus 'two' cannot play into 'one': that is a cycle");
    assert_logged("game.res:5:1: error: the bus 'voice' cannot be ducked by 'master'");
    assert_logged("game.res:6:48: error: the limit is 8 variations");
    assert_int_equal(hgeBus_GetVolume((hgeBus){999}), -1);
    assert_int_equal(hgeBus_Get("").id, 0);
    char name[16];
    int made = 0;
    do
        snprintf(name, sizeof name, "bus %d", made++);
    while (hgeBus_Get(name).id);
    assert_logged("beyond the limit of 64 buses");
}

// clang-format off
RUN_TESTS(
    CASE(volumes_multiply_from_a_bus_up_to_the_master),
    CASE(a_bus_that_was_muted_before_initiate_lets_nothing_through),
    CASE(a_level_slides),
    CASE(a_paused_bus_holds_its_own_sounds_and_its_childrens),
    CASE(the_low_pass_filter_has_a_butterworth_response),
    CASE(sweeping_the_filter_does_not_click),
    CASE(reverb_dies_away_in_the_time_that_is_asked_for),
    CASE(speech_ducks_the_music_and_lets_it_back),
    CASE(a_cross_fade_keeps_the_power_level_and_stops_the_old_music),
    CASE(an_interrupted_cross_fade_has_no_dip_and_does_not_restart_the_music),
    CASE(a_cross_fade_to_tracker_music_leaves_other_buses_alone),
    CASE(a_place_is_followed_as_the_sound_or_the_listener_moves),
    CASE(a_sound_beyond_its_range_is_silent_from_its_first_sample),
    CASE(variations_never_repeat_a_sample_and_are_the_same_in_each_scripted_run),
    CASE(freeing_a_variation_stops_it_and_leaves_the_effect),
    CASE(a_script_declares_buses_and_leaves_the_players_volume_alone),
    CASE(a_script_gives_a_sound_its_variations),
    CASE(mistakes_in_a_mix_are_reported))
