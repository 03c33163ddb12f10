#include "support.h"

#include <unistd.h>

#define HEAD "[HGESTRINGTABLE]\n@markup = \"on\"\n"

static hgeStringTable *table_of(const char *text)
{
    write_text("t.txt", text);
    hgeStringTable *table = hgeStringTable_Create("t.txt");
    assert_non_null(table);
    return table;
}

static const char *stripped(const char *text)
{
    static char plain[4096];
    return hgeMarkup_Strip(text, plain, sizeof plain);
}

static int pixels_of(uint32_t color)
{
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(screen);
    int count = 0;
    for (int i = 0; i < screen->width * screen->height; i++)
        count += channel_difference(screen->pixels[i], color) <= 1;
    hgeImage_Destroy(screen);
    return count;
}

static void draw(hgeFont *font, const char *text)
{
    begin();
    hgeFont_Render(font, 4, 4, HGE_TEXT_LEFT, text);
    hgeGfx_EndScene();
}

static void check_here(void)
{
    char *folder = hgeResource_MakePath("");
    hgeCheck_Path(folder);
    hgeResource_Free(folder);
}

TEST(without_the_opt_in_tags_are_text)
{
    hgeStringTable *table = table_of("[HGESTRINGTABLE]\na = \"<b>x << y <nonsense\"\n");
    assert_string_equal(hgeStringTable_GetString(table, "a"), "<b>x << y <nonsense");
    assert_quiet();
    hgeStringTable_Destroy(table);
}

TEST(tags_may_be_spelled_as_other_engines_have_them)
{
    hgeStringTable *table = table_of(
        HEAD "a = \"<B>1</B> <color = \\\"Red\\\">2</color> <color=#F80>3</color><icon=x/>\"\n"
             "b = \"1 < 2, <3, <<b> and a > b\"\n"
             "c = \"<b><i>crossed</b></i>\"\n");
    assert_string_equal(stripped(hgeStringTable_GetString(table, "a")), "1 2 3");
    assert_string_equal(hgeStringTable_GetString(table, "b"), "1 < 2, <3, <b> and a > b");
    assert_string_equal(hgeStringTable_GetEntry(table, "c")->string, "<b><i>crossed</b></i>");
    assert_int_equal(hgeStringTable_GetEntry(table, "c")->line, 5);
    assert_null(hgeStringTable_GetEntry(table, "d"));
    assert_quiet();
    hgeStringTable_Destroy(table);
}

TEST(a_faulty_tag_is_named_and_stays_as_text)
{
    static const char *const cases[][3] = {
        {"<bold>x", "<bold>x", "t.txt:3:1: error: 'a' has <bold>, which is no tag"},
        {"<b x", "<b x", "with no > to end the tag"},
        {"x</i>", "x</i>", "'a' has </i> with no <i> before it"},
        {"<b>x", "x", "'a' lacks a </b> to close its <b>"},
        {"<color=gren>x</color>", "<color=gren>x</color>", "did you mean 'green'?"},
        {"<color=#12345>x", "<color=#12345>x", "not like #ff8800"},
        {"<icon={button}>", "<icon={button}>", "a placeholder cannot be a part of a tag"},
        {"<icon=a2345678901234567890123456789012345678901>",
         "<icon=a2345678901234567890123456789012345678901>", "up to 40 letters"},
        {"<b><b><b><b><b><b><b><b><b><b><b><b><b><b><b><b><b>", "<b>", "more than 16 <b> tags"}};
    for (int i = 0; i < COUNT(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, HEAD "a = \"%s\"\n", cases[i][0]);
        forget_logged();
        hgeStringTable *table = table_of(text);
        assert_string_equal(stripped(hgeStringTable_GetString(table, "a")), cases[i][1]);
        assert_logged(cases[i][2]);
        assert_int_equal(logged_count(), 1);
        hgeStringTable_Destroy(table);
    }
    hgeStringTable_Destroy(table_of("[HGESTRINGTABLE]\n@markup = \"maybe\"\n"));
    assert_logged("t.txt:2:1: error: @markup is \"on\" or \"off\"");
}

