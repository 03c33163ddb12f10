#include "support.h"

static hgeStringTable *table;

static void load_bytes(const void *bytes, size_t size)
{
    hgeStringTable_Destroy(table);
    forget_logged();
    write_file("menu.txt", bytes, size);
    table = hgeStringTable_Create("menu.txt");
}

static void load(const char *text)
{
    load_bytes(text, strlen(text));
}

#define assert_entry(name, expected)                                                               \
    do {                                                                                           \
        assert_non_null(hgeStringTable_GetString(table, name));                                    \
        assert_string_equal(hgeStringTable_GetString(table, name), expected);                      \
    } while (0)

TEST(values_follow_hges_syntax)
{
    load("[HGESTRINGTABLE]\n"
         "a=\"one\" b\n =\n \"two ; %s\" ; comment = \"no\"\n"
         "escapes = \"\\\" \\\\ \\n \\t\"\n"
         "folded = \"one  \n\n\t two\"\n"
         "3.odd-name/x = \"\"");
    assert_quiet();
    assert_entry("a", "one");
    assert_entry("b", "two ; %s");
    assert_entry("escapes", "\" \\ \n t");
    assert_entry("folded", "one two");
    assert_entry("3.odd-name/x", "");
    assert_null(hgeStringTable_GetString(table, "A"));
    assert_null(hgeStringTable_GetString(table, NULL));
}

TEST(the_list_is_in_file_order_and_the_last_duplicate_wins)
{
    load("[HGESTRINGTABLE]\nz = \"1\"\na = \"2\"\nz = \"3\"\nm = \"4\"");
    char order[32] = "";
    for (const hgeNamedString *entry = hgeStringTable_GetFirst(table); entry; entry = entry->next)
        sprintf(order + strlen(order), "%s%s", entry->name, entry->string);
    assert_string_equal(order, "z3a2m4");
    assert_int_equal(hgeStringTable_GetCount(table), 3);
    assert_logged("menu.txt:4:1: warning: 'z' is already defined on line 2");
}

TEST(a_broken_entry_is_one_error_and_does_not_cost_the_next_one)
{
    static const char *const cases[][2] = {
        {"play \"Play\"", "menu.txt:2:6: error: expected '=' after 'play'"},
        {"play \"Play\n   on\"", "menu.txt:2:6: error: expected '=' after 'play'"},
        {"play", "menu.txt:2:5: error: expected '=' after 'play'"},
        {"play =", "menu.txt:2:7: error: expected a straight quote"},
        {"играть = Play", "menu.txt:2:10: error: expected a straight quote"},
        {"play = “Play”", "not a curly one"},
        {"play = \"Play", "menu.txt:2:8: error: the value of 'play' has no closing quote"},
        {"play = \"Play\\\"\n; a \"comment\"",
         "menu.txt:2:8: error: the value of 'play' has no closing quote"},
        {"= \"Play\"", "menu.txt:2:1: error: expected a name"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "[HGESTRINGTABLE]\n%s\nquit = \"Quit\"\n", cases[i][0]);
        load(text);
        assert_logged(cases[i][1]);
        assert_int_equal(logged_count(), 1);
        assert_entry("quit", "Quit");
        assert_int_equal(hgeStringTable_GetCount(table), 1);
    }
}

TEST(a_quote_inside_a_value_is_reported)
{
    load("[HGESTRINGTABLE]\nsay = \"Say \"hi\" now\"\nquit = \"Quit\"");
    assert_logged("menu.txt:2:");
    assert_entry("quit", "Quit");
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const files[] = {
        "\xEF\xBB\xBF[HGESTRINGTABLE]\r\nface = \"é\r\n😀\"\r\n",
        "\n; Menus\r[hgeStringTable] \rface\xC2\xA0=\t\"é\r😀\"\x1A",
    };
    for (int i = 0; i < COUNT(files); i++) {
        load(files[i]);
        assert_quiet();
        assert_entry("face", "é 😀");
    }
    uint16_t wide[] = u"\uFEFF[HGESTRINGTABLE]\r\nface = \"é 😀\"";
    for (int order = 0; order < 2; order++) {
        load_bytes(wide, sizeof wide - 2);
        assert_quiet();
        assert_entry("face", "é 😀");
        for (int i = 0; i < COUNT(wide); i++)
            wide[i] = (uint16_t)(wide[i] << 8 | wide[i] >> 8);
    }
}

TEST(utf16_with_no_mark_or_half_a_character_is_refused_with_the_cause)
{
    static const uint16_t wide[] = u"\uFEFF[HGESTRINGTABLE]\nface = \"😀\"";
    load_bytes(wide + 1, sizeof wide - 4);
    assert_null(table);
    assert_logged("if it is UTF-16 with no byte-order mark, save it as UTF-8");
    for (size_t cut = 5; cut <= 6; cut++) {
        forget_logged();
        load_bytes(wide, sizeof wide - cut);
        assert_null(table);
        assert_logged("menu.txt:2:9: error: the text here is not in UTF-16LE");
    }
}

