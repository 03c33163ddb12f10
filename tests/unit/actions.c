// Gamepads and named actions, as replays bring them.
#include "replaying.h"

static const hgeActionInfo defaults[] = {
    {"left", {HGEK_A, HGEK_LEFT, HGE_PAD_LSTICK_LEFT}},
    {"right", {HGEK_D, HGE_PAD_LSTICK_RIGHT}},
    {"up", {HGEK_W, HGE_PAD_LSTICK_UP}},
    {"down", {HGEK_S, HGE_PAD_LSTICK_DOWN}},
    {"jump", {HGEK_SPACE, HGE_PAD_SOUTH}},
    {"fire", {HGEK_LBUTTON, HGE_PAD_RTRIGGER}},
};
static hgeActions *actions;

static void replay(const char *text)
{
    hgeActions_Destroy(actions);
    actions = hgeActions_Create(defaults, COUNT(defaults));
    start_replay(text);
    assert_true(hgeSystem_NextFrame());
}

static const char *saved(void)
{
    assert_true(hgeActions_Save(actions, "keys.txt"));
    char *path = hgeSave_MakePath("keys.txt");
    const char *text = read_text(path);
    hgeResource_Free(path);
    return text;
}

static bool load(const char *text)
{
    assert_true(hgeSave_Write("keys.txt", text, strlen(text)));
    return hgeActions_Load(actions, "keys.txt");
}

TEST(gamepads_come_and_go_and_unplugging_lets_go)
{
    replay("1 plug \"DualShock\" playstation on 2\n2 down PAD_SOUTH on 2\n3 unplug on 2");
    assert_true(hgePad_WasPlugged(2) && hgePad_IsConnected(HGE_ANY_PAD) && !hgePad_IsConnected(1));
    assert_string_equal(hgePad_GetName(2), "DualShock");
    assert_string_equal(hgeActions_GetLabel(actions, "jump", HGE_DEVICE_IN_USE), "Space");
    hgeSystem_NextFrame();
    assert_true(hgePad_ButtonDown(2, HGE_PAD_SOUTH) && !hgePad_WasPlugged(2));
    assert_string_equal(hgeActions_GetLabel(actions, "jump", HGE_DEVICE_IN_USE), "Cross");
    hgeSystem_NextFrame();
    assert_true(hgePad_WasUnplugged(2) && hgeActions_Released(actions, "jump"));
    assert_int_equal(hgePad_GetLastUsed(), 0);
    assert_false(hgePad_IsConnected(-1) || hgePad_ButtonUp(99, HGE_PAD_SOUTH) ||
                 hgePad_ButtonUp(2, HGEK_A) || hgePad_GetAxis(2, (hgeAxis)77) != 0);
}

TEST(a_dead_zone_is_round_and_the_rest_is_stretched)
{
    replay("1 axis LEFT_X 0.12\n1 axis LEFT_Y -0.15\n2 axis LEFT_X 0.36\n2 axis LEFT_Y -0.48\n"
           "3 axis LEFT_X 1\n3 axis LEFT_Y 1");
    assert_exactly(hgePad_GetAxis(1, HGE_AXIS_LEFT_Y), 0);
    hgeSystem_NextFrame();
    assert_near(hgePad_GetAxis(HGE_ANY_PAD, HGE_AXIS_LEFT_X), 0.3, 1e-6);
    assert_near(hgeActions_GetAxis(actions, "up", "down"), -0.4, 1e-6);
    hgePad_SetDeadZones(0, 0);
    assert_near(hgePad_GetAxis(1, HGE_AXIS_LEFT_X), 0.36, 1e-6);
    hgeSystem_NextFrame();
    assert_near(hgePad_GetAxis(1, HGE_AXIS_LEFT_X), sqrt(0.5), 1e-6);
}

TEST(a_trigger_that_wavers_around_halfway_presses_once)
{
    replay("1 axis RTRIGGER 0.49\n2 axis RTRIGGER 0.51\n3 axis RTRIGGER 0.45\n"
           "4 axis RTRIGGER 0.55\n5 axis RTRIGGER 0.3");
    for (int frame = 1; frame <= 5; frame++, hgeSystem_NextFrame()) {
        assert_int_equal(hgeActions_Pressed(actions, "fire"), frame == 2);
        assert_int_equal(hgeActions_Released(actions, "fire"), frame == 5);
    }
}

TEST(keys_go_by_their_place_and_diagonals_are_no_faster)
{
    replay("1 down Z at W\n1 down D\n2 up Z at W"); // a French keyboard
    assert_true(hgeInput_KeyDown(HGEK_Z) && !hgeInput_KeyDown(HGEK_W));
    assert_int_equal(hgeActions_Listen(actions), HGEK_D);
    float x, y;
    hgeActions_GetDirection(actions, "left", "right", "up", "down", &x, &y);
    assert_near(x, sqrt(0.5), 1e-6);
    assert_near(y, -sqrt(0.5), 1e-6);
    hgeSystem_NextFrame();
    assert_true(hgeActions_Released(actions, "up"));
}

