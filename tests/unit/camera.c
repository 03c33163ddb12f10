// The 2D camera.
#include "support.h"

TEST(what_is_drawn_is_where_the_camera_says_and_maps_back)
{
    start(200, 100);
    begin();
    hgeRandom random = hgeRandom_Make(6);
    for (int round = 0; round < 50; round++) {
        hgeCamera camera = {.position = {hgeRandom_NextFloat(&random, -900, 900), 30},
                            .zoom = hgeRandom_NextFloat(&random, 0.5f, 4),
                            .rotation = hgeRandom_NextFloat(&random, -7, 7),
                            .viewport = hgeRect_Make(100, 20, 200, 100),
                            .snap = round % 2};
        hgeVector on_screen = {120.5f, 30.5f}, spot = hgeCamera_ToWorld(&camera, on_screen);
        assert_near(hgeVector_Distance(hgeCamera_ToScreen(&camera, spot), on_screen), 0, 0.01);
        hgeRect visible = hgeCamera_GetVisible(&camera);
        assert_true(hgeRect_TestPoint(&visible, spot.x, spot.y));
        hgeGfx_Clear(0);
        hgeCamera_Begin(&camera);
        hgeShape_Circle(spot.x, spot.y, 1000, (hgePen){.color = 0xFF0000FF});
        hgeShape_Circle(spot.x, spot.y, 0.5f / camera.zoom, (hgePen){.color = 0xFFFF0000});
        hgeCamera_End();
        assert_pixel(120, 30, 0xFFFF0000);
        assert_int_equal(lit_pixels(), 100 * 80);
    }
}

TEST(the_view_stays_within_its_bounds)
{
    start(200, 100);
    hgeCamera camera = {.zoom = 2, .bounds = hgeRect_Make(0, 0, 500, 30)};
    hgeCamera_Follow(&camera, (hgeVector){900, -40}, 0, 0);
    assert_true(hgeVector_Equal(camera.position, (hgeVector){450, 15}));
    camera = (hgeCamera){.rotation = 0.6f, .bounds = hgeRect_Make(0, 0, 500, 500)};
    assert_near(hgeCamera_GetVisible(&camera).x1, 0, 1e-3);
    assert_near(hgeCamera_GetVisible(&camera).y1, 0, 1e-3);
}

TEST(zooming_keeps_what_is_under_the_pointer)
{
    start(200, 100);
    hgeCamera camera = {.position = {70, 80}, .rotation = 1};
    hgeVector pointer = {10, 90}, before = hgeCamera_ToWorld(&camera, pointer);
    hgeCamera_ZoomAt(&camera, pointer, 3);
    assert_near(hgeVector_Distance(hgeCamera_ToWorld(&camera, pointer), before), 0, 1e-3);
}

// clang-format off
RUN_TESTS(
    CASE(what_is_drawn_is_where_the_camera_says_and_maps_back),
    CASE(the_view_stays_within_its_bounds),
    CASE(zooming_keeps_what_is_under_the_pointer))
