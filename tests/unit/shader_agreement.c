// Seeded random shaders and the ready ones, on every path that can draw them.
#include "random_shader.h"

enum {
    WIDTH = 131,
    HEIGHT = 77,
    RANDOM_SHADERS = 12
};

static hgeRandom chance;

static float between(float low, float high)
{
    return hgeRandom_NextFloat(&chance, low, high);
}

// Patches of four colours, of which `clear` is one.
static hgeTexture patches(int width, int height, uint32_t clear, hgeTextureOptions options)
{
    const uint32_t colors[] = {0xFFF0E0C0, 0xFF2040C0, 0xFFC03020, clear};
    hgeImage *image = hgeImage_Create(width, height);
    for (int i = 0; i < width * height; i++)
        image->pixels[i] = colors[i % width / 7 % 2 + i / width / 5 % 2 * 2];
    const hgeTexture texture = hgeTexture_FromImage(image, &options);
    hgeImage_Destroy(image);
    return texture;
}

static void set_numbers(hgeShader shader, const char *name, int count)
{
    float values[8];
    for (int i = 0; i < count; i++)
        values[i] = between(-1, 1);
    assert_true(hgeShader_SetFloats(shader, name, values, count));
}

static hgeImage *finish(void)
{
    hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(picture);
    hgeSystem_Shutdown();
    assert_quiet();
    return picture;
}

static hgeImage *paint_random_shader(hgeRenderer renderer, int seed)
{
    start_with((hgeConfig){.width = WIDTH, .height = HEIGHT, .renderer = renderer});
    chance = hgeRandom_Make(seed);
    const char *source = random_shader(seed);
    const hgeShader shader = hgeShader_LoadMemory(source, strlen(source), "random.frag");
    if (!shader.id)
        fail_msg("seed %d:\n%s\n%s", seed, source, logged());
    set_numbers(shader, "lights[0].place", 3);
    set_numbers(shader, "lights[1].place", 3);
    set_numbers(shader, "lights[0].power", 1);
    set_numbers(shader, "lights[1].power", 1);
    set_numbers(shader, "gain", 1);
    set_numbers(shader, "table", 8);
    set_numbers(shader, "turn", 4);
    hgeShader_SetInts(shader, "steps", (int32_t[]){seed % 5, seed % 3}, 2);
    hgeShader_SetFloat(shader, "lit", (float)(seed % 2));
    hgeShader_SetTexture(shader, "map",
                         patches(32, 16, 0x8010C040, (hgeTextureOptions){.wrap = 1 + seed % 3}));
    const hgeQuad quad = box(0, 0, WIDTH, HEIGHT, 0xFFFFFFFF,
                             patches(20, 20, 0xFF00FF00, (hgeTextureOptions){0}), 0);
    begin();
    hgeGfx_SetShader(shader);
    hgeGfx_RenderQuad(&quad);
    return finish();
}

static void draw_shape(hgeTexture texture, int blend)
{
    const float x = between(-9, WIDTH), y = between(-9, HEIGHT), size = between(8, 50);
    const uint32_t color = (uint32_t)hgeRandom_NextInt(&chance, 0, 0xFFFFFF) | 0xA0808080;
    const int kind = hgeRandom_NextInt(&chance, 0, 5);
    hgeSprite sprite = hgeSprite_Make(texture, 3, 2, kind == 2 ? 70 : 20, 17);
    hgeSprite_SetColor(&sprite, color);
    hgeSprite_SetBlendMode(&sprite, blend);
    hgeSprite_SetZ(&sprite, between(0, 1));
    hgeQuad quad = box(x, y, size, size, color, texture, blend);
    quad.v[1].col = 0xFF00FF00;
    quad.v[2].x += 9;
    if (kind < 3)
        hgeSprite_RenderEx(&sprite, x, y, kind ? between(0, 6) : 0, size / 20, size / 20);
    else if (kind == 3)
        hgeGfx_RenderQuad(&quad);
    else if (kind == 4)
        hgeShape_Circle(x, y, size / 2, (hgePen){.color = color});
    else
        hgeShape_Polygon((hgeVector[]){{x, y}, {x + size, y + 7}, {x + 5, y + size}}, 3,
                         (hgePen){.color = color});
}

// Every kind of shape and blend with one shader, among opaque sprites that hide parts of them.
static hgeImage *paint_shapes(hgeRenderer renderer, int seed)
{
    static const int blends[] = {
        0, 0, HGE_BLEND_ADD, HGE_BLEND_MULTIPLY, HGE_BLEND_SCREEN, HGE_BLEND_ZWRITE};
    static const char source[] = "uniform sampler2D map;\n"
                                 "vec4 effect(vec4 color, vec2 uv) {\n"
                                 "    vec4 far = texture(map, hge_position / 16.0) + "
                                 "textureOffset(map, uv, ivec2(3, 1), -9.0)\n"
                                 "             + textureProj(map, vec3(hge_position, 200.0)) + "
                                 "textureGrad(map, uv, vec2(0.3), vec2(0));\n"
                                 "    return mix(hge_texel(uv) * color, far / 4.0, 0.3); }";
    start_with((hgeConfig){
        .width = WIDTH, .height = HEIGHT, .renderer = renderer, .zbuffer = seed % 3 == 0});
    chance = hgeRandom_Make(seed);
    const hgeShader shader = hgeShader_LoadMemory(source, strlen(source), NULL);
    hgeShader_SetTexture(
        shader, "map",
        patches(32, 32, 0xFF000000, (hgeTextureOptions){.mipmap = true, .wrap = HGE_WRAP_REPEAT}));
    const hgeTexture texture = patches(32, 32, 0x40FFFFFF, (hgeTextureOptions){.wrap = seed % 4});
    const hgeSprite wall =
        hgeSprite_FromTexture(patches(60, 64, 0xFF404040, (hgeTextureOptions){0}));
    begin();
    for (int i = 0; i < 60; i++) {
        hgeGfx_SetShader(HGE_NO_SHADER);
        for (int k = 0; seed % 2 && i % 20 == 10 && k < 40; k++)
            hgeSprite_Render(&wall, floorf(between(0, 40)), 3);
        hgeGfx_SetTextureFilter(i % 5 != 0);
        hgeGfx_SetShader(shader);
        draw_shape(texture, blends[i % COUNT(blends)]);
    }
    return finish();
}

