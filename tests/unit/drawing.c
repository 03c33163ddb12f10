// The rules of drawing, pixel by pixel. It runs on each renderer.
#include "support.h"

#include <float.h>

#define RED 0xFFFF0000
#define GREEN 0xFF00FF00
#define BLUE 0xFF0000FF
#define WHITE 0xFFFFFFFF
#define BLACK 0xFF000000

static const uint32_t four_colors[] = {RED, GREEN, BLUE, WHITE};

static void draw(hgeQuad quad)
{
    hgeGfx_RenderQuad(&quad);
}

static hgeQuad at_depth(hgeQuad quad, float z)
{
    for (int i = 0; i < 4; i++)
        quad.v[i].z = z;
    return quad;
}

TEST(a_quad_on_whole_coordinates_copies_its_texels)
{
    start(16, 16);
    uint32_t texels[5 * 3];
    for (int i = 0; i < COUNT(texels); i++)
        texels[i] = BLACK | (uint32_t)i * 0x110F0D;
    begin();
    draw(box(2, 4, 5, 3, WHITE, texture_of(5, 3, texels), 0));
    for (int i = 0; i < COUNT(texels); i++)
        assert_int_equal(pixel_at(2 + i % 5, 4 + i / 5), texels[i]);
}

TEST(a_pixel_centre_on_the_top_or_left_edge_is_inside)
{
    start(16, 16);
    begin();
    draw_box(2.5f, 2.5f, 3, 3, WHITE);
    assert_int_equal(lit_pixels(), 9);
    assert_pixel(2, 2, WHITE);
    assert_pixel(5, 5, BLACK);
}

TEST(each_blend_mode_follows_its_formula)
{
    start(4, 1);
    hgeTexture texture = texture_of(1, 1, (uint32_t[]){0x80C86432});
    begin();
    hgeGfx_Clear(0xFF204060);
    for (int blend = 0; blend < 4; blend++)
        draw(box((float)blend, 0, 1, 1, 0xFF8080FF, texture, blend));
    assert_pixel(0, 0, 0xFF423949);                  // (100, 50, 50) over the background by half
    assert_pixel(HGE_BLEND_COLORADD, 0, 0xFF9092B0); // (255, 228, 255)
    assert_pixel(HGE_BLEND_ADD, 0, 0xFF525979);
    assert_pixel(HGE_BLEND_COLORADD | HGE_BLEND_ADD, 0, 0xFFA0B2E0);
}

TEST(colours_are_interpolated_across_a_quad)
{
    start(16, 4);
    hgeQuad quad = box(0, 0, 16, 4, BLACK, HGE_NO_TEXTURE, 0);
    quad.v[1].col = quad.v[2].col = RED;
    begin();
    draw(quad);
    for (int x = 0; x < 16; x++)
        assert_pixel(x, 2, hgeARGB(255, (int)((x + 0.5) / 16 * 255 + 0.5), 0, 0));
}

TEST(the_filter_mixes_neighbours_and_wraps_around)
{
    start(8, 2);
    hgeTexture texture = texture_of(2, 1, (uint32_t[]){BLACK, WHITE});
    begin();
    draw(box(0, 0, 4, 1, WHITE, texture, 0));
    hgeGfx_SetTextureFilter(false);
    hgeQuad twice = box(0, 1, 8, 1, WHITE, texture, 0);
    twice.v[0].tx = twice.v[3].tx = -1;
    draw(twice);
    for (int x = 0; x < 4; x++)
        assert_pixel(x, 0, x < 2 ? 0xFF404040 : 0xFFBFBFBF);
    for (int x = 0; x < 8; x++)
        assert_pixel(x, 1, x % 4 < 2 ? BLACK : WHITE);
}

TEST(with_direct3d_sampling_only_a_mipmap_filters_a_shrunken_texture)
{
    start_with((hgeConfig){.width = 8, .height = 8, .direct3d_sampling = true});
    uint32_t stripes[16 * 16];
    for (int i = 0; i < COUNT(stripes); i++)
        stripes[i] = i % 4 == 0 ? WHITE : BLACK;
    hgeImage image = {16, 16, stripes};
    begin();
    draw(box(0, 0, 4, 4, WHITE, hgeTexture_FromImage(&image, &(hgeTextureOptions){.mipmap = true}),
             0));
    draw(box(4, 0, 4, 4, WHITE, hgeTexture_FromImage(&image, NULL), 0));
    assert_pixel(1, 1, 0xFF404040);
    assert_pixel(5, 1, BLACK);
}

