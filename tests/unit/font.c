#include "support.h"

#include <locale.h>

static hgeFont *font;

// Every glyph is a white block, so what is drawn can be counted.
static void load(const char *text)
{
    uint32_t white[16 * 16];
    memset(white, 255, sizeof white);
    if (!hgeSystem_IsInitiated())
        start(64, 64);
    write_text("fonts/small.fnt", text);
    assert_true(hgeImage_Save(&(hgeImage){16, 16, white}, "fonts/small image.png"));
    hgeFont_Destroy(font);
    forget_logged();
    font = hgeFont_Create("Fonts\\small.fnt");
}

#define HEAD "[HGEFONT]\nBitmap=Small Image.png\n"
#define BLOCKS HEAD "Char=\"a\",0,0,4,6,1,1\nChar=\" \",0,0,0,0,0,3\nChar=\"?\",0,0,1,8,0,0\n"

static hgeRect drawn(void)
{
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    hgeRect bounds = {0};
    for (int y = 0; y < screen->height; y++) {
        for (int x = 0; x < screen->width; x++) {
            if (screen->pixels[y * screen->width + x] != 0xFF000000) {
                hgeRect_Encapsulate(&bounds, (float)x, (float)y);
                hgeRect_Encapsulate(&bounds, (float)x + 1, (float)y + 1);
            }
        }
    }
    hgeImage_Destroy(screen);
    hgeGfx_Clear(0);
    return bounds;
}

#define assert_drawn(left, top, right, bottom)                                                     \
    do {                                                                                           \
        hgeRect bounds = drawn();                                                                  \
        assert_exactly(bounds.x1, left);                                                           \
        assert_exactly(bounds.y1, top);                                                            \
        assert_exactly(bounds.x2, right);                                                          \
        assert_exactly(bounds.y2, bottom);                                                         \
    } while (0)

TEST(every_form_of_glyph_line_loads)
{
    assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
    load("\xEF\xBB\xBF; mine\r\n[hgefont]\r\nbitmap = \"small image.png\" \r\nKerning=ignored\r\n"
         "Char=\"\"\",0,0,1,2,-1,0.5\r\nChar=\",\",0,0,2,2\r\nChar = 41 , 0, 0, 3, 9, 0, 0\r\n"
         "Char=E9,0,0,4,2,0,0\r\nChar=\"Ж\",0,0,5,2,0,0\r\nChar=\";\",0,0,6,2,0,0");
    assert_quiet();
    assert_exactly(hgeFont_GetHeight(font), 9);
    assert_exactly(hgeFont_GetPreWidth(font, ','), -1);
    assert_exactly(hgeFont_GetPostWidth(font, ','), 0.5);
    assert_exactly(hgeFont_GetStringWidth(font, "\"AéЖ;", true), 0.5 + 3 + 4 + 5 + 6);
    assert_null(hgeFont_GetSprite(font, 'B'));
}

TEST(a_bad_line_does_not_cost_the_others)
{
    load(HEAD "Char=\"a\",0,0,4\nChar=\"bc\",0,0,4,6\nChar=\"d\",0,zero,4,6\nChar=\"e\",0,0,4,6,0,"
              "0\nChar=65,0,0,5,6\nChar \"f\",0,0,4,6");
    assert_logged("small.fnt:8:1: warning: this line is ignored");
    assert_logged("small.fnt:3:15: error: expected the glyph's height before the end of the line");
    assert_logged("small.fnt:4:6: error: expected one character in quotes");
    assert_logged("small.fnt:5:12: error: expected the glyph's y");
    assert_logged("small.fnt:7:1: warning: this character is already on line 6");
    assert_exactly(hgeFont_GetStringWidth(font, "abde", true), 5);
}

TEST(a_font_without_its_image_is_refused)
{
    load("[HGEFONT]\nChar=41,0,0,1,1");
    assert_null(font);
    assert_logged("no 'Bitmap=' line");
    load("[HGEFONT]\n\nBitmap=lost.png");
    assert_null(font);
    assert_logged("small.fnt:3: error: the font's image, Fonts\\lost.png, is missing");
    hgeFont_SetScale(font, 2);
    hgeFont_Printf(font, 0, 0, 0, "%d", 1);
    assert_exactly(hgeFont_GetStringWidth(font, "a", true), 0);
}

