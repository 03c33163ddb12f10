// Targets with alpha, multiplying and the statistics, on the renderer that is asked for.
#include "support.h"

#include <hge/stats.h>

static void draw(uint32_t color, hgeTexture texture, int blend)
{
    hgeQuad quad = box(0, 0, 20, 20, color, texture, blend);
    hgeGfx_RenderQuad(&quad);
}

static uint32_t pixel_of(hgeTarget target)
{
    hgeImage *image = hgeTarget_Read(target);
    assert_non_null(image);
    uint32_t pixel = image->pixels[0];
    hgeImage_Destroy(image);
    return pixel;
}

TEST(a_target_with_alpha_starts_clear_and_keeps_what_is_drawn)
{
    start(20, 20);
    hgeTarget target = hgeTarget_Create(20, 20, &(hgeTargetOptions){.alpha = true});
    assert_int_equal(pixel_of(target), 0);
    hgeGfx_BeginScene(target);
    draw(0x80FF0000, HGE_NO_TEXTURE, 0);
    assert_in_range(channel_difference(pixel_of(target), 0x80FF0000), 0, 1);
    draw(0x800000FF, HGE_NO_TEXTURE, 0);
    assert_in_range(channel_difference(pixel_of(target), 0xC05500AA), 0, 1);
    hgeGfx_Clear(0x40FF00FF);
    assert_int_equal(pixel_of(target), 0x40FF00FF);
}

TEST(drawing_through_a_target_with_alpha_looks_like_drawing_directly)
{
    start(20, 20);
    hgeTarget target = hgeTarget_Create(20, 20, &(hgeTargetOptions){.alpha = true});
    hgeRandom random = hgeRandom_Make(5);
    for (int round = 0; round < 40; round++) {
        uint32_t colors[3], results[2];
        for (int i = 0; i < 3; i++)
            colors[i] = (uint32_t)hgeRandom_NextInt(&random, 0, 255) << 24 |
                        ((uint32_t)hgeRandom_NextInt(&random, 0, 0xFFFFFF) & 0x7F7F7F);
        for (int direct = 0; direct < 2; direct++) {
            hgeGfx_BeginScene(direct ? HGE_SCREEN : target);
            hgeGfx_Clear(direct ? 0xFF204060 : 0);
            for (int i = 0; i < 3; i++)
                draw(colors[i], HGE_NO_TEXTURE, i == round % 4 ? HGE_BLEND_ADD : 0);
            hgeGfx_EndScene();
            hgeGfx_BeginScene(HGE_SCREEN);
            if (!direct) {
                hgeGfx_Clear(0xFF204060);
                draw(0xFFFFFFFF, hgeTarget_GetTexture(target), 0);
            }
            hgeGfx_EndScene();
            results[direct] = pixel_at(5, 5);
        }
        assert_in_range(channel_difference(results[0], results[1]), 0, 3); // a rounding a layer
    }
}

TEST(a_tint_fades_a_target_as_one)
{
    start(20, 20);
    hgeTarget target = hgeTarget_Create(20, 20, &(hgeTargetOptions){.alpha = true});
    hgeGfx_BeginScene(target);
    hgeGfx_Clear(0x80FFFFFF);
    hgeGfx_EndScene();
    begin();
    draw(0x80FF8000, hgeTarget_GetTexture(target), 0);
    assert_pixel(5, 5, 0xFF402000);
}

TEST(multiplying_darkens_by_the_colour_as_far_as_its_alpha_says)
{
    start(20, 20);
    begin();
    hgeGfx_Clear(0xFFC86432);
    draw(0xFF80FF00, HGE_NO_TEXTURE, HGE_BLEND_MULTIPLY);
    assert_pixel(5, 5, 0xFF646400);
    draw(0xFFFFFFFF, texture_of(1, 1, (uint32_t[]){0x80000000}), HGE_BLEND_MULTIPLY);
    assert_pixel(5, 5, 0xFF323200);
    draw(0xFF0000FF, HGE_NO_TEXTURE, 0);
    assert_pixel(5, 5, 0xFF0000FF);
}

TEST(the_statistics_count_a_frame_and_show_when_asked)
{
    setenv("HGE_STATS", "1", 1);
    start(300, 200);
    unsetenv("HGE_STATS");
    assert_true(hgeSystem_AreStatsShown());
    hgeSystem_ShowStats(false);
    hgeTexture texture = hgeTexture_Create(16, 8);
    begin();
    for (int i = 0; i < 7; i++)
        draw(0xFFFFFFFF, texture, 0);
    hgeGfx_RenderLine(0, 0, 0, 0, 0, 0);
    hgeGfx_EndScene();
    const hgeStats *stats = hgeSystem_GetStats();
    assert_int_equal(stats->sprites, 7);
    assert_int_equal(stats->triangles, 2);
    assert_int_equal(stats->draw_calls, 3);
    assert_int_equal(stats->texture_bytes, 16 * 8 * 4);
    assert_true(stats->process_bytes > 1000000 && stats->work_times[HGE_STATS_FRAMES - 1] > 0);
    assert_int_equal(lit_pixels(), 0);
    hgeSystem_ShowStats(true);
    begin();
    hgeGfx_EndScene();
    assert_true(lit_pixels() > 10000);
}

// clang-format off
RUN_TESTS(
    CASE(a_target_with_alpha_starts_clear_and_keeps_what_is_drawn),
    CASE(drawing_through_a_target_with_alpha_looks_like_drawing_directly),
    CASE(a_tint_fades_a_target_as_one),
    CASE(multiplying_darkens_by_the_colour_as_far_as_its_alpha_says),
    CASE(the_statistics_count_a_frame_and_show_when_asked))
