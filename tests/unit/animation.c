// Controlling an animation, and changing where its frames are.
#include "support.h"

TEST(a_stopped_animation_resumes_from_where_it_was)
{
    hgeAnimation animation = hgeAnimation_Make(HGE_NO_TEXTURE, 8, 4, 0, 0, 8, 8);
    hgeAnimation_Play(&animation);
    hgeAnimation_Update(&animation, 0);
    hgeAnimation_Update(&animation, 0.625f);
    hgeAnimation_Stop(&animation);
    hgeAnimation_Update(&animation, 0.5f);
    assert_false(hgeAnimation_IsPlaying(&animation));
    assert_int_equal(hgeAnimation_GetFrame(&animation), 2);
    hgeAnimation_Resume(&animation);
    hgeAnimation_Update(&animation, 0.125f);
    assert_int_equal(hgeAnimation_GetFrame(&animation), 3);
}

TEST(the_current_frame_follows_a_new_texture_rectangle_or_count)
{
    start(8, 8);
    hgeAnimation animation = hgeAnimation_Make(hgeTexture_Create(64, 32), 6, 1, 0, 0, 8, 8);
    const hgeSprite *shown = &animation.sprite;
    hgeAnimation_SetFrame(&animation, 5);
    assert_true(shown->tx == 40 && shown->ty == 0);
    hgeAnimation_SetTexture(&animation, hgeTexture_Create(32, 32));
    assert_true(shown->tx == 8 && shown->ty == 8);
    hgeAnimation_SetTextureRect(&animation, 4, 16, 4, 2);
    assert_true(shown->tx == 24 && shown->ty == 16 && shown->width == 4 && shown->height == 2);
    hgeAnimation_SetFrames(&animation, 4);
    assert_int_equal(hgeAnimation_GetFrame(&animation), 1);
    assert_exactly(shown->tx, 8);
}

// clang-format off
RUN_TESTS(
    CASE(a_stopped_animation_resumes_from_where_it_was),
    CASE(the_current_frame_follows_a_new_texture_rectangle_or_count))
