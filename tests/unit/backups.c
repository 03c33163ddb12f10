// Damaged saves, and what is kept when a save is replaced.
#include "support.h"

static const char saved[] = "level 7\ngems 140\n";
static const char header[] = "HGESAVE 1 17 ";

// Writes the save, and gives its file.
static size_t save_into(char file[64])
{
    setenv("HGE_SAVE_FOLDER", ".", 1);
    assert_true(hgeSave_Write("slot", saved, strlen(saved)));
    snprintf(file, 64, "%s", read_text("slot"));
    assert_memory_equal(file, header, strlen(header));
    return strlen(file);
}

// Takes over the data.
static bool is_text(char *data, const char *expected)
{
    const bool same = data && strcmp(data, expected) == 0;
    hgeResource_Free(data);
    return same;
}

static void assert_refused(const char *file, size_t size)
{
    write_file("slot", file, size);
    forget_logged();
    if (hgeSave_Read("slot", NULL))
        fail_msg("%zu bytes were accepted: %s", size, file);
    assert_logged("slot");
}

TEST(a_save_that_is_cut_or_has_any_bit_wrong_is_refused)
{
    char file[64];
    const size_t size = save_into(file);
    for (size_t at = 0; at < size; at++) {
        assert_refused(file, at);
        for (int bit = 0; bit < 8; bit++) {
            file[at] = (char)(file[at] ^ 1 << bit);
            assert_refused(file, size);
            file[at] = (char)(file[at] ^ 1 << bit);
        }
    }
}

TEST(a_save_whose_start_is_zeroed_overwritten_or_missing_is_refused)
{
    char file[64], damaged[64];
    const size_t size = save_into(file), checksum_start = strlen(header);
    for (size_t count = 1; count <= size; count++) {
        memcpy(damaged, file, sizeof file);
        assert_refused(memset(damaged, 0, count), size);
        if (count > checksum_start)
            continue;
        assert_refused(memset(damaged, '#', count), size);
        assert_refused(file + count, size - count);
    }
    assert_refused("\xFF\xFEH\0G\0E\0S\0A\0V\0E\0 \0001\0", 20);
}

TEST(a_save_reads_after_an_editor_has_added_a_bom_and_crs)
{
    char file[64], edited[80];
    save_into(file);
    snprintf(edited, sizeof edited, "\xEF\xBB\xBF%.21s\r\nlevel 7\r\ngems 140\r\n", file);
    write_text("slot", edited);
    assert_true(is_text(hgeSave_Read("slot", NULL), saved));
}

TEST(a_save_with_its_first_line_deleted_reads_whole)
{
    static const char *const files[] = {saved, "7", "RPGSAVE 1 9 00000000\nx", "00000000\n", "\n"};
    setenv("HGE_SAVE_FOLDER", ".", 1);
    for (int i = 0; i < COUNT(files); i++) {
        write_text("slot", files[i]);
        assert_true(is_text(hgeSave_Read("slot", NULL), files[i]));
    }
    hgeRandom random = hgeRandom_Make(3);
    for (int round = 0; round < 500; round++) {
        uint32_t numbers[12];
        for (int i = 0; i < COUNT(numbers); i++)
            numbers[i] = (uint32_t)hgeRandom_NextInt(&random, i == 1, 12);
        write_file("slot", numbers, sizeof numbers);
        hgeResource_Free(hgeSave_Read("slot", NULL));
    }
    assert_quiet();
}

TEST(the_last_good_save_outlives_damage_and_a_new_game)
{
    setenv("HGE_SAVE_FOLDER", ".", 1);
    assert_true(hgeSave_Write("slot", "one", 3));
    assert_false(hgeSave_HasPrevious("slot"));
    assert_true(hgeSave_Write("slot", "two", 3) && hgeSave_Write("slot", "two", 3));
    assert_true(is_text(hgeSave_ReadPrevious("SLOT", NULL), "one"));
    write_text("slot", "HGESAVE 1 9 CBF43926\nforty hours");
    assert_true(hgeSave_Write("slot", "new", 3) && hgeSave_HasPrevious("slot"));
    assert_true(is_text(hgeSave_ReadPrevious("slot", NULL), "one"));
    char **names = hgeSave_Enum(NULL);
    assert_true(names[0] && !names[1]);
    hgeResource_Free(names);
    assert_true(hgeSave_Delete("slot"));
    assert_false(hgeSave_HasPrevious("slot"));
    assert_quiet();
}