TEST(other_encodings_are_reported_and_passed_through)
{
    load("[HGESTRINGTABLE]\nword = \"caf\xE9\"");
    assert_logged("menu.txt:2:12: error: byte 0xE9 is not UTF-8");
    assert_entry("word", "caf\xE9");
    forget_logged();
    hgeStringTable_Destroy(
        hgeStringTable_CreateEx("menu.txt", &(hgeStringTableOptions){.raw_bytes = true}));
    assert_quiet();
}

TEST(what_is_no_table_gives_null)
{
    load("\nplay = \"Play\"");
    assert_null(table);
    assert_logged("menu.txt:2:1: error: not a string table: it must start with [HGESTRINGTABLE]");
    load_bytes("[HGESTRINGTABLE]\n\n\0a", 20);
    assert_logged("menu.txt:3: error: this is not a text file");
    load("");
    assert_null(hgeStringTable_GetString(table, "play"));
}

TEST(names_and_values_may_be_long)
{
    static char text[30000], name[101];
    memset(name, 'n', 100);
    snprintf(text, sizeof text, "[HGESTRINGTABLE] %s = \"%020000d\"", name, 1);
    load(text);
    assert_int_equal(strlen(hgeStringTable_GetString(table, name)), 20000);
    name[63] = '\0'; // as HGE knew it
    assert_non_null(hgeStringTable_GetString(table, name));
}

TEST(any_escaped_value_reads_back)
{
    enum {
        ENTRIES = 3000
    };
    static const char *const pieces[][2] = {{"\"", "\\\""}, {"\\", "\\\\"}, {"\n", "\\n"},
                                            {" ", " "},     {";", ";"},     {"=", "="},
                                            {"n", "n"},     {"語", "語"},   {"%n", "%n"}};
    static char values[ENTRIES][40], text[ENTRIES * 60];
    hgeRandom random = hgeRandom_Make(6);
    char *end = text + sprintf(text, "[HGESTRINGTABLE]\n");
    for (int i = 0; i < ENTRIES; i++) {
        end += sprintf(end, "name%d = \"", i);
        char *value = values[i];
        for (int count = hgeRandom_NextInt(&random, 0, 12); count > 0; count--) {
            const char *const *piece = pieces[hgeRandom_NextInt(&random, 0, COUNT(pieces) - 1)];
            value += sprintf(value, "%s", piece[0]);
            end += sprintf(end, "%s", piece[1]);
        }
        end += sprintf(end, "\"\n");
    }
    load(text);
    assert_quiet();
    for (int i = 0; i < ENTRIES; i++) {
        char name[16];
        sprintf(name, "name%d", i);
        assert_entry(name, values[i]);
    }
}

TEST(damage_to_one_line_keeps_the_entries_before_it)
{
    hgeRandom random = hgeRandom_Make(7);
    for (int round = 0; round < 1000; round++) {
        char text[] =
            "[HGESTRINGTABLE]\nkept = \"yes\"\n\nb = \"two\n lines \\\" \" ; note\nc = \"é\"\n";
        size_t intact = strlen("[HGESTRINGTABLE]\nkept = \"yes\"\n\n");
        load_bytes(text, intact + mutate(&random, text + intact, sizeof text - 1 - intact));
        if (table)
            assert_entry("kept", "yes");
        else
            assert_logged("zero byte");
    }
}

TEST(an_empty_po_file_is_refused)
{
    write_text("de.po", "\n");
    assert_null(hgeStringTable_Create("de.po"));
    assert_logged("de.po: error: this PO file is empty");
}

TEST(a_string_that_does_not_fit_is_named_once)
{
    write_text("t.txt", "[HGESTRINGTABLE]\nhello = \"Hello, {name}!\"\n");
    hgeStringTable *table = hgeStringTable_Create("t.txt");
    char line[12];
    hgeStringTable_Format(table, "hello", &(hgePlaceholder){"name", "Ann", 0}, 1, line,
                          sizeof line);
    assert_string_equal(hgeMarkup_Strip(line, line, sizeof line), "Hello, Ann!");
    assert_quiet();
    for (int frame = 0; frame < 3; frame++)
        hgeStringTable_Format(table, "hello", &(hgePlaceholder){"name", "Anna", 0}, 1, line,
                              sizeof line);
    assert_string_equal(logged(), "t.txt:2:1: error: 'hello' is cut short: filled in, it needs 13 "
                                  "bytes, and the game's buffer has 12\n");
    assert_string_equal(hgeMarkup_Strip(line, line, 6), "Hello");
    assert_logged("it needs 12 bytes, and the buffer has 6");
    hgeStringTable_Destroy(table);
}

// clang-format off
RUN_TESTS(
    CASE(values_follow_hges_syntax),
    CASE(the_list_is_in_file_order_and_the_last_duplicate_wins),
    CASE(a_broken_entry_is_one_error_and_does_not_cost_the_next_one),
    CASE(a_quote_inside_a_value_is_reported),
    CASE(a_file_reads_the_same_however_it_was_saved),
    CASE(utf16_with_no_mark_or_half_a_character_is_refused_with_the_cause),
    CASE(other_encodings_are_reported_and_passed_through),
    CASE(what_is_no_table_gives_null),
    CASE(names_and_values_may_be_long),
    CASE(any_escaped_value_reads_back),
    CASE(damage_to_one_line_keeps_the_entries_before_it),
    CASE(an_empty_po_file_is_refused),
    CASE(a_string_that_does_not_fit_is_named_once))