TEST(every_kind_of_font_draws_colour_and_emphasis)
{
    start(200, 60);
    hgeStringTable *table =
        table_of(HEAD "@color.ice = \"#00f0ff\"\n"
                      "color = \"<color=ice>H<color=#f00>H</color>H</color>H\"\n"
                      "bold = \"<b>HHHH</b>\"\nitalic = \"<i>HHHH</i>\"\n");
    hgeImage *square = hgeImage_Create(10, 20);
    for (int i = 0; i < 200; i++)
        square->pixels[i] = i % 10 < 5 ? 0xFFFFFFFF : 0;
    hgeImage_Save(square, "f.png");
    hgeImage_Destroy(square);
    write_text("f.fnt", "[HGEFONT]\nBitmap=f.png\nChar=\"H\",0,0,10,20,0,0\n");
    hgeFont *fonts[] = {hgeFont_CreateBuiltIn(48), hgeFont_Create("f.fnt"),
                        hgeFont_CreateEx("DejaVu Sans", &(hgeFontOptions){.height = 48})};
    for (int i = 0; i < COUNT(fonts); i++) {
        const char *colored = hgeStringTable_GetString(table, "color");
        assert_near(hgeFont_GetStringWidth(fonts[i], colored, true),
                    hgeFont_GetStringWidth(fonts[i], "HHHH", true), 0.01);
        draw(fonts[i], colored);
        const int red = pixels_of(0xFFFF0000);
        assert_true(red > 50);
        assert_near(pixels_of(0xFF00F0FF), 2 * red, red * 0.7);
        assert_near(pixels_of(0xFFFFFFFF), red, red * 0.5);
        draw(fonts[i], "HHHH");
        const int plain = lit_pixels();
        hgeImage *upright = hgeTarget_Read(HGE_SCREEN);
        draw(fonts[i], hgeStringTable_GetString(table, "bold"));
        assert_true(lit_pixels() > plain * 1.1);
        draw(fonts[i], hgeStringTable_GetString(table, "italic"));
        hgeImage *slanted = hgeTarget_Read(HGE_SCREEN);
        assert_memory_not_equal(upright->pixels, slanted->pixels, sizeof(uint32_t) * 200 * 60);
        hgeImage_Destroy(upright);
        hgeImage_Destroy(slanted);
        hgeFont_Destroy(fonts[i]);
    }
    assert_quiet();
    hgeStringTable_Destroy(table);
}

TEST(a_value_is_never_markup)
{
    start(200, 60);
    hgeStringTable *table =
        table_of(HEAD "hi = \"{who}{rest}\"\nred = \"<color=#f00>H</color><icon=pad_up>\"\n");
    hgeFont *font = hgeFont_CreateBuiltIn(40);
    const char *const values[][3] = {{"<color=#f00>H", "", "<color=#f00>H"},
                                     {hgeStringTable_GetString(table, "red"), "", "H"},
                                     {"H \2 \2", "color=#f00\3H", "H  color=#f00\3H"}};
    for (int i = 0; i < COUNT(values); i++) {
        char text[128];
        hgeStringTable_Format(
            table, "hi", (hgePlaceholder[]){{"who", values[i][0], 0}, {"rest", values[i][1], 0}}, 2,
            text, sizeof text);
        assert_string_equal(text, values[i][2]);
        draw(font, text);
        assert_int_equal(pixels_of(0xFFFF0000), 0);
    }
    hgeFont_Destroy(font);
    hgeStringTable_Destroy(table);
}

TEST(an_icon_is_the_games_or_the_tables_or_a_button)
{
    start(200, 60);
    hgeImage *sheet = hgeImage_Create(69, 23);
    for (int i = 0; i < 69 * 23; i++)
        sheet->pixels[i] = i % 69 < 46 ? 0xFF00FF00 : 0xFFFF0000;
    hgeImage_Save(sheet, "sheet.png");
    hgeImage_Destroy(sheet);
    hgeStringTable *table =
        table_of(HEAD "@icon.gem = \"sheet.png, 0, 0, 46, 23\"\na = \"<icon=gem>\"\n");
    hgeFont *font = hgeFont_CreateBuiltIn(25);
    hgeText *text = hgeText_Create(font, hgeStringTable_GetString(table, "a"));
    assert_int_equal(hgeText_GetCharacterCount(text), 1);
    assert_near(hgeText_GetWidth(text), 46, 0.01);
    draw(font, hgeStringTable_GetString(table, "a"));
    assert_near(pixels_of(0xFF00FF00), 46 * 23, 70);
    assert_int_equal(pixels_of(0xFFFF0000), 0);

    hgeSprite blue = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 5, 5);
    hgeSprite_SetColor(&blue, 0xFF0000FF);
    assert_true(hgeMarkup_SetIcon("gem", &blue));
    assert_near(hgeText_GetWidth(text), 23, 0.01);
    draw(font, hgeStringTable_GetString(table, "a"));
    assert_near(pixels_of(0xFF0000FF), 23 * 23, 50);

    for (int button = HGE_PAD_SOUTH; button < HGE_PAD_BUTTON_END; button++) {
        assert_true(hgeMarkup_SetButtonIcon("gem", button));
        draw(font, hgeStringTable_GetString(table, "a"));
        assert_true(pixels_of(0xFF303642) > 20 && lit_pixels() > 350);
    }
    hgeMarkup_SetButtonIcon("gem", HGEK_BACKSPACE);
    assert_true(hgeText_GetWidth(text) > 70);
    const float key_width = hgeText_GetWidth(text);
    hgeActions *actions =
        hgeActions_Create(&(hgeActionInfo){"gem", {HGE_PAD_SOUTH, HGEK_BACKSPACE, HGEK_A}}, 1);
    hgeMarkup_SetButtonIcon("gem", HGEK_B);
    assert_true(hgeMarkup_SetActionIcon(actions, "gem"));
    assert_exactly(hgeText_GetWidth(text), key_width);
    hgeActions_Destroy(actions);
    hgeMarkup_SetIcon("gem", NULL);
    hgeText_ClearSpans(text);
    assert_near(hgeText_GetWidth(text), 46, 0.01);
    assert_quiet();
    assert_false(hgeMarkup_SetIcon("two words", &blue));
    assert_logged("an icon's name is up to 40");
    hgeText_Destroy(text);
    hgeFont_Destroy(font);
    hgeStringTable_Destroy(table);
}

