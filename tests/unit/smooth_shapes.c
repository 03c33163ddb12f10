// Anti-aliased edges.
#include "support.h"

#define WHITE 0xFFFFFFFF
#define PI 3.14159265f

enum {
    SIDE = 160
};

static const hgePen white = {.color = WHITE};

typedef struct Cover {
    int partial; // pixels that are neither black nor white
    double area;
} Cover;

static Cover end_and_measure(void)
{
    hgeGfx_EndScene();
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(screen);
    Cover cover = {0};
    for (int i = 0; i < screen->width * screen->height; i++) {
        const int value = (int)(screen->pixels[i] & 255);
        cover.partial += value > 0 && value < 255;
        cover.area += value / 255.0;
    }
    hgeImage_Destroy(screen);
    return cover;
}

TEST(a_circle_has_a_smooth_edge_unless_the_pen_is_hard)
{
    start(SIDE, SIDE);
    begin();
    hgeShape_Circle(80, 80, 60, white);
    const Cover cover = end_and_measure();
    assert_in_range(cover.partial, 340, 480);
    assert_near(cover.area, PI * 3600, 6);
    begin();
    hgeShape_Circle(80, 80, 60, (hgePen){.color = WHITE, .hard = true});
    assert_int_equal(end_and_measure().partial, 0);
}

TEST(a_rectangle_on_whole_pixels_is_crisp)
{
    start(SIDE, SIDE);
    begin();
    hgeShape_Rect(10, 10, 30, 20, white);
    hgeShape_Rect(60, 60, 30, 20, (hgePen){.color = WHITE, .width = 2});
    const Cover cover = end_and_measure();
    assert_int_equal(cover.partial, 0);
    assert_exactly(cover.area, 600 + 200);
}

TEST(every_shape_covers_its_exact_area_at_any_place_and_angle)
{
    start(SIDE, SIDE);
    hgeRandom random = hgeRandom_Make(7);
    for (int i = 0; i < 120; i++) {
        const float x = hgeRandom_NextFloat(&random, 75, 85),
                    y = hgeRandom_NextFloat(&random, 75, 85);
        const float a = hgeRandom_NextFloat(&random, 8, 40),
                    b = hgeRandom_NextFloat(&random, 8, 40);
        const float angle = hgeRandom_NextFloat(&random, 0.1f, 1.4f);
        begin();
        hgeGfx_SetTransform(x, y, 0, 0, angle, 1, 1);
        const float areas[] = {a * b,     PI * a * b,           a * b / 2,
                               a * a / 2, 2 * PI * a * (b / 8), a * b - (4 - PI) * 9};
        switch (i % COUNT(areas)) {
        case 0:
            hgeShape_Rect(x, y, a, b, white);
            break;
        case 1:
            hgeShape_Ellipse(x, y, a, b, white);
            break;
        case 2:
            hgeShape_Polygon((hgeVector[]){{x, y}, {x + a, y}, {x, y + b}}, 3, white);
            break;
        case 3:
            hgeShape_Arc(x, y, a, 2, 1, white);
            break;
        case 4:
            hgeShape_Circle(x, y, a, (hgePen){.color = WHITE, .width = b / 8});
            break;
        default:
            hgeShape_RoundRect(x, y, a, b, 3, white);
        }
        const Cover cover = end_and_measure();
        assert_true(cover.partial > 10);
        assert_near(cover.area, areas[i % COUNT(areas)], 1.5 + areas[i % COUNT(areas)] / 150);
    }
}

TEST(neighbours_show_no_cracks)
{
    start(SIDE, SIDE);
    for (int turned = 0; turned < 2; turned++) {
        begin();
        hgeGfx_SetTransform(80, 80, 0.3f, 0.6f, (float)turned * 0.5f, 1.37f, 1.37f);
        for (int y = -20; y < 180; y += 10) {
            for (int x = -20; x < 180; x += 10)
                hgeShape_Rect((float)x, (float)y, 10, 10, white);
        }
        assert_near(end_and_measure().area, SIDE * SIDE, SIDE * SIDE / 1000.0);
    }
    hgeGfx_ResetTransform();
    begin();
    for (int slice = 0; slice < 7; slice++)
        hgeShape_Arc(80.3f, 80.4f, 200, (float)slice * 2 * PI / 7, 2 * PI / 7, white);
    assert_near(end_and_measure().area, SIDE * SIDE, 3);
}

// clang-format off
RUN_TESTS(
    CASE(a_circle_has_a_smooth_edge_unless_the_pen_is_hard),
    CASE(a_rectangle_on_whole_pixels_is_crisp),
    CASE(every_shape_covers_its_exact_area_at_any_place_and_angle),
    CASE(neighbours_show_no_cracks))
