// The window's size, a game that expands, the mouse's motion, and the buttons that are no keys.
#include "replaying.h"

static void assert_game_size(int width, int height)
{
    assert_int_equal(hgeSystem_GetWidth(), width);
    assert_int_equal(hgeSystem_GetHeight(), height);
}

TEST(a_game_expands_to_its_windows_shape_and_never_shrinks)
{
    static const struct {
        hgeScaling scaling;
        int window[2], game[2];
    } cases[] = {{HGE_SCALING_SHARP, {3440, 1440}, {430, 180}},
                 {HGE_SCALING_SHARP, {2560, 1600}, {320, 200}},
                 {HGE_SCALING_STRETCH, {100, 100}, {320, 320}},
                 {HGE_SCALING_SHARP, {4000, 10}, {1280, 180}},
                 {HGE_SCALING_PIXEL_ART, {1366, 768}, {341, 192}}};
    for (int i = 0; i < COUNT(cases); i++) {
        start_with(
            (hgeConfig){.width = 320, .height = 180, .scaling = cases[i].scaling, .expand = true});
        const hgeTarget whole = hgeTarget_Create(0, 0, &(hgeTargetOptions){.follow_screen = true});
        assert_true(hgeSystem_SetWindowSize(cases[i].window[0], cases[i].window[1]));
        assert_game_size(320, 180);
        assert_true(hgeSystem_NextFrame());
        const int width = cases[i].game[0], height = cases[i].game[1];
        assert_game_size(width, height);
        assert_int_equal(hgeTexture_GetWidth(hgeTarget_GetTexture(whole)), width);
        begin();
        draw_box((float)width - 1, (float)height - 1, 1, 1, 0xFFFF0000);
        assert_pixel(width - 1, height - 1, 0xFFFF0000);
        assert_int_equal(lit_pixels(), 1);
        hgeSystem_Shutdown();
    }
    assert_quiet();
}

TEST(any_other_game_keeps_its_size)
{
    start_replay("1 window 500 100\n1 size 400 80");
    assert_true(hgeSystem_NextFrame());
    int width, height;
    hgeSystem_GetWindowSize(&width, &height);
    assert_true(width == 500 && height == 100);
    assert_game_size(100, 80);
    assert_false(hgeSystem_SetWindowSize(0, 10));
    assert_logged("a window of 0x10 is outside the limit");
}

TEST(a_recording_starts_with_the_sizes_of_its_moment)
{
    const hgeConfig config = {.width = 100, .height = 100, .expand = true};
    start_with(config);
    assert_true(hgeSystem_SetWindowSize(300, 200) && hgeSystem_NextFrame() &&
                hgeSystem_Record("run.txt"));
    assert_true(hgeSystem_NextFrame() && hgeSystem_SetWindowSize(200, 400) &&
                hgeSystem_NextFrame());
    hgeSystem_Shutdown();
    start_with(config);
    assert_true(hgeSystem_Replay("run.txt"));
    int width;
    hgeSystem_GetWindowSize(&width, NULL);
    assert_int_equal(width, 300);
    assert_game_size(150, 100);
    assert_true(hgeSystem_NextFrame() && hgeSystem_NextFrame());
    assert_game_size(100, 200);
}

TEST(motion_adds_up_over_a_frame_and_a_relative_mouse_stays_in_place)
{
    start_replay("1 move 10 10\n2 move 15 8\n2 move 17 7\n3 motion -500 2.5\n3 motion -1 0\n4 end");
    static const hgeVector expected[] = {{0, 0}, {7, -3}, {-501, 2.5f}, {0, 0}};
    hgeInput_SetRelativeMouse(true);
    hgeVector moved;
    for (int i = 0; i < COUNT(expected) && hgeSystem_NextFrame(); i++) {
        hgeInput_GetMouseMotion(&moved.x, &moved.y);
        assert_true(moved.x == expected[i].x && moved.y == expected[i].y);
    }
    hgeInput_GetMousePos(&moved.x, NULL);
    assert_true(moved.x == 17 && hgeInput_IsMouseRelative());
    hgeSystem_Shutdown();
    assert_false(hgeInput_IsMouseRelative());
}

