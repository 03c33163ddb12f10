// Shaders as a game uses them, on the renderer that is asked for.
#include "support.h"

#define EFFECT "vec4 effect(vec4 color, vec2 uv) "

static hgeShader shader_from(const char *source)
{
    const hgeShader shader = hgeShader_LoadMemory(source, strlen(source), "a.frag");
    if (!shader.id)
        fail_msg("%s", logged());
    return shader;
}

static void draw_with(hgeShader shader)
{
    begin();
    hgeGfx_SetShader(shader);
    draw_box(0, 0, 40, 40, 0xFFFFFFFF);
    hgeGfx_EndScene();
}

static bool is_on_cpu(void)
{
    return strncmp(hgeSystem_GetRendererName(), "cpu", 3) == 0;
}

static void draw_all(uint32_t color, hgeTexture texture)
{
    const hgeQuad quad = box(0, 0, 20, 20, color, texture, 0);
    hgeGfx_RenderQuad(&quad);
}

static const char tinting[] = "uniform vec3 tint; uniform sampler2D mask; uniform float gains[2];\n"
                              "vec4 effect(vec4 color, vec2 uv) { // é\n"
                              "    if (hge_position.x > 10.0) return texture(mask, uv) * color;\n"
                              "    return vec4(hge_texel(uv).rgb * gains[1] + tint, 1.0); }";

TEST(a_shader_draws_with_the_uniforms_of_its_time)
{
    start(20, 40);
    write_text("a.frag", tinting);
    hgeShader shader = hgeShader_Load("a.frag");
    hgeShader_Free(hgeShader_Load("a.frag"));
    hgeTexture red = texture_of(1, 1, (uint32_t[]){0xFF800000});
    begin();
    hgeGfx_SetShader(shader);
    assert_true(hgeShader_SetColor(shader, "tint", 0xFF000040));
    assert_true(hgeShader_SetFloats(shader, "gains", (float[]){9, 0.5f}, 2));
    assert_true(hgeShader_SetTexture(shader, "mask", texture_of(1, 1, (uint32_t[]){0xFFFF8040})));
    draw_all(0xFFFFFF00, red);
    hgeShader_SetColor(shader, "tint", 0xFF004000);
    hgeGfx_SetTransform(0, 0, 0, 20, 0, 1, 1);
    draw_all(0xFFFFFFFF, red);
    hgeGfx_EndScene();
    assert_true(hgeShader_IsSupported());
    assert_pixel(5, 5, 0xFF400040);
    assert_pixel(15, 5, 0xFFFF8000);
    assert_pixel(5, 25, 0xFF404000);
    assert_quiet();
    assert_false(hgeShader_SetFloat(shader, "tnit", 1));
    assert_logged("a.frag has no uniform 'tnit'");
    begin();
    draw_all(0xFFFFFFFF, red);
    assert_pixel(5, 25, 0xFF800000);
}

static uint32_t drawn_with(hgeShader shader)
{
    begin();
    hgeGfx_SetShader(shader);
    draw_all(0xFFFFFFFF, HGE_NO_TEXTURE);
    uint32_t pixel = pixel_at(5, 5);
    hgeGfx_EndScene();
    return pixel;
}

TEST(a_shader_has_errors_at_its_own_lines_and_reloads_only_when_it_is_good)
{
    hgeResource_EnableReload(true);
    start(20, 20);
    write_text("none.frag", "void main() {}");
    assert_int_equal(hgeShader_Load("none.frag").id, 0);
    assert_logged("none.frag: error: a shader must define vec4 effect(");
    write_text(
        "a.frag",
        "uniform float level;\r\nvec4 effect(vec4 c, vec2 uv) { return vec4(level, 0, 0, 1); }");
    hgeShader shader = hgeShader_Load("a.frag");
    hgeShader_SetFloat(shader, "level", 1);
    write_text("a.frag",
               "uniform float level;\nvec4 effect(vec4 c, vec2 uv) {\n    return levle;\n}");
    WAIT_UNTIL(hgeResource_GetReloadError());
    assert_logged("a.frag:3:");
    assert_logged("levle");
    assert_int_equal(drawn_with(shader), 0xFFFF0000);
    write_text(
        "a.frag",
        "uniform float level; vec4 effect(vec4 c, vec2 uv) { return vec4(0, level, 0, 1); }");
    WAIT_UNTIL(drawn_with(shader) == 0xFF00FF00);
}