static void assert_kept(const char *content)
{
    char **names = hgeResource_EnumFiles("hge-backups/refused/*"), path[100];
    int copies = 0;
    for (int i = 0; names[i]; i++) {
        snprintf(path, sizeof path, "hge-backups/refused/%s", names[i]);
        copies += strcmp(read_text(path), content) == 0;
    }
    hgeResource_Free(names);
    assert_int_equal(copies, 1);
}

TEST(whatever_was_refused_is_kept_when_it_is_replaced_or_deleted)
{
    static const char *const saves[] = {"HGESAVE 2 9 CBF43926\nlater", "HGESAVE 1 9 0\ndamaged"};
    static const char *const bindings[] = {"[HGEACTIONS]\nversion 2\njump = A\n",
                                           "[HGEACTIONS]\nversion 1\njump = SPAEC\n",
                                           "[HGEACTIONS]\nversion 1\nglide = G\n", "\xFF junk"};
    setenv("HGE_SAVE_FOLDER", ".", 1);
    for (int i = 0; i < 2 * COUNT(saves); i++) {
        write_text("slot", saves[i % 2]);
        assert_true(i % 2 ? hgeSave_Delete("slot") : hgeSave_Write("slot", "new", 3));
    }
    hgeActions *actions = hgeActions_Create(&(hgeActionInfo){"jump", {HGEK_SPACE}}, 1);
    for (int i = 0; i < COUNT(bindings); i++) {
        write_text("controls.txt", bindings[i]);
        assert_true(hgeActions_Save(actions, "controls.txt"));
        assert_kept(bindings[i]);
    }
    assert_int_equal(hgeActions_GetBinding(actions, "jump", 0), HGEK_SPACE);
    hgeActions_Destroy(actions);
    assert_kept(saves[0]);
    assert_kept(saves[1]);
    assert_quiet();
}

TEST(a_refused_save_that_cannot_be_kept_is_not_replaced)
{
    setenv("HGE_SAVE_FOLDER", ".", 1);
    write_text("hge-backups", "a file where the folder should be");
    write_text("slot", "HGESAVE 2 later");
    assert_false(hgeSave_Write("slot", "new", 3));
    assert_string_equal(read_text("slot"), "HGESAVE 2 later");
}

TEST(names_are_found_in_any_case_while_a_large_folder_changes)
{
    enum {
        NAMES = 150
    };
    bool exists[NAMES] = {false};
    setenv("HGE_SAVE_FOLDER", ".", 1);
    hgeRandom random = hgeRandom_Make(4);
    for (int step = 0; step < 600; step++) {
        const int i = hgeRandom_NextInt(&random, 0, NAMES - 1);
        char name[32];
        snprintf(name, sizeof name, hgeRandom_NextInt(&random, 0, 1) ? "Ếά%d" : "ếΆ%d", i);
        assert_int_equal(hgeSave_Exists(name), exists[i]);
        exists[i] = step % 4;
        assert_true(exists[i] ? hgeSave_Write(name, "", 0) : hgeSave_Delete(name));
    }
    int count = 0;
    char **names = hgeSave_Enum(NULL);
    for (int i = 0; i < NAMES; i++)
        count += exists[i];
    assert_true(count > 64 && names[count - 1] && !names[count]);
    hgeResource_Free(names);
}

TEST(a_file_that_has_only_just_appeared_is_found_in_any_case)
{
    for (int i = 0; i < 100; i++) {
        char name[32], other_case[32];
        snprintf(name, sizeof name, "art/tile%d.png", i);
        snprintf(other_case, sizeof other_case, "Art/TILE%d.PNG", i);
        assert_false(hgeResource_Exists(other_case));
        write_text(name, "");
        assert_true(hgeResource_Exists(other_case));
    }
}

// clang-format off
RUN_TESTS(
    CASE(a_save_that_is_cut_or_has_any_bit_wrong_is_refused),
    CASE(a_save_whose_start_is_zeroed_overwritten_or_missing_is_refused),
    CASE(a_save_reads_after_an_editor_has_added_a_bom_and_crs),
    CASE(a_save_with_its_first_line_deleted_reads_whole),
    CASE(the_last_good_save_outlives_damage_and_a_new_game),
    CASE(whatever_was_refused_is_kept_when_it_is_replaced_or_deleted),
    CASE(a_refused_save_that_cannot_be_kept_is_not_replaced),
    CASE(names_are_found_in_any_case_while_a_large_folder_changes),
    CASE(a_file_that_has_only_just_appeared_is_found_in_any_case))
