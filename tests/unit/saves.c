// Saved games and ini files.
#include "support.h"

#include <dirent.h>
#include <locale.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif

static void as_player(void)
{
    hgeSystem_Initiate(&(hgeConfig){.width = -1}); // fails, but ends an earlier test's headless run
    hgeSave_SetGameName("My Game");
    forget_logged();
}

static bool save_is(const char *name, const char *expected)
{
    char *data = hgeSave_Read(name, NULL);
    bool same = data && strcmp(data, expected) == 0;
    hgeResource_Free(data);
    return same;
}

#ifndef _WIN32
static int files_in(const char *path)
{
    int count = -2;
    DIR *folder = opendir(path);
    assert_non_null(folder);
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}
#endif

TEST(saves_are_in_the_players_folder_and_a_scripted_run_has_its_own)
{
    as_player();
    assert_false(hgeSave_Exists("slot 1"));
    assert_true(hgeSave_Write("slot 1", "player", 6));
    assert_string_equal(read_text("My Game/slot 1"), "HGESAVE 1 6 98197A65\nplayer");
    setenv("HGE_FRAMES", "5", 1);
    assert_false(hgeSave_Exists("slot 1"));
    assert_true(hgeSave_Write("slot 1", "script", 6));
    unsetenv("HGE_FRAMES");
    assert_true(save_is("SLOT 1", "player"));
    char **names = hgeSave_Enum("slot*");
    assert_string_equal(names[0], "slot 1");
    assert_null(names[1]);
    hgeResource_Free(names);
    assert_true(hgeSave_Delete("slot 1") && hgeSave_Delete("slot 1"));
    assert_quiet();
}

TEST(a_damaged_save_is_refused_and_kept)
{
    as_player();
    static const char *const files[][2] = {
        {"HGESAVE 1 9 CBF43926\n1234", "slot:1: error: this save is cut short"},
        {"HGESAVE 1 9", "slot:1: error: this save is cut short"},
        {"HGESAVE 1 9 CBF43926\n123456780", "slot:1: error: this save has been damaged or edited"},
        {"HGESAVE 2 9 CBF43926\n123456789", "slot:1: error: this save has version 2"},
    };
    for (int i = 0; i < COUNT(files); i++) {
        write_text("My Game/slot", files[i][0]);
        size_t size = 1;
        assert_true(!hgeSave_Read("slot", &size) && size == 0);
        assert_logged(files[i][1]);
        assert_string_equal(read_text("My Game/slot"), files[i][0]);
        forget_logged();
    }
    write_text("My Game/slot", "HGESAVE 1 9 CBF43926\n123456789");
    assert_true(save_is("slot", "123456789"));
    write_text("My Game/slot", "edited by hand");
    assert_true(save_is("slot", "edited by hand"));
}

TEST(any_bytes_come_back_as_they_were_saved)
{
    as_player();
    hgeRandom random = hgeRandom_Make(5);
    for (int round = 0; round < 50; round++) {
        char data[] = "HGESAVE 1 9 CBF43926\n123456789";
        size_t size = mutate(&random, data, sizeof data), read = 0;
        assert_true(hgeSave_Write("slot", data, size));
        char *saved = hgeSave_Read("slot", &read);
        assert_true(saved && read == size && memcmp(saved, data, size) == 0 && !saved[size]);
        hgeResource_Free(saved);
    }
}

TEST(logs_and_unnamed_snapshots_go_there_too)
{
    start_with((hgeConfig){.width = 2, .height = 2, .game_name = "game", .log_file = "game.log"});
    hgeSystem_Log("hello");
    assert_true(hgeSystem_Snapshot(NULL) && hgeSystem_Snapshot(NULL));
    assert_string_equal(read_text("game/scripted-runs/game.log"), "hello\n");
    assert_non_null(read_text("game/scripted-runs/shot001.png"));
}

TEST(a_name_cannot_reach_outside_the_folder)
{
    static const char *const names[] = {"../x", "a/b",         "a\\b", "..",      "",
                                        "c:x",  "line\nbreak", "Con",  "nul.txt", "COM1"};
    for (int i = 0; i < COUNT(names); i++) {
        assert_false(hgeSave_Write(names[i], "", 0));
        assert_contains(hgeSystem_GetErrorMessage(), "must be a plain file name");
    }
    assert_true(hgeSave_Write("Conan", "", 0) && hgeSave_Write("com", "", 0));
}