TEST(every_kind_of_uniform_can_be_set)
{
    start(8, 8);
    const hgeShader shader = shader_from(
        "struct K { float a; vec2 b[2]; }; uniform K s[2]; uniform mat2 m; uniform mat3x2 wide;\n"
        "uniform ivec2 iv; uniform int n[2]; uniform float k[3]; uniform uvec2 u; uniform bvec2 "
        "on;\n" EFFECT "{ int x = int(gl_FragCoord.x); vec3 c = vec3(m[1][0], wide[2][1], iv.y);\n"
        "  if (x == 1) c = vec3(n[0] + n[1], k[0] + k[1], k[2]);\n"
        "  if (x == 2) c = vec3(s[0].a, s[1].b[1].y, u.y == 16777217u && on.y && !on.x ? 77 : 0);\n"
        "  return vec4(c / 255.0, 1.0); }");
    assert_true(hgeShader_SetFloats(shader, "m", (float[]){1, 2, 0x30, 4}, 4));
    assert_true(hgeShader_SetFloats(shader, "wide", (float[]){1, 2, 3, 4, 5, 0x60}, 6));
    assert_true(hgeShader_SetFloats(shader, "iv", (float[]){1, 0x90}, 2));
    assert_true(hgeShader_SetInts(shader, "n", (int32_t[]){-0x10, 0x50}, 2));
    assert_true(hgeShader_SetFloats(shader, "k", (float[]){0x10, 9, 0x70}, 3));
    assert_true(hgeShader_SetFloat(shader, "k[1]", 0x40));
    assert_true(hgeShader_SetFloat(shader, "s[0].a", 0x20));
    assert_true(hgeShader_SetFloats(shader, "s[1].b[1]", (float[]){1, 0x80}, 2));
    assert_true(hgeShader_SetInts(shader, "u", (int32_t[]){0, 16777217}, 2));
    assert_true(hgeShader_SetFloats(shader, "on", (float[]){0, 0.5f}, 2));
    draw_with(shader);
    assert_pixel(0, 0, 0xFF306090);
    assert_pixel(1, 0, 0xFF405070);
    assert_pixel(2, 0, 0xFF20804D);
    hgeShader_ResetUniform(shader, "k[1]");
    draw_with(shader);
    assert_pixel(1, 0, 0xFF401970);
    hgeShader_ResetUniform(shader, NULL);
    draw_with(shader);
    assert_pixel(0, 0, 0xFF000000);
    assert_quiet();
}

TEST(a_wrong_name_count_or_kind_is_an_error)
{
    static const struct {
        const char *name;
        int count;
        const char *message;
    } mistakes[] = {
        {"v", 2, "a.frag takes 3 numbers for 'v', not 2"},
        {"v", 4, "takes 3 numbers for 'v', not 4"},
        {"v", 0, "not 0"},
        {"k", 3, "takes up to 3 elements of 2 numbers for 'k', not 3 numbers"},
        {"k[1]", 6, "takes up to 2 elements"},
        {"k[3]", 2, "has no 'k[3]', as the array's length is 3"},
        {"s", 1, "set each member of a struct, such as 's.a'"},
        {"map", 1, "takes a texture, not numbers, for 'map'"},
        {"color", 4, "has no uniform 'color'"},
        {"unusde", 1, "did you mean 'unused'?"},
    };
    start(8, 8);
    const hgeShader shader = shader_from(
        "struct S { float a; }; uniform S s; uniform vec3 v; uniform vec2 k[3]; uniform float "
        "unused;"
        "uniform sampler2D map;" EFFECT "{ return vec4(v + k[0].x + s.a, 1) * texture(map, uv); }");
    const float values[8] = {0};
    assert_true(hgeShader_SetFloats(shader, "k", values, 6));
    assert_true(hgeShader_SetFloat(shader, "unused", 1));
    for (int i = 0; i < COUNT(mistakes); i++) {
        assert_false(hgeShader_SetFloats(shader, mistakes[i].name, values, mistakes[i].count));
        assert_contains(hgeSystem_GetErrorMessage(), mistakes[i].message);
    }
    assert_false(hgeShader_SetTexture(shader, "v", HGE_NO_TEXTURE));
    assert_int_equal(logged_count(), 1);
}

