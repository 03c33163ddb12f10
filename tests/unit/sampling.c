// Art as tools export it, drawn with no option set.
#include "support.h"

#define WHITE 0xFFFFFFFF
#define RED 0xFFFF0000
#define GREEN 0xFF00FF00
#define BLUE 0xFF0000FF
#define BLACK 0xFF000000

enum {
    SIDE = 128
};

typedef struct Range {
    int low, high;
} Range;

// The least and the most that one channel has in a rectangle of the screen.
static Range range_in(int left, int top, int right, int bottom, int shift)
{
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(screen);
    Range range = {255, 0};
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            const int value = (int)(screen->pixels[y * screen->width + x] >> shift & 255);
            range.low = value < range.low ? value : range.low;
            range.high = value > range.high ? value : range.high;
        }
    }
    hgeImage_Destroy(screen);
    return range;
}

static int most_red(void)
{
    return range_in(0, 0, SIDE, SIDE, 16).high;
}

static void fill(uint32_t *pixels, int pitch, int left, int top, int width, int height,
                 uint32_t color)
{
    for (int y = top; y < top + height; y++) {
        for (int x = left; x < left + width; x++)
            pixels[y * pitch + x] = color;
    }
}

static hgeSprite green_cell_of_red_sheet(void)
{
    static uint32_t pixels[48 * 48];
    fill(pixels, 48, 0, 0, 48, 48, RED);
    fill(pixels, 48, 16, 16, 16, 16, GREEN);
    return hgeSprite_Make(texture_of(48, 48, pixels), 16, 16, 16, 16);
}

static hgeTexture stripes(int side)
{
    hgeImage *image = hgeImage_Create(side, side);
    for (int i = 0; i < side * side; i++)
        image->pixels[i] = i % side % 4 < 2 ? WHITE : BLACK;
    const hgeTexture texture = hgeTexture_FromImage(image, NULL);
    hgeImage_Destroy(image);
    return texture;
}

static int largest_difference(hgeImage *a, hgeImage *b)
{
    int most = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        const int difference = channel_difference(a->pixels[i], b->pixels[i]);
        most = difference > most ? difference : most;
    }
    hgeImage_Destroy(a);
    hgeImage_Destroy(b);
    return most;
}

TEST(a_white_sprite_with_black_clear_pixels_has_no_outline_from_any_source)
{
    start(SIDE, SIDE);
    static uint32_t pixels[32 * 32];
    fill(pixels, 32, 7, 9, 17, 13, WHITE);
    assert_true(hgeImage_Save(&(hgeImage){32, 32, pixels}, "white.png"));
    write_text("a.res", "Texture white { filename = white.png }");
    hgeResourceManager *script = hgeResourceManager_Create("a.res");
    const hgeTexture locked = hgeTexture_Create(32, 32);
    memcpy(hgeTexture_Lock(locked, false), pixels, sizeof pixels);
    hgeTexture_Unlock(locked);
    const hgeTexture sources[] = {texture_of(32, 32, pixels), hgeTexture_Load("white.png"), locked,
                                  hgeResourceManager_GetTexture(script, "white", 0)};
    static const float scales[] = {0.11f, 0.45f, 0.9f, 1, 2.7f};
    for (int i = 0; i < COUNT(sources) * COUNT(scales); i++) {
        const hgeSprite sprite = hgeSprite_FromTexture(sources[i % COUNT(sources)]);
        const float scale = scales[i / COUNT(sources)];
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(WHITE);
        hgeSprite_RenderEx(&sprite, 50.3f, 10.6f, (float)(i % 3) * 0.3f, scale, scale);
        hgeGfx_EndScene();
        assert_in_range(range_in(0, 0, SIDE, SIDE, 8).low, 254, 255);
    }
    hgeResourceManager_Destroy(script);
}

TEST(a_lock_gives_the_files_own_texels)
{
    start(8, 8);
    const uint32_t pixels[] = {0x00123456, 0x01FEDCBA, 0x80808080, WHITE};
    const hgeTexture texture = texture_of(2, 2, pixels);
    const hgeSprite sprite = hgeSprite_FromTexture(texture);
    begin();
    hgeSprite_RenderEx(&sprite, 0, 0, 0, 0.4f, 0.4f);
    hgeGfx_EndScene();
    assert_memory_equal(hgeTexture_Lock(texture, true), pixels, sizeof pixels);
}

