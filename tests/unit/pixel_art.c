// Tiles from a sheet with no margins, under a camera.
#include "support.h"

// GL drivers keep memory until they are unloaded, which cannot be told from a leak.
const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
    return "detect_leaks=0";
}

// A green tile among red ones. It is half clear, so that an overlap shows as well as a gap.
static hgeSprite tile_in_sheet(void)
{
    static uint32_t texels[100 * 52];
    for (int i = 0; i < COUNT(texels); i++)
        texels[i] = i % 100 / 16 == 3 && i / 100 / 16 == 1 ? 0x8000FF00 : 0xFFFF0000;
    return hgeSprite_Make(texture_of(100, 52, texels), 48, 16, 16, 16);
}

static int wrong_pixels(hgeSprite *tile, const hgeCamera *camera)
{
    begin();
    hgeCamera_Begin(camera);
    hgeRect visible = hgeCamera_GetVisible(camera);
    for (int y = (int)floorf(visible.y1 / 16); (float)y * 16 <= visible.y2; y++) {
        for (int x = (int)floorf(visible.x1 / 16); (float)x * 16 <= visible.x2; x++) {
            hgeSprite_SetFlip(tile, x & 1, y & 1, false);
            hgeSprite_Render(tile, (float)x * 16, (float)y * 16);
        }
    }
    hgeCamera_End();
    hgeGfx_EndScene();
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    int wrong = 0;
    for (int i = 0; i < screen->width * screen->height; i++)
        wrong += channel_difference(screen->pixels[i], 0xFF008000) > 1;
    hgeImage_Destroy(screen);
    return wrong;
}

static void look_from_everywhere(hgeRenderer renderer)
{
    start_with((hgeConfig){
        .width = 96, .height = 63, .scaling = HGE_SCALING_PIXEL_ART, .renderer = renderer});
    hgeSprite tile = tile_in_sheet();
    static const float zooms[] = {1, 2, 3, 1.5f, 0.75f, 1.37f};
    hgeRandom random = hgeRandom_Make(9);
    int failures = 0;
    for (int round = 0; round < 1800; round++) {
        // Eighths put tiles' edges exactly on pixels' centres, which is the hardest case.
        float x = hgeRandom_NextFloat(&random, -5000, 5000),
              y = hgeRandom_NextFloat(&random, 0, 99);
        hgeCamera camera = {
            .position = {round % 5 ? roundf(x * 8) / 8 : x, round % 5 ? roundf(y * 8) / 8 : y},
            .zoom = zooms[round % COUNT(zooms)],
            .rotation = round % 7 ? 0 : x,
            .snap = round % 11 == 0};
        int wrong = wrong_pixels(&tile, &camera);
        if (wrong && failures++ < 8)
            print_error("%d wrong pixels from %.4f, %.4f at zoom %g, turned by %g\n", wrong,
                        camera.position.x, camera.position.y, camera.zoom, camera.rotation);
    }
    assert_int_equal(failures, 0);
}

TEST(tiles_neither_bleed_nor_gap_on_the_cpu)
{
    look_from_everywhere(HGE_RENDERER_CPU);
}

TEST(tiles_neither_bleed_nor_gap_on_gl)
{
    look_from_everywhere(HGE_RENDERER_GL);
}

// clang-format off
RUN_TESTS(
    CASE(tiles_neither_bleed_nor_gap_on_the_cpu),
    CASE(tiles_neither_bleed_nor_gap_on_gl))