TEST(uniforms_are_listed_with_their_values)
{
    start(8, 8);
    const hgeShader shader =
        shader_from("uniform ivec2 k[2];" EFFECT "{ return vec4(k[0], k[1]); }");
    hgeShader_SetFloats(shader, "k[1]", (float[]){-3, 7}, 2);
    hgeUniform uniform;
    assert_true(hgeShader_GetUniform(shader, 0, 1, &uniform));
    assert_string_equal(uniform.name, "k");
    assert_true(uniform.kind == HGE_UNIFORM_INT && uniform.columns == 1 && uniform.rows == 2);
    assert_true(uniform.length == 2 && uniform.values[0] == -3 && uniform.values[1] == 7);
    assert_false(hgeShader_GetUniform(shader, 0, 2, &uniform));
    assert_false(hgeShader_GetUniform(shader, 1, 0, &uniform));
}

TEST(every_way_of_reading_a_texture_gives_its_colours_in_order)
{
    static const char *const readings[] = {
        "texture(maps[1], at, 0.5)",
        "textureLod(maps[1], at, 0.0)",
        "texelFetch(maps[1], ivec2(1, 0), 0)",
        "textureProj(maps[1], vec3(at * 2.0, 2.0))",
        "textureGrad(maps[1], at, vec2(0), vec2(0))",
        "textureOffset(maps[1], at - vec2(0.5, 0), ivec2(1, 0))",
        "texelFetchOffset(maps[1], ivec2(0), 0, ivec2(1, 0))",
        "textureLod(maps[1], texelFetch(maps[1], ivec2(1, 0), 0).rg, 0.0)"};
    start(8, 8);
    const hgeTexture texture = texture_of(2, 1, (uint32_t[]){0xFF000000, 0xFFE08020});
    for (int i = 0; i < COUNT(readings); i++) {
        char source[300];
        snprintf(source, sizeof source,
                 "uniform sampler2D maps[2];" EFFECT "{ vec2 at = vec2(0.75, 0.5); return %s; }",
                 readings[i]);
        const hgeShader shader = shader_from(source);
        hgeTexture_SetWrap(texture, HGE_WRAP_CLAMP);
        assert_true(hgeShader_SetTexture(shader, "maps[1]", texture));
        draw_with(shader);
        assert_pixel(3, 3, 0xFFE08020);
    }
}

TEST(a_chain_changes_what_was_drawn_before_it_within_the_clip)
{
    start(40, 40);
    const hgeShader chain[] = {
        shader_from(EFFECT "{ return vec4(hge_texel(vec2(1.0 - uv.x, uv.y)).rgb, 1); }"),
        HGE_NO_SHADER, shader_from(EFFECT "{ return hge_texel(uv).gbra; }")};
    for (int count = 1; count <= 3; count += 2) {
        begin();
        draw_box(0, 0, 10, 40, 0xFFC08040);
        hgeGfx_PushTransform(0, 0, 7, 7, 1, 2, 2);
        hgeGfx_SetClipping(0, 0, 40, 30);
        hgeGfx_ApplyShaders(chain, count);
        hgeGfx_SetClipping(0, 0, 0, 0);
        hgeGfx_PopTransform();
        draw_box(15, 0, 5, 5, 0xFF112233);
        hgeGfx_EndScene();
        assert_pixel(5, 5, 0xFF000000);
        assert_pixel(35, 5, count == 1 ? 0xFFC08040 : 0xFF8040C0);
        assert_pixel(5, 35, 0xFFC08040);
        assert_pixel(17, 2, 0xFF112233);
    }
    assert_quiet();
}

static void apply_to_box(hgeShader shader, uint32_t color)
{
    begin();
    draw_box(32, 0, 32, 64, color);
    hgeGfx_ApplyShaders(&shader, 1);
    hgeGfx_EndScene();
}

