// Sprites and animations.
#include "support.h"

static const uint32_t corners[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};

TEST(a_sprite_is_drawn_at_its_hot_spot_and_turns_clockwise_about_it)
{
    start(16, 16);
    hgeSprite sprite = hgeSprite_FromTexture(texture_of(2, 2, corners));
    hgeSprite_SetHotSpot(&sprite, 2, 0);
    begin();
    hgeSprite_Render(&sprite, 4, 4);
    assert_pixel(2, 4, corners[0]);
    hgeSprite_RenderEx(&sprite, 10, 10, 1.5707963f, 1, 0);
    assert_pixel(9, 8, corners[0]);
    assert_pixel(9, 9, corners[1]);
    assert_int_equal(lit_pixels(), 8);
}

TEST(flipping_is_absolute_and_can_take_the_hot_spot_along)
{
    start(4, 4);
    hgeSprite sprite = hgeSprite_FromTexture(texture_of(2, 2, corners));
    hgeSprite_SetHotSpot(&sprite, 0.5f, 0);
    for (int i = 0; i < 2; i++) {
        hgeSprite_SetFlip(&sprite, true, false, true);
        assert_exactly(sprite.hot_x, 1.5);
    }
    begin();
    hgeSprite_RenderStretch(&sprite, 0, 0, 2, 2);
    assert_pixel(0, 0, corners[1]);
    hgeSprite_SetFlip(&sprite, false, true, false);
    assert_exactly(sprite.hot_x, 0.5);
    hgeSprite_Render4V(&sprite, 0, 0, 2, 0, 2, 2, 0, 2);
    assert_pixel(0, 0, corners[2]);
}

TEST(corners_can_have_their_own_colours)
{
    start(4, 2);
    hgeSprite sprite = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 4, 2);
    hgeSprite_SetCornerColor(&sprite, 0xFF000000, 0);
    hgeSprite_SetCornerColor(&sprite, 0xFF000000, 3);
    hgeSprite_SetCornerColor(&sprite, 0, 4);
    begin();
    hgeSprite_Render(&sprite, 0, 0);
    assert_pixel(1, 0, 0xFF606060);
    assert_quiet();
}

TEST(the_bounding_box_holds_the_turned_and_scaled_sprite)
{
    hgeSprite sprite = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 40, 20);
    hgeSprite_SetHotSpot(&sprite, 10, 15);
    hgeRect bounds = hgeSprite_GetBoundingBoxEx(&sprite, 100, 50, 1.5707963f, 2, 1);
    assert_near(bounds.x1, 95, 1e-4);
    assert_near(bounds.y1, 30, 1e-4);
    assert_near(bounds.x2, 115, 1e-4);
    assert_near(bounds.y2, 110, 1e-4);
    assert_exactly(hgeSprite_GetBoundingBox(&sprite, 0, 0).y2, 5);
}

TEST(each_mode_steps_through_its_frames)
{
    static const char *const expected[] = {"012012012", "210210210", "012101210", "210121012",
                                           "012......", "210......", "01210....", "21012...."};
    for (int mode = 0; mode < COUNT(expected); mode++) {
        hgeAnimation animation = hgeAnimation_Make(HGE_NO_TEXTURE, 3, 8, 0, 0, 4, 4);
        hgeAnimation_SetMode(&animation, mode);
        hgeAnimation_Play(&animation);
        char frames[10] = "";
        for (int i = 0; i < 9; i++) {
            hgeAnimation_Update(&animation, 0.125f);
            frames[i] = (char)(hgeAnimation_IsPlaying(&animation) ? '0' + animation.frame : '.');
        }
        assert_string_equal(frames, expected[mode]);
    }
}

TEST(one_long_update_equals_many_short_ones)
{
    hgeRandom random = hgeRandom_Make(1);
    for (int round = 0; round < 300; round++) {
        hgeAnimation stepped =
            hgeAnimation_Make(HGE_NO_TEXTURE, hgeRandom_NextInt(&random, 1, 6), 16, 0, 0, 4, 4);
        hgeAnimation_SetMode(&stepped, round % 8);
        hgeAnimation_Play(&stepped);
        hgeAnimation_Update(&stepped, 0);
        hgeAnimation leapt = stepped;
        int steps = hgeRandom_NextInt(&random, 0, 40);
        for (int i = 0; i < steps; i++)
            hgeAnimation_Update(&stepped, 1.0f / 32);
        hgeAnimation_Update(&leapt, (float)steps / 32);
        assert_int_equal(leapt.frame, stepped.frame);
        assert_int_equal(leapt.playing, stepped.playing);
        hgeAnimation_Update(&leapt, round % 2 ? 1e30f : NAN);
        assert_in_range(leapt.frame, 0, leapt.frames - 1);
    }
}

TEST(frames_go_on_from_the_left_of_the_next_row)
{
    start(4, 4);
    hgeAnimation animation = hgeAnimation_Make(hgeTexture_Create(100, 72), 8, 8, 48, 0, 24, 24);
    static const int expected[][3] = {{1, 72, 0}, {2, 0, 24},   {5, 72, 24},
                                      {6, 0, 48}, {-1, 24, 48}, {8, 48, 0}};
    for (int i = 0; i < COUNT(expected); i++) {
        hgeAnimation_SetFrame(&animation, expected[i][0]);
        assert_exactly(animation.sprite.tx, expected[i][1]);
        assert_exactly(animation.sprite.ty, expected[i][2]);
    }
}

// clang-format off
RUN_TESTS(
    CASE(a_sprite_is_drawn_at_its_hot_spot_and_turns_clockwise_about_it),
    CASE(flipping_is_absolute_and_can_take_the_hot_spot_along),
    CASE(corners_can_have_their_own_colours),
    CASE(the_bounding_box_holds_the_turned_and_scaled_sprite),
    CASE(each_mode_steps_through_its_frames),
    CASE(one_long_update_equals_many_short_ones),
    CASE(frames_go_on_from_the_left_of_the_next_row))