TEST(width_follows_the_style_and_missing_glyphs_are_question_marks)
{
    load(BLOCKS);
    assert_exactly(hgeFont_GetStringWidth(font, "a\naa a\n", true), 21);
    assert_exactly(hgeFont_GetStringWidth(font, "a\naa a\n", false), 6);
    assert_exactly(hgeFont_GetStringWidth(font, "語", true), 1);
    hgeFont_SetTracking(font, 2);
    hgeFont_SetScale(font, 3);
    hgeFont_SetProportion(font, 0.5f);
    assert_exactly(hgeFont_GetStringWidth(font, "aa", true), 24);
    hgeFont *bytes = hgeFont_CreateEx("fonts/small.fnt", &(hgeFontOptions){.raw_bytes = true});
    assert_exactly(hgeFont_GetStringWidth(bytes, "語", true), 3);
    hgeFont_Destroy(bytes);
}

TEST(lines_are_aligned_one_by_one)
{
    load(BLOCKS);
    begin();
    hgeFont_Render(font, 30, 10, HGE_TEXT_LEFT, "aa");
    assert_drawn(31, 10, 41, 16);
    hgeFont_SetSpacing(font, 1.2f);
    hgeFont_Printf(font, 30, 10, HGE_TEXT_RIGHT, "a\n%s", "aaa");
    assert_drawn(13, 10, 29, 25);
    hgeFont_SetColor(font, 0xFF00FF00);
    hgeFont_Render(font, 30, 10, HGE_TEXT_CENTER, "a a");
    assert_pixel(24, 10, 0xFF00FF00);
    assert_drawn(24, 10, 37, 16);
}

TEST(a_box_wraps_at_spaces_and_lets_a_long_word_overflow)
{
    load(BLOCKS);
    begin();
    hgeFont_RenderBox(font, 0, 0, 16, 60, HGE_TEXT_LEFT, "a a aaaa a");
    assert_drawn(1, 0, 23, 22);
    hgeFont_PrintfBox(font, 10, 10, 16, 40, HGE_TEXT_RIGHT | HGE_TEXT_BOTTOM, "%s", "a a a");
    assert_drawn(12, 34, 25, 48);
    hgeFont_PrintfBox(font, 0, 0, 60, 60, HGE_TEXT_CENTER | HGE_TEXT_MIDDLE, "%.0d%5000s", 0, "");
    hgeFont_RenderBox(font, 0, 0, 60, 60, HGE_TEXT_CENTER | HGE_TEXT_MIDDLE, "a");
    assert_drawn(28, 26, 32, 32);
}

TEST(the_built_in_font_draws_every_character_within_its_line)
{
    hgeFont *built_in = hgeFont_CreateBuiltIn(27);
    assert_true(hgeFont_GetStringWidth(built_in, "W", true) >
                hgeFont_GetStringWidth(built_in, "i", true));
    start(64, 64);
    begin();
    for (char text[2] = "!"; text[0] <= '~'; text[0]++) {
        assert_non_null(hgeFont_GetSprite(built_in, (uint32_t)text[0]));
        hgeFont_Render(built_in, 10, 10, HGE_TEXT_LEFT, text);
        hgeRect bounds = drawn();
        assert_true(bounds.is_set && bounds.y1 >= 10 && bounds.y2 <= 37 && bounds.x1 >= 10);
        assert_true(bounds.x2 <= 10 + hgeFont_GetStringWidth(built_in, text, true));
    }
    assert_non_null(hgeFont_GetSprite(built_in, U'Ñ'));
    hgeFont_Destroy(built_in);
    assert_null(hgeFont_CreateBuiltIn(NAN));
}

TEST(damaged_fonts_load_or_say_why_not)
{
    hgeRandom random = hgeRandom_Make(9);
    load(BLOCKS);
    begin();
    for (int round = 0; round < 400; round++) {
        char text[] = BLOCKS;
        write_file("fonts/small.fnt", text, mutate(&random, text, sizeof text - 1));
        forget_logged();
        hgeFont *damaged = hgeFont_Create("fonts/small.fnt");
        if (!damaged)
            assert_logged("small.fnt:");
        hgeFont_RenderBox(damaged, 0, 0, 20, 20, round % 16, "a ?\na\xFF");
        hgeFont_Destroy(damaged);
    }
}

// clang-format off
RUN_TESTS(
    CASE(every_form_of_glyph_line_loads),
    CASE(a_bad_line_does_not_cost_the_others),
    CASE(a_font_without_its_image_is_refused),
    CASE(width_follows_the_style_and_missing_glyphs_are_question_marks),
    CASE(lines_are_aligned_one_by_one),
    CASE(a_box_wraps_at_spaces_and_lets_a_long_word_overflow),
    CASE(the_built_in_font_draws_every_character_within_its_line),
    CASE(damaged_fonts_load_or_say_why_not))