TEST(a_stretched_picture_has_no_line_from_its_opposite_edge)
{
    start(SIDE, SIDE);
    const hgeSprite sprite = hgeSprite_FromTexture(texture_of(1, 4, (uint32_t[]){0, 0, RED, RED}));
    begin();
    hgeSprite_RenderStretch(&sprite, 0, 0, SIDE, SIDE);
    hgeGfx_EndScene();
    assert_int_equal(range_in(0, 0, SIDE, 40, 16).high, 0);
    assert_int_equal(range_in(0, SIDE - 40, SIDE, SIDE, 16).low, 255);
}

TEST(a_cell_shows_nothing_of_its_neighbours)
{
    start(SIDE, SIDE);
    hgeSprite cell = green_cell_of_red_sheet();
    begin();
    hgeSprite_RenderEx(&cell, 40, 40, 0, 3.3f, 3.3f);
    hgeSprite_Render(&cell, 10.3f, 10);
    hgeSprite_RenderEx(&cell, 30.3f, 10.2f, 0.7f, 0.3f, 0.3f);
    hgeSprite_Render4V(&cell, 5, 100, 30, 95, 38, 125, 2, 120);
    hgeSprite_SetCornerColor(&cell, 0xFFFFFF00, 2);
    hgeSprite_RenderEx(&cell, 100, 5, 0.2f, 1.5f, 1.5f);
    hgeGfx_EndScene();
    assert_pixel(60, 60, GREEN);
    assert_int_equal(most_red(), 0);
}

TEST(a_quad_can_be_held_to_one_cell)
{
    start(SIDE, SIDE);
    const hgeSprite cell = green_cell_of_red_sheet();
    const hgeQuad quad = hgeSprite_GetQuad(&cell, 10, 10, 0, 5, 5);
    begin();
    hgeGfx_RenderQuadWithin(&quad, 16, 16, 32, 32);
    assert_int_equal(most_red(), 0);
    hgeGfx_RenderQuad(&quad);
    assert_pixel(10, 50, 0xFF669900); // two fifths of the neighbour
    hgeGfx_EndScene();
}

TEST(cells_side_by_side_have_no_seams_at_any_zoom)
{
    start(SIDE, SIDE);
    const hgeSprite cell = green_cell_of_red_sheet();
    static const float zooms[] = {1.37f, 0.83f, 0.31f, 2, 5.9f};
    for (int i = 0; i < 2 * COUNT(zooms); i++) {
        begin();
        hgeGfx_SetTransform(0, 0, 64.3f, 64.7f, (float)(i % 2) * 0.4f, zooms[i / 2], zooms[i / 2]);
        for (int y = -320; y < 320; y += 16) {
            for (int x = -320; x < 320; x += 16)
                hgeSprite_Render(&cell, (float)x, (float)y);
        }
        hgeGfx_EndScene();
        assert_int_equal(range_in(0, 0, SIDE, SIDE, 8).low, 255);
        assert_int_equal(most_red(), 0);
    }
}

TEST(shrunken_stripes_are_an_even_grey)
{
    start(SIDE, SIDE);
    const hgeSprite sprite = hgeSprite_FromTexture(stripes(512));
    begin();
    hgeSprite_RenderEx(&sprite, 0.3f, 0, 0, 0.17f, 0.17f);
    hgeGfx_EndScene();
    const Range range = range_in(2, 2, 84, 84, 8);
    assert_in_range(range.low, 125, 130);
    assert_in_range(range.high, 125, 130);
}

// The contrast of stripes says which copies are drawn, so a jump in it would be seen as a pop.
TEST(nothing_pops_as_a_camera_zooms_out)
{
    start(SIDE, 8);
    const hgeSprite sprite = hgeSprite_FromTexture(stripes(1024));
    int before = 255;
    for (int step = 0; step < 380; step++) {
        const float zoom = powf(0.995f, (float)step) * 0.97f;
        begin();
        hgeSprite_RenderEx(&sprite, 0, 0, 0, zoom, zoom);
        hgeGfx_EndScene();
        const Range range = range_in(2, 4, SIDE, 5, 8);
        const bool beats = fabsf(4 * zoom - roundf(4 * zoom)) < 0.04f; // with the pixels
        if (beats)
            continue;
        assert_in_range(abs(range.high - range.low - before), 0, 48);
        before = range.high - range.low;
    }
    assert_in_range(before, 0, 2);
}

