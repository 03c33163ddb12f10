// What a recording carries, and how it outlasts a Shutdown.
#include "support.h"

static char seen[512];

static void see(char *text)
{
    const size_t length = strlen(seen);
    snprintf(seen + length, sizeof seen - length, "%s;", text ? text : "none");
    hgeResource_Free(text);
}

// Uses the player's files in every way, before Initiate too, and changes them.
static const char *play_game(const char *variable)
{
    setenv(variable, "run.txt", 1);
    seen[0] = '\0';
    hgeIni_SetFile("settings.ini");
    see(hgeIni_GetString("video", "width", NULL));
    assert_true(hgeIni_SetString("video", "width", "changed"));
    start(8, 8);
    char **names = hgeSave_Enum("slot*");
    for (int i = 0; names[i]; i++) {
        see(hgeSave_Read(names[i], NULL));
        see(hgeSave_HasPrevious(names[i]) ? hgeSave_ReadPrevious(names[i], NULL) : NULL);
    }
    hgeResource_Free(names);
    char *outside = hgeResource_MakePath("old.ini");
    hgeIni_SetFile(outside);
    hgeResource_Free(outside);
    see(hgeIni_GetString("a", "b", NULL));
    assert_true(hgeIni_SetString("a", "b", "changed") && hgeSystem_NextFrame());
    assert_true(hgeSave_Write("slot1", "changed", 7) && hgeSave_Write("slot2", "new", 3));
    hgeSystem_Shutdown();
    unsetenv(variable);
    return seen;
}

TEST(a_replay_starts_from_the_recorded_files_and_leaves_the_players_alone)
{
    static const char expected[] = "640;\"\\\xFF\r\n\x1A; encoding: GBK;older;beside;";
    setenv("HGE_SAVE_FOLDER", "player", 1);
    write_text("player/settings.ini", "[video]\nwidth=640\n");
    write_text("player/diary.txt", "private");
    write_text("old.ini", "[a]\nb=beside\n");
    assert_true(hgeSave_Write("slot1", "older", 5) && hgeSave_Write("slot1", expected + 4, 21));
    assert_string_equal(play_game("HGE_RECORD"), expected);
    assert_null(strstr(read_text("run.txt"), "private"));

    write_text("player/slot1", "the player's");
    write_text("old.ini", "[a]\nb=the player's\n");
    assert_string_equal(play_game("HGE_REPLAY"), expected);
    assert_string_equal(read_text("player/slot1"), "the player's");
    assert_contains(read_text("old.ini"), "the player's");

    hgeSave_Exists("slot1"); // outside a replay, so that the next one is a new run
    setenv("HGE_SAVE_FOLDER", "empty", 1);
    start(8, 8);
    hgeSystem_Shutdown();
    assert_string_equal(play_game("HGE_REPLAY"), expected);
    assert_contains(read_text("empty/slot2"), "new");
    assert_quiet();
}

TEST(a_game_that_asks_for_its_folder_has_all_of_it_carried_but_its_output)
{
    setenv("HGE_SAVE_FOLDER", "player", 1);
    write_text("player/worlds/one.dat", "a world");
    start_with((hgeConfig){.width = 8, .height = 8, .log_file = "game.log"});
    assert_true(hgeSystem_Snapshot(NULL) && hgeSystem_Record("run.txt"));
    hgeResource_Free(hgeSave_MakePath(NULL));
    assert_true(hgeSystem_Record(NULL));
    assert_contains(read_text("run.txt"), "\nfile \"worlds/one.dat\" \"a world\"\n");
    assert_null(strstr(read_text("run.txt"), "shot000"));
}

TEST(a_demo_has_its_own_saves_until_it_ends)
{
    setenv("HGE_SAVE_FOLDER", "player", 1);
    write_text("demo.txt", "file \"slot\" \"the demo's\"\n2 end");
    start(8, 8);
    assert_true(hgeSave_Write("slot", "the player's", 12) && hgeSystem_Replay("demo.txt"));
    char *folder = hgeSave_MakePath(NULL), slot[1024];
    snprintf(slot, sizeof slot, "%sslot", folder);
    hgeResource_Free(folder);
    assert_string_equal(read_text(slot), "the demo's");
    assert_true(hgeSave_Delete("slot") && hgeSave_Write("slot", "again", 5));
    while (hgeSystem_IsReplaying())
        hgeSystem_NextFrame();
    assert_null(read_text(slot));
    seen[0] = '\0';
    see(hgeSave_Read("slot", NULL));
    assert_string_equal(seen, "the player's;");
}

TEST(a_replay_cannot_hold_a_file_outside_the_folder)
{
    static const char *const names[] = {"../x",    "/x", "a/../../x", "c:x",
                                        "..\\\\x", "",   "a/",        "a\\x00b"};
    start(8, 8);
    for (int i = 0; i < COUNT(names); i++) {
        char line[64];
        snprintf(line, sizeof line, "1 end\nfile \"%s\" \"\"", names[i]);
        write_text("run.txt", line);
        forget_logged();
        assert_false(hgeSystem_Replay("run.txt"));
        assert_logged(
            "run.txt:2:6: error: a replay can hold only files inside the player's folder");
    }
}

// Three frames, a restart and three more. Gives their keys.
static const char *play_with_restart(void)
{
    for (int frame = 0; frame < 6; frame++) {
        if (frame % 3 == 0)
            start_with((hgeConfig){.width = 8, .height = 8, .log_file = "game.log"});
        assert_true(hgeSystem_NextFrame());
        seen[frame] = (char)(hgeInput_GetKey() ? hgeInput_GetKey() : '.');
        hgeSystem_Log("%d", frame);
        if (frame % 3 == 2)
            hgeSystem_Shutdown();
    }
    seen[6] = '\0';
    return seen;
}

TEST(the_recording_the_mix_and_the_log_go_on_after_a_second_initiate)
{
    setenv("HGE_SAVE_FOLDER", ".", 1);
    write_text("typed.txt", "version 2\n2 down A\n4 down B\n6 down C");
    setenv("HGE_REPLAY", "typed.txt", 1);
    setenv("HGE_RECORD", "run.txt", 1);
    setenv("HGE_AUDIO_OUT", "mix.wav", 1);
    assert_string_equal(play_with_restart(), ".A.B.C");
    assert_string_equal(read_text("game.log"), "0\n1\n2\n3\n4\n5\n");
    size_t size = 0;
    uint32_t *wav = hgeResource_Load("mix.wav", &size);
    assert_true(size == 44 + 6 * 735 * 4 && wav[10] == size - 44);
    hgeResource_Free(wav);

    unsetenv("HGE_RECORD");
    setenv("HGE_REPLAY", "run.txt", 1);
    assert_string_equal(play_with_restart(), ".A.B.C");
    write_text("old.txt", "version 1\n2 down A\n4 down B");
    setenv("HGE_REPLAY", "old.txt", 1);
    assert_string_equal(play_with_restart(), ".A..A.");
    assert_quiet();
}

// clang-format off
RUN_TESTS(
    CASE(a_replay_starts_from_the_recorded_files_and_leaves_the_players_alone),
    CASE(a_game_that_asks_for_its_folder_has_all_of_it_carried_but_its_output),
    CASE(a_demo_has_its_own_saves_until_it_ends),
    CASE(a_replay_cannot_hold_a_file_outside_the_folder),
    CASE(the_recording_the_mix_and_the_log_go_on_after_a_second_initiate))
