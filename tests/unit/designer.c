// What the hge command calls, as a game's own tools would.
#include "support.h"

TEST(a_file_is_known_by_its_extension_or_by_how_it_starts)
{
    static const struct {
        const char *name, *text;
        hgeFileKind kind;
    } cases[] = {
        {"a.PNG", "", HGE_FILE_IMAGE},
        {"a.txt", "; words\n[HGESTRINGTABLE]", HGE_FILE_STRING_TABLE},
        {"b.txt", "Sprite hero { }", HGE_FILE_SCRIPT},
        {"a.ini", "[HGEFONT]", HGE_FILE_FONT},
        {"b.ini", "[video]", HGE_FILE_INI},
        {"c.txt", "Sprite sheets are in art/", HGE_FILE_UNKNOWN},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        write_text(cases[i].name, cases[i].text);
        assert_int_equal(hgeCheck_Identify(cases[i].name), cases[i].kind);
    }
    assert_int_equal(hgeCheck_Identify("absent.txt"), HGE_FILE_UNKNOWN);
    assert_quiet();
}

TEST(a_scripts_folder_is_the_one_from_which_its_files_are_found)
{
    write_text("game/scripts/a.res", "Resource notes { filename = data/notes.txt }");
    write_text("game/data/notes.txt", "");
    char *path = hgeResource_MakePath("game/scripts/a.res");
    assert_false(hgeResource_Exists("data/notes.txt"));
    hgeCheck_FindScriptFolder(path);
    assert_true(hgeResource_Exists("data/notes.txt"));
    hgeResource_Free(path);
}

TEST(the_pseudo_language_is_longer_and_accented_but_keeps_placeholders)
{
    const char *original = "Welcome home, {name}";
    write_text("menu.txt", "[HGESTRINGTABLE]\nhello = \"Welcome home, {name}\"\n");
    assert_true(hgeStringTable_WritePseudo("menu.txt"));
    assert_true(hgeSystem_SetLanguage("en-XA"));
    hgeStringTable *table = hgeStringTable_Create("menu.txt");
    const char *pseudo = hgeStringTable_GetString(table, "hello");
    assert_non_null(pseudo);
    assert_contains(pseudo, "{name}");
    assert_null(strstr(pseudo, "Welcome"));
    assert_true(strlen(pseudo) > strlen(original) * 13 / 10);
    hgeStringTable_Destroy(table);
}

// clang-format off
RUN_TESTS(
    CASE(a_file_is_known_by_its_extension_or_by_how_it_starts),
    CASE(a_scripts_folder_is_the_one_from_which_its_files_are_found),
    CASE(the_pseudo_language_is_longer_and_accented_but_keeps_placeholders))