TEST(only_zwrite_writes_depth_and_only_where_it_is_seen)
{
    start_with((hgeConfig){.width = 4, .height = 1, .zbuffer = true});
    begin();
    draw(at_depth(box(0, 0, 1, 1, RED, HGE_NO_TEXTURE, HGE_BLEND_ALPHA), 0.2f));
    draw(at_depth(box(1, 0, 1, 1, RED, HGE_NO_TEXTURE, HGE_BLEND_ZWRITE), 0.2f));
    draw(at_depth(box(2, 0, 1, 1, 0x00FF0000, HGE_NO_TEXTURE, HGE_BLEND_ZWRITE), 0.2f));
    draw(at_depth(box(3, 0, 1, 1, RED, HGE_NO_TEXTURE, HGE_BLEND_ZWRITE), 0.5f));
    draw_box(0, 0, 4, 1, GREEN);
    for (int x = 0; x < 4; x++)
        assert_pixel(x, 0, x == 1 ? RED : GREEN);
    hgeGfx_Clear(0);
    draw(at_depth(box(0, 0, 4, 1, BLUE, HGE_NO_TEXTURE, 0), 1));
    assert_int_equal(lit_pixels(), 4);
}

TEST(depth_outside_0_to_1_is_cut_away_without_a_zbuffer_too)
{
    start(16, 2);
    hgeQuad slope = at_depth(box(0, 0, 16, 1, WHITE, HGE_NO_TEXTURE, 0), -0.5f);
    slope.v[1].z = slope.v[2].z = 1.5f;
    begin();
    draw(slope);
    draw(at_depth(box(0, 1, 16, 1, WHITE, HGE_NO_TEXTURE, 0), 1.01f));
    assert_int_equal(lit_pixels(), 8);
    assert_pixel(4, 0, WHITE);
}

TEST(a_line_covers_both_its_ends_and_is_one_pixel_wide)
{
    start(32, 32);
    begin();
    hgeGfx_RenderLine(0, 0, 9, 0, WHITE, 0.5f);
    assert_int_equal(lit_pixels(), 10);
    assert_pixel(9, 0, WHITE);
    hgeGfx_Clear(0);
    hgeGfx_SetTransform(0, 0, 0.5f, 0.5f, 0, 4, 4);
    hgeGfx_RenderLine(5, 6, 2, 1, WHITE, 0.5f);
    assert_int_equal(lit_pixels(), 21);
}

TEST(lines_on_whole_coordinates_show_in_row_0_and_column_0)
{
    start(16, 16);
    begin();
    hgeGfx_RenderLine(0, 0, 15, 0, WHITE, 0.5f);
    hgeGfx_RenderLine(0, 15, 0, 0, WHITE, 0.5f);
    hgeGfx_RenderLine(5, 5, 9, 5, WHITE, 0.5f);
    assert_int_equal(lit_pixels(), 31 + 5);
    assert_pixel(15, 0, WHITE);
    assert_pixel(0, 15, WHITE);
    assert_pixel(5, 5, WHITE);
    assert_pixel(9, 5, WHITE);
}

TEST(a_pushed_transform_adds_to_the_camera)
{
    start(32, 32);
    begin();
    hgeCamera_Begin(&(hgeCamera){.position = {100, 100}, .zoom = 2});
    hgeGfx_PushTransform(0, 0, 100, 100, 0, 2, 2);
    hgeGfx_PushTransform(0, 0, 1, 0, 0, 1, 1);
    draw_box(0, 0, 1, 1, RED);
    hgeGfx_PopTransform();
    hgeGfx_PopTransform();
    draw_box(95, 95, 1, 1, GREEN);
    hgeCamera_End();
    assert_int_equal(lit_pixels(), 16 + 4);
    assert_pixel(20, 16, RED);
    assert_pixel(23, 19, RED);
    assert_pixel(6, 6, GREEN);
    assert_quiet();
    hgeGfx_PopTransform();
    assert_logged("hgeGfx_PopTransform");
}

TEST(the_screen_blend_lightens)
{
    start(1, 1);
    begin();
    hgeGfx_Clear(0xFF8000FF);
    draw(box(0, 0, 1, 1, 0xFF808080, HGE_NO_TEXTURE, HGE_BLEND_SCREEN));
    assert_pixel(0, 0, 0xFFC080FF);
}

TEST(a_target_does_not_wrap_at_its_edges)
{
    start(16, 2);
    const hgeTarget target = hgeTarget_Create(2, 1, NULL);
    hgeGfx_BeginScene(target);
    draw_box(1, 0, 1, 1, RED);
    hgeGfx_EndScene();
    begin();
    draw(box(0, 0, 16, 1, WHITE, hgeTarget_GetTexture(target), 0));
    assert_pixel(0, 0, BLACK);
    assert_pixel(15, 0, RED);
}