TEST(a_blur_is_a_gaussian_whose_deviation_is_half_its_radius)
{
    start(64, 64);
    const hgeShader blur = hgeShader_CreateReady(HGE_SHADER_BLUR);
    for (int radius = 0; radius <= 16; radius += 4) {
        hgeShader_SetFloat(blur, "radius", (float)radius);
        apply_to_box(blur, 0xFFFFFFFF);
        for (int x = 20; x < 44; x += 3)
            assert_near(pixel_at(x, 30) & 255, 127.5 * erfc((31.5 - x) / (radius / 2.0 * sqrt(2))),
                        6);
    }
}

TEST(only_what_is_bright_blooms)
{
    start(64, 64);
    const hgeShader bloom = hgeShader_CreateReady(HGE_SHADER_BLOOM);
    apply_to_box(bloom, 0xFFA00000);
    assert_pixel(28, 30, 0xFF000000);
    assert_pixel(40, 30, 0xFFA00000);
    apply_to_box(bloom, 0xFFFF0000);
    assert_in_range(pixel_at(28, 30), 0xFF500000, 0xFF700000);
}

TEST(grading_looks_colours_up_and_a_crt_has_lines_and_dark_corners)
{
    start(64, 64);
    const hgeShader grade = hgeShader_CreateReady(HGE_SHADER_GRADE);
    apply_to_box(grade, 0xFFC08040);
    assert_pixel(40, 30, 0xFFC08040);
    const uint32_t negative[] = {0xFFFFFFFF, 0xFF00FFFF, 0xFFFFFF00, 0xFF00FF00,
                                 0xFFFF00FF, 0xFF0000FF, 0xFFFF0000, 0xFF000000};
    hgeShader_SetTexture(grade, "table", texture_of(4, 2, negative));
    apply_to_box(grade, 0xFFC08040);
    assert_pixel(40, 30, 0xFF3F7FBF);
    assert_false(hgeShader_SetTexture(grade, "table", texture_of(2, 4, negative)));
    assert_logged("such as 256x16, not 2x4");
    apply_to_box(hgeShader_CreateReady(HGE_SHADER_CRT), 0xFF808080);
    assert_pixel(63, 63, 0xFF000000);
    assert_true((pixel_at(36, 31) & 255) > (pixel_at(36, 32) & 255) + 10);
}

static void draw_dot_with(hgeShader shader)
{
    uint32_t pixels[9 * 5] = {[9 * 2 + 2] = 0xFFC08040, [9 * 2 + 5] = 0xFFFFFFFF};
    const hgeSprite sprite = hgeSprite_Make(texture_of(9, 5, pixels), 0, 0, 5, 5);
    begin();
    hgeGfx_SetShader(shader);
    hgeSprite_Render(&sprite, 0, 0);
    hgeGfx_EndScene();
}

TEST(a_sprite_is_outlined_recoloured_and_dissolved)
{
    start(8, 8);
    const hgeShader outline = hgeShader_CreateReady(HGE_SHADER_OUTLINE);
    hgeShader_SetColor(outline, "outline_color", 0xFF00FF00);
    draw_dot_with(outline);
    assert_pixel(2, 2, 0xFFC08040);
    assert_pixel(3, 2, 0xFF00FF00);
    assert_pixel(4, 2, 0xFF000000); // not that of its neighbour on the sheet

    const hgeShader swap = hgeShader_CreateReady(HGE_SHADER_PALETTE);
    uint32_t colors[3 * 20] = {[17] = 0xFFC08040, [20 + 17] = 0xFF0000FF, [40 + 17] = 0xFF00FFFF};
    hgeShader_SetTexture(swap, "palette", texture_of(20, 3, colors));
    hgeShader_SetFloat(swap, "row", 2);
    draw_dot_with(swap);
    assert_pixel(2, 2, 0xFF00FFFF);
    uint32_t many[3 * 256] = {[255] = 0xFFC08040, [2 * 256 + 255] = 0xFFFF00FF};
    hgeShader_SetTexture(swap, "palette", texture_of(256, 3, many));
    draw_dot_with(swap);
    assert_pixel(2, 2, 0xFFFF00FF);

    const hgeShader dissolve = hgeShader_CreateReady(HGE_SHADER_DISSOLVE);
    draw_dot_with(dissolve);
    assert_pixel(2, 2, 0xFFC08040);
    hgeShader_SetFloat(dissolve, "amount", 1);
    draw_dot_with(dissolve);
    assert_int_equal(lit_pixels(), 0);
    assert_quiet();
    assert_int_equal(hgeShader_CreateReady(HGE_READY_SHADER_COUNT).id, 0);
}

