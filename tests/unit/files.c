// Finding and reading the game's files.
#include "support.h"

#include <unistd.h>

static void assert_loads(const char *name, const char *expected)
{
    size_t size = 0;
    char *data = hgeResource_Load(name, &size);
    assert_non_null(data);
    assert_string_equal(data, expected);
    assert_int_equal(size, strlen(expected));
    hgeResource_Free(data);
}

TEST(letter_case_and_slashes_do_not_matter)
{
    write_text("Data/Уровни/Été.TXT", "found");
    assert_loads("data\\уровни//éTÉ.txt", "found");
    assert_loads(".\\DATA\\..\\data/УРОВНИ/été.txt", "found");
    assert_true(hgeResource_Exists("DATA/уровни/ÉTÉ.txt"));
    assert_false(hgeResource_Exists("data"));
}

TEST(the_exact_spelling_wins)
{
    write_text("a.txt", "small");
    if (read_text("A.txt"))
        skip(); // this file system cannot have both
    write_text("A.txt", "capital");
    assert_loads("a.txt", "small");
    assert_loads("A.txt", "capital");
}

TEST(files_beside_the_executable_are_found_and_the_working_directory_is_not_searched)
{
    assert_true(hgeResource_Exists("FILES") || hgeResource_Exists("FILES.EXE")); // this program
    write_text("here.txt", "");
    assert_loads("here.txt", "");
    char *absolute = hgeResource_MakePath("HERE.txt");
    hgeResource_SetFolder(NULL);
    assert_false(hgeResource_Exists("here.txt"));
    assert_loads(absolute, "");
    hgeResource_Free(absolute);
}

TEST(a_path_may_be_longer_than_windows_old_limit)
{
    char name[400], *end = name;
    for (int i = 0; i < 30; i++)
        end += snprintf(end, 20, "%s", "ten letter/");
    setenv("HGE_SAVE_FOLDER", name, 1);
    bool saved = hgeSave_Write("slot", "far", 3) && hgeSave_Write("slot", "away", 4);
    char *data = hgeSave_Read("SLOT", NULL), **names = hgeSave_Enum("*");
    unsetenv("HGE_SAVE_FOLDER");
    assert_true(saved && data && names);
    assert_string_equal(data, "away");
    assert_string_equal(names[0], "slot");
    hgeResource_Free(data);
    hgeResource_Free(names);
}

TEST(a_failure_names_the_file_and_the_cause)
{
    size_t size = 1;
    assert_null(hgeResource_Load("levels/one.txt", &size));
    assert_int_equal(size, 0);
    assert_logged("levels/one.txt: error: no such file in ");
    char *folder = hgeResource_MakePath("");
    assert_logged(folder);
    hgeResource_Free(folder);
    write_text("folder/file", "");
    assert_null(hgeResource_Load("folder", NULL));
    assert_logged("folder: error: cannot read the file: Is a directory");
    assert_null(hgeResource_Load(NULL, NULL));
    assert_null(hgeResource_Load("", NULL));
    assert_int_equal(truncate("folder/file", (off_t)3 << 30), 0);
    assert_null(hgeResource_Load("folder/file", NULL));
    assert_logged("folder/file: error: the file is larger than the limit of 1024 MiB");
}

static const char *from_mod(const char *filename, void *path)
{
    return strcmp(filename, "level.txt") == 0 ? path : NULL;
}

TEST(a_path_function_redirects_only_the_names_that_it_knows)
{
    write_text("level.txt", "plain");
    write_text("other.txt", "other");
    write_text("mods/hard.txt", "modded");
    char *path = hgeResource_MakePath("mods/hard.txt");
    hgeResource_SetPathFunc(from_mod, path);
    char *texts[] = {hgeResource_Load("level.txt", NULL), hgeResource_Load("other.txt", NULL),
                     NULL};
    hgeResource_SetPathFunc(NULL, NULL);
    texts[2] = hgeResource_Load("level.txt", NULL);
    assert_string_equal(texts[0], "modded");
    assert_string_equal(texts[1], "other");
    assert_string_equal(texts[2], "plain");
    for (int i = 0; i < COUNT(texts); i++)
        hgeResource_Free(texts[i]);
    hgeResource_Free(path);
}

TEST(live_reload_is_off_until_it_is_enabled)
{
    assert_false(hgeResource_IsReloadEnabled());
    hgeResource_EnableReload(true);
    assert_true(hgeResource_IsReloadEnabled());
}

TEST(a_raw_ini_file_passes_a_code_pages_bytes_through)
{
    write_text("old.ini", "[player]\r\nname=Ren\xE9\r\n");
    assert_true(hgeIni_SetFileEx("old.ini", &(hgeIniOptions){.raw_bytes = true}));
    char *name = hgeIni_GetString("player", "name", "");
    assert_string_equal(name, "Ren\xE9");
    assert_quiet();
    hgeResource_Free(name);
    hgeIni_SetFile(NULL);
}

__attribute__((format(printf, 1, 2))) static void log_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hgeSystem_LogV(format, arguments);
    va_end(arguments);
}

TEST(a_list_of_arguments_is_logged_as_one_line)
{
    char *path = hgeResource_MakePath("game.log");
    assert_true(hgeSystem_SetLogFile(path));
    log_line("level %d of %s", 3, "nine");
    assert_string_equal(read_text("game.log"), "level 3 of nine\n");
    hgeResource_Free(path);
}

// clang-format off
RUN_TESTS(
    CASE(letter_case_and_slashes_do_not_matter),
    CASE(the_exact_spelling_wins),
    CASE(files_beside_the_executable_are_found_and_the_working_directory_is_not_searched),
    CASE(a_path_may_be_longer_than_windows_old_limit),
    CASE(a_failure_names_the_file_and_the_cause),
    CASE(a_path_function_redirects_only_the_names_that_it_knows),
    CASE(live_reload_is_off_until_it_is_enabled),
    CASE(a_raw_ini_file_passes_a_code_pages_bytes_through),
    CASE(a_list_of_arguments_is_logged_as_one_line))
