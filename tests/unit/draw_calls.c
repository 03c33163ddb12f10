// The plainest use of each drawing call, and of the settings that can be read back.
#include "support.h"

TEST(a_triple_fills_half_of_its_box)
{
    start(16, 16);
    const uint32_t red = 0xFFFF0000;
    begin();
    hgeGfx_RenderTriple(
        &(hgeTriple){.v = {{0, 0, 0.5f, red}, {16, 0, 0.5f, red}, {0, 8, 0.5f, red}}});
    assert_int_equal(lit_pixels(), 64);
    assert_pixel(12, 0, red);
    assert_pixel(12, 6, 0xFF000000);
}

TEST(a_stamp_puts_texels_on_its_corners_and_swapped_edges_flip_them)
{
    start(8, 8);
    hgeTexture texture = texture_of(3, 1, (uint32_t[]){0xFFFF0000, 0xFF00FF00, 0xFF0000FF});
    assert_true(hgeGfx_GetTextureFilter());
    hgeGfx_SetTextureFilter(false);
    assert_false(hgeGfx_GetTextureFilter());
    begin();
    hgeGfx_RenderStamp(&(hgeStamp){.x = {2, 6, 6, 2},
                                   .y = {1, 1, 3, 3},
                                   .left = 3,
                                   .right = 1,
                                   .bottom = 1,
                                   .color = 0xFF808080,
                                   .z = 0.5f,
                                   .texture = texture});
    assert_int_equal(lit_pixels(), 8);
    assert_pixel(3, 1, 0xFF000080);
    assert_pixel(4, 2, 0xFF008000);
}

TEST(the_view_tells_where_the_transform_and_the_clip_put_things)
{
    start_with((hgeConfig){.width = 40, .height = 30, .scaling = HGE_SCALING_STRETCH});
    assert_int_equal(hgeSystem_GetScaling(), HGE_SCALING_STRETCH);
    begin();
    assert_exactly(hgeGfx_GetDrawingScale(), 1);
    hgeGfx_SetTransform(0, 0, 5, 7, 0, 2, 3);
    hgeGfx_SetClipping(1, 2, 10, 20);
    assert_near(hgeGfx_GetDrawingScale(), 3, 1e-5);
    hgeSceneView view = hgeGfx_GetSceneView();
    assert_true(view.xx == 2 && view.xy == 0 && view.dx == 5 && view.yy == 3 && view.dy == 7);
    assert_true(view.left == 1 && view.top == 2 && view.right == 11 && view.bottom == 22);
    hgeGfx_EndScene();
    view = hgeGfx_GetSceneView();
    assert_true(view.right <= view.left);
}

TEST(a_sprite_takes_another_texture_blend_mode_and_corner_depth)
{
    start_with((hgeConfig){.width = 8, .height = 8, .zbuffer = true});
    hgeSprite sprite = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 8, 8);
    hgeSprite_SetTexture(&sprite, texture_of(1, 1, (uint32_t[]){0xFF400000}));
    hgeSprite_SetBlendMode(&sprite, HGE_BLEND_ADD);
    begin();
    hgeGfx_Clear(0xFF000040);
    hgeSprite_Render(&sprite, 0, 0);
    assert_pixel(7, 7, 0xFF400040);

    // Its right edge now lies beyond the far plane, which it crosses in the middle.
    hgeSprite_SetCornerZ(&sprite, 1.5f, 1);
    hgeSprite_SetCornerZ(&sprite, 1.5f, 2);
    hgeGfx_Clear(0xFF000000);
    hgeSprite_Render(&sprite, 0, 0);
    assert_int_equal(lit_pixels(), 32);
    assert_pixel(3, 7, 0xFF400000);
}

TEST(a_padded_texture_remembers_the_size_of_its_file)
{
    start_with((hgeConfig){.width = 8, .height = 8, .pad_textures = true});
    assert_true(hgeImage_Save(&(hgeImage){1, 3, (uint32_t[]){1, 2, 0xFF000003}}, "a.png"));
    hgeTexture texture = hgeTexture_LoadEx("a.png", &(hgeTextureOptions){.mipmap = true});
    assert_true(hgeTexture_GetHeight(texture) == 4 && hgeTexture_GetOriginalHeight(texture) == 3);
    assert_int_equal(hgeTexture_Lock(texture, true)[2], 0xFF000003);
}

TEST(a_shader_is_read_from_memory_up_to_the_size_given)
{
    start(8, 8);
    static const char text[] =
        "uniform float level; vec4 effect(vec4 c, vec2 uv) { return c * level; } other";
    hgeShader shader = hgeShader_LoadMemory(text, strlen(text) - strlen("other"), NULL);
    assert_true(hgeShader_SetFloat(shader, "level", 1));
    assert_false(hgeShader_SetFloat(shader, "other", 1));
    assert_int_equal(hgeShader_LoadMemory(text, 20, "cut.frag").id, 0);
    assert_logged("cut.frag: error: a shader must define");
}

// clang-format off
RUN_TESTS(
    CASE(a_triple_fills_half_of_its_box),
    CASE(a_stamp_puts_texels_on_its_corners_and_swapped_edges_flip_them),
    CASE(the_view_tells_where_the_transform_and_the_clip_put_things),
    CASE(a_sprite_takes_another_texture_blend_mode_and_corner_depth),
    CASE(a_padded_texture_remembers_the_size_of_its_file),
    CASE(a_shader_is_read_from_memory_up_to_the_size_given))