static hgeTexture grading_table(void)
{
    uint32_t pixels[4 * 16];
    for (uint32_t i = 0; i < 4 * 16; i++)
        pixels[i] = 0xFF000000 | i / 16 * 85 << 16 | i % 16 / 4 * 60 << 8 | (255 - i % 4 * 85);
    return texture_of(16, 4, pixels);
}

// Each on sprites, over a target with alpha, and over the screen, whose clip is kept.
static hgeImage *paint_ready(hgeRenderer renderer, int seed)
{
    const hgeReadyShader which = (hgeReadyShader)(seed % HGE_READY_SHADER_COUNT);
    start_with((hgeConfig){.width = WIDTH, .height = HEIGHT, .renderer = renderer});
    const hgeShader shader = hgeShader_CreateReady(which);
    if (which == HGE_SHADER_GRADE)
        hgeShader_SetTexture(shader, "table", grading_table());
    if (which == HGE_SHADER_DISSOLVE)
        hgeShader_SetFloat(shader, "amount", 0.4f);
    if (which == HGE_SHADER_PALETTE)
        hgeShader_SetTexture(
            shader, "palette",
            texture_of(2, 2, (uint32_t[]){0xFF2040C0, 0xFFC03020, 0xFF00FF00, 0xFFFF00FF}));
    const hgeSprite sprite =
        hgeSprite_Make(patches(64, 64, 0, (hgeTextureOptions){0}), 5, 3, 50, 44);
    const hgeTarget layer = hgeTarget_Create(60, 60, &(hgeTargetOptions){.alpha = true});
    hgeGfx_BeginScene(layer);
    hgeSprite_Render(&sprite, 5, 5);
    hgeGfx_ApplyShaders(&shader, 1);
    hgeGfx_EndScene();
    begin();
    hgeSprite_Render(&sprite, 2, 30);
    hgeGfx_SetClipping(0, 40, 50, 30);
    hgeGfx_ApplyShaders((hgeShader[]){shader, shader}, 2);
    hgeGfx_SetClipping(0, 0, 0, 0);
    const hgeSprite layered = hgeSprite_FromTexture(hgeTarget_GetTexture(layer));
    hgeSprite_Render(&layered, 70, 0);
    hgeGfx_SetShader(shader);
    hgeSprite_Render(&sprite, 40, 20);
    return finish();
}

typedef hgeImage *Painter(hgeRenderer renderer, int seed);

static double mean_difference(const hgeImage *a, const hgeImage *b)
{
    double worst = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double sum = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            sum += abs((int)(a->pixels[i] >> shift & 255) - (int)(b->pixels[i] >> shift & 255));
        worst = fmax(worst, sum / (WIDTH * HEIGHT));
    }
    return worst;
}

// With GL within a level on average, and to the byte on every SIMD level and thread count.
static void assert_agreement(Painter *paint, int count)
{
    static const char *const levels[] = {"none", "sse2", "avx2", "neon"};
    for (int seed = 0; seed < count; seed++) {
        unsetenv("HGE_SIMD");
        setenv("HGE_THREADS", "1", 1);
        hgeImage *ours = paint(HGE_RENDERER_CPU, seed), *drivers = paint(HGE_RENDERER_GL, seed);
        if (mean_difference(ours, drivers) > 1)
            fail_msg("seed %d is %g levels from GL's picture", seed,
                     mean_difference(ours, drivers));
        for (int i = 0; i < COUNT(levels); i++) {
            setenv("HGE_SIMD", levels[i], 1);
            setenv("HGE_THREADS", (seed + i) % 2 ? "3" : "2", 1);
            const bool can_run =
                hgeSystem_Initiate(&(hgeConfig){.headless = true, .renderer = HGE_RENDERER_CPU});
            hgeSystem_Shutdown();
            forget_logged();
            hgeImage *other = can_run ? paint(HGE_RENDERER_CPU, seed) : NULL;
            if (other &&
                memcmp(ours->pixels, other->pixels, sizeof(uint32_t) * WIDTH * HEIGHT) != 0)
                fail_msg("seed %d differs on %s", seed, levels[i]);
            hgeImage_Destroy(other);
        }
        hgeImage_Destroy(ours);
        hgeImage_Destroy(drivers);
    }
}

// RANDOM_SHADERS=1000 tries more.
TEST(random_shaders_agree)
{
    const char *count = getenv("RANDOM_SHADERS");
    assert_agreement(paint_random_shader, count ? (int)strtol(count, NULL, 10) : RANDOM_SHADERS);
}

TEST(shaded_shapes_agree)
{
    assert_agreement(paint_shapes, 6);
}

TEST(the_ready_shaders_agree)
{
    assert_agreement(paint_ready, HGE_READY_SHADER_COUNT);
}

RUN_TESTS(CASE(random_shaders_agree), CASE(shaded_shapes_agree), CASE(the_ready_shaders_agree))
