// Variable, pixel, colour and WOFF fonts, sizes and weights. tests/support/fonts.py describes each.
#include "text_support.h"

TEST(an_em_is_the_size_that_paint_programs_give)
{
    hgeFont *font = hgeFont_CreateEx("DejaVu Sans", &(hgeFontOptions){.em = 128, .height = 20});
    assert_near(width_in(font, "\u2003"), 128, 0.01); // an em space
    assert_near(hgeFont_GetHeight(font), 149, 0.01);
    hgeFont_Destroy(font);
    assert_null(hgeFont_CreateEx("DejaVu Sans", &(hgeFontOptions){.em = 257}));
    assert_logged("a font's em must be from 4 to 256, not 257");
    assert_null(hgeFont_CreateEx("DejaVu Sans", &(hgeFontOptions){.weight = 1001}));
    assert_logged("a font's weight must be from 1 to 1000, not 1001");
}

TEST(a_variable_font_is_regular_unless_a_weight_is_chosen)
{
    start(100, 100);
    static const int stems[][2] = {{0, 8}, {100, 2}, {400, 8}, {700, 14}, {1000, 18}};
    for (int i = 0; i < COUNT(stems); i++) {
        hgeFont *font =
            made_font("variable.ttf", (hgeFontOptions){.em = 100, .weight = stems[i][0]});
        assert_near(show(font, "I").area, stems[i][1] * 70, 20);
        assert_near(width_in(font, "I"), stems[i][1] + 20, 0.11);
        hgeFont_Destroy(font);
    }
}

TEST(bold_and_italic_come_from_the_family_or_are_made_up)
{
    start(100, 100);
    hgeFont *family = hgeFont_CreateEx("DejaVu Sans", &(hgeFontOptions){.em = 256, .weight = 700});
    assert_near(width_in(family, "m"), 2134.0 / 8, 0.01); // DejaVu Sans Bold's own advance
    hgeFont *bold = made_font("plain.ttf", (hgeFontOptions){.em = 96, .weight = 700});
    assert_near(show(bold, "I").area, (0.13 * 96 + 4) * 67, 20);
    assert_near(width_in(bold, "I"), 48 + 4, 0.01);
    hgeFont *italic = made_font("plain.ttf", (hgeFontOptions){.em = 100, .italic = true});
    assert_near(show(italic, "I").bounds.x2, 23 + 14, 1);
    assert_pixel(30, 12, WHITE);
    assert_pixel(12, 12, BLACK);
    hgeFont_Destroy(family);
    hgeFont_Destroy(bold);
    hgeFont_Destroy(italic);
}

TEST(a_bold_span_uses_a_bold_file_that_was_added)
{
    hgeFont *font = made_font("plain.ttf", (hgeFontOptions){.em = 96});
    hgeText *text = hgeText_Create(font, "II");
    assert_true(hgeText_AddStyledSpan(text, 1, 2, &(hgeSpanStyle){.bold = true}));
    assert_near(hgeText_GetWidth(text), 48 + 52, 0.01);
    assert_true(hgeFont_AddFallback(font, font_path("plain-bold.ttf")));
    assert_near(hgeText_GetWidth(text), 48 + 0.9 * 96, 0.01);
    hgeText_Destroy(text);
    hgeFont_Destroy(font);
}

TEST(a_pixel_font_in_pixel_art_has_whole_pixels_at_any_size)
{
    start_with((hgeConfig){.width = 64, .height = 64, .scaling = HGE_SCALING_PIXEL_ART});
    assert_int_equal(hgeSystem_GetScaling(), HGE_SCALING_PIXEL_ART);
    // The font has 8 pixels to the em and 10 to the line. Each row has the side of a pixel.
    static const struct {
        hgeFontOptions options;
        int side;
        float height;
    } sizes[] = {{{.height = 8}, 1, 10},  {{.height = 16}, 2, 20}, {{.height = 10}, 1, 10},
                 {{.height = 13}, 1, 13}, {{.height = 19}, 2, 20}, {{.height = 40}, 4, 40},
                 {{.em = 8}, 1, 10},      {{.em = 23}, 3, 30}};
    for (int i = 0; i < 2 * COUNT(sizes); i++) {
        hgeFont *font = made_font(i % 2 ? "pixels-loose.ttf" : "pixels.ttf", sizes[i / 2].options);
        int side = sizes[i / 2].side;
        Inked ink = show(font, "AGO");
        assert_int_equal(ink.soft, 0);
        assert_int_equal(ink.full, 3 * 7 * side * side);
        assert_exactly(width_in(font, "AGO"), 3 * 4 * side);
        assert_exactly(hgeFont_GetHeight(font), sizes[i / 2].height);
        hgeFont_SetScale(font, 1.3f);
        assert_int_equal(show(font, "AGO").soft, 0);
        hgeFont_Destroy(font);
    }
    hgeFont *smooth = hgeFont_CreateEx("DejaVu Sans", &(hgeFontOptions){.height = 13});
    assert_exactly(hgeFont_GetHeight(smooth), 13);
    assert_true(show(smooth, "AGO").soft > 0);
    hgeFont_Destroy(smooth);
}

