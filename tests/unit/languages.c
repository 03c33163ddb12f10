// Code pages, fallback, plurals, placeholders and CSV tables.
#include "support.h"

#define HEAD "[HGESTRINGTABLE]\n"

static hgeStringTable *table;

static void load(const char *filename, const char *text)
{
    hgeStringTable_Destroy(table);
    forget_logged();
    write_text(filename, text);
    table = hgeStringTable_Create(filename);
}

static const char *get(const char *name)
{
    const char *string = hgeStringTable_GetString(table, name);
    return string ? string : "(absent)";
}

TEST(a_declared_code_page_is_read_even_where_a_byte_looks_like_a_backslash)
{
    static const char *const cases[][2] = {
        {"; encoding: Shift_JIS\n" HEAD "a = \"\x95\x5C\\n\"", "表\n"},
        {HEAD ";Encoding = big5\r\na = \"\xB3\x5C\"", "許"},
        {HEAD "; encoding: GBK\na = \"\xC4\xE3\"", "你"},
        {HEAD "; encoding: windows-1251\na\xA0= \"\xFF\"", "я"},
        {"\xEF\xBB\xBF" HEAD "; encoding: GBK\na = \"é\"", "é"}, // saved again, as UTF-8
    };
    for (int i = 0; i < COUNT(cases); i++) {
        load("a.txt", cases[i][0]);
        assert_string_equal(get("a"), cases[i][1]);
        assert_quiet();
    }
}

TEST(the_last_letter_of_a_file_in_a_code_page_is_kept)
{
    write_text("a.ini", "; encoding: windows-1255\n[a]\nb=\xE0\xE1");
    assert_true(hgeIni_SetFile("a.ini"));
    char *value = hgeIni_GetString("a", "b", "");
    assert_string_equal(value, "\u05D0\u05D1");
    hgeResource_Free(value);
    hgeIni_SetFile(NULL);
}

TEST(a_default_encoding_is_for_what_is_not_utf8)
{
    assert_false(hgeResource_SetDefaultEncoding("klingon"));
    assert_true(hgeResource_SetDefaultEncoding("windows-1251"));
    load("a.txt", HEAD "a = \"\xFF\"");
    assert_string_equal(get("a"), "я");
    load("a.txt", HEAD "a = \"é\"");
    assert_string_equal(get("a"), "é");
}

TEST(a_wrong_or_missing_declaration_is_named_with_its_place)
{
    load("a.txt", HEAD "; encoding: klingon\n");
    assert_logged("a.txt:2:1: error: 'klingon' is no encoding");
    load("a.txt", HEAD "; encoding: GBK\na = \"\xC4\xE3\xFF\xFF\"");
    assert_logged("a.txt:3:7: error: the text here is not in GBK");
    write_text("a.res", "Sprite caf\xE9 { }");
    hgeResourceManager_Destroy(hgeResourceManager_Create("a.res"));
    assert_logged("a.res:1:11: error: byte 0xE9 is not UTF-8; save the file as UTF-8, or declare "
                  "its encoding");
    load("a.txt", HEAD "a = \"Play”\nb = \"Quit\"");
    assert_logged(
        "a.txt:2:5: error: the value of 'a' has no closing quote; a curly one does not count");
}

TEST(an_ini_file_is_written_back_in_its_code_page)
{
    setenv("HGE_SAVE_FOLDER", ".", 1);
    write_text("a.ini", "; encoding: windows-1251\n[a]\n");
    hgeIni_SetFile("a.ini");
    assert_true(hgeIni_SetString("a", "b", "я"));
    assert_false(hgeIni_SetString("a", "b", "語"));
    assert_string_equal(read_text("a.ini"), "; encoding: windows-1251\n[a]\nb=\xFF\n");
    unsetenv("HGE_SAVE_FOLDER");
}

