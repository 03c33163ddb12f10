// Text under transforms, with outlines, shadows and spans. It runs on both renderers.
#include "text_support.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

static hgeFont *font_of(bool is_built_in, float height)
{
    return is_built_in ? hgeFont_CreateBuiltIn(height)
                       : hgeFont_CreateEx("DejaVu Sans", &(hgeFontOptions){.height = height});
}

static Inked show_zoomed(hgeFont *font, const char *text, float zoom)
{
    begin();
    hgeGfx_SetTransform(0, 0, 0, 0, 0, zoom, zoom);
    hgeFont_Render(font, 0, 0, HGE_TEXT_LEFT, text);
    hgeGfx_ResetTransform();
    hgeGfx_EndScene();
    return inked();
}

static void assert_as_sharp(Inked ink, Inked expected)
{
    assert_true(expected.soft > 10);
    assert_near(ink.soft, expected.soft, expected.soft * 0.02);
    assert_near(ink.area, expected.area, expected.area * 0.01);
}

TEST(text_of_height_20_under_a_zoom_of_6_is_as_sharp_as_height_120)
{
    start(400, 130);
    for (int kind = 0; kind < 2; kind++) {
        hgeFont *small = font_of(kind, 20), *large = font_of(kind, 120);
        Inked expected = show(large, "Sharp");
        assert_as_sharp(show_zoomed(small, "Sharp", 6), expected);
        assert_as_sharp(show_zoomed(large, "Sharp", 1.0f / 6), show(small, "Sharp"));
        hgeFont_SetScale(small, 6);
        assert_as_sharp(show(small, "Sharp"), expected);
        hgeFont_Destroy(small);
        hgeFont_Destroy(large);
    }
}

TEST(a_glyph_has_its_exact_area_at_any_zoom_and_angle)
{
    start(700, 700);
    hgeFont *font = made_font("plain.ttf", (hgeFontOptions){.em = 20}); // I is 0.13 by 0.7 ems
    hgeRandom random = hgeRandom_Make(5);
    for (int round = 0; round < 24; round++) {
        float zoom = hgeRandom_NextFloat(&random, 2, 30), em = 20 * zoom;
        float angle = round % 3 ? hgeRandom_NextFloat(&random, 0, 6.3f) : 0;
        begin();
        hgeGfx_SetTransform(3, 9, 347, 341, angle, zoom, zoom);
        hgeFont_Render(font, 0, 0, HGE_TEXT_LEFT, "I");
        hgeGfx_EndScene();
        Inked ink = inked();
        assert_near(ink.area, 0.13 * 0.7 * em * em, 0.2 * em); // hinting moves its top
        assert_true(ink.soft < 2.5 * 2 * (0.13 + 0.7) * em);
    }
    hgeFont_Destroy(font);
}