TEST(in_other_games_a_pixel_font_keeps_its_size_and_is_crisp_at_its_em)
{
    start(64, 64);
    hgeFont *by_height = made_font("pixels.ttf", (hgeFontOptions){.height = 16});
    hgeFont *by_em = made_font("pixels.ttf", (hgeFontOptions){.em = 16});
    assert_near(width_in(by_height, "A"), 6.4, 0.001);
    assert_int_equal(show(by_em, "AGO").soft, 0);
    assert_int_equal(inked().full, 3 * 7 * 4);
    hgeFont_Destroy(by_height);
    hgeFont_Destroy(by_em);
}

TEST(an_emoji_keeps_its_colours_and_fades_with_the_text)
{
    start(100, 50);
    hgeFont *font = made_font("plain.ttf", (hgeFontOptions){.em = 50});
    assert_true(hgeFont_AddFallback(font, font_path("layered.ttf")));
    static const uint32_t colors[][3] = {
        {BLUE, RED, BLUE}, {GREEN, RED, GREEN}, {0x800000FF, 0xFF800000, 0xFF000080}};
    for (int i = 0; i < COUNT(colors); i++) {
        hgeFont_SetColor(font, colors[i][0]);
        show(font, "💎");
        assert_pixel(20, 10, colors[i][1]);
        assert_pixel(20, 30, colors[i][2]);
    }
    hgeFont_Destroy(font);
    assert_quiet();
}

TEST(text_after_an_emoji_does_not_take_the_emoji_fonts_digits)
{
    hgeFont *font = hgeFont_Create("DejaVu Sans");
    float digit = width_in(font, "1");
    assert_true(hgeFont_AddFallback(font, font_path("layered.ttf")));
    assert_near(width_in(font, "💎1"), width_in(font, "💎") + digit, 0.001);
    hgeFont_Destroy(font);
}

TEST(a_bitmap_emoji_is_scaled_to_the_text)
{
    start(100, 100);
    for (int em = 10; em <= 80; em *= 2) {
        hgeFont *font = made_font("pictures.ttf", (hgeFontOptions){.em = (float)em});
        hgeFont_SetColor(font, RED);
        show(font, "💎");
        assert_exactly(width_in(font, "💎"), em);
        assert_int_equal(lit_pixels(), em * em * 64 / 100);
        assert_pixel(em / 2, em / 2, GREEN);
        hgeFont_Destroy(font);
    }
}

TEST(a_colour_glyph_may_have_gradients_transforms_and_blends)
{
    start(100, 100);
    hgeFont *font = made_font("graph.ttf", (hgeFontOptions){.em = 100}); // squares of 80 pixels
    static const struct {
        const char *letter;
        int x, y;
        uint32_t color;
    } points[] = {{"a", 19, 40, 0xFFC1003E}, {"a", 59, 5, 0xFF4100BE}, {"a", 85, 40, BLACK},
                  {"b", 59, 40, 0xFF83007C}, {"b", 2, 2, BLUE},        {"c", 59, 20, 0xFFDF0020},
                  {"c", 20, 59, 0xFF60009F}, {"d", 60, 20, BLUE},      {"d", 20, 20, RED},
                  {"e", 60, 20, BLACK},      {"e", 60, 60, RED},       {"f", 60, 20, 0xFFFF00FF},
                  {"g", 20, 20, BLUE},       {"g", 60, 20, BLACK},     {"h", 40, 40, BLACK}};
    for (int i = 0; i < COUNT(points); i++) {
        show(font, points[i].letter);
        assert_pixel(points[i].x, points[i].y, points[i].color);
    }
    hgeFont_Destroy(font);
}

TEST(a_woff_draws_as_the_font_inside_it)
{
    start(100, 100);
    hgeFont *font = made_font("plain.woff", (hgeFontOptions){.em = 100});
    assert_exactly(width_in(font, "I I"), 125);
    assert_int_equal(show(font, "I").full, 13 * 70);
    hgeFont_Destroy(font);
}