TEST(an_edit_box_holds_only_plain_text)
{
    start(200, 60);
    hgeStringTable *table = table_of(HEAD "name = \"<b>Ann</b><icon=pad_up>\"\n");
    hgeFont *font = hgeFont_CreateBuiltIn(20);
    hgeGUIObject *edit = hgeGUIEdit_Create(1, 0, 0, 100, 30, font);
    hgeGUI *gui = hgeGUI_Create(NULL);
    hgeGUI_AddCtrl(gui, edit);
    hgeGUIEdit_SetText(edit, hgeStringTable_GetString(table, "name"));
    assert_string_equal(hgeGUIEdit_GetText(edit), "Ann");
    hgeGUI_Destroy(gui);
    hgeFont_Destroy(font);
    hgeStringTable_Destroy(table);
}

TEST(check_compares_tags_and_does_not_measure_them)
{
    start(8, 8);
    write_text("t.txt",
               HEAD "@font = \"\"\n"
                    "a = \"<color=red>Stop</color> <icon=pad_south>\"\na@box = \"90, 24\"\n"
                    "b = \"<i>so</i> <b>x</b> <b>y</b>\"\n"
                    "c = \"<b>{who}</b>\"\n");
    write_text("t.fr.txt",
               "[HGESTRINGTABLE]\na = \"<icon=pad_south> <color=red>Non</color>\"\n"
               "b = \"<b>y</b> <b>x</b> <i>si</i>\"\n"
               "c = \"{g, select, female {la <b>{who}</b>} other {le <b>{who}</b>}}\"\n");
    check_here();
    assert_quiet();
    write_text("t.de.txt", "[HGESTRINGTABLE]\n@icon.gem = \"none.png\"\n"
                           "a = \"<color=red>Anhalten!</color> <icon=pad_sued>\"\n"
                           "b = \"<b>x y</b>\"\nc = \"<b>{who}<b>\"\n");
    check_here();
    assert_logged("t.de.txt:3:1: error: 'a' lacks the tag <icon=pad_south>");
    assert_logged("t.de.txt:3:1: error: 'a' has the tag <icon=pad_sued>, which the original lacks");
    assert_logged("t.de.txt:3:1: error: 'a' overflows its box");
    assert_logged("t.de.txt:4:1: warning: 'b' lacks the tag <i>");
    assert_logged("t.de.txt:4:1: warning: 'b' has 1 of the tag <b>, and the original has 2");
    assert_logged("t.de.txt:5:1: error: 'c' lacks a </b>");
    assert_logged("none.png");
}

TEST(the_pseudo_language_leaves_tags_alone)
{
    write_text("t.txt",
               HEAD "a = \"<color=cyan>on</color> <<i <icon=coin>\"\nb = \"12345678\\n1234\"\n");
    assert_true(hgeStringTable_WritePseudo("t.txt"));
    assert_contains(read_text("t.en-XA.txt"), "\"[<color=cyan>öñ</color> <<î <icon=coin> ~~]\"");
    assert_contains(read_text("t.en-XA.txt"), "\"[12345678 ~~\\n1234 ~]\"");
}

TEST(a_reload_changes_colours_and_refuses_a_faulty_tag)
{
    hgeResource_EnableReload(true);
    start(100, 60);
    hgeStringTable *table = table_of(HEAD "@color.hot = \"#f00\"\na = \"<color=hot>H</color>\"\n");
    hgeFont *font = hgeFont_CreateBuiltIn(48);
    const char *old = hgeStringTable_GetString(table, "a");
    write_text("t.txt", HEAD "@color.hot = \"#00ff00\"\na = \"<color=hot>H</color>\"\n");
    WAIT_UNTIL(hgeStringTable_GetString(table, "a") != old);
    write_text("t.txt", HEAD "a = \"<color=hot>H</color>\"\n");
    WAIT_UNTIL(hgeResource_GetReloadError());
    assert_logged("t.txt:3:1: error: 'a' has the colour 'hot'");
    hgeGfx_SetOverlay(NULL, NULL);
    draw(font, hgeStringTable_GetString(table, "a"));
    assert_true(pixels_of(0xFF00FF00) > 50);
    draw(font, old);
    assert_true(pixels_of(0xFFFF0000) > 50);
    hgeFont_Destroy(font);
    hgeStringTable_Destroy(table);
    hgeResource_EnableReload(false);
}

