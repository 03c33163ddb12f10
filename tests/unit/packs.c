// ZIP packs, as the zip program makes them, and listing files.
#include "support.h"

static void zip(const char *options, const char *pack, const char *name, const char *content)
{
    char path[128], command[256];
    snprintf(path, sizeof path, "packed/%s", name);
    write_text(path, content);
    snprintf(command, sizeof command, "cd packed && zip -q %s ../%s '%s' && cd .. && rm -r packed",
             options, pack, name);
    assert_int_equal(system(command), 0);
}

static bool reads_as(const char *name, const char *expected)
{
    char *data = hgeResource_Load(name, NULL);
    bool same = data && strcmp(data, expected) == 0;
    hgeResource_Free(data);
    return same;
}

TEST(the_last_pack_comes_first_and_the_disk_last)
{
    write_text("data/a.txt", "disk");
    zip("", "one.paq", "Data/A.txt", "one");
    zip("", "one.paq", "Données/Я.txt", "");
    zip("-0", "two.zip", "data/a.txt", "two");
    assert_true(hgeResource_AttachPack("ONE.paq", NULL) && hgeResource_AttachPack("two.zip", NULL));
    assert_false(hgeResource_AttachPack("./one.paq", NULL));
    assert_true(reads_as(".\\x\\..\\DATA//a.TXT", "two"));
    assert_true(reads_as("DONNÉES\\я.txt", ""));
    hgeResource_RemovePack("TWO.zip");
    assert_true(reads_as("data/a.txt", "one"));
    hgeResource_RemoveAllPacks();
    assert_true(reads_as("data/a.txt", "disk"));
}

TEST(an_old_name_is_found_by_its_bytes_and_in_utf8)
{
    assert_int_equal(system("printf found >$(printf 'caf\\202.txt') && zip -qm old.zip caf*"), 0);
    assert_true(hgeResource_AttachPack("old.zip", NULL));
    assert_true(reads_as("caf\x82.txt", "found") && reads_as("CAFÉ.txt", "found"));
    hgeResource_RemoveAllPacks();
}

TEST(packed_files_and_languages_are_listed_once_each)
{
    const char *table = "[HGESTRINGTABLE]\na = \"a\"";
    zip("", "one.zip", "Text/menu.txt", table);
    zip("", "one.zip", "Text/menu.de.txt", table);
    zip("", "one.zip", "menu.fr.txt", table);
    zip("", "two.zip", "text/menu.de.txt", table);
    assert_true(hgeResource_AttachPack("one.zip", NULL) && hgeResource_AttachPack("two.zip", NULL));
    char **names = hgeResource_EnumPacked("TEXT\\*.txt");
    assert_true(!strcmp(names[0], "menu.de.txt") && !strcmp(names[1], "menu.txt") && !names[2]);
    hgeResource_Free(names);
    bool is_locked = true;
    names = hgeResource_ListPack("one.zip", &is_locked);
    assert_true(!strcmp(names[0], "menu.fr.txt") && !strcmp(names[1], "Text/menu.txt") &&
                !names[2]);
    assert_false(is_locked);
    hgeResource_Free(names);
    assert_null(hgeResource_ListPack("three.zip", NULL));
    hgeStringTable *menu = hgeStringTable_Create("text/menu.txt");
    names = hgeStringTable_EnumLanguages(menu);
    assert_true(!strcmp(names[0], "de") && !names[1]);
    hgeResource_Free(names);
    hgeStringTable_Destroy(menu);
    hgeResource_RemoveAllPacks();
}

TEST(a_wrong_password_fails_the_read_however_it_is_wrong)
{
    zip("-P sesame", "locked.zip", "secret.txt", "a secret, a secret, a secret");
    for (int attempt = 0; attempt < 1000; attempt++) {
        char password[16];
        snprintf(password, sizeof password, "guess%d", attempt);
        assert_true(hgeResource_AttachPack("locked.zip", attempt ? password : NULL));
        assert_null(hgeResource_Load("secret.txt", NULL));
        assert_contains(hgeSystem_GetErrorMessage(),
                        "secret.txt: error: cannot read it from locked.zip");
        assert_contains(hgeSystem_GetErrorMessage(), "password");
        hgeResource_RemoveAllPacks();
    }
    assert_true(hgeResource_AttachPack("locked.zip", "sesame"));
    assert_true(reads_as("secret.txt", "a secret, a secret, a secret"));
    hgeResource_RemoveAllPacks();
}