#if defined __GLIBC__ && __GLIBC_MINOR__ >= 33
static double heap_mib(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

TEST(an_animated_size_takes_bounded_memory)
{
    start(320, 200);
    write_text("menu.txt", "[HGESTRINGTABLE]\n@font = \"WenQuanYi Micro Hei\""); // of 5 MB
    hgeStringTable *table = hgeStringTable_Create("menu.txt");
    double settled = 0;
    for (int frame = 0; frame < 400; frame++) {
        hgeFont *font = hgeStringTable_GetFont(table, 130 + 120 * sinf((float)frame / 9));
        hgeFont_SetOutline(font, frame % 4 ? 0 : 2, BLACK);
        begin();
        hgeFont_Render(font, 0, 0, HGE_TEXT_LEFT, "開始 Go");
        hgeGfx_EndScene();
        settled = frame == 100 ? heap_mib() : settled;
    }
    assert_near(heap_mib(), settled, 3);
    hgeStringTable_Destroy(table);
}

TEST(all_sizes_share_one_copy_of_the_file)
{
    hgeFont *fonts[12];
    double with_one = 0;
    for (int i = 0; i < COUNT(fonts); i++) {
        hgeFontOptions options = {.height = 10.0f + (float)i, .italic = i % 2};
        fonts[i] = hgeFont_CreateEx("WenQuanYi Micro Hei", &options);
        assert_true(width_in(fonts[i], "開始") > 0);
        with_one = i ? with_one : heap_mib();
    }
    assert_near(heap_mib(), with_one, 2);
    for (int i = 0; i < COUNT(fonts); i++)
        hgeFont_Destroy(fonts[i]);
}
#else
TEST(an_animated_size_takes_bounded_memory)
{
    skip();
}

TEST(all_sizes_share_one_copy_of_the_file)
{
    skip();
}
#endif

TEST(text_stays_right_when_one_frame_has_more_glyphs_than_the_cache)
{
    start(200, 256);
    hgeFont *font = font_of(false, 256);
    Inked expected = show(font, "W");
    begin();
    hgeFont_Render(font, 0, 0, HGE_TEXT_LEFT, "W");
    hgeFont_SetColor(font, 0x01000000);
    hgeFont_SetBlendMode(font, HGE_BLEND_ADD);
    for (int size = 0; size < 100; size++) {
        hgeFont_SetScale(font, 1 - (float)size / 256);
        hgeFont_Render(font, 0, 0, HGE_TEXT_LEFT, "W@MQ%");
    }
    hgeGfx_EndScene();
    assert_exactly(inked().area, expected.area);
    hgeFont_Destroy(font);
}

TEST(an_outline_and_a_shadow_fade_as_one_with_the_text)
{
    start(100, 100);
    hgeFont *font = made_font("plain.ttf", (hgeFontOptions){.em = 100});
    hgeFont_SetTracking(font, -35); // bars from 10 to 23 and from 25 to 38, and from 10 down to 80
    hgeFont_SetOutline(font, 4, RED);
    hgeFont_SetShadow(font, 8, 8, BLUE);
    for (int half = 0; half < 2; half++) {
        uint32_t mask = half ? 0xFF808080 : WHITE;
        hgeFont_SetColor(font, half ? 0x8000FF00 : GREEN);
        show(font, "II");
        assert_pixel(22, 40, GREEN & mask); // under the next letter's outline
        assert_pixel(24, 40, RED & mask);   // where two outlines and a shadow meet
        assert_pixel(6, 40, RED & mask);
        assert_pixel(5, 40, BLACK);
        assert_pixel(6, 6, BLACK); // its corners are round
        assert_pixel(49, 40, BLUE & mask);
        assert_pixel(50, 40, BLACK);
    }
    assert_exactly(width_in(font, "II"), 30);
    hgeFont_Destroy(font);
}

TEST(an_outline_has_no_seams_in_a_long_line)
{
    start(800, 40);
    hgeFont *font = made_font("plain.ttf", (hgeFontOptions){.em = 20});
    hgeFont_SetOutline(font, 6, WHITE);
    hgeFont_SetColor(font, 0x80FFFFFF);
    char line[80] = "";
    memset(line, 'I', sizeof line - 1);
    show(font, line);
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    for (int x = 0; x < 780; x++)
        assert_true(channel_difference(screen->pixels[10 * 800 + x], 0xFF808080) <= 1);
    hgeImage_Destroy(screen);
    hgeFont_Destroy(font);
}

TEST(a_line_turns_as_a_whole_about_its_position)
{
    start(200, 200);
    for (int kind = 0; kind < 2; kind++) {
        hgeFont *font = font_of(kind, 30);
        Inked level = show(font, "Turning\nlines");
        hgeFont_SetAngle(font, (float)M_PI / 2);
        begin();
        hgeFont_Render(font, 200, 0, HGE_TEXT_LEFT, "Turning\nlines");
        hgeGfx_EndScene();
        Inked turned = inked();
        assert_as_sharp(turned, level);
        assert_exactly(turned.bounds.y2, level.bounds.x2);
        assert_exactly(turned.bounds.x1, 200 - level.bounds.y2);
        hgeFont_Destroy(font);
    }
}

TEST(a_style_with_only_its_colour_draws_normally)
{
    start(100, 40);
    for (int kind = 0; kind < 2; kind++) {
        hgeFont *font = font_of(kind, 20);
        Inked expected = show(font, "two\nlines");
        float width = width_in(font, "lines");
        hgeFont_SetStyle(font, &(hgeFontStyle){.color = RED});
        assert_exactly(width_in(font, "lines"), width);
        assert_near(show(font, "two\nlines").area, expected.area, 1);
        hgeFontStyle shrunk = hgeFont_GetStyle(font);
        shrunk.scale = 0; // as at the start of an animation
        hgeFont_SetStyle(font, &shrunk);
        assert_false(show(font, "lines").bounds.is_set);
        hgeFont_Destroy(font);
    }
}

TEST(an_icon_stands_in_the_line_as_one_character)
{
    start(200, 100);
    const uint32_t green = GREEN;
    hgeSprite icon = hgeSprite_FromTexture(texture_of(1, 1, &green));
    hgeFont *font = made_font("plain.ttf", (hgeFontOptions){.em = 100});
    hgeText *text = hgeText_Create(font, "I[button]I");
    assert_true(
        hgeText_AddStyledSpan(text, 1, 9, &(hgeSpanStyle){.icon = &icon, .icon_height = 0.4f}));
    assert_true(hgeText_AddStyledSpan(text, 9, 10, &(hgeSpanStyle){.color = BLUE}));
    assert_int_equal(hgeText_GetCharacterCount(text), 3);
    assert_exactly(hgeText_GetWidth(text), 140);
    hgeFont_SetColor(font, 0x80FF0000);
    begin();
    hgeText_Render(text, 0, 0);
    hgeGfx_EndScene();
    assert_pixel(15, 50, 0xFF800000);
    assert_pixel(50, 30, 0xFF008000);
    assert_pixel(89, 69, 0xFF008000);
    assert_pixel(105, 50, 0xFF000080);
    assert_int_equal(lit_pixels(), 2 * 13 * 70 + 40 * 40);
    hgeText_Destroy(text);
    hgeFont_Destroy(font);
}

// clang-format off
RUN_TESTS(
    CASE(text_of_height_20_under_a_zoom_of_6_is_as_sharp_as_height_120),
    CASE(a_glyph_has_its_exact_area_at_any_zoom_and_angle),
    CASE(an_animated_size_takes_bounded_memory),
    CASE(all_sizes_share_one_copy_of_the_file),
    CASE(text_stays_right_when_one_frame_has_more_glyphs_than_the_cache),
    CASE(an_outline_and_a_shadow_fade_as_one_with_the_text),
    CASE(an_outline_has_no_seams_in_a_long_line),
    CASE(a_line_turns_as_a_whole_about_its_position),
    CASE(a_style_with_only_its_colour_draws_normally),
    CASE(an_icon_stands_in_the_line_as_one_character))