TEST(a_process_killed_while_saving_leaves_the_old_save_or_the_new)
{
#ifdef _WIN32
    skip(); // there is no fork()
#else
    enum {
        SIZE = 200000
    };
    static char data[SIZE];
    as_player();
    assert_true(hgeSave_Write("slot", data, SIZE));
    hgeRandom random = hgeRandom_Make(1);
    for (int round = 0; round < 60; round++) {
        pid_t child = fork();
        if (child == 0) {
            for (int turn = 1;; turn = (turn + 1) % 100)
                hgeSave_Write("slot", memset(data, turn, SIZE), SIZE - (size_t)turn);
        }
        nanosleep(&(struct timespec){.tv_nsec = hgeRandom_NextInt(&random, 0, 8000000)}, NULL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        size_t size;
        char *saved = hgeSave_Read("slot", &size);
        assert_non_null(saved);
        assert_int_equal(size, SIZE - saved[0]);
        assert_memory_equal(saved, saved + 1, size - 1);
        hgeResource_Free(saved);
    }
    assert_true(hgeSave_Write("slot", "", 0));
    assert_int_equal(files_in("My Game"), 2); // with hge-backups; the killed drafts are gone
    assert_int_equal(files_in("My Game/hge-backups/previous"), 1);
#endif
}

// In a process of its own, as neither hardship can be undone.
static void assert_writes_fail(bool for_want_of_room, const char *cause)
{
#ifdef _WIN32
    (void)for_want_of_room, (void)cause;
    skip();
#else
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        bool hard = for_want_of_room ? setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4}) == 0
                                     : chmod(".", 0755) == 0 && chmod("My Game", 0555) == 0 &&
                                           (geteuid() != 0 || setuid(65534) == 0);
        bool failed = !hgeSave_Write("slot", "the new save", 12) &&
                      strstr(hgeSystem_GetErrorMessage(), cause) && !hgeIni_SetInt("a", "b", 2) &&
                      logged_count() == 2;
        _exit(hard && failed ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    chmod("My Game", 0755);
    assert_int_equal(status, 0);
#endif
}

TEST(a_full_disk_or_a_read_only_folder_leaves_the_old_file)
{
    as_player();
    assert_true(hgeIni_SetFile("game.ini") && hgeIni_SetInt("a", "b", 1) &&
                hgeSave_Write("slot", "old", 3));
    assert_writes_fail(true, "slot: error: cannot write the file: File too large");
    assert_writes_fail(false, "slot: error: cannot write the file: Permission denied");
    assert_true(save_is("slot", "old"));
    assert_int_equal(hgeIni_GetInt("a", "b", 0), 1);
    assert_null(read_text("My Game/slot.hge-draft"));
    assert_null(read_text("My Game/game.ini.hge-draft"));
}

static bool ini_is(const char *section, const char *name, const char *expected)
{
    char *value = hgeIni_GetString(section, name, "absent");
    bool same = strcmp(value, expected) == 0;
    hgeResource_Free(value);
    return same;
}

TEST(a_write_starts_from_the_games_own_file_and_keeps_the_rest_of_it)
{
    const char *shipped = "\xEF\xBB\xBF; Settings\r\n[Video]\r\n  Width = 640  "
                          "\r\nOld=1\r\nold=2\r\n\r\n[Sound]\r\nOn=yes";
    as_player();
    write_text("game.ini", shipped);
    hgeIni_SetFile("game.ini");
    assert_int_equal(hgeIni_GetInt("video", "WIDTH", 0), 640);
    assert_true(hgeIni_SetInt("VIDEO", "width", 800) && hgeIni_SetString("Video", "Old", NULL));
    assert_true(hgeIni_SetString("Video", "Name", " é ") && hgeIni_SetInt("Sound", "Level", -3));
    assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
    assert_true(hgeIni_SetFloat("New", "Gamma", 0.1f));
    assert_string_equal(read_text("My Game/game.ini"),
                        "\xEF\xBB\xBF; Settings\r\n[Video]\r\n  Width = 800\r\nName=\" é \"\r\n\r\n"
                        "[Sound]\r\nOn=yes\r\nLevel=-3\r\n[New]\r\nGamma=0.1\r\n");
    assert_exactly(hgeIni_GetFloat("new", "gamma", 0), 0.1f);
    assert_string_equal(read_text("game.ini"), shipped);
}

