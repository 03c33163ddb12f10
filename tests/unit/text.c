// TrueType fonts and laid-out text.
#include "support.h"

enum {
    WIDTH = 300,
    HEIGHT = 100
};

#define RED 0xFFFF0000

static hgeFont *font;
static hgeText *text;

static void lay_out(const char *string, float width, int align)
{
    hgeText_Destroy(text);
    hgeFont_Destroy(font);
    font = hgeFont_CreateEx("DejaVu Sans", &(hgeFontOptions){.height = 30});
    assert_non_null(font);
    text = hgeText_Create(font, string);
    hgeText_SetBox(text, width, align);
}

// Around the pixels that are lit, or with `only_red` those that are red.
static hgeRect drawn(bool only_red)
{
    if (!hgeSystem_IsInitiated())
        start(WIDTH, HEIGHT);
    begin();
    hgeText_Render(text, 0, 0);
    hgeGfx_EndScene();
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    hgeRect bounds = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            uint32_t pixel = screen->pixels[y * WIDTH + x];
            if ((pixel & 0xFF0000) && !(only_red && (pixel & 0xFF)))
                hgeRect_Encapsulate(&bounds, (float)x, (float)y);
        }
    }
    hgeImage_Destroy(screen);
    return bounds;
}

static float width_of(const char *string)
{
    return hgeFont_GetStringWidth(font, string, true);
}

TEST(text_is_kerned_and_joined)
{
    lay_out("e\xCC\x81x", 0, 0);
    assert_int_equal(hgeText_GetCharacterCount(text), 2);
    assert_true(width_of("AV") < width_of("A") + width_of("V") - 0.5f);
    assert_true(width_of("ببب") < 2 * width_of("ب")); // joined letters are narrower
}

TEST(right_to_left_text_starts_at_the_right_and_keeps_its_numbers_in_order)
{
    lay_out("שלום 123", WIDTH, HGE_TEXT_NATURAL);
    hgeText_AddSpan(text, 0, 2, RED);
    assert_true(drawn(true).x1 > WIDTH - 25);
    float left = drawn(false).x1;
    hgeText_ClearSpans(text);
    hgeText_AddSpan(text, 9, 10, RED);
    assert_exactly(drawn(true).x1, left); // the 1
}

TEST(lines_break_by_unicodes_rules)
{
    lay_out("well-known words", 130, 0);
    assert_int_equal(hgeText_GetLineCount(text), 3);
    assert_exactly(hgeText_GetHeight(text), 90);
    hgeText_SetText(text, "ten\xC2\xA0thousand\xC2\xA0times");
    assert_int_equal(hgeText_GetLineCount(text), 1);

    // Five of these fit, but a line cannot start with a full stop.
    hgeText_SetBox(text, width_of("あ") * 5.5f, 0);
    hgeText_SetText(text, "ああああああ");
    assert_near(hgeText_GetWidth(text), width_of("あ") * 5, 0.1);
    hgeText_SetText(text, "あああああ。");
    assert_near(hgeText_GetWidth(text), width_of("あ") * 4, 0.1);
    assert_int_equal(hgeText_GetLineCount(text), 2);
}

TEST(what_a_font_lacks_comes_from_a_fallback)
{
    lay_out("語", 0, 0);
    hgeRect from_system = drawn(false);
    assert_true(from_system.x2 - from_system.x1 > 20); // not the narrow box of a missing glyph
    assert_false(hgeFont_HasCharacter(font, U'語'));
    assert_true(hgeFont_AddFallback(font, "WenQuanYi Micro Hei") &&
                hgeFont_HasCharacter(font, U'語'));
    assert_quiet();
    assert_false(hgeFont_AddFallback(font, "No Such Family"));
    assert_null(hgeFont_Create("No Such Family"));
    write_file("cut.ttf", "\0\1\0\0\0\x10", 6);
    assert_null(hgeFont_Create("cut.ttf"));
    assert_logged("cut.ttf: error: not a TrueType or OpenType font");
}

TEST(revealed_characters_stand_in_their_final_places_in_any_font)
{
    lay_out("one two", WIDTH, HGE_TEXT_CENTER);
    hgeFont *built_in = hgeFont_CreateBuiltIn(30);
    for (int i = 0; i < 2; i++) {
        hgeText_SetFont(text, i ? built_in : font);
        hgeText_Reveal(text, -1);
        hgeRect whole = drawn(false);
        assert_near(whole.x1 + whole.x2, WIDTH, 4);
        hgeText_Reveal(text, 3);
        assert_exactly(drawn(false).x1, whole.x1);
        assert_true(drawn(false).x2 < WIDTH / 2.0f);
        hgeText_Reveal(text, 0);
        assert_false(drawn(false).is_set);
    }
    hgeFont_Destroy(built_in);
}

