// Seeded random scenes, on every path that can draw them.
#include "support.h"

enum {
    WIDTH = 203,
    HEIGHT = 141,
    TEXTURES = 20
};

typedef struct Painter {
    hgeRandom random;
    hgeTexture textures[TEXTURES];
    bool noisy; // every texel unlike its neighbours, and slivers: too harsh for anything but
                // equality
} Painter;

static float between(Painter *painter, float low, float high)
{
    return hgeRandom_NextFloat(&painter->random, low, high);
}

static int up_to(Painter *painter, int high)
{
    return hgeRandom_NextInt(&painter->random, 0, high);
}

static uint32_t any_color(Painter *painter)
{
    uint32_t alpha = up_to(painter, 1) ? 255 : (uint32_t)up_to(painter, 255);
    return alpha << 24 | (uint32_t)up_to(painter, 0xFFFFFF);
}

static hgeTexture make_texture(Painter *painter)
{
    int width = 1 + up_to(painter, 40), height = 1 + up_to(painter, 40);
    hgeImage *image = hgeImage_Create(width, height);
    uint32_t colors[4];
    for (int i = 0; i < 4; i++)
        colors[i] = any_color(painter);
    for (int i = 0; i < width * height; i++)
        image->pixels[i] =
            painter->noisy ? any_color(painter) : colors[i % width / 7 % 2 + i / width / 5 % 2 * 2];
    // Wholly opaque ones have a path of their own, which one other texel must rule out.
    if (painter->noisy && up_to(painter, 1)) {
        const int exception = up_to(painter, 2 * width * height);
        for (int i = 0; i < width * height; i++)
            image->pixels[i] |= i == exception ? 0 : 0xFF000000;
    }
    hgeTextureOptions options = {.mipmap = up_to(painter, 2) == 0};
    options.wrap = (hgeWrap)up_to(painter, HGE_WRAP_MIRROR);
    hgeTexture texture = hgeTexture_FromImage(image, &options);
    hgeImage_Destroy(image);
    return texture;
}

static void draw_sprite(Painter *painter, hgeTexture texture, int blend)
{
    hgeSprite sprite =
        texture.id ? hgeSprite_FromTexture(texture) : hgeSprite_Make(texture, 0, 0, 30, 9);
    if (up_to(painter, 3) == 0) {
        float left = between(painter, -50, 50);
        hgeSprite_SetTextureRect(&sprite, left, 3, between(painter, 1, 90), 25, true);
    }
    sprite.blend = blend;
    sprite.flip_x = up_to(painter, 5) == 0;
    hgeSprite_SetColor(&sprite,
                       painter->noisy && up_to(painter, 2) == 0 ? 0xFFFFFFFF : any_color(painter));
    hgeSprite_SetZ(&sprite, (float)up_to(painter, 8) / 8);
    float x = between(painter, -20, WIDTH), y = between(painter, -20, HEIGHT),
          rot = between(painter, -4, 4);
    int kind = up_to(painter, 3);
    if (kind == 0)
        hgeSprite_Render(&sprite, floorf(x), floorf(y));
    else if (kind == 1)
        hgeSprite_Render(&sprite, x, y);
    else
        hgeSprite_RenderEx(&sprite, x, y, kind == 2 ? rot : 0, between(painter, 0.3f, 3), 1.3f);
}

static void draw_primitive(Painter *painter, hgeTexture texture, int blend)
{
    float reach = painter->noisy && up_to(painter, 4) == 0 ? 30000 : 40;
    hgeVertex v[4];
    for (int i = 0; i < 4; i++) {
        v[i].x = between(painter, -reach, WIDTH + reach);
        v[i].y = between(painter, -reach, HEIGHT + reach);
        v[i].z = between(painter, -0.1f, 1.1f);
        v[i].col = any_color(painter);
        v[i].tx = between(painter, -0.5f, 1.5f);
        v[i].ty = between(painter, -0.5f, 1.5f);
    }
    hgeGfx_RenderPrimitives((hgePrimitive)(2 + up_to(painter, 2)), v, 1, texture, blend);
}

static void draw_figure(Painter *painter, int blend)
{
    const float x = between(painter, 0, WIDTH), y = between(painter, 0, HEIGHT);
    const float a = between(painter, 1, 50), b = between(painter, 1, 50);
    hgePen pen = {.color = any_color(painter), .blend = blend, .z = 0.5f};
    pen.width = up_to(painter, 1) ? 0 : between(painter, 0.5f, 6);
    const int kind = up_to(painter, 3);
    if (kind == 0)
        hgeShape_Circle(x, y, a, pen);
    else if (kind == 1)
        hgeShape_RoundRect(x, y, a, b, 5, pen);
    else if (kind == 2)
        hgeShape_Rect(x, y, a, b, pen);
    else
        hgeShape_Polygon((hgeVector[]){{x, y}, {x + a, y + 4}, {x - 7, y + b}}, 3, pen);
}