TEST(a_utf16_file_stays_one)
{
    static const uint16_t before[] = u"\uFEFF[a]\r\nb=😀\r\n",
                          after[] = u"\uFEFF[a]\r\nb=😀\r\nc=я\r\n";
    as_player();
    write_file("My Game/wide.ini", before, sizeof before - 2);
    hgeIni_SetFile("wide.ini");
    assert_true(ini_is("a", "b", "😀") && hgeIni_SetString("a", "c", "я"));
    assert_memory_equal(read_text("My Game/wide.ini"), after, sizeof after - 2);
}

TEST(a_file_that_cannot_be_read_is_not_written_over)
{
    as_player();
    write_file("My Game/game.ini", "[a]\nb=1\0junk", 12);
    hgeIni_SetFile("game.ini");
    assert_false(hgeIni_SetInt("a", "c", 2));
    assert_logged("game.ini:2: error: this is not a text file");
    assert_memory_equal(read_text("My Game/game.ini"), "[a]\nb=1\0junk", 12);
}

TEST(any_text_reads_back_or_is_refused_and_disturbs_no_other_key)
{
    static const char *const pieces[] = {"a", "B", " ",  "\"", "'", "=",  ";",
                                         "[", "]", "\n", "%s", "é", "\t", "\xC2\xA0"};
    hgeRandom random = hgeRandom_Make(2);
    as_player();
    hgeIni_SetFile("game.ini");
    int written = 0;
    for (int round = 0; round < 600; round++) {
        write_text("My Game/game.ini", "[kept]\nkey=value\n[a]\n");
        char texts[3][32] = {""};
        for (int i = 0; i < 9; i++) {
            char *text = texts[i < 4 ? i / 2 : 2];
            sprintf(text + strlen(text), "%s",
                    pieces[hgeRandom_NextInt(&random, 0, COUNT(pieces) - 1)]);
        }
        if (hgeIni_SetString(texts[0], texts[1], texts[2])) {
            written++;
            assert_true(ini_is(texts[0], texts[1], texts[2]));
        }
        assert_true(ini_is("kept", "key", "value"));
    }
    assert_true(written > 100);
}

TEST(a_switch_that_is_written_as_a_word_reads_as_a_number)
{
    as_player();
    write_text("game.ini", "[a]\nb=true\nc=Yes ; please\nd=ON\ne=false\nf=off\ng=only\n");
    hgeIni_SetFile("game.ini");
    for (char name[] = "b"; *name <= 'g'; ++*name) {
        assert_int_equal(hgeIni_GetInt("a", name, 7), *name <= 'd');
        assert_exactly(hgeIni_GetFloat("a", name, 7), *name <= 'd');
    }
}

// clang-format off
RUN_TESTS(
    CASE(saves_are_in_the_players_folder_and_a_scripted_run_has_its_own),
    CASE(a_damaged_save_is_refused_and_kept),
    CASE(any_bytes_come_back_as_they_were_saved),
    CASE(logs_and_unnamed_snapshots_go_there_too),
    CASE(a_name_cannot_reach_outside_the_folder),
    CASE(a_process_killed_while_saving_leaves_the_old_save_or_the_new),
    CASE(a_full_disk_or_a_read_only_folder_leaves_the_old_file),
    CASE(a_write_starts_from_the_games_own_file_and_keeps_the_rest_of_it),
    CASE(a_utf16_file_stays_one),
    CASE(a_file_that_cannot_be_read_is_not_written_over),
    CASE(any_text_reads_back_or_is_refused_and_disturbs_no_other_key),
    CASE(a_switch_that_is_written_as_a_word_reads_as_a_number))