TEST(any_bytes_lay_out_and_draw_through_a_shutdown)
{
    hgeRandom random = hgeRandom_Make(1);
    lay_out("", 60, HGE_TEXT_NATURAL);
    for (int round = 0; round < 300; round++) {
        char string[] = "Hi (שלום) مرحبا 12,5\n語。e\xCC\x81\t\xE2\x80\xAEx";
        string[mutate(&random, string, sizeof string - 1)] = '\0';
        hgeText_SetText(text, string);
        assert_in_range(hgeText_GetCharacterCount(text), 0, strlen(string));
        drawn(false);
        if (round % 100 == 0)
            hgeSystem_Shutdown();
    }
    hgeText_SetText(text, "x");
    assert_true(drawn(false).is_set);
    assert_quiet();
}

TEST(control_characters_and_invisible_ones_take_no_room)
{
    lay_out("", 0, 0);
    hgeFont *built_in = hgeFont_CreateBuiltIn(30);
    for (int i = 0; i < 2; i++) {
        hgeFont *each = i ? built_in : font;
        float plain = hgeFont_GetStringWidth(each, "m m", true);
        assert_exactly(hgeFont_GetStringWidth(each, "m\tm\r\nm", true), plain);
        assert_exactly(hgeFont_GetStringWidth(each, "\x01m\r\u00AD \u200Bm\x7F\uFEFF", true),
                       plain);
        hgeText_SetFont(text, each);
        hgeText_SetText(text, "m\r\n\r\nm");
        assert_int_equal(hgeText_GetCharacterCount(text), 2);
        assert_int_equal(hgeText_GetLineCount(text), 3);
        hgeText_SetText(text, "\r\t\u00AD\u200B\r\n");
        assert_false(drawn(false).is_set);
    }
    hgeFont_Destroy(built_in);
}

TEST(a_line_that_breaks_at_a_soft_hyphen_ends_in_a_hyphen_that_fits)
{
    lay_out("mm\u00ADmm\u00ADm", 0, 0);
    assert_exactly(hgeText_GetWidth(text), width_of("mmmmm"));
    hgeText_SetBox(text, width_of("mmmm-") + 1, 0);
    assert_near(hgeText_GetWidth(text), width_of("mmmm-"), 0.001);
    assert_true(drawn(false).x2 > width_of("mmmm") + 4);
    hgeText_SetBox(text, width_of("mmmm") + 1, 0);
    assert_near(hgeText_GetWidth(text), width_of("mmm"), 0.001);
}

TEST(tracking_parts_ligatures_but_not_joined_letters_or_accents)
{
    lay_out("q\u0301", 0, 0);
    float letters = 2 * width_of("f") + width_of("i"), arabic = width_of("مرحبا بالعالم");
    hgeRect accented = drawn(false);
    hgeFont_SetTracking(font, 20);
    assert_near(width_of("ffi"), letters + 3 * 20, 1); // less their kerning
    assert_near(width_of("مرحبا بالعالم"), arabic + 20, 0.001);
    assert_exactly(drawn(false).x2, accented.x2);
}

TEST(a_font_that_is_scaled_down_for_a_zoom_draws_as_it_does_with_neither)
{
    start(WIDTH, HEIGHT);
    lay_out("", 0, 0);
    hgeFont *built_in = hgeFont_CreateBuiltIn(30);
    for (int i = 0; i < 2; i++) {
        hgeImage *pictures[2];
        for (int zoomed = 0; zoomed < 2; zoomed++) {
            float zoom = zoomed ? 4 : 1;
            begin();
            hgeGfx_SetTransform(0, 0, 0, 0, 0, zoom, zoom);
            hgeFont_SetScale(i ? built_in : font, 1 / zoom);
            hgeFont_Render(i ? built_in : font, 0, 0, 0, "Willing mill");
            hgeGfx_EndScene();
            pictures[zoomed] = hgeTarget_Read(HGE_SCREEN);
        }
        assert_memory_equal(pictures[0]->pixels, pictures[1]->pixels,
                            sizeof(uint32_t) * WIDTH * HEIGHT);
        hgeImage_Destroy(pictures[0]);
        hgeImage_Destroy(pictures[1]);
    }
    hgeFont_Destroy(built_in);
}

// clang-format off
RUN_TESTS(
    CASE(text_is_kerned_and_joined),
    CASE(right_to_left_text_starts_at_the_right_and_keeps_its_numbers_in_order),
    CASE(lines_break_by_unicodes_rules),
    CASE(what_a_font_lacks_comes_from_a_fallback),
    CASE(revealed_characters_stand_in_their_final_places_in_any_font),
    CASE(any_bytes_lay_out_and_draw_through_a_shutdown),
    CASE(control_characters_and_invisible_ones_take_no_room),
    CASE(a_line_that_breaks_at_a_soft_hyphen_ends_in_a_hyphen_that_fits),
    CASE(tracking_parts_ligatures_but_not_joined_letters_or_accents),
    CASE(a_font_that_is_scaled_down_for_a_zoom_draws_as_it_does_with_neither))