static void change_state(Painter *painter)
{
    hgeGfx_SetTextureFilter(up_to(painter, 2) != 0);
    int corner = up_to(painter, 60) - 20;
    hgeGfx_SetClipping(corner, corner, up_to(painter, 1) * 150, 100);
    float rot = between(painter, -1, 1);
    hgeGfx_SetTransform(100, 70, 3.3f, -2.7f, rot, 1.2f, up_to(painter, 3) == 0 ? 0.8f : 0);
}

static void draw_shapes(Painter *painter, hgeTarget target, int count)
{
    hgeGfx_BeginScene(target);
    hgeGfx_Clear(any_color(painter));
    for (int i = 0; i < count; i++) {
        if (up_to(painter, 12) == 0)
            change_state(painter);
        hgeTexture texture =
            up_to(painter, 6) ? painter->textures[up_to(painter, TEXTURES - 1)] : HGE_NO_TEXTURE;
        int blend = up_to(painter, 1) ? HGE_BLEND_ALPHA : up_to(painter, 17);
        const int kind = up_to(painter, 8);
        if (kind > 1)
            draw_sprite(painter, texture, blend);
        else if (kind == 1)
            draw_figure(painter, blend);
        else
            draw_primitive(painter, texture, blend);
    }
    hgeGfx_EndScene();
}

static hgeImage *paint(hgeRenderer renderer, int seed, bool noisy)
{
    start_with((hgeConfig){.width = WIDTH,
                           .height = HEIGHT,
                           .zbuffer = seed % 3 == 0,
                           .renderer = renderer,
                           .direct3d_sampling = seed % 5 == 0});
    Painter painter = {.random = hgeRandom_Make(seed), .noisy = noisy};
    for (int i = 0; i < TEXTURES; i++)
        painter.textures[i] = make_texture(&painter);
    hgeTarget target =
        hgeTarget_Create(61, 47, &(hgeTargetOptions){.zbuffer = seed % 2, .alpha = seed % 4 < 2});
    draw_shapes(&painter, target, noisy ? 30 : 4);
    painter.textures[0] = hgeTarget_GetTexture(target);
    // Where little overlaps, the kernels do not look for what is hidden.
    draw_shapes(&painter, HGE_SCREEN, noisy && seed % 4 != 1 ? 200 : 80);
    hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(picture);
    hgeSystem_Shutdown();
    return picture;
}

static hgeImage *paint_noise(int seed)
{
    return paint(HGE_RENDERER_CPU, seed, true);
}

// Opaque tiles after a clear, with gaps in some maps and a clear texel in others; then sprites at
// their own size, which in some lie deep enough to be drawn from front to back.
static hgeImage *paint_map(int seed)
{
    start_with((hgeConfig){.width = WIDTH, .height = HEIGHT, .renderer = HGE_RENDERER_CPU});
    Painter painter = {.random = hgeRandom_Make(seed), .noisy = true};
    hgeImage *sheet = hgeImage_Create(64, 64);
    for (int i = 0; i < 64 * 64; i++)
        sheet->pixels[i] = any_color(&painter) | (seed % 5 || i % 997 ? 0xFF000000 : 0);
    const hgeTexture ground = hgeTexture_FromImage(sheet, NULL);
    hgeImage_Destroy(sheet);
    const float side = (float)(4 + up_to(&painter, 36)), shift = between(&painter, -side, 0);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(any_color(&painter));
    for (int row = 0; shift + (float)row * side < HEIGHT; row++) {
        for (int column = 0; shift + (float)column * side < WIDTH; column++) {
            hgeSprite tile = hgeSprite_Make(ground, (float)up_to(&painter, 20), 9, side, side);
            hgeSprite_SetColor(&tile, up_to(&painter, 3) ? 0xFFFFFFFF : 0xFFC08040);
            if (seed % 2 || up_to(&painter, 30))
                hgeSprite_Render(&tile, shift + (float)column * side, shift + (float)row * side);
        }
    }
    for (int i = 0; i < TEXTURES; i++)
        painter.textures[i] = make_texture(&painter);
    for (int i = 0; i < (seed % 3 ? 10 : 1200); i++) {
        hgeSprite sprite = hgeSprite_FromTexture(painter.textures[i % TEXTURES]);
        sprite.blend = up_to(&painter, 5) ? HGE_BLEND_ALPHA : HGE_BLEND_ADD;
        hgeSprite_SetColor(&sprite, any_color(&painter));
        const float x = between(&painter, -20, WIDTH);
        hgeSprite_Render(&sprite, x, between(&painter, -20, HEIGHT));
    }
    hgeGfx_EndScene();
    hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(picture);
    hgeSystem_Shutdown();
    return picture;
}