// Writes random, well-nested markup, and the text that it stands for.
static void invent(hgeRandom *random, int depth, char **markup, char **plain)
{
    static const char *const texts[][2] = {{"word", "word"}, {" ", " "},           {"<<", "<"},
                                           {"<<b>", "<b>"},  {"ö", "ö"},           {"> ", "> "},
                                           {"< ", "< "},     {"<icon=pad_up>", ""}};
    static const char *const tags[][2] = {{"<b>", "</b>"},
                                          {"<i>", "</i>"},
                                          {"<color=red>", "</color>"},
                                          {"<color=#123456>", "</color>"}};
    for (int count = hgeRandom_NextInt(random, 0, 4); count > 0; count--) {
        const int choice =
            hgeRandom_NextInt(random, 0, COUNT(texts) + (depth < 3 ? COUNT(tags) : 0) - 1);
        if (choice < COUNT(texts)) {
            *markup += sprintf(*markup, "%s", texts[choice][0]);
            *plain += sprintf(*plain, "%s", texts[choice][1]);
            continue;
        }
        *markup += sprintf(*markup, "%s", tags[choice - COUNT(texts)][0]);
        invent(random, depth + 1, markup, plain);
        *markup += sprintf(*markup, "%s", tags[choice - COUNT(texts)][1]);
    }
}

static hgeStringTable *table_with(const char *markup)
{
    static char file[8300];
    snprintf(file, sizeof file, HEAD "a = \"%s\"\n", markup);
    return hgeStringTable_LoadMemory(file, strlen(file), NULL, NULL);
}

TEST(any_sound_markup_gives_its_text_wherever_it_is_cut)
{
    hgeRandom random = hgeRandom_Make(16);
    for (int round = 0; round < 400; round++) {
        char markup[8192] = "", plain[4096] = "", cut[8192];
        invent(&random, 0, &(char *){markup}, &(char *){plain});
        hgeStringTable *table = table_with(markup);
        const char *marked = hgeStringTable_GetString(table, "a");
        assert_string_equal(stripped(marked), plain);
        snprintf(cut, sizeof cut, "%.*s", hgeRandom_NextInt(&random, 0, (int)strlen(marked)),
                 marked);
        assert_memory_equal(stripped(cut), plain, strlen(stripped(cut)));
        hgeStringTable_Destroy(table);
    }
    assert_quiet();
}

TEST(no_damaged_markup_reaches_into_the_text_after_it)
{
    start(60, 30);
    hgeFont *font = hgeFont_CreateBuiltIn(20);
    hgeRandom random = hgeRandom_Make(17);
    draw(font, "H");
    const int white = pixels_of(0xFFFFFFFF), lit = lit_pixels();
    for (int round = 0; round < 300; round++) {
        char markup[8192] = "", plain[4096], joined[8300];
        invent(&random, 0, &(char *){markup}, &(char *){plain});
        if (*markup)
            markup[mutate(&random, markup, strlen(markup))] = '\0';
        hgeStringTable *table = table_with(markup);
        const char *marked = hgeStringTable_GetString(table, "a");
        snprintf(joined, sizeof joined, "%s\n\n\nH", marked ? marked : "");
        begin();
        hgeFont_RenderBox(font, 4, 4, 1e5f, 20, HGE_TEXT_BOTTOM, joined);
        hgeGfx_EndScene();
        assert_int_equal(pixels_of(0xFFFFFFFF), white);
        assert_int_equal(lit_pixels(), lit);
        hgeStringTable_Destroy(table);
        forget_logged();
    }
    hgeFont_Destroy(font);
}

RUN_TESTS(CASE(without_the_opt_in_tags_are_text),
          CASE(tags_may_be_spelled_as_other_engines_have_them),
          CASE(a_faulty_tag_is_named_and_stays_as_text),
          CASE(every_kind_of_font_draws_colour_and_emphasis), CASE(a_value_is_never_markup),
          CASE(an_icon_is_the_games_or_the_tables_or_a_button),
          CASE(an_edit_box_holds_only_plain_text),
          CASE(check_compares_tags_and_does_not_measure_them),
          CASE(the_pseudo_language_leaves_tags_alone),
          CASE(any_sound_markup_gives_its_text_wherever_it_is_cut),
          CASE(no_damaged_markup_reaches_into_the_text_after_it),
          CASE(a_reload_changes_colours_and_refuses_a_faulty_tag))
