// A font's style, and the ways of formatting text for it.
#include "support.h"

static uint32_t screen_hash(void)
{
    hgeImage *image = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(image);
    uint32_t hash = 0;
    for (int i = 0; i < image->width * image->height; i++)
        hash = hash * 31 + image->pixels[i];
    hgeImage_Destroy(image);
    hgeGfx_Clear(0xFF000000);
    return hash;
}

__attribute__((format(printf, 3, 4))) static uint32_t printed(hgeFont *font, bool boxed,
                                                              const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (boxed)
        hgeFont_PrintfBoxV(font, 5, 5, 50, 50, HGE_TEXT_CENTER, format, arguments);
    else
        hgeFont_PrintfV(font, 5, 5, HGE_TEXT_LEFT, format, arguments);
    va_end(arguments);
    return screen_hash();
}

TEST(formatted_text_draws_as_the_finished_string_does)
{
    start(100, 60);
    hgeFont *font = hgeFont_CreateBuiltIn(16);
    begin();
    hgeFont_Render(font, 5, 5, HGE_TEXT_LEFT, "12 red gems");
    assert_true(lit_pixels() > 100);
    uint32_t in_line = screen_hash();
    hgeFont_RenderBox(font, 5, 5, 50, 50, HGE_TEXT_CENTER, "12 red gems");
    uint32_t in_box = screen_hash();
    assert_int_not_equal(in_line, in_box);
    assert_int_equal(printed(font, false, "%d %s gems", 12, "red"), in_line);
    assert_int_equal(printed(font, true, "%d %s gems", 12, "red"), in_box);
    hgeFont_Destroy(font);
}

TEST(a_style_that_is_put_back_undoes_each_setter)
{
    start(100, 60);
    hgeFont *font = hgeFont_CreateBuiltIn(16);
    const hgeFontStyle plain = hgeFont_GetStyle(font);
    begin();
    const uint32_t upright = printed(font, false, "Hi"), nothing = screen_hash();
    hgeFont_SetRotation(font, 0.5f);
    assert_int_not_equal(printed(font, false, "Hi"), upright);
    hgeFont_SetStyle(font, &plain);
    hgeFont_SetZ(font, 2); // beyond the far plane
    assert_int_equal(printed(font, false, "Hi"), nothing);
    hgeFont_SetStyle(font, &plain);
    hgeFont_SetBlendMode(font, HGE_BLEND_MULTIPLY);
    assert_int_equal(hgeFont_GetStyle(font).blend, HGE_BLEND_MULTIPLY);
    assert_int_equal(printed(font, false, "Hi"), nothing);
    hgeFont_SetStyle(font, &plain);
    assert_int_equal(printed(font, false, "Hi"), upright);
    hgeFont_Destroy(font);
}

TEST(a_font_exists_as_a_file_or_not_at_all_without_a_word)
{
    write_text("Title.fnt", "[HGEFONT]");
    assert_true(hgeFont_Exists("title.fnt"));
    assert_false(hgeFont_Exists("No Such Family") || hgeFont_Exists("absent.fnt"));
    assert_quiet();
}

TEST(a_table_that_names_no_font_lends_the_built_in_one)
{
    static const char text[] = "[HGESTRINGTABLE] play = \"Play\" cut = \"off\"";
    hgeStringTable *table =
        hgeStringTable_LoadMemory(text, strlen(text) - strlen(" cut = \"off\""), NULL, NULL);
    assert_int_equal(hgeStringTable_GetCount(table), 1);
    hgeFont *built_in = hgeFont_CreateBuiltIn(20), *lent = hgeStringTable_GetFont(table, 20);
    assert_ptr_equal(hgeStringTable_GetFont(table, 20), lent);
    assert_exactly(hgeFont_GetStringWidth(lent, hgeStringTable_GetString(table, "play"), false),
                   hgeFont_GetStringWidth(built_in, "Play", false));
    hgeFont_Destroy(built_in);
    hgeStringTable_Destroy(table);
}

// clang-format off
RUN_TESTS(
    CASE(formatted_text_draws_as_the_finished_string_does),
    CASE(a_style_that_is_put_back_undoes_each_setter),
    CASE(a_font_exists_as_a_file_or_not_at_all_without_a_word),
    CASE(a_table_that_names_no_font_lends_the_built_in_one))
