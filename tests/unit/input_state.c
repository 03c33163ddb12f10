// What a game can ask about one frame's input.
#include "replaying.h"

TEST(a_physical_key_goes_by_its_place_and_a_character_by_the_layout)
{
    start_replay("1 down Z at W\n2 up Z at W");
    assert_true(hgeSystem_NextFrame());
    assert_int_equal(hgeInput_GetChar(), 'z');
    assert_false(hgeInput_PhysicalKeyUp(HGEK_W));
    assert_true(hgeSystem_NextFrame());
    assert_int_equal(hgeInput_GetChar(), 0);
    assert_true(hgeInput_PhysicalKeyUp(HGEK_W) && !hgeInput_PhysicalKeyUp(HGEK_Z));
    assert_string_equal(hgeInput_GetPhysicalKeyName(HGEK_LEFT), "Left Arrow");
}

TEST(an_event_can_be_peeked_at_before_and_after_it_is_taken)
{
    start_replay("1 down LEFT\n1 wheel 2");
    assert_true(hgeSystem_NextFrame());
    hgeInputEvent event;
    assert_true(hgeInput_PeekEvent(1, &event) && event.wheel == 2);
    assert_true(hgeInput_GetEvent(&event) && event.key == HGEK_LEFT);
    assert_true(hgeInput_GetEvent(&event));
    assert_true(hgeInput_PeekEvent(0, &event) && event.key == HGEK_LEFT);
    assert_false(hgeInput_PeekEvent(2, &event) || hgeInput_PeekEvent(-1, &event));
}

TEST(a_gamepads_button_stays_held_after_the_frame_of_its_press)
{
    start_replay("1 down PAD_EAST on 2\n3 up PAD_EAST on 2");
    for (int frame = 1; frame <= 3; frame++) {
        assert_true(hgeSystem_NextFrame());
        assert_int_equal(hgePad_GetButtonState(2, HGE_PAD_EAST), frame < 3);
        assert_false(hgePad_GetButtonState(1, HGE_PAD_EAST));
    }
}

TEST(an_actions_value_is_its_strongest_button_of_those_now_bound)
{
    start_replay("1 axis LEFT_X 0.6\n2 down D\n3 end");
    hgeActions *actions =
        hgeActions_Create(&(hgeActionInfo){"go", {HGEK_D, HGE_PAD_LSTICK_RIGHT}}, 1);
    assert_true(hgeSystem_NextFrame());
    assert_near(hgeActions_GetValue(actions, "go"), 0.5, 1e-6); // after a dead zone of 0.2
    assert_true(hgeSystem_NextFrame());
    hgeActions_Unbind(actions, "go", 0);
    assert_exactly(hgeActions_GetValue(actions, "go"), 0);
    hgeActions_Reset(actions);
    assert_exactly(hgeActions_GetValue(actions, "go"), 1);
    hgeActions_Destroy(actions);
}

// clang-format off
RUN_TESTS(
    CASE(a_physical_key_goes_by_its_place_and_a_character_by_the_layout),
    CASE(an_event_can_be_peeked_at_before_and_after_it_is_taken),
    CASE(a_gamepads_button_stays_held_after_the_frame_of_its_press),
    CASE(an_actions_value_is_its_strongest_button_of_those_now_bound))