// Noise within a disc or a band of rows, opaque in some. Around it is nothing, but for a stray
// texel.
static hgeTexture make_cut_out(Painter *painter)
{
    const int width = 8 + up_to(painter, 120), height = 8 + up_to(painter, 90);
    const int stray = up_to(painter, 3 * width * height), is_disc = up_to(painter, 2);
    const uint32_t solid = up_to(painter, 1) ? 0xFF000000 : 0;
    const float radius = between(painter, 2, (float)height * 0.6f);
    hgeImage *image = hgeImage_Create(width, height);
    for (int i = 0; i < width * height; i++) {
        const int across = i % width - width / 2, down = i / width - height / 2;
        const bool inside = hypotf(is_disc ? (float)across : 0, (float)down) < radius;
        image->pixels[i] = inside || i == stray ? any_color(painter) | solid : 0x123456;
    }
    const hgeTexture texture = hgeTexture_FromImage(
        image, &(hgeTextureOptions){.wrap = (hgeWrap)up_to(painter, HGE_WRAP_MIRROR)});
    hgeImage_Destroy(image);
    return texture;
}

static void draw_cut_out(Painter *painter, hgeTexture texture)
{
    hgeSprite sprite = hgeSprite_FromTexture(texture);
    if (up_to(painter, 3) == 0) {
        const float left = between(painter, -90, 9), top = between(painter, -90, 9);
        hgeSprite_SetTextureRect(&sprite, left, top, 150.5f, 120, true);
    }
    hgeSprite_SetHotSpot(&sprite, sprite.width / 2, sprite.height / 2);
    sprite.flip_x = up_to(painter, 3) == 0;
    sprite.flip_y = up_to(painter, 3) == 0;
    sprite.blend = up_to(painter, 3) ? HGE_BLEND_ALPHA : up_to(painter, 17);
    hgeSprite_SetColor(&sprite, up_to(painter, 1) ? 0xFFFFFFFF : any_color(painter));
    hgeGfx_SetTextureFilter(up_to(painter, 3) != 0);
    const float x = between(painter, 0, WIDTH), y = between(painter, 0, HEIGHT);
    const float rot = up_to(painter, 1) ? between(painter, -4, 4) : 0,
                scale = exp2f(between(painter, -1.6f, 1.8f));
    hgeSprite_RenderEx(&sprite, x, y, rot, scale,
                       up_to(painter, 2) ? scale : between(painter, 0.4f, 3));
}

static void draw_round(Painter *painter)
{
    const float x = between(painter, 0, WIDTH), y = between(painter, 0, HEIGHT);
    const float size = between(painter, 1, 70), radius = between(painter, 0, 12);
    hgePen pen = {.color = any_color(painter)};
    pen.blend = up_to(painter, 2) ? HGE_BLEND_ALPHA : HGE_BLEND_ADD;
    pen.width = up_to(painter, 1) ? 0 : between(painter, 0.3f, 9);
    if (up_to(painter, 1))
        hgeShape_Circle(x, y, size, pen);
    else
        hgeShape_RoundRect(x - size, y, 3 * size, size, radius, pen);
}

// Few enough that each shows, in one pass or in two.
static hgeImage *paint_cut_outs(int seed)
{
    start_with((hgeConfig){.width = WIDTH,
                           .height = HEIGHT,
                           .renderer = HGE_RENDERER_CPU,
                           .direct3d_sampling = seed % 4 == 0});
    Painter painter = {.random = hgeRandom_Make(seed), .noisy = true};
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(any_color(&painter));
    for (int i = 0; i < 4 + seed % 5 * 6; i++) {
        if (up_to(&painter, 3))
            draw_cut_out(&painter, make_cut_out(&painter));
        else
            draw_round(&painter);
    }
    hgeGfx_EndScene();
    hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(picture);
    hgeSystem_Shutdown();
    return picture;
}