TEST(a_damaged_pack_gives_the_right_bytes_or_an_error)
{
    const char *content = "Some text, some text, and then some more text.";
    zip("", "good.zip", "a.txt", content);
    size_t size;
    char *good = hgeResource_Load("good.zip", &size), copy[512];
    write_file("cut.zip", good, size - 30);
    assert_false(hgeResource_AttachPack("cut.zip", NULL));
    assert_logged("cut.zip: error: cannot attach the pack: it is not a ZIP file, or is cut short");
    hgeRandom random = hgeRandom_Make(1);
    for (int round = 0; round < 1500; round++) {
        write_file("bad.zip", copy, mutate(&random, memcpy(copy, good, size), size));
        forget_logged();
        if (!hgeResource_AttachPack("bad.zip", NULL) || !reads_as("a.txt", content))
            assert_logged("error");
        hgeResource_RemoveAllPacks();
    }
    hgeResource_Free(good);
}

TEST(an_unknown_method_is_named)
{
    zip("-0", "odd.zip", "a.txt", "text");
    size_t size;
    char *bytes = hgeResource_Load("odd.zip", &size);
    for (size_t i = 0; i + 12 < size; i++) {
        if (memcmp(bytes + i, "PK\1\2", 4) == 0)
            bytes[i + 10] = 98; // PPMd
    }
    write_file("odd.zip", bytes, size);
    assert_true(hgeResource_AttachPack("odd.zip", NULL));
    assert_null(hgeResource_Load("a.txt", NULL));
    assert_logged("a.txt: error: cannot read it from odd.zip: its kind of compression is not");
    hgeResource_RemoveAllPacks();
    hgeResource_Free(bytes);
}

static const char *joined(char **names)
{
    static char text[128];
    text[0] = '\0';
    for (char **name = names; *name; name++)
        sprintf(text + strlen(text), "%s;", *name);
    hgeResource_Free(names);
    return text;
}

TEST(wildcards_match_as_on_windows)
{
    static const char *const files[] = {"Maps/b.TXT", "Maps/A.txt", "Maps/é1.dat", "Maps/README",
                                        "Maps/old/c.txt"};
    for (int i = 0; i < COUNT(files); i++)
        write_text(files[i], "");
    assert_string_equal(joined(hgeResource_EnumFiles("maps\\*.*")), "A.txt;b.TXT;README;é1.dat;");
    assert_string_equal(joined(hgeResource_EnumFiles("maps/*.txt")), "A.txt;b.TXT;");
    assert_string_equal(joined(hgeResource_EnumFiles("maps/?1*t")), "é1.dat;");
    assert_string_equal(joined(hgeResource_EnumFolders("maps/*")), "old;");
    assert_string_equal(joined(hgeResource_EnumFiles("absent/*")), "");
}

TEST(a_check_looks_inside_a_pack)
{
    start(1, 1);
    zip("-P secret", "a.zip", "data/game.res",
        "Resource here { filename = data/notes.txt }\nResource gone { filename = gone.txt }");
    zip("-P secret", "a.zip", "data/notes.txt", "notes");
    zip("-P secret", "a.zip", "art/hero.png", "not a picture");
    char *path = hgeResource_MakePath("a.zip");
    assert_int_equal(hgeCheck_Path(path), 1);
    assert_logged("a.zip: warning: its files are not checked without its password");
    forget_logged();
    assert_int_equal(hgeCheck_PathEx(path, "secret"), 3);
    assert_logged("art/hero.png: error: ");
    assert_logged("data/game.res:2:");
    assert_int_equal(logged_count(), 2);
    assert_false(hgeResource_Exists("data/notes.txt"));
    hgeResource_Free(path);
}

// clang-format off
RUN_TESTS(
    CASE(the_last_pack_comes_first_and_the_disk_last),
    CASE(an_old_name_is_found_by_its_bytes_and_in_utf8),
    CASE(packed_files_and_languages_are_listed_once_each),
    CASE(a_wrong_password_fails_the_read_however_it_is_wrong),
    CASE(a_damaged_pack_gives_the_right_bytes_or_an_error),
    CASE(an_unknown_method_is_named),
    CASE(wildcards_match_as_on_windows),
    CASE(a_check_looks_inside_a_pack))
