// Checking shaders with no renderer, and their compiled form.
#include "random_shader.h"

#define EFFECT "vec4 effect(vec4 color, vec2 uv) "

static const char counting[] =
    "uniform float k[4]; uniform sampler2D map;" EFFECT "{ float sum = dFdx(uv.x);\n"
    "for (int i = 0; i < int(hge_position.x); i++) if (i > 1) sum += sin(k[i & 3]) * uv.y;\n"
    "return vec4(sum * texture(map, uv).r, 0.5, 0, 1); }";

static int bring_compiler_back(void **state)
{
    unsetenv("HGE_SHADER_COMPILER");
    return leave_sandbox(state);
}

static uint32_t drawn_with(hgeShader shader)
{
    begin();
    hgeGfx_SetShader(shader);
    draw_box(0, 0, 8, 8, 0xFFFFFFFF);
    hgeGfx_EndScene();
    return pixel_at(5, 5);
}

TEST(mistakes_are_found_at_their_lines_with_no_renderer)
{
    static const char *const cases[][2] = {
        {"\r\n" EFFECT "{\r\n return levle; }", "a.frag:3: error: 'levle' : undeclared identifier"},
        {"/* a\nb */\n#define A(x) \\\n x\n" EFFECT "{\nreturn A(1) }", "a.frag:6: error: "},
        {"#version 330\n" EFFECT "{ return color; }", "a.frag:1: error: '#version'"},
        {"// effect", "a.frag: error: No function definition (body) found: effect("},
        {EFFECT "{\nfor (int i = 0; i < 3;) color.r += 1.0;\nreturn color; }",
         "a.frag:2: error: this loop never ends"},
        {"float f(float x) { return f(x); }" EFFECT "{ return color * f(1.0); }", "Recursion"},
        {"uniform samplerCube sky;" EFFECT "{ return color; }", "only kind of sampler"},
        {"uniform B { float b; };" EFFECT "{ return color; }", "cannot set a block of uniforms"},
        {"uniform vec4 k[1025];" EFFECT "{ return color; }", "beyond the limit of 4096 numbers"},
        {"uniform sampler2D k[16];" EFFECT "{ return color; }", "beyond the limit of 15 samplers"},
        {EFFECT "{ mat4 m[999999]; m[0][0] = color; return m[0][0]; }",
         "beyond the limit of 32768"},
        {"#define T(f, g) float f(float x) { return g(g(g(g(g(g(x)))))); }\n"
         "T(a, sin) T(b, a) T(c, b) T(d, c) T(e, d) T(f, e) T(g, f) T(h, g) T(i, h) T(j, "
         "i)\n" EFFECT "{ return vec4(j(uv.x)); }",
         "beyond the limit"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        write_text("a.frag", cases[i][0]);
        forget_logged();
        assert_false(hgeShader_Check("a.frag"));
        assert_logged(cases[i][1]);
    }
}

TEST(what_only_desktop_gl_accepts_is_a_warning)
{
    write_text("a.frag", counting);
    assert_true(hgeShader_Check("a.frag"));
    assert_quiet();
    write_text("a.frag",
               "uniform float k = 0.5;\n" EFFECT "{\nfloat x = 1;\nreturn vec4(x, k, 0, 1); }");
    assert_true(hgeShader_Check("a.frag"));
    assert_logged("a.frag:1: warning: OpenGL ES and browsers refuse this: ");
    assert_logged("a.frag:3: warning: OpenGL ES and browsers refuse this: ");
    start_with((hgeConfig){.width = 8, .height = 8, .renderer = HGE_RENDERER_CPU});
    assert_int_equal(drawn_with(hgeShader_Load("a.frag")), 0xFFFF8000);
}

TEST(a_compiled_file_takes_the_compilers_place_until_the_source_changes)
{
    write_text("a.frag", counting);
    size_t size = 0;
    void *bytes = hgeShader_Compile("a.frag", &size);
    assert_non_null(bytes);
    write_file("a.frag.compiled", bytes, size);
    hgeResource_Free(bytes);
    setenv("HGE_SHADER_COMPILER", "none", 1);
    start_with((hgeConfig){.width = 8, .height = 8, .renderer = HGE_RENDERER_CPU});
    assert_int_equal(drawn_with(hgeShader_Load("a.frag")), 0xFF008000);
    assert_int_equal(drawn_with(hgeShader_LoadMemory(counting, strlen(counting), "a.frag")),
                     0xFF008000);
    const hgeShader dissolve = hgeShader_CreateReady(HGE_SHADER_DISSOLVE);
    hgeShader_SetFloat(dissolve, "amount", 1);
    assert_int_equal(drawn_with(dissolve), 0xFF000000);
    assert_quiet();

    write_text("a.frag", EFFECT "{ return vec4(0, 0, 1, 1); }");
    assert_int_equal(hgeShader_Load("a.frag").id, 0);
    assert_logged("a.frag: error: the CPU renderer cannot run this shader: it has no compiled");
    assert_false(hgeShader_Check("a.frag"));
    unsetenv("HGE_SHADER_COMPILER");
    assert_int_equal(drawn_with(hgeShader_Load("a.frag")), 0xFF0000FF);
}

TEST(a_damaged_compiled_file_is_refused_or_runs_harmlessly)
{
    enum {
        KEPT = 16 // the bytes that tie it to its source
    };
    write_text("a.frag", counting);
    size_t size = 0;
    uint8_t *bytes = hgeShader_Compile("a.frag", &size), damaged[2000];
    assert_in_range(size, KEPT + 1, sizeof damaged);
    start_with((hgeConfig){.width = 8, .height = 8, .renderer = HGE_RENDERER_CPU});
    hgeRandom random = hgeRandom_Make(1);
    int refused = 0;
    for (int i = 0; i < 300; i++) {
        memcpy(damaged, bytes, size);
        size_t length = size;
        if (i % 2)
            length = KEPT + mutate(&random, damaged + KEPT, size - KEPT);
        else
            damaged[hgeRandom_NextInt(&random, KEPT, (int)size - 1)] ^= (uint8_t)(1 << i % 7);
        write_file("a.frag.compiled", damaged, length);
        forget_logged();
        const hgeShader shader = hgeShader_Load("a.frag");
        refused += !shader.id;
        if (!shader.id)
            assert_logged("a.frag.compiled: error: the compiled shader is damaged");
        drawn_with(shader);
        hgeShader_Free(shader);
    }
    assert_in_range(refused, 100, 280);
    hgeResource_Free(bytes);
}

TEST(a_damaged_source_is_compiled_or_explained)
{
    hgeRandom random = hgeRandom_Make(1);
    for (int seed = 0; seed < 60; seed++) {
        static char text[sizeof((ShaderWriter *)NULL)->text];
        const int length = snprintf(text, sizeof text, "%s", random_shader(seed));
        write_file("a.frag", text, mutate(&random, text, (size_t)length));
        forget_logged();
        if (!hgeShader_Check("a.frag"))
            assert_logged("error: ");
    }
}

RUN_TESTS(CASE(mistakes_are_found_at_their_lines_with_no_renderer),
          CASE(what_only_desktop_gl_accepts_is_a_warning),
          cmocka_unit_test_setup_teardown(
              a_compiled_file_takes_the_compilers_place_until_the_source_changes, enter_sandbox,
              bring_compiler_back),
          CASE(a_damaged_compiled_file_is_refused_or_runs_harmlessly),
          CASE(a_damaged_source_is_compiled_or_explained))