TEST(a_target_that_could_not_be_made_is_not_the_screen)
{
    start(4, 4);
    const hgeTarget failed = hgeTarget_Create(-1, 4, NULL);
    assert_false(hgeGfx_BeginScene(failed));
    draw_box(0, 0, 4, 4, WHITE);
    assert_null(hgeTarget_Read(failed));
    assert_int_equal(lit_pixels(), 0);
}

TEST(the_clip_bounds_drawing_and_clearing_in_their_order)
{
    start(16, 16);
    begin();
    draw_box(0, 0, 8, 8, RED);
    hgeGfx_SetClipping(4, 4, 8, 8);
    hgeGfx_Clear(GREEN);
    hgeGfx_SetClipping(100, 100, 8, 8);
    draw_box(0, 0, 16, 16, BLUE);
    hgeGfx_Clear(BLUE);
    assert_pixel(3, 3, RED);
    assert_pixel(4, 4, GREEN);
    assert_int_equal(lit_pixels(), 64 + 64 - 16);
}

TEST(the_transform_scales_then_turns_anticlockwise_then_moves)
{
    start(32, 32);
    begin();
    hgeGfx_SetTransform(10, 10, 5, 6, 1.5707963f, 4, 1);
    draw_box(10, 10, 2, 1, WHITE);
    assert_int_equal(lit_pixels(), 8);
    assert_pixel(15, 8, WHITE);
    assert_pixel(15, 15, WHITE);
}

TEST(clip_and_transform_last_until_the_surface_changes)
{
    start(16, 16);
    hgeTarget target = hgeTarget_Create(4, 4, NULL);
    hgeGfx_SetClipping(0, 0, 9, 16);
    hgeGfx_SetTransform(0, 0, 8, 0, 0, 1, 1);
    for (int scene = 0; scene < 2; scene++) {
        begin();
        draw_box(0, 0, 4, 4, WHITE);
        hgeGfx_EndScene();
    }
    assert_int_equal(lit_pixels(), 4);
    hgeGfx_BeginScene(target);
    hgeGfx_EndScene();
    begin();
    draw_box(0, 0, 4, 4, WHITE);
    assert_int_equal(lit_pixels(), 16);
}

TEST(a_target_is_opaque_and_keeps_its_picture)
{
    start(8, 8);
    hgeTarget target = hgeTarget_Create(4, 4, NULL);
    hgeGfx_BeginScene(target);
    hgeGfx_Clear(0x000000FF);
    hgeGfx_EndScene();
    hgeGfx_BeginScene(target);
    draw_box(0, 0, 4, 1, 0x80FF0000);
    hgeGfx_EndScene();
    begin();
    hgeGfx_Clear(GREEN);
    draw(box(0, 0, 4, 4, WHITE, hgeTarget_GetTexture(target), 0));
    assert_pixel(0, 0, 0xFF80007F);
    assert_pixel(0, 3, BLUE);
    assert_null(hgeTexture_Lock(hgeTarget_GetTexture(target), true));
}

TEST(what_is_queued_shows_the_texture_as_it_was_then)
{
    start(6, 2);
    hgeTexture texture = texture_of(2, 2, four_colors);
    begin();
    draw(box(0, 0, 2, 2, WHITE, texture, 0));
    uint32_t *texel = hgeTexture_LockRect(texture, false, 1, 0, 1, 2);
    assert_int_equal(texel[2], WHITE);
    texel[0] = BLUE;
    hgeTexture_Unlock(texture);
    draw(box(2, 0, 2, 2, WHITE, texture, 0));
    hgeTexture_Free(texture);
    draw(box(4, 0, 2, 2, WHITE, texture_of(1, 1, four_colors), 0));
    assert_pixel(1, 0, GREEN);
    assert_pixel(2, 0, RED);
    assert_pixel(3, 0, BLUE);
}

TEST(a_batch_draws_as_many_as_it_is_told)
{
    start(8, 1);
    int room = -1;
    assert_null(hgeGfx_StartBatch(HGE_QUADS, HGE_NO_TEXTURE, 0, &room));
    assert_int_equal(room, 0);
    begin();
    hgeVertex *vertices = hgeGfx_StartBatch(HGE_QUADS, HGE_NO_TEXTURE, 0, &room);
    assert_int_equal(room, 1000);
    for (ptrdiff_t i = 0; i < 4; i++) {
        hgeQuad quad = box((float)i, 0, 1, 1, WHITE, HGE_NO_TEXTURE, 0);
        memcpy(vertices + i * 4, quad.v, sizeof quad.v);
    }
    hgeGfx_FinishBatch(3);
    assert_int_equal(lit_pixels(), 3);
}