TEST(a_loop_that_never_ends_is_an_error_and_not_a_hang)
{
    start(40, 40);
    if (!is_on_cpu())
        return;
    const hgeShader shader = shader_from("uniform float stride;\n" EFFECT "{\n"
                                         "    float x = 0.0;\n"
                                         "    while (x < 1.0) x += stride;\n"
                                         "    return vec4(x, 0, 0, 1); }");
    draw_with(shader);
    assert_logged("a.frag:4: error: this loop does not end within the limit");
    draw_with(shader);
    assert_pixel(5, 5, 0xFFFFFFFF);
    assert_int_equal(logged_count(), 1);
}

TEST(a_script_declares_shaders_and_their_uniforms_and_reloads_them)
{
    hgeResource_EnableReload(true);
    start(8, 8);
    hgeImage_Save(&(hgeImage){1, 1, (uint32_t[]){0xFF000040}}, "blue.png");
    write_text("a.frag",
               "uniform vec3 tint; uniform float k[2], own; uniform bool on;\n"
               "uniform sampler2D map;" EFFECT
               "{ return vec4(tint + vec3(own, on ? k[1] : 0.0, texture(map, uv).b), 1); }");
    write_text("a.res", "Shader base { filename = a.frag  tint = #100000  k = 0, 1  on = true }\n"
                        "Shader mine : base { k[1] = 0.5  map = blue.png }\n"
                        "Shader soft { ready = BLUR  radius = 3\n  raduis = 4  radius = 1, 2 }");
    hgeResourceManager *manager = hgeResourceManager_Create("a.res");
    const hgeShader mine = hgeResourceManager_GetShader(manager, "mine", 0);
    hgeShader_SetFloat(mine, "own", 0.25f);
    draw_with(mine);
    assert_pixel(3, 3, 0xFF508040);
    assert_quiet();
    hgeUniform radius;
    assert_true(
        hgeShader_GetUniform(hgeResourceManager_GetShader(manager, "soft", 0), 0, 0, &radius));
    assert_exactly(radius.values[0], 3);
    assert_logged(
        "a.res:4:3: error: hge's blur shader has no uniform 'raduis'; did you mean 'radius'?");
    assert_logged("a.res:4:15: error: hge's blur shader takes 1 number for 'radius', not 2");
    write_text("a.res", "Shader mine { filename = a.frag  k = 0, 1  on = true  map = blue.png }");
    WAIT_UNTIL((draw_with(mine), channel_difference(pixel_at(3, 3), 0xFF40FF40) <= 1));
    hgeResourceManager_Destroy(manager);
}

RUN_TESTS(CASE(a_shader_draws_with_the_uniforms_of_its_time),
          CASE(a_shader_has_errors_at_its_own_lines_and_reloads_only_when_it_is_good),
          CASE(every_kind_of_uniform_can_be_set), CASE(a_wrong_name_count_or_kind_is_an_error),
          CASE(uniforms_are_listed_with_their_values),
          CASE(every_way_of_reading_a_texture_gives_its_colours_in_order),
          CASE(a_chain_changes_what_was_drawn_before_it_within_the_clip),
          CASE(a_blur_is_a_gaussian_whose_deviation_is_half_its_radius),
          CASE(only_what_is_bright_blooms),
          CASE(grading_looks_colours_up_and_a_crt_has_lines_and_dark_corners),
          CASE(a_sprite_is_outlined_recoloured_and_dissolved),
          CASE(a_loop_that_never_ends_is_an_error_and_not_a_hang),
          CASE(a_script_declares_shaders_and_their_uniforms_and_reloads_them))