TEST(what_cannot_be_read_is_named)
{
    hgeFont_Destroy(made_font("svg.ttf", (hgeFontOptions){0}));
    assert_logged("svg.ttf: warning: this font's colours are left out, as they are in SVG");
    write_text("old.bdf", "STARTFONT 2.1\n");
    assert_null(hgeFont_Create("old.bdf"));
    assert_logged("old.bdf: error: this is a BDF font, which hge does not read; export it as");
    write_file("cut.woff", "wOFF\0\1\0\0\0\0\0\x40\0\1\0\0\0\0\1\0", 20);
    assert_null(hgeFont_Create("cut.woff"));
    assert_logged("cut.woff: error: this WOFF font is damaged");
    write_file("huge.woff", "wOFF\0\1\0\0\0\0\0\x40\0\1\0\0\x10\0\0\1", 20);
    assert_null(hgeFont_Create("huge.woff"));
    assert_logged("huge.woff: error: unpacked, this font is over the limit of 256 MiB");
}

static void copy_font(const char *name, const char *to)
{
    size_t size = 0;
    void *bytes = hgeResource_Load(font_path(name), &size);
    write_file(to, bytes, size);
    hgeResource_Free(bytes);
}

TEST(a_saved_font_shows_at_every_size)
{
    hgeResource_EnableReload(true);
    start(100, 100);
    copy_font("plain.woff", "mine.ttf");
    hgeFont *small = hgeFont_CreateEx("mine.ttf", &(hgeFontOptions){.em = 10});
    hgeFont *large = hgeFont_CreateEx("mine.ttf", &(hgeFontOptions){.em = 100});
    assert_int_equal(show(large, "I").full, 13 * 70);
    copy_font("variable.ttf", "mine.ttf");
    WAIT_UNTIL(width_in(small, "I") < 4 && width_in(large, "I") < 40);
    assert_near(show(large, "I").area, 8 * 70, 20);
    hgeFont_Destroy(small);
    hgeFont_Destroy(large);
    hgeResource_EnableReload(false);
}

TEST(a_script_chooses_a_fonts_size_weight_and_effects)
{
    copy_font("variable.ttf", "mine.ttf");
    write_text("game.res", "Font f { filename=mine.ttf em=100 weight=700 italic=true angle=0.5\n"
                           "outline=2 outlinecolor=FF102030 shadow=3,4 shadowcolor=40000000 }");
    hgeResourceManager *manager = hgeResourceManager_Create("game.res");
    hgeFont *font = hgeResourceManager_GetFont(manager, "f");
    assert_quiet();
    assert_near(width_in(font, "I"), 34, 0.11);
    hgeFontStyle style = hgeFont_GetStyle(font);
    assert_true(style.angle == 0.5f && style.outline == 2 && style.outline_color == 0xFF102030);
    assert_true(style.shadow_x == 3 && style.shadow_y == 4 && style.shadow_color == 0x40000000);
    hgeResourceManager_Destroy(manager);
}

TEST(a_damaged_font_draws_or_is_refused_with_a_reason)
{
    start(64, 32);
    static const char *const names[] = {"variable.ttf", "pixels.ttf",   "layered.ttf",
                                        "graph.ttf",    "pictures.ttf", "plain.woff"};
    hgeRandom random = hgeRandom_Make(7);
    int loaded = 0;
    for (int round = 0; round < 600; round++) {
        size_t size = 0;
        uint8_t *bytes = hgeResource_Load(font_path(names[round % COUNT(names)]), &size);
        for (int i = 0; i < 4; i++)
            bytes[hgeRandom_NextInt(&random, 4, (int)size - 1)] =
                hgeRandom_NextInt(&random, 0, 255);
        write_file("bad.ttf", bytes, size);
        hgeResource_Free(bytes);
        forget_logged();
        hgeFont *font = hgeFont_Create("bad.ttf");
        if (!font)
            assert_logged("bad.ttf: error: ");
        loaded += font != NULL;
        show(font, "IA💎abcdefgh");
        hgeFont_Destroy(font);
    }
    assert_in_range(loaded, 200, 599);
}

// clang-format off
RUN_TESTS(
    CASE(an_em_is_the_size_that_paint_programs_give),
    CASE(a_variable_font_is_regular_unless_a_weight_is_chosen),
    CASE(bold_and_italic_come_from_the_family_or_are_made_up),
    CASE(a_bold_span_uses_a_bold_file_that_was_added),
    CASE(a_pixel_font_in_pixel_art_has_whole_pixels_at_any_size),
    CASE(in_other_games_a_pixel_font_keeps_its_size_and_is_crisp_at_its_em),
    CASE(an_emoji_keeps_its_colours_and_fades_with_the_text),
    CASE(text_after_an_emoji_does_not_take_the_emoji_fonts_digits),
    CASE(a_bitmap_emoji_is_scaled_to_the_text),
    CASE(a_colour_glyph_may_have_gradients_transforms_and_blends),
    CASE(a_woff_draws_as_the_font_inside_it),
    CASE(what_cannot_be_read_is_named),
    CASE(a_saved_font_shows_at_every_size),
    CASE(a_script_chooses_a_fonts_size_weight_and_effects),
    CASE(a_damaged_font_draws_or_is_refused_with_a_reason))
