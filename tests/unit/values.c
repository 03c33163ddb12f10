// Rectangles, vectors and colours.
#include "support.h"

TEST(a_rectangle_has_its_left_and_top_edges_only)
{
    hgeRect rect = hgeRect_Make(10, 20, 30, 40), touching = hgeRect_Make(30, 20, 50, 40), dot;
    hgeRect_SetRadius(&dot, 15, 25, 0);
    assert_true(hgeRect_TestPoint(&rect, 10, 20));
    assert_false(hgeRect_TestPoint(&rect, 30, 25) || hgeRect_TestPoint(&rect, 15, 40));
    assert_false(hgeRect_Intersect(&rect, &touching));
    assert_true(hgeRect_Intersect(&rect, &dot));
}

TEST(a_clean_rectangle_becomes_its_first_point)
{
    hgeRect rect = {0};
    assert_true(hgeRect_IsClean(&rect));
    hgeRect_Encapsulate(&rect, 5, 7);
    hgeRect_Encapsulate(&rect, 3, 9);
    assert_true(rect.x1 == 3 && rect.y1 == 7 && rect.x2 == 5 && rect.y2 == 9);
    hgeRect_Clear(&rect);
    hgeRect_Encapsulate(&rect, 20, 30);
    assert_true(rect.x1 == 20 && rect.y1 == 30);
}

TEST(lengths_and_angles_are_exact)
{
    hgeVector a = {3, 4}, zero = {0};
    assert_exactly(hgeVector_Length(a), 5);
    assert_exactly(hgeVector_AngleBetween(a, hgeVector_Scale(a, 7)), 0);
    assert_exactly(hgeVector_AngleBetween(hgeVector_Scale(a, -1), zero), 0);
    assert_true(hgeVector_Equal(hgeVector_Normalize(zero), zero));
    assert_true(hgeVector_Equal(hgeVector_Clamp(a, 6), a));
    assert_near(hgeVector_Clamp(a, 2.5f).y, 2, 1e-6);
    assert_exactly(hgeVector_Dot(hgeVector_Add(a, a), hgeVector_Subtract(zero, a)), -50);
}

TEST(turning_keeps_the_length_and_changes_the_angle)
{
    hgeRandom random = hgeRandom_Make(1);
    for (int i = 0; i < 1000; i++) {
        float length = powf(10, hgeRandom_NextFloat(&random, -25, 25)),
              angle = hgeRandom_NextFloat(&random, -3, 3);
        hgeVector level = {length, 0}, turned = hgeVector_Rotate(level, angle);
        assert_near(hgeVector_Length(turned) / length, 1, 1e-6);
        assert_near(hgeVector_Length(hgeVector_Normalize(turned)), 1, 1e-6);
        assert_near(hgeVector_Angle(turned), angle, 1e-6);
        assert_near(hgeVector_AngleBetween(turned, level), fabsf(angle), 1e-6);
        assert_near(hgeInvSqrt(length) * sqrtf(length), 1, 0.002);
    }
}

TEST(a_packed_colour_survives_rgb_and_hsv)
{
    hgeRandom random = hgeRandom_Make(1);
    for (int i = 0; i < 100000; i++) {
        uint32_t color = (uint32_t)hgeRandom_NextInt(&random, INT32_MIN, INT32_MAX);
        assert_int_equal(hgeColor_GetHWColor(hgeColor_FromHWColor(color)), color);
        assert_int_equal(hgeColorHSV_GetHWColor(hgeColorHSV_FromHWColor(color)), color);
    }
}

TEST(packing_truncates_and_no_channel_spills)
{
    assert_int_equal(hgeColor_GetHWColor(hgeColor_Make(0.5f, 0.25f, 0.999f, 1)), 0xFF7F3FFE);
    assert_int_equal(hgeColor_GetHWColor(hgeColor_Make(-1, 2, NAN, 0)), 0x0000FF00);
    assert_int_equal(hgeARGB(300, -5, 1, 256), 0xFF0001FF);
    assert_int_equal(hgeColorHSV_GetHWColor(hgeColorHSV_Make(-2.0f / 3, 1, 1, 1)), 0xFF00FF00);
    assert_near(hgeColorHSV_FromHWColor(0xFF0000FF).h, 2.0 / 3, 1e-6);
}

TEST(colour_arithmetic_is_by_channel)
{
    hgeColor a = {1, 0.5f, 0, 1}, b = {0.5f, 0.5f, 1, 0};
    assert_true(hgeColor_Equal(hgeColor_Multiply(a, b), hgeColor_Make(0.5f, 0.25f, 0, 0)));
    assert_true(hgeColor_Equal(hgeColor_Lerp(a, b, 0.5f), hgeColor_Make(0.75f, 0.5f, 0.5f, 0.5f)));
    assert_true(hgeColor_Equal(hgeColor_Clamp(hgeColor_Subtract(hgeColor_Scale(a, 2), b)), a));
}

TEST(hue_goes_round_from_red_and_clamping_stops_it)
{
    hgeColor yellow =
        hgeColor_Add(hgeColor_Make(0.5f, 0, 0, 0.25f), hgeColor_Make(0, 0.5f, 0, 0.5f));
    hgeColorHSV hsv = hgeColor_ToHSV(yellow);
    assert_near(hsv.h, 1.0 / 6, 1e-6);
    assert_true(hsv.s == 1 && hsv.v == 0.5f && hsv.a == 0.75f);
    hgeColorHSV beyond = hgeColorHSV_Make(1.5f, 1, 1, 2);
    assert_true(hgeColor_Equal(hgeColorHSV_ToRGB(beyond), hgeColor_Make(0, 1, 1, 2)));
    assert_true(
        hgeColor_Equal(hgeColorHSV_ToRGB(hgeColorHSV_Clamp(beyond)), hgeColor_Make(1, 0, 0, 1)));
}

TEST(interpolation_is_exact_at_its_ends_and_goes_on_past_them)
{
    assert_exactly(hgeLerp(1e8f, 0.1f, 1), 0.1f);
    assert_exactly(hgeLerp(2, 6, 1.5f), 8);
    assert_true(hgeVector_Equal(hgeVector_Lerp((hgeVector){0, 8}, (hgeVector){4, 0}, 0.25f),
                                (hgeVector){1, 6}));
}

TEST(setting_a_clean_rectangle_gives_it_an_area)
{
    hgeRect rect = {0};
    hgeRect_Set(&rect, 1, 2, 3, 4);
    assert_false(hgeRect_IsClean(&rect));
    assert_true(rect.x1 == 1 && rect.y1 == 2 && rect.x2 == 3 && rect.y2 == 4);
}

// clang-format off
RUN_TESTS(
    CASE(a_rectangle_has_its_left_and_top_edges_only),
    CASE(a_clean_rectangle_becomes_its_first_point),
    CASE(lengths_and_angles_are_exact),
    CASE(turning_keeps_the_length_and_changes_the_angle),
    CASE(a_packed_colour_survives_rgb_and_hsv),
    CASE(packing_truncates_and_no_channel_spills),
    CASE(colour_arithmetic_is_by_channel),
    CASE(hue_goes_round_from_red_and_clamping_stops_it),
    CASE(interpolation_is_exact_at_its_ends_and_goes_on_past_them),
    CASE(setting_a_clean_rectangle_gives_it_an_area))