TEST(an_action_is_released_with_its_last_button_and_may_keep_to_one_gamepad)
{
    replay("1 down SPACE\n1 down PAD_SOUTH on 3\n2 up SPACE");
    hgeSystem_NextFrame();
    assert_true(hgeActions_Held(actions, "jump") && !hgeActions_Released(actions, "jump"));
    hgeActions_SetPad(actions, 1);
    assert_false(hgeActions_Held(actions, "jump"));
}

TEST(rebinding_to_a_button_in_use_swaps_and_is_saved)
{
    replay("");
    assert_true(hgeActions_Rebind(actions, "jump", HGEK_W));
    assert_true(hgeActions_Rebind(actions, "left", HGEK_LEFT));
    assert_true(hgeActions_Rebind(actions, "fire", HGE_PAD_WEST));
    hgeActions_Unbind(actions, "down", 0);
    const char *expected = "[HGEACTIONS]\nversion 1\n\n"
                           "left = LEFT, A, PAD_LSTICK_LEFT\n"
                           "right = D, PAD_LSTICK_RIGHT\n"
                           "up = SPACE, PAD_LSTICK_UP\n"
                           "down =\n"
                           "jump = W, PAD_SOUTH\n"
                           "fire = LBUTTON, PAD_WEST\n";
    assert_string_equal(saved(), expected);
    assert_true(hgeActions_Load(actions, "absent.txt"));
    assert_int_equal(hgeActions_GetBinding(actions, "jump", 0), HGEK_SPACE);
    assert_true(hgeActions_Load(actions, "keys.txt"));
    assert_string_equal(saved(), expected);
    assert_quiet();
}

TEST(a_bad_line_of_bindings_costs_only_its_own_action)
{
    replay("");
    assert_false(load("\xEF\xBB\xBF[HGEACTIONS]\r\nVersion 1\r\njump = X, SPAEC\r\ncrawl = C\r\n"
                      "fire=hgek_q HGE_PAD_EAST ; mine"));
    assert_logged("keys.txt:3:11: error: expected a button such as SPACE, LBUTTON or PAD_SOUTH");
    assert_logged("keys.txt:4:1: warning: the game has no action 'crawl'");
    assert_contains(saved(), "jump = SPACE, PAD_SOUTH\nfire = Q, PAD_EAST\n");
    assert_false(load("[HGEACTIONS]\nversion 2\njump = X"));
    assert_logged("keys.txt:2:9: error: these bindings are of version 2");
    assert_int_equal(hgeActions_GetBinding(actions, "jump", 0), HGEK_SPACE);
}

TEST(damaged_bindings_load_or_give_a_reason)
{
    replay("");
    hgeRandom random = hgeRandom_Make(5);
    for (int round = 0; round < 100; round++) {
        char text[] = "[HGEACTIONS]\nversion 1\njump = A, B, C, D, E, F, G, PAD_UP\nfire =\n";
        hgeSave_Write("keys.txt", text, mutate(&random, text, sizeof text - 1));
        forget_logged();
        if (!hgeActions_Load(actions, "keys.txt"))
            assert_logged("keys.txt");
    }
}

TEST(mistakes_in_the_game_are_named)
{
    replay("");
    assert_false(hgeActions_Pressed(actions, "jupm") || hgeActions_Held(NULL, "jump"));
    assert_logged("there is no action 'jupm'; did you mean 'jump'?");
    assert_false(hgeActions_Bind(actions, "jump", 3));
    assert_null(hgeActions_Create((hgeActionInfo[]){{"a", {0}}, {"a", {0}}}, 2));
    assert_null(hgeActions_Create((hgeActionInfo[]){{"a = b", {0}}}, 1));
    assert_int_equal(logged_count(), 4);
}

TEST(rebinding_never_takes_an_actions_last_button_on_a_device)
{
    replay("");
    hgeActions_Unbind(actions, "fire", HGEK_LBUTTON);
    assert_false(hgeActions_Rebind(actions, "fire", HGEK_SPACE));
    assert_logged("cannot bind 'fire' to SPACE: 'jump' has no other button on that device");
    assert_contains(saved(), "jump = SPACE, PAD_SOUTH\nfire = PAD_RTRIGGER\n");
    assert_true(hgeActions_Rebind(actions, "fire", HGEK_LEFT));
    assert_contains(saved(), "left = A, PAD_LSTICK_LEFT\n");
    assert_contains(saved(), "fire = PAD_RTRIGGER, LEFT\n");
}

// clang-format off
RUN_TESTS(
    CASE(gamepads_come_and_go_and_unplugging_lets_go),
    CASE(a_dead_zone_is_round_and_the_rest_is_stretched),
    CASE(a_trigger_that_wavers_around_halfway_presses_once),
    CASE(keys_go_by_their_place_and_diagonals_are_no_faster),
    CASE(an_action_is_released_with_its_last_button_and_may_keep_to_one_gamepad),
    CASE(rebinding_to_a_button_in_use_swaps_and_is_saved),
    CASE(a_bad_line_of_bindings_costs_only_its_own_action),
    CASE(damaged_bindings_load_or_give_a_reason),
    CASE(mistakes_in_the_game_are_named),
    CASE(rebinding_never_takes_an_actions_last_button_on_a_device))
