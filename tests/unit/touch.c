// Fingers on a touch screen, from replays and from SDL.
#include "replaying.h"

#include <SDL.h>

static hgeTouch touch_at(int index)
{
    hgeTouch touch;
    assert_true(hgeInput_GetTouch(index, &touch));
    return touch;
}

static bool mouse_is_at(float wanted_x, float wanted_y)
{
    float x, y;
    hgeInput_GetMousePos(&x, &y);
    return x == wanted_x && y == wanted_y;
}

TEST(a_finger_is_followed_from_where_it_came_down_until_after_it_lifts)
{
    start_replay("1 touch 3 10 20\n2 touch 3 15 -25\n3 lift 3\n4 end");
    assert_true(hgeSystem_NextFrame());
    assert_true(touch_at(0).finger == 3 && touch_at(0).began && !touch_at(0).ended);
    assert_true(hgeSystem_NextFrame());
    hgeTouch moved = touch_at(0);
    assert_true(!moved.began && moved.x == 15 && moved.y == 0);
    assert_true(moved.start_x == 10 && moved.start_y == 20);
    assert_true(hgeSystem_NextFrame());
    assert_true(touch_at(0).ended && touch_at(0).x == 15);
    assert_true(hgeSystem_NextFrame());
    assert_int_equal(hgeInput_GetTouchCount(), 0);
    assert_false(hgeInput_GetTouch(0, &moved) || hgeInput_GetTouch(-1, &moved));
}

TEST(only_the_first_finger_acts_as_the_mouse)
{
    start_replay("1 touch 1 10 20\n2 touch 2 30 30\n2 touch 1 11 21\n3 lift 1\n"
                 "4 touch 2 31 31\n4 touch 1 5 5\n5 lift 1\n5 lift 2\n6 touch 2 7 8");
    assert_true(hgeSystem_NextFrame());
    assert_true(hgeInput_KeyDown(HGEK_LBUTTON) && mouse_is_at(10, 20) && hgeInput_IsMouseOver());
    assert_true(hgeSystem_NextFrame());
    assert_true(hgeInput_GetTouchCount() == 2 && mouse_is_at(11, 21));
    hgeInputEvent event;
    assert_true(hgeInput_GetEvent(&event) && event.type == HGE_INPUT_TOUCHDOWN);
    assert_true(event.finger == 2 && event.x == 30);
    assert_true(hgeSystem_NextFrame());
    assert_true(hgeInput_KeyUp(HGEK_LBUTTON));
    assert_true(hgeSystem_NextFrame());
    assert_true(!hgeInput_GetKeyState(HGEK_LBUTTON) && mouse_is_at(11, 21));
    assert_true(hgeSystem_NextFrame() && hgeSystem_NextFrame());
    assert_true(hgeInput_KeyDown(HGEK_LBUTTON) && mouse_is_at(7, 8));
}

TEST(each_quick_tap_is_seen_by_the_frame_and_by_a_step_of_its_own)
{
    start_replay("1 step 0.05\n1 touch 1 1 1\n1 lift 1\n1 touch 1 2 2\n1 lift 1");
    assert_true(hgeSystem_NextFrame());
    assert_int_equal(hgeInput_GetTouchCount(), 2);
    assert_true(touch_at(1).began && touch_at(1).ended && touch_at(1).x == 2);
    int taps = 0;
    while (hgeTimer_NextStep())
        taps += hgeInput_KeyDown(HGEK_LBUTTON) && hgeInput_GetTouchCount() == 1;
    assert_int_equal(taps, 2);
}

TEST(a_flood_of_taps_loses_no_finger_that_is_down_and_a_blur_lifts_all)
{
    char replay[4096] = "1 touch 5 9 9\n2 blur\n";
    for (int i = 0; i < 100; i++)
        SDL_strlcat(replay, "1 touch 1 1 1\n1 lift 1\n", sizeof replay);
    start_replay(replay);
    assert_true(hgeSystem_NextFrame());
    assert_true(touch_at(0).finger == 5 && !touch_at(0).ended);
    assert_true(hgeSystem_NextFrame());
    assert_true(hgeInput_GetTouchCount() == 1 && touch_at(0).ended);
    assert_false(hgeInput_GetKeyState(HGEK_LBUTTON));
}

static void send_finger(SDL_EventType type, SDL_FingerID id, float x, float y)
{
    SDL_Event event = {.tfinger = {.type = type, .touchId = 7, .fingerId = id, .x = x, .y = y}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

TEST(a_screens_fingers_are_numbered_and_recorded)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(hgeSystem_Initiate(&(hgeConfig){.width = 200, .height = 100, .run_unfocused = true}));
    assert_true(hgeSystem_Record("touch.replay"));
    send_finger(SDL_FINGERDOWN, 900, 0.5f, 0.25f);
    send_finger(SDL_FINGERDOWN, -4, 0.25f, 0.5f);
    send_finger(SDL_FINGERMOTION, 55, 0, 0); // which never came down
    send_finger(SDL_FINGERUP, 900, 0.5f, 0.25f);
    assert_true(hgeSystem_NextFrame());
    assert_true(hgeInput_GetTouchCount() == 2 && touch_at(1).finger == 2 && touch_at(1).x == 50);
    hgeSystem_Record(NULL);
    assert_non_null(strstr(read_text("touch.replay"), "1 touch 1 100 25\n1 touch 2 50 50\n1 lift 1\n"));
}

RUN_TESTS(CASE(a_finger_is_followed_from_where_it_came_down_until_after_it_lifts),
          CASE(only_the_first_finger_acts_as_the_mouse),
          CASE(each_quick_tap_is_seen_by_the_frame_and_by_a_step_of_its_own),
          CASE(a_flood_of_taps_loses_no_finger_that_is_down_and_a_blur_lifts_all),
          CASE(a_screens_fingers_are_numbered_and_recorded))