TEST(a_change_to_a_texture_reaches_its_shrunken_copies)
{
    start(SIDE, SIDE);
    const hgeTexture texture = stripes(64);
    const hgeSprite sprite = hgeSprite_FromTexture(texture);
    begin();
    hgeSprite_RenderEx(&sprite, 0, 0, 0, 0.2f, 0.2f);
    fill(hgeTexture_Lock(texture, false), 64, 0, 0, 64, 64, RED);
    hgeTexture_Unlock(texture);
    hgeSprite_RenderEx(&sprite, 20, 0, 0, 0.2f, 0.2f);
    static uint32_t blue[64 * 80];
    fill(blue, 64, 0, 0, 64, 80, BLUE);
    assert_true(hgeTexture_SetImage(texture, &(hgeImage){64, 80, blue}));
    hgeSprite_RenderEx(&sprite, 40, 0, 0, 0.2f, 0.2f);
    hgeGfx_EndScene();
    assert_pixel(6, 6, 0xFF808080);
    assert_pixel(26, 6, RED);
    assert_pixel(46, 6, BLUE);
    assert_int_equal(hgeTexture_GetHeight(texture), 80);
}

TEST(pixel_art_is_never_filtered)
{
    start_with((hgeConfig){.width = SIDE, .height = SIDE, .scaling = HGE_SCALING_PIXEL_ART});
    const hgeSprite sprite = hgeSprite_FromTexture(stripes(256));
    begin();
    hgeSprite_RenderEx(&sprite, 0.3f, 0, 0, 0.17f, 0.17f);
    hgeShape_Circle(80, 80, 30, (hgePen){.color = WHITE});
    hgeGfx_EndScene();
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_true(screen->pixels[i] == WHITE || screen->pixels[i] == BLACK);
    hgeImage_Destroy(screen);
}

TEST(beyond_its_edges_a_texture_repeats_clamps_or_mirrors)
{
    start(SIDE, SIDE);
    const hgeTexture texture = texture_of(3, 1, (uint32_t[]){RED, GREEN, BLUE});
    static const struct {
        hgeWrap wrap;
        uint32_t before, after;
    } cases[] = {{HGE_WRAP_DEFAULT, GREEN, RED},
                 {HGE_WRAP_CLAMP, RED, BLUE},
                 {HGE_WRAP_REPEAT, GREEN, RED},
                 {HGE_WRAP_MIRROR, GREEN, BLUE}};
    for (int i = 0; i < COUNT(cases); i++) {
        hgeTexture_SetWrap(texture, cases[i].wrap);
        assert_int_equal(hgeTexture_GetWrap(texture), cases[i].wrap);
        const hgeSprite sprite = hgeSprite_Make(texture, -3, 0, 9, 1);
        hgeQuad quad = box(0, 1, 9, 1, WHITE, texture, HGE_BLEND_ALPHA);
        for (int corner = 0; corner < 4; corner++)
            quad.v[corner].tx = quad.v[corner].tx * 3 - 1;
        begin();
        hgeSprite_Render(&sprite, 0, 0);
        hgeGfx_RenderQuad(&quad);
        hgeGfx_EndScene();
        for (int y = 0; y < 2; y++) {
            assert_pixel(1, y, cases[i].before);
            assert_pixel(4, y, GREEN);
            assert_pixel(6, y, cases[i].after);
        }
    }
}

TEST(a_script_chooses_the_wrap)
{
    start(8, 8);
    assert_true(hgeImage_Save(&(hgeImage){1, 1, (uint32_t[]){RED}}, "red.png"));
    write_text("a.res", "Texture red { filename = red.png wrap = MIRROR }");
    hgeResourceManager *script = hgeResourceManager_Create("a.res");
    assert_int_equal(hgeTexture_GetWrap(hgeResourceManager_GetTexture(script, "red", 0)),
                     HGE_WRAP_MIRROR);
    hgeResourceManager_Destroy(script);
    assert_quiet();
}