// Sprites of any blend mode and size that shade each other under a spot light.
static hgeImage *paint_lit(int seed)
{
    Painter painter = {.random = hgeRandom_Make(seed), .noisy = true};
    start(WIDTH, HEIGHT);
    hgeScene *scene = hgeScene_Create();
    hgeLight light = hgeLight_Make(HGE_LIGHT_SPOT, 0xFFFFFFFF, 1);
    light.casts_shadows = true;
    light.cone_falloff = (hgeFalloff){.curve = HGE_FALLOFF_LINEAR, .end = 0.5f};
    hgeSceneCamera camera = hgeSceneCamera_MakePerspective(1, 1, 900);
    hgeNode *root = hgeScene_GetRoot(scene), *lamp = hgeNode_Create(root, NULL),
            *eye = hgeNode_Create(root, NULL);
    hgeNode_SetLight(lamp, &light);
    hgeNode_SetPosition(lamp, (hgeVector3){20, 10, 200});
    hgeNode_SetCamera(eye, &camera);
    hgeNode_SetPosition(eye, (hgeVector3){0, 0, between(&painter, 80, 500)});
    static const int blends[] = {
        0, 0, 0, HGE_BLEND_COLORADD, HGE_BLEND_ADD, HGE_BLEND_MULTIPLY, HGE_BLEND_SCREEN};
    hgeSprite sprites[COUNT(blends)];
    for (int i = 0; i < COUNT(sprites); i++) {
        sprites[i] = hgeSprite_Make(make_texture(&painter), 1, 1, between(&painter, 9, 60),
                                    between(&painter, 9, 60));
        sprites[i].blend = blends[i];
        hgeNode *node = hgeNode_Create(root, NULL);
        hgeNode_SetSprite(node, &sprites[i]);
        hgeNode_SetPosition(node, (hgeVector3){(float)(i % 3) * -9, (float)i * 4, (float)i * 5});
    }
    hgeScene_SetShadowSize(scene, 128);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF406080);
    hgeScene_Render(scene, eye);
    hgeGfx_EndScene();
    hgeScene_Destroy(scene);
    hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(picture);
    hgeSystem_Shutdown();
    return picture;
}

static bool can_run(const char *simd)
{
    setenv("HGE_SIMD", simd, 1);
    bool can = hgeSystem_Initiate(&(hgeConfig){.headless = true});
    if (can)
        assert_contains(hgeSystem_GetRendererName(), simd);
    hgeSystem_Shutdown();
    return can;
}

static void assert_same_on_every_path(hgeImage *(*picture_of)(int seed))
{
    static const char *const levels[] = {"none", "sse2", "avx2", "avx512", "neon"};
    static const char *const threads[] = {"1", "2", "3", "8"};
    for (int seed = 1; seed <= 24; seed++) {
        setenv("HGE_THREADS", "1", 1);
        assert_true(can_run("none"));
        hgeImage *reference = picture_of(seed);
        for (int path = 1; path < COUNT(levels) * COUNT(threads); path++) {
            // The scalar kernels are slow, so each seed tries them on one more thread count only.
            if ((path < COUNT(threads) && path != 1 + seed % 3) ||
                !can_run(levels[path / COUNT(threads)]))
                continue;
            setenv("HGE_THREADS", threads[path % COUNT(threads)], 1);
            hgeImage *picture = picture_of(seed);
            if (memcmp(picture->pixels, reference->pixels, sizeof(uint32_t) * WIDTH * HEIGHT) != 0)
                fail_msg("seed %d differs on %s with %s threads", seed, getenv("HGE_SIMD"),
                         getenv("HGE_THREADS"));
            hgeImage_Destroy(picture);
        }
        hgeImage_Destroy(reference);
    }
}

TEST(every_simd_level_and_thread_count_gives_the_same_bytes)
{
    assert_same_on_every_path(paint_noise);
}

TEST(so_do_lit_sprites_and_their_shadows)
{
    assert_same_on_every_path(paint_lit);
}

TEST(skipping_what_is_hidden_changes_no_byte)
{
    assert_same_on_every_path(paint_map);
}

TEST(skipping_what_is_clear_changes_no_byte)
{
    assert_same_on_every_path(paint_cut_outs);
}