TEST(shift_is_held_while_either_side_is)
{
    start_replay("1 down LSHIFT\n2 down RSHIFT\n3 up LSHIFT\n4 up RSHIFT");
    hgeInputEvent event;
    assert_true(hgeSystem_NextFrame() && hgeInput_KeyDown(HGEK_SHIFT) &&
                hgeInput_KeyDown(HGEK_LSHIFT));
    assert_true(hgeInput_GetKey() == HGEK_SHIFT && !hgeInput_GetKeyState(HGEK_RSHIFT));
    assert_true(hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_SHIFT));
    assert_true(hgeSystem_NextFrame() && hgeInput_KeyUp(HGEK_LSHIFT) && !hgeInput_GetEvent(&event));
    assert_true(hgeInput_GetKeyState(HGEK_SHIFT) && hgeInput_GetPhysicalKeyState(HGEK_SHIFT));
    assert_true(hgeSystem_NextFrame() && hgeInput_KeyUp(HGEK_SHIFT) && hgeInput_GetEvent(&event));
    assert_true(event.type == HGE_INPUT_KEYUP && event.key == HGEK_SHIFT);
}

TEST(the_wheel_side_buttons_and_sided_modifiers_are_bound_and_saved)
{
    static const int buttons[] = {HGEK_WHEELUP,  HGEK_WHEELDOWN, HGEK_XBUTTON1,
                                  HGEK_XBUTTON2, HGEK_LCTRL,     HGEK_RALT};
    start_replay(
        "1 wheel 2\n2 wheel -1\n3 down XBUTTON1\n4 down XBUTTON2\n5 down LCTRL\n6 down RALT");
    hgeActions *actions = hgeActions_Create(&(hgeActionInfo){"use", {HGEK_E}}, 1);
    for (int i = 0; i < COUNT(buttons) && hgeSystem_NextFrame(); i++) {
        assert_false(hgeActions_Pressed(actions, "use"));
        assert_int_equal(hgeActions_Listen(actions), buttons[i]);
        assert_true(hgeActions_Rebind(actions, "use", buttons[i]) &&
                    hgeActions_Save(actions, "keys.txt"));
        assert_true(hgeActions_Load(actions, "keys.txt") && hgeActions_Pressed(actions, "use"));
        assert_int_equal(hgeActions_Held(actions, "use"), i >= 2);
    }
    hgeActions_Destroy(actions);
    assert_quiet();
}

TEST(a_cursor_that_cannot_be_used_is_refused)
{
    start(10, 10);
    hgeImage *small = hgeImage_Create(8, 8), *large = hgeImage_Create(129, 8);
    assert_true(hgeImage_Save(small, "small.png") && hgeImage_Save(large, "large.png"));
    assert_true(hgeSystem_SetCursor("small.png", 7, 0) && hgeSystem_SetCursor(NULL, 0, 0));
    assert_quiet();
    assert_false(hgeSystem_SetCursor("small.png", 8, 0) || hgeSystem_SetCursor("large.png", 0, 0));
    assert_logged("small.png: error: the hot spot (8, 0) is outside");
    assert_logged("large.png: error: a cursor of 129x8 is over the limit");
    hgeImage_Destroy(small);
    hgeImage_Destroy(large);
}

// clang-format off
RUN_TESTS(
    CASE(a_game_expands_to_its_windows_shape_and_never_shrinks),
    CASE(any_other_game_keeps_its_size),
    CASE(a_recording_starts_with_the_sizes_of_its_moment),
    CASE(motion_adds_up_over_a_frame_and_a_relative_mouse_stays_in_place),
    CASE(shift_is_held_while_either_side_is),
    CASE(the_wheel_side_buttons_and_sided_modifiers_are_bound_and_saved),
    CASE(a_cursor_that_cannot_be_used_is_refused))