typedef struct Placing {
    int left, top, width, height;
    float x, y, angle, scale_x, scale_y;
    bool flipped;
} Placing;

// The cell's visible texels come from `seed`. All that must not show comes from `other_seed`.
static hgeImage *draw_cell(const Placing *at, int seed, int other_seed)
{
    hgeRandom own = hgeRandom_Make(seed), other = hgeRandom_Make(other_seed);
    static uint32_t pixels[96 * 96];
    for (int i = 0; i < 96 * 96; i++) {
        const int x = i % 96 - at->left, y = i / 96 - at->top;
        const bool is_inside = x >= 0 && x < at->width && y >= 0 && y < at->height;
        hgeRandom *source = is_inside ? &own : &other;
        const uint32_t alpha = (uint32_t)hgeRandom_NextInt(source, 0, 3) * 85;
        pixels[i] = alpha << 24 | (uint32_t)hgeRandom_NextInt(alpha ? source : &other, 0, 0xFFFFFF);
    }
    const hgeTexture sheet = texture_of(96, 96, pixels);
    hgeSprite cell =
        hgeSprite_Make(sheet, (float)at->left, (float)at->top, (float)at->width, (float)at->height);
    hgeSprite_SetHotSpot(&cell, cell.width / 2, cell.height / 2);
    cell.flip_x = at->flipped;
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF406080);
    hgeSprite_RenderEx(&cell, at->x, at->y, at->angle, at->scale_x, at->scale_y);
    hgeGfx_EndScene();
    hgeTexture_Free(sheet);
    return hgeTarget_Read(HGE_SCREEN);
}

TEST(neighbours_and_the_colour_of_clear_texels_change_no_pixel)
{
    start(SIDE, SIDE);
    // A GL sampler finds a texel's centre only to 1/256 of a texel.
    const int rounding = strncmp(hgeSystem_GetRendererName(), "gl", 2) == 0;
    hgeRandom random = hgeRandom_Make(1);
    for (int seed = 1; seed <= 150; seed++) {
        Placing at = {.width = hgeRandom_NextInt(&random, 1, 64), .flipped = seed % 5 == 0};
        at.height = hgeRandom_NextInt(&random, 1, 64);
        at.left = hgeRandom_NextInt(&random, 0, 96 - at.width);
        at.top = hgeRandom_NextInt(&random, 0, 96 - at.height);
        at.x = hgeRandom_NextFloat(&random, 40, 90);
        at.y = hgeRandom_NextFloat(&random, 40, 90);
        at.angle = seed % 2 ? hgeRandom_NextFloat(&random, -4, 4) : 0;
        at.scale_x = exp2f(hgeRandom_NextFloat(&random, -4, 3));
        at.scale_y = seed % 3 ? at.scale_x : exp2f(hgeRandom_NextFloat(&random, -4, 3));
        const int difference =
            largest_difference(draw_cell(&at, seed, 1000), draw_cell(&at, seed, 2000));
        if (difference > rounding)
            fail_msg("seed %d: a pixel differs by %d", seed, difference);
    }
}

// clang-format off
RUN_TESTS(
    CASE(a_white_sprite_with_black_clear_pixels_has_no_outline_from_any_source),
    CASE(a_lock_gives_the_files_own_texels),
    CASE(a_stretched_picture_has_no_line_from_its_opposite_edge),
    CASE(a_cell_shows_nothing_of_its_neighbours),
    CASE(a_quad_can_be_held_to_one_cell),
    CASE(cells_side_by_side_have_no_seams_at_any_zoom),
    CASE(shrunken_stripes_are_an_even_grey),
    CASE(nothing_pops_as_a_camera_zooms_out),
    CASE(a_change_to_a_texture_reaches_its_shrunken_copies),
    CASE(pixel_art_is_never_filtered),
    CASE(beyond_its_edges_a_texture_repeats_clamps_or_mirrors),
    CASE(a_script_chooses_the_wrap),
    CASE(neighbours_and_the_colour_of_clear_texels_change_no_pixel))