TEST(order_holds_through_many_textures_batches_and_sprites)
{
    start(40, 2);
    hgeTexture textures[40];
    for (int i = 0; i < COUNT(textures); i++)
        textures[i] = texture_of(1, 1, (uint32_t[]){BLACK | (uint32_t)(i * 6)});
    begin();
    for (int i = 0; i < 300000; i++)
        draw_box((float)(i % 40), 1, 1, 1, i < 299960 ? RED : GREEN);
    for (int i = 0; i < 5000; i++) {
        draw(box((float)(i % 40), 0, 1, 1, WHITE, textures[(i + i / 40 + 36) % 40], 0));
        if (i < 4500)
            hgeGfx_RenderLine((float)(i % 40), 0, (float)(i % 40), 0, RED, 0.5f);
    }
    for (int x = 0; x < 40; x++) {
        assert_pixel(x, 0, BLACK | (uint32_t)(x * 6));
        assert_pixel(x, 1, GREEN);
    }
}

TEST(turned_tiles_leave_no_cracks_and_no_overlaps)
{
    start(128, 128);
    hgeRandom random = hgeRandom_Make(3);
    for (int round = 0; round < 12; round++) {
        begin();
        hgeGfx_SetTransform(64, 64, hgeRandom_NextFloat(&random, 0, 1), 0, (float)round * 0.37f,
                            1.13f, 1.13f);
        for (int y = -32; y < 160; y += 4) {
            for (int x = -32; x < 160; x += 4)
                draw(box((float)x, (float)y, 4, 4, 0xFF404040, HGE_NO_TEXTURE, HGE_BLEND_ADD));
        }
        hgeGfx_EndScene();
        hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
        for (int i = 0; i < 128 * 128; i++)
            assert_int_equal(screen->pixels[i], 0xFF404040);
        hgeImage_Destroy(screen);
    }
}

TEST(a_huge_quad_still_covers_the_screen_once)
{
    start(16, 16);
    for (int power = 4; power <= 12; power += 2) {
        float size = powf(10, (float)power);
        begin();
        draw_box(-size, -size, 2 * size, 2 * size, 0x80FFFFFF);
        assert_int_equal(lit_pixels(), 256);
        assert_pixel(8, 8, 0xFF808080);
        hgeGfx_EndScene();
    }
}

TEST(nan_and_absurd_numbers_are_harmless)
{
    static const float numbers[] = {NAN,   INFINITY, -INFINITY, FLT_MAX, -FLT_MAX,
                                    1e20f, -3e9f,    70000,     16384,   1e-30f,
                                    0,     0.5f,     1,         7,       31};
    start_with((hgeConfig){.width = 32, .height = 32, .zbuffer = true});
    hgeTexture texture = hgeTexture_FromImage(&(hgeImage){2, 2, (uint32_t *)four_colors},
                                              &(hgeTextureOptions){.mipmap = true});
    hgeRandom random = hgeRandom_Make(5);
    begin();
    draw_box(NAN, 0, 8, 8, WHITE);
    draw_box(0, 0, INFINITY, 8, WHITE);
    assert_int_equal(lit_pixels(), 0);
    for (int round = 0; round < 4000; round++) {
        float n[20];
        for (int i = 0; i < COUNT(n); i++)
            n[i] = numbers[hgeRandom_NextInt(&random, round % 2 ? 0 : 3, COUNT(numbers) - 1)];
        hgeVertex v[4];
        for (int i = 0; i < 4; i++)
            v[i] = (hgeVertex){n[i],           n[4 + i],  round % 3 ? 0.5f : n[8 + i],
                               four_colors[i], n[12 + i], n[16 + i]};
        if (round % 7 == 0)
            hgeGfx_SetTransform(n[19], n[18], n[17], n[16], n[15], n[14], n[13]);
        else
            hgeGfx_ResetTransform();
        hgeGfx_RenderPrimitives((hgePrimitive)(2 + round % 3), v, 1, texture, round % 8);
        hgeSprite sprite = hgeSprite_Make(texture, n[0], n[1], n[2], n[3]);
        hgeSprite_RenderEx(&sprite, n[4], n[5], n[6], n[7], n[8]);
        hgeSprite_RenderStretch(&sprite, 1, 2, 30, 31);
    }
    hgeGfx_ResetTransform();
    hgeGfx_SetClipping(INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN);
    hgeGfx_Clear(WHITE);
    hgeGfx_SetClipping(0, 0, 0, 0);
    hgeGfx_Clear(0);
    draw_box(0, 0, 2, 2, WHITE);
    assert_int_equal(lit_pixels(), 4);
}