TEST(a_string_falls_back_through_its_languages_and_follows_a_switch)
{
    write_text("menu.pt.txt", HEAD "a = \"pt\" b = \"pt\"");
    write_text("menu.PT-br.txt", HEAD "a = \"br\"");
    load("menu.txt", HEAD "a = \"own\" b = \"own\" c = \"own\"");
    const char *before = get("a");
    setenv("HGE_LANGUAGE", "pt_BR.UTF-8", 1);
    assert_true(hgeSystem_SetLanguage(NULL));
    unsetenv("HGE_LANGUAGE");
    assert_string_equal(hgeSystem_GetLanguage(), "pt-BR");
    assert_true(!strcmp(get("a"), "br") && !strcmp(get("b"), "pt") && !strcmp(get("c"), "own"));
    assert_true(hgeSystem_SetLanguage("zh-hant-tw"));
    assert_string_equal(hgeSystem_GetLanguage(), "zh-Hant-TW");
    assert_ptr_equal(get("a"), before);
    assert_quiet();
    assert_false(hgeSystem_SetLanguage("../secret"));
}

TEST(a_language_is_found_under_its_other_names)
{
    write_text("menu.zh-Hans.txt", HEAD "a = \"zh-CN\"");
    write_text("menu.zh_TW.txt", HEAD "a = \"zh-Hant-HK\"");
    write_text("menu.no.txt", HEAD "a = \"nb-NO\"");
    load("menu.txt", HEAD "a = \"nl\"");
    static const char *const languages[] = {"zh-CN", "zh-Hant-HK", "nb-NO", "nl"};
    for (int i = 0; i < COUNT(languages); i++) {
        assert_true(hgeSystem_SetLanguage(languages[i]));
        assert_string_equal(get("a"), languages[i]);
    }
}

// Each translation has its own tag as the string "a".
static void offer(const char *tags)
{
    static int tables;
    char name[64], text[99];
    tables++;
    for (size_t length; (length = strcspn(tags, " ")); tags += length + (tags[length] == ' ')) {
        snprintf(name, sizeof name, "t%d.%.*s.txt", tables, (int)length, tags);
        snprintf(text, sizeof text, HEAD "a = \"%.*s\"", (int)length, tags);
        write_text(name, text);
    }
    snprintf(name, sizeof name, "t%d.txt", tables);
    load(name, HEAD "a = \"en\"");
}