TEST(a_circle_and_a_ring_cover_each_pixel_by_its_distance)
{
    start_with((hgeConfig){.width = WIDTH, .height = HEIGHT, .renderer = HGE_RENDERER_CPU});
    for (int step = 0; step < 40; step++) {
        const float x = 90.25f, y = 70.625f, radius = 1 + (float)(step * step) / 32;
        const float line = step % 2 && radius > 2 ? 1.5f : 0;
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF000000);
        hgeShape_Circle(x, y, radius, (hgePen){.color = 0xFFFFFFFF, .width = line});
        hgeGfx_EndScene();
        hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
        for (int row = 0; row < HEIGHT; row++) {
            for (int column = 0; column < WIDTH; column++) {
                const float depth = radius + line / 2 + 0.5f -
                                    hypotf((float)column + 0.5f - x, (float)row + 0.5f - y);
                const float hole = line > 0 ? fminf(fmaxf(depth - line, 0), 1) : 0;
                assert_float_equal((picture->pixels[row * WIDTH + column] & 255),
                                   (255 * (fminf(fmaxf(depth, 0), 1) - hole)), 2);
            }
        }
        hgeImage_Destroy(picture);
    }
}

// Turns come from whole-number slopes, as sinf() may round differently in another C library.
static void draw_pinned_scene(Painter *painter)
{
    for (int i = 0; i < 400; i++) {
        hgeSprite sprite = hgeSprite_FromTexture(painter->textures[i % TEXTURES]);
        sprite.blend = i % 3 ? HGE_BLEND_ALPHA : up_to(painter, 17);
        hgeSprite_SetColor(&sprite, i % 2 ? 0xFFFFFFFF : any_color(painter));
        hgeGfx_SetTextureFilter(i % 7 != 0);
        const float x = between(painter, -9, WIDTH), y = between(painter, -9, HEIGHT);
        const float run = between(painter, 2, 60), rise = i % 4 ? 0 : between(painter, -30, 30);
        if (i % 10 == 1)
            hgeShape_Circle(x, y, run / 2, (hgePen){.color = any_color(painter)});
        else if (i % 10 == 2)
            draw_primitive(painter, sprite.texture, sprite.blend);
        else if (i % 10 == 3)
            hgeSprite_Render(&sprite, x, y);
        else
            hgeSprite_Render4V(&sprite, x, y, x + run, y + rise, x + run - rise, y + rise + run,
                               x - rise, y + run);
    }
}

TEST(a_mixed_scene_has_the_same_hash_on_every_machine)
{
    start_with((hgeConfig){.width = WIDTH, .height = HEIGHT, .renderer = HGE_RENDERER_CPU});
    Painter painter = {.random = hgeRandom_Make(2), .noisy = true};
    for (int i = 0; i < TEXTURES; i++)
        painter.textures[i] = make_texture(&painter);
    begin();
    draw_pinned_scene(&painter);
    hgeGfx_EndScene();
    hgeImage *picture = hgeTarget_Read(HGE_SCREEN);
    uint32_t hash = 2166136261u;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        hash = (hash ^ picture->pixels[i]) * 16777619u;
    hgeImage_Destroy(picture);
    assert_int_equal(hash, 0xCABF812A);
}

// The tolerance of the conformance pictures: a pixel is off by more than 3 in a channel; at most
// 0.5% may be, and at most 12 in a block of 16 by 16.
TEST(gl_agrees_with_the_cpu)
{
    for (int seed = 1; seed <= 24; seed++) {
        hgeImage *cpu = paint(HGE_RENDERER_CPU, seed, false),
                 *gl = paint(HGE_RENDERER_GL, seed, false);
        int off = 0, worst_block = 0, in_block[HEIGHT / 16 + 1][WIDTH / 16 + 1] = {{0}};
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int *block = &in_block[i / WIDTH / 16][i % WIDTH / 16];
            if (channel_difference(cpu->pixels[i], gl->pixels[i]) > 3) {
                off++;
                worst_block = ++*block > worst_block ? *block : worst_block;
            }
        }
        if (off > WIDTH * HEIGHT / 200 || worst_block > 12)
            fail_msg("seed %d: %d pixels are off, %d of them in one block", seed, off, worst_block);
        hgeImage_Destroy(cpu);
        hgeImage_Destroy(gl);
    }
}

// clang-format off
RUN_TESTS(
    CASE(every_simd_level_and_thread_count_gives_the_same_bytes),
    CASE(so_do_lit_sprites_and_their_shadows),
    CASE(skipping_what_is_hidden_changes_no_byte),
    CASE(skipping_what_is_clear_changes_no_byte),
    CASE(a_circle_and_a_ring_cover_each_pixel_by_its_distance),
    CASE(a_mixed_scene_has_the_same_hash_on_every_machine),
    CASE(gl_agrees_with_the_cpu))
