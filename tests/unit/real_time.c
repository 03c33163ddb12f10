// The clock of real time, dates, and what a list of saves shows.
#include "sound.h"

#include <utime.h>

static void rest(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
}

static void set_zone(const char *zone)
{
#ifdef _WIN32
    _putenv_s("TZ", zone); // its C library has a copy of the environment
#else
    setenv("TZ", zone, 1);
#endif
    tzset();
}

static void date_save(const char *name, time_t moment)
{
    char *path = hgeSave_MakePath(name);
    assert_int_equal(utime(path, &(struct utimbuf){moment, moment}), 0);
    hgeResource_Free(path);
}

TEST(real_time_moves_within_a_frame)
{
    start(4, 4);
    const double before = hgeTimer_GetRealTime();
    rest();
    assert_true(before >= 0 && hgeTimer_GetRealTime() - before >= 0.019);
    assert_exactly(hgeTimer_GetTime(), 0);
    const int64_t earliest = time(NULL), now = hgeTimer_GetDate().unix_time;
    assert_in_range(now, earliest, time(NULL));
}

TEST(a_save_has_a_local_date_and_a_size)
{
    hgeSaveInfo info;
    assert_false(hgeSave_GetInfo("slot", &info) || hgeSave_GetInfo("../slot", &info));
    assert_true(hgeSave_Write("slot", "hello", 5));
    date_save("slot", 1704063601); // 23:00:01 on the last day of 2023, in UTC
    set_zone("IST-5:30");
    assert_true(hgeSave_GetInfo("slot", &info));
    const hgeDate date = info.written;
    assert_true(date.unix_time == 1704063601 && date.year == 2024 && date.month == 1 &&
                date.day == 1 && date.hour == 4 && date.minute == 30 && date.second == 1);
    assert_true(info.size == 5 && !info.damaged);
    char *path = hgeSave_MakePath("slot");
    write_text(path, "HGESAVE 1 5 00000000\nhello");
    hgeResource_Free(path);
    assert_true(hgeSave_GetInfo("slot", &info) && info.damaged && info.size == 0);
    assert_quiet();
}

static void read_clocks(double readings[6])
{
    hgeSaveInfo info;
    readings[0] = hgeTimer_GetRealTime();
    hgeSystem_NextFrame();
    readings[1] = hgeTimer_GetRealTime();
    rest();
    readings[2] = hgeTimer_GetRealTime();
    hgeSystem_NextFrame();
    assert_true(hgeSave_GetInfo("slot", &info));
    readings[3] = (double)info.written.unix_time;
    readings[4] = info.written.hour;
    readings[5] = hgeTimer_GetDate().hour;
}

TEST(a_replay_sees_the_times_and_dates_of_its_recording)
{
    assert_true(hgeSave_Write("slot", "hello", 5));
    date_save("slot", 1000000000);
    double recorded[6], replayed[6];
    set_zone("UTC0");
    start(4, 4);
    rest();
    assert_true(hgeSystem_Record("run.txt"));
    read_clocks(recorded);
    hgeSystem_Shutdown();
    set_zone("JST-9");
    start(4, 4);
    assert_true(hgeSystem_Replay("run.txt"));
    read_clocks(replayed);
    assert_memory_equal(recorded, replayed, sizeof recorded);
    assert_true(hgeTimer_GetRealTime() >= replayed[2]);
    write_text("run.txt", "1 clock 1.5\n2 loaded -1");
    assert_false(hgeSystem_Replay("run.txt"));
    assert_logged("run.txt:1:9: error: expected a whole number");
    assert_logged("run.txt:2:10: error: expected a number of loads");
}