TEST(a_stale_handle_draws_nothing_and_is_reported_once)
{
    start(4, 4);
    hgeTexture stale = texture_of(2, 2, four_colors);
    hgeTexture_Free(stale);
    hgeTexture successor = texture_of(2, 2, four_colors);
    begin();
    for (int i = 0; i < 3; i++)
        draw(box(0, 0, 4, 4, WHITE, stale, 0));
    hgeTexture_Free(stale);
    assert_int_equal(hgeTexture_GetWidth(stale), 0);
    assert_null(hgeTexture_Lock(stale, true));
    assert_int_equal(lit_pixels(), 0);
    assert_true(hgeTexture_IsValid(successor));
    assert_int_equal(logged_count(), 1);
    assert_logged("has been freed");
}

TEST(misuse_of_scenes_and_targets_is_refused)
{
    start(4, 4);
    hgeTarget target = hgeTarget_Create(4, 4, NULL);
    draw_box(0, 0, 4, 4, WHITE);
    hgeGfx_EndScene();
    assert_int_equal(lit_pixels(), 0);
    assert_true(hgeGfx_BeginScene(target));
    assert_false(hgeGfx_BeginScene(HGE_SCREEN));
    assert_logged("scenes do not nest");
    draw(box(0, 0, 4, 4, WHITE, hgeTarget_GetTexture(target), 0));
    assert_logged("own scene");
    hgeTexture_Free(hgeTarget_GetTexture(target));
    assert_logged("freed with its target");
    draw_box(0, 0, 4, 4, WHITE);
    hgeTarget_Free(target);
    assert_false(hgeGfx_BeginScene(target));
    assert_true(hgeGfx_BeginScene(HGE_SCREEN));
    assert_null(hgeTexture_LockRect(texture_of(2, 2, four_colors), false, 1, 1, 2, 2));
    assert_false(hgeTarget_Create(16385, 1, NULL).id);
    assert_logged("limit of 1 to 16384");
}

TEST(padding_enlarges_textures_to_powers_of_two)
{
    start_with((hgeConfig){.width = 4, .height = 4, .pad_textures = true});
    hgeTexture texture = texture_of(3, 1, four_colors);
    assert_int_equal(hgeTexture_GetWidth(texture), 4);
    assert_int_equal(hgeTexture_GetOriginalWidth(texture), 3);
    assert_int_equal(hgeTexture_Lock(texture, true)[3], 0);
}

// clang-format off
RUN_TESTS(
    CASE(a_quad_on_whole_coordinates_copies_its_texels),
    CASE(a_pixel_centre_on_the_top_or_left_edge_is_inside),
    CASE(each_blend_mode_follows_its_formula),
    CASE(colours_are_interpolated_across_a_quad),
    CASE(the_filter_mixes_neighbours_and_wraps_around),
    CASE(with_direct3d_sampling_only_a_mipmap_filters_a_shrunken_texture),
    CASE(only_zwrite_writes_depth_and_only_where_it_is_seen),
    CASE(depth_outside_0_to_1_is_cut_away_without_a_zbuffer_too),
    CASE(a_line_covers_both_its_ends_and_is_one_pixel_wide),
    CASE(lines_on_whole_coordinates_show_in_row_0_and_column_0),
    CASE(a_pushed_transform_adds_to_the_camera),
    CASE(the_screen_blend_lightens),
    CASE(a_target_does_not_wrap_at_its_edges),
    CASE(a_target_that_could_not_be_made_is_not_the_screen),
    CASE(the_clip_bounds_drawing_and_clearing_in_their_order),
    CASE(the_transform_scales_then_turns_anticlockwise_then_moves),
    CASE(clip_and_transform_last_until_the_surface_changes),
    CASE(a_target_is_opaque_and_keeps_its_picture),
    CASE(what_is_queued_shows_the_texture_as_it_was_then),
    CASE(a_batch_draws_as_many_as_it_is_told),
    CASE(order_holds_through_many_textures_batches_and_sprites),
    CASE(turned_tiles_leave_no_cracks_and_no_overlaps),
    CASE(a_huge_quad_still_covers_the_screen_once),
    CASE(nan_and_absurd_numbers_are_harmless),
    CASE(a_stale_handle_draws_nothing_and_is_reported_once),
    CASE(misuse_of_scenes_and_targets_is_refused),
    CASE(padding_enlarges_textures_to_powers_of_two))