TEST(languages_match_as_in_the_cldr)
{
    static const char *const cases[][3] = {
        {"es-MX", "es es-419 es-AR", "es-419"},
        {"es-MX", "es-ES", "es-ES"},
        {"es", "es-419 es-ES", "es-ES"},
        {"de-AT", "de-CH de-DE", "de-DE"},
        {"de-AT", "de-DE de", "de"},
        {"pt", "pt-BR pt-PT", "pt-BR"},
        {"pt-AO", "pt-BR pt-MZ pt-PT", "pt-PT"},
        {"zh-HK", "zh zh-CN zh-TW", "zh-TW"},
        {"zh-MO", "zh-HK zh-TW", "zh-HK"},
        {"zh", "zh-Hant zh-Hans", "zh-Hans"},
        {"zh-TW", "zh-CN", "en"},
        {"en-AU", "en-GB en-XA", "en-GB"},
        {"en-CA", "en-GB", "en"},
        {"en-NZ", "en-XA", "en"},
        {"en-XA", "en-GB", "en"},
        {"sr_RS.UTF-8@latin", "sr sr-Latn", "sr-Latn"},
        {"ca_ES@valencia", "ca ca-ES-valencia", "ca-ES-valencia"},
        {"iw", "he", "he"},
        {"nn", "nb", "nb"},
        {"ca", "es", "es"},
        {"uk", "ru", "en"},
        {"fi,sv,de", "de sv", "sv"},
        {"ca,fr", "es fr", "fr"},
        {"ca,en", "es", "en"},
        {"en-GB:de", "de", "en"},
        {"de-AT,fr", "de-CH fr", "de-CH"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        setenv("HGE_LANGUAGE", cases[i][0], 1);
        assert_true(hgeSystem_SetLanguage(NULL));
        offer(cases[i][1]);
        assert_string_equal(get("a"), cases[i][2]);
        assert_string_equal(hgeStringTable_GetLanguage(table), cases[i][2]);
        assert_quiet();
    }
    unsetenv("HGE_LANGUAGE");
}

TEST(a_missing_string_comes_from_the_parent_and_then_the_second_language)
{
    write_text("t.es-MX.txt", HEAD "a = \"mx\"");
    write_text("t.es-AR.txt", HEAD "a = \"ar\" b = \"ar\"");
    write_text("t.es.txt", HEAD "a = \"es\" b = \"es\"");
    write_text("t.ja.txt", HEAD "@font = \"ja\" b = \"ja\" c = \"ja\"");
    write_text("t.fr.txt", HEAD "broken");
    assert_true(hgeSystem_SetLanguage("es_mx, ja"));
    assert_false(hgeSystem_SetLanguage("de,../x"));
    assert_string_equal(hgeSystem_GetLanguage(), "es-MX");
    assert_string_equal(hgeSystem_GetPreferredLanguages(), "es-MX,ja");
    load("t.txt", HEAD "@font = \"own\" c = \"own\" d = \"own\"");
    assert_quiet(); // the French is not read
    static const char *const expected[][2] = {
        {"a", "mx"}, {"b", "es"}, {"c", "ja"}, {"d", "own"}, {"@font", "own"}};
    for (int i = 0; i < COUNT(expected); i++)
        assert_string_equal(get(expected[i][0]), expected[i][1]);
}

static const char *formatted(const char *name, const char *text, int64_t number)
{
    static char line[200];
    const hgePlaceholder values[] = {{"x", text, number}, {"who", "{x}", 0}};
    return hgeStringTable_Format(table, name, values, 2, line, sizeof line);
}

TEST(a_choice_goes_by_a_named_value)
{
    load("a.txt", HEAD "a = \"{x, select, female {{who} ist müde} 0 {nie} other {Er}}!\"\n"
                       "b = \"{y,select,other{{x,select,a{A}other{{x}}}}}}}\"\n"
                       "c = \"{x, select, a {no other}} {x, y}\"");
    assert_string_equal(formatted("a", "female", 0), "{x} ist müde!");
    assert_string_equal(formatted("a", "fem", 0), "Er!");
    assert_string_equal(formatted("a", NULL, 0), "nie!");
    assert_string_equal(formatted("b", "a", 0), "A}");
    assert_string_equal(formatted("b", "z", 0), "z}");
    assert_string_equal(formatted("c", "a", 0), "{x, select, a {no other} {x, y}");
}

TEST(numbers_have_the_separators_of_their_language)
{
    static const char *const cases[][4] = {
        {"en", "-1,234,567", "1,000", "12,345.50"},
        {"de", "-1.234.567", "1.000", "12.345,50"},
        {"de-CH", "-1’234’567", "1’000", "12’345.50"},
        {"fr", "-1\u202F234\u202F567", "1\u202F000", "12\u202F345,50"},
        {"es", "-1.234.567", "1000", "12.345,50"},
        {"es-MX", "-1,234,567", "1,000", "12,345.50"},
        {"hi", "-12,34,567", "1,000", "12,345.50"},
        {"ru", "-1,234,567", "1,000", "12,345.50"}, // its text is the English
    };
    load("a.csv", "name,en,de,fr,es,hi\nplain,{x}\n"
                  "n,\"{x, number}\",\"{x,number}\",\"{x,number}\",\"{x,number}\",\"{x,number}\"");
    for (int i = 0; i < COUNT(cases); i++) {
        hgeSystem_SetLanguage(cases[i][0]);
        assert_string_equal(formatted("n", NULL, -1234567), cases[i][1]);
        assert_string_equal(formatted("n", NULL, 1000), cases[i][2]);
        assert_string_equal(formatted("n", "12345.50", 0), cases[i][3]);
        assert_string_equal(formatted("n", NULL, 999), "999");
        assert_string_equal(formatted("n", "1234 m", 0), "1234 m");
        assert_string_equal(formatted("plain", NULL, 2024), "2024");
    }
    assert_string_equal(formatted("n", NULL, INT64_MIN), "-9,223,372,036,854,775,808");
}

TEST(plurals_follow_the_rule_of_the_language_that_has_them)
{
    static const int64_t counts[] = {0, 1, 2, 3, 5, 11, 21, 22, 100, 102, 112, 1000000, -1};
    // The second letters of zero, one, two, few, many and other.
    static const char *const cases[][2] = {
        {"ru", "aneeaaneaeaan"}, {"pl", "aneeaaaeaeaan"},    {"ar", "enweeaaattatn"},
        {"ja", "ttttttttttttt"}, {"fr", "nntttttttttan"},    {"cs", "tneettttttttn"},
        {"de", "tnttttttttttn"}, {"pt-PT", "tntttttttttan"},
    };
    const char *forms =
        HEAD "n.zero=\"e\" n.one=\"n\" n.two=\"w\" n.few=\"e\" n.many=\"a\" n.other=\"t\"";
    load("a.txt", HEAD "n.one=\"1\" n.other=\"2\" m.one=\"one\" m.other=\"other\"");
    for (int i = 0; i < COUNT(cases); i++) {
        char name[32], got[COUNT(counts) + 1] = "";
        snprintf(name, sizeof name, "a.%s.txt", cases[i][0]);
        write_text(name, forms);
        hgeSystem_SetLanguage(cases[i][0]);
        for (int count = 0; count < COUNT(counts); count++)
            got[count] = hgeStringTable_GetPlural(table, "n", counts[count])[0];
        assert_string_equal(got, cases[i][1]);
        assert_string_equal(hgeStringTable_GetPlural(table, "m", 21), "other");
    }
}

typedef struct Samples {
    const char *languages; // each with a space after it
    struct {
        const char *form, *numbers; // such as "0 2~16 100"
    } forms[7];
} Samples;

static void expect_form(const hgeStringTable *forms, const char *form, const char *numbers)
{
    for (char *end; *numbers; numbers = end) {
        const long long first = strtoll(numbers, &end, 10),
                        last = *end == '~' ? strtoll(end + 1, &end, 10) : first;
        for (long long number = first; number <= last; number++) {
            const char *got = hgeStringTable_GetPlural(forms, "n", number);
            if (strcmp(got, form) != 0)
                fail_msg("%lld is %s in %s, not %s", number, form,
                         hgeStringTable_GetLanguage(forms), got);
        }
    }
}

TEST(plurals_agree_with_every_sample_of_the_cldr)
{
    static const Samples rules[] = {
#include "plural_samples.inc"
    };
    int languages = 0;
    for (const Samples *rule = rules; rule < rules + COUNT(rules); rule++) {
        for (const char *tag = rule->languages; *tag; tag = strchr(tag, ' ') + 1, languages++) {
            char text[200];
            snprintf(text, sizeof text,
                     HEAD "@language=\"%.*s\" n.zero=\"zero\" n.one=\"one\" n.two=\"two\" "
                          "n.few=\"few\" n.many=\"many\" n.other=\"other\"",
                     (int)strcspn(tag, " "), tag);
            hgeStringTable *forms = hgeStringTable_LoadMemory(text, strlen(text), NULL, NULL);
            for (int i = 0; rule->forms[i].form; i++)
                expect_form(forms, rule->forms[i].form, rule->forms[i].numbers);
            hgeStringTable_Destroy(forms);
        }
    }
    assert_true(languages > 200);
}

TEST(a_po_file_loads_with_its_plurals_and_without_its_bad_entries)
{
    load("lv.po", "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; \"\n"
                  "\"plural=(n%10==1 && n%100!=11 ? 0 : n%10 ? 1 : 2);\"\n\n"
                  "msgid \"Bad\"\nmsgsrt \"x\"\n\n"
                  "#, c-format, fuzzy\nmsgid \"Guess\"\nmsgstr \"x\"\n\n"
                  "msgid \"key\"\nmsgid_plural \"keys\"\n"
                  "msgstr[0] \"21\"\nmsgstr[1] \"2\"\nmsgstr[2] \"0\"\n");
    assert_logged("lv.po:6:1: error: expected msgstr, not 'msgsrt'");
    assert_string_equal(get("Guess"), "Guess");
    assert_string_equal(hgeStringTable_GetPlural(table, "key", 0), "0");
    assert_string_equal(hgeStringTable_GetPlural(table, "key", 2), "2");
    assert_string_equal(hgeStringTable_GetPlural(table, "key", 21), "21");
}

// These bytes are in users' files, so they must keep their meaning.
TEST(stamps_and_originals_of_the_first_version_are_understood)
{
    write_text("t.txt", HEAD "a = \"Nine\" b = \"B\" c = \"C\"");
    write_text("t.de.txt", HEAD "a = \"Fünf\" b = \"Ours\" c = \"Alt\"");
    write_text("t.txt.originals", "[HGEORIGINALS 1]\nde/a/cf70ed80 = \"Five\"\n");
    write_text("t.csv", "name,de,hge (do not edit)\n"
                        "b,Theirs,hdf4c29622ee9 original=2961d749 de=667c0885\n"
                        "c,Neu,hde4c296231be original=2961d81e de=667c0885\n");
    hgeImportResult result;
    assert_true(hgeStringTable_ImportEx("t.txt", "t.csv", NULL, &result));
    assert_true(result.changed == 1 && result.conflicts == 1 && result.confirmed == 0);
    assert_string_equal(read_text("t.de.txt"), HEAD "a = \"Fünf\" b = \"Ours\" c = \"Neu\"");
    assert_int_equal(hgeStringTable_Confirm("t.txt", "a", "de"), 1);
    assert_int_equal(hgeStringTable_Confirm("t.txt", NULL, NULL), 0);
}

TEST(placeholders_are_named_and_no_text_is_a_format)
{
    load("a.txt",
         HEAD "a.one = \"one\" a.other = \"%n {count} {{x}} {who}{who} {unknown} {\" b = \"ééé\"");
    const hgePlaceholder values[] = {{"who", "%s{count}", 0}, {"count", NULL, -20}};
    char text[64];
    assert_string_equal(hgeStringTable_Format(table, "a", values, 2, text, sizeof text),
                        "%n -20 {x} %s{count}%s{count} {unknown} {");
    assert_string_equal(hgeStringTable_Format(table, "absent", NULL, 0, text, sizeof text),
                        "absent");
    for (size_t size = 1; size <= 8; size++)
        assert_int_equal(strlen(hgeStringTable_Format(table, "b", NULL, 0, text, size)),
                         size > 6 ? 6 : (size - 1) / 2 * 2);
}

TEST(a_csv_loads_with_any_separator_a_title_and_empty_rows)
{
    for (const char *separator = ",;\t"; *separator; separator++) {
        char text[] = "\xEF\xBB\xBFMy game||\r\n||\r\nKey|de|notes|pt_BR\r\n\r\nhi "
                      "|\"Hallo|\r\n\"\"du\"\"\"|x|Olá\r\n|||\r\nbye|Tschüss||";
        for (char *bar; (bar = strchr(text, '|'));)
            *bar = *separator;
        char expected[] = "Hallo|\n\"du\"";
        expected[5] = *separator;
        hgeSystem_SetLanguage("fr");
        load("a.csv", text);
        assert_string_equal(get("hi"), expected);
        hgeSystem_SetLanguage("pt-BR");
        assert_true(!strcmp(get("hi"), "Olá") && !strcmp(get("bye"), "Tschüss"));
        assert_quiet();
    }
}

TEST(a_bad_row_is_named_and_costs_no_other)
{
    load("a.csv", "name,en\nmy name,x\n,y\nb,one, two\ngood,yes\nc,\"open");
    assert_string_equal(get("my name"), "x");
    assert_logged("a.csv:3:1: error: this row has text but no name");
    assert_logged("a.csv:4:7: error: this cell has no heading");
    assert_logged("a.csv:6:3: error: this cell's quote is never closed");
    assert_string_equal(get("good"), "yes");
    load("a.csv", "play,Play\n");
    assert_logged("a.csv:1:1: error: no row of headings");
}

TEST(the_names_may_stand_in_any_column_of_a_csv)
{
    write_text("a.csv", "en,Notes,Key,id\nPlay,a verb,play,Main\nshort\n");
    hgeStringTable *table =
        hgeStringTable_CreateEx("a.csv", &(hgeStringTableOptions){.language = "id"});
    assert_string_equal(hgeStringTable_GetString(table, "play"), "Main");
    assert_logged("a.csv:3:1: error: this row has text but no name");
    hgeStringTable_Destroy(table);
}

TEST(any_text_goes_through_each_format_and_damaged_ones_change_nothing_or_import)
{
    static const char *const pieces[] = {
        "\\\"", "\\\\", "\\n", ",", ";", "\t", "=", "'", " ", "é", "7", "\xE2\x81\xA0", "x"};
    hgeRandom random = hgeRandom_Make(1);
    for (int round = 0; round < 120; round++) {
        char text[200] = HEAD "\na = \"x";
        for (int i = round % 3 ? 0 : -1; i < 6; i++)
            sprintf(text + strlen(text) - (i < 0), "%s",
                    pieces[hgeRandom_NextInt(&random, 0, COUNT(pieces) - 1)]);
        sprintf(text + strlen(text), "x\"\n");
        const char *file = (const char *[]){"out.csv", "out.po", "out.tsv", "out.xlsx"}[round % 4];
        write_text("t.txt", text);
        write_text("t.de.txt", text);
        assert_true(hgeStringTable_Export("t.txt", file, "de"));
        remove("t.de.txt");
        assert_int_equal(hgeStringTable_Import("t.txt", file, NULL), 1);
        assert_string_equal(read_text("t.de.txt"), text);

        size_t size;
        char *bytes = hgeResource_Load(file, &size);
        write_file(file, bytes, mutate(&random, bytes, size));
        hgeResource_Free(bytes);
        if (hgeStringTable_Import("t.txt", file, NULL) < 0)
            assert_string_equal(read_text("t.de.txt"), text);
    }
}

// clang-format off
RUN_TESTS(
    CASE(a_declared_code_page_is_read_even_where_a_byte_looks_like_a_backslash),
    CASE(the_last_letter_of_a_file_in_a_code_page_is_kept),
    CASE(a_default_encoding_is_for_what_is_not_utf8),
    CASE(a_wrong_or_missing_declaration_is_named_with_its_place),
    CASE(an_ini_file_is_written_back_in_its_code_page),
    CASE(a_string_falls_back_through_its_languages_and_follows_a_switch),
    CASE(a_language_is_found_under_its_other_names),
    CASE(languages_match_as_in_the_cldr),
    CASE(a_missing_string_comes_from_the_parent_and_then_the_second_language),
    CASE(a_choice_goes_by_a_named_value),
    CASE(numbers_have_the_separators_of_their_language),
    CASE(plurals_follow_the_rule_of_the_language_that_has_them),
    CASE(plurals_agree_with_every_sample_of_the_cldr),
    CASE(a_po_file_loads_with_its_plurals_and_without_its_bad_entries),
    CASE(stamps_and_originals_of_the_first_version_are_understood),
    CASE(placeholders_are_named_and_no_text_is_a_format),
    CASE(a_csv_loads_with_any_separator_a_title_and_empty_rows),
    CASE(a_bad_row_is_named_and_costs_no_other),
    CASE(the_names_may_stand_in_any_column_of_a_csv),
    CASE(any_text_goes_through_each_format_and_damaged_ones_change_nothing_or_import))