// Goes on by what its sounds do, as a game does that waits for a line of speech to end.
static void follow_sounds(const char *filename, float answers[40][5])
{
    start(4, 4);
    const hgeEffect effect = hgeEffect_Load(filename);
    const hgeChannel first = hgeEffect_Play(effect),
                     second = hgeEffect_PlayEx(effect, 100, 0, 2, false);
    for (int frame = 0; frame < 40 && hgeSystem_NextFrame(); frame++) {
        answers[frame][0] = hgeChannel_IsPlaying(first);
        answers[frame][1] = hgeChannel_IsPlaying(second);
        answers[frame][2] = hgeChannel_GetPos(first);
        answers[frame][3] = hgeChannel_GetLength(second);
        answers[frame][4] = hgeBus_GetPeak(HGE_BUS_EFFECTS);
    }
    hgeSystem_Shutdown();
}

TEST(a_replay_sees_sounds_end_when_they_did_in_its_recording)
{
    float recorded[40][5] = {0}, replayed[40][5] = {0};
    write_tone("long.wav", 440, 0.5);
    write_tone("short.wav", 440, 0.1); // which stands for a device that runs at another pace
    setenv("HGE_RECORD", "run.txt", 1);
    follow_sounds("long.wav", recorded);
    unsetenv("HGE_RECORD");
    setenv("HGE_REPLAY", "run.txt", 1);
    follow_sounds("short.wav", replayed);
    unsetenv("HGE_REPLAY");
    assert_true(recorded[20][0] == 1 && recorded[20][1] == 0 && recorded[39][0] == 0);
    assert_memory_equal(recorded, replayed, sizeof recorded);
    assert_null(strstr(read_text("run.txt"), "\n2 answer playing"));
    assert_quiet();
}

TEST(a_replay_sees_the_screen_and_the_battery_of_its_recording)
{
    write_text("run.txt",
               "1 answer displays 3\n1 answer power 40\n2 answer fullscreen 1 from 2\n3 end");
    start(4, 4);
    assert_true(hgeSystem_Replay("run.txt") && hgeSystem_NextFrame());
    assert_true(hgeSystem_GetDisplayCount() == 3 && hgeSystem_GetPowerStatus() == 40);
    assert_true(!hgeSystem_IsFullscreen() && hgeSystem_NextFrame() && !hgeSystem_IsFullscreen());
    assert_true(hgeSystem_IsFullscreen() && hgeSystem_NextFrame() && hgeSystem_IsFullscreen());
    assert_true(hgeSystem_NextFrame() && !hgeSystem_IsFullscreen());
    write_text("run.txt", "1 answer weather 1");
    assert_false(hgeSystem_Replay("run.txt"));
    assert_logged("run.txt:1:10: error: expected a topic");
}

static const char *languages_with(const char *variable, const char *value)
{
    setenv(variable, value, 1);
    hgeSystem_SetLanguage(NULL);
    return hgeSystem_GetPreferredLanguages();
}

TEST(a_replay_is_in_the_language_of_its_recording_unless_another_is_asked_for)
{
    unsetenv("HGE_LANGUAGE");
    setenv("LANGUAGE", "ja:de", 1);
    setenv("HGE_RECORD", "run.txt", 1);
    start(4, 4);
    hgeSystem_Shutdown();
    unsetenv("HGE_RECORD");
    assert_string_equal(languages_with("LANGUAGE", "fr"), "fr");
    start(4, 4);
    assert_true(hgeSystem_Replay("run.txt")); // a demo stays in the player's language
    assert_string_equal(languages_with("LANGUAGE", "fr"), "fr");
    hgeSystem_Shutdown();
    assert_string_equal(languages_with("HGE_REPLAY", "run.txt"), "ja,de");
    assert_string_equal(languages_with("HGE_LANGUAGE", "es"), "es");
    unsetenv("HGE_REPLAY");
    unsetenv("HGE_LANGUAGE");
    unsetenv("LANGUAGE");
}

// clang-format off
RUN_TESTS(
    CASE(real_time_moves_within_a_frame),
    CASE(a_save_has_a_local_date_and_a_size),
    CASE(a_replay_sees_the_times_and_dates_of_its_recording),
    CASE(a_replay_sees_sounds_end_when_they_did_in_its_recording),
    CASE(a_replay_sees_the_screen_and_the_battery_of_its_recording),
    CASE(a_replay_is_in_the_language_of_its_recording_unless_another_is_asked_for))
