// The GUI, driven by replayed input.
#include "support.h"

static hgeGUI *gui;
static char story[512];

static void note(const hgeGUIObject *control, const char *what)
{
    size_t length = strlen(story);
    snprintf(story + length, sizeof story - length, "%s%d:%s", length ? " " : "", control->id,
             what);
}

static void on_focus(hgeGUIObject *control, bool focused)
{
    note(control, focused ? "focus" : "blur");
}

static void on_over(hgeGUIObject *control, bool over)
{
    note(control, over ? "over" : "out");
}

static bool on_left(hgeGUIObject *control, bool down)
{
    note(control, down ? "press" : "release");
    return !down;
}

static bool on_key(hgeGUIObject *control, int key, int chr)
{
    (void)chr;
    if (key == HGEK_DELETE) {
        hgeGUI_DelCtrl(control->gui, control->id + 1);
        hgeGUI_DelCtrl(control->gui, control->id);
    }
    note(control, "key");
    return true;
}

static bool is_done(hgeGUIObject *control)
{
    (void)control;
    return hgeTimer_GetFrame() % 3 == 0;
}

static void destroy(hgeGUIObject *control)
{
    note(control, "destroy");
    free(control);
}

// Four controls in a row, 10 wide; the last one also covers the third.
static void set_up(const char *replay)
{
    static const hgeGUIMethods methods = {.destroy = destroy,
                                          .focus = on_focus,
                                          .mouse_over = on_over,
                                          .mouse_left = on_left,
                                          .key_click = on_key,
                                          .is_done = is_done};
    hgeGUI_Destroy(gui);
    gui = hgeGUI_Create(NULL);
    for (int id = 1; id <= 4; id++) {
        hgeGUIObject *control = malloc(sizeof *control);
        float left = (float)(id == 4 ? 30 : id * 10);
        *control = (hgeGUIObject){
            .id = id, .methods = &methods, .rect = hgeRect_Make(left, 0, (float)id * 10 + 10, 10)};
        hgeGUI_AddCtrl(gui, control);
    }
    story[0] = '\0';
    write_text("run.txt", replay);
    start(200, 200);
    assert_true(hgeSystem_Replay("run.txt"));
}

// The ids that the frames report, as digits.
static const char *play(int frames)
{
    static char ids[32];
    for (int frame = 0; frame < frames; frame++) {
        hgeSystem_NextFrame();
        int id = hgeGUI_Update(gui, hgeTimer_GetDelta());
        ids[frame] = (char)(id == HGE_GUI_LEFT ? 'L' : '0' + id);
    }
    ids[frames] = '\0';
    return ids;
}

TEST(a_press_focuses_a_control_and_keeps_the_mouse_there)
{
    set_up("1 move 15 5\n2 down LBUTTON\n3 move 25 5\n4 up LBUTTON");
    assert_string_equal(play(5), "00010");
    assert_string_equal(story, "1:over 1:focus 1:press 1:release 1:out 2:over");
}

TEST(the_mouse_goes_to_the_topmost_control_that_can_take_it)
{
    set_up("1 move 35 5");
    play(1);
    hgeGUI_EnableCtrl(gui, 4, false);
    play(1);
    hgeGUI_ShowCtrl(gui, 3, false);
    play(1);
    assert_string_equal(story, "4:over 4:out 3:over 3:out");
}

TEST(arrow_keys_pass_over_what_cannot_have_the_focus)
{
    set_up("1 down DOWN\n2 repeat DOWN\n3 repeat DOWN\n4 repeat DOWN\n5 down UP\n6 down LEFT");
    hgeGUI_GetCtrl(gui, 2)->is_static = true;
    hgeGUI_ShowCtrl(gui, 4, false);
    hgeGUI_SetNavMode(gui, HGE_NAVIGATE_UP_DOWN);
    static const int expected[] = {1, 3, 3, 1, 3};
    for (int i = 0; i < COUNT(expected); i++) {
        if (i == 3)
            hgeGUI_SetNavMode(gui, HGE_NAVIGATE_UP_DOWN | HGE_NAVIGATE_CYCLED);
        play(1);
        assert_int_equal(hgeGUI_GetFocus(gui), expected[i]);
    }
    assert_string_equal(play(1), "3");
}

TEST(entering_and_leaving_wait_for_every_control)
{
    set_up("1 down A\n3 repeat A\n9 end");
    hgeGUI_SetFocus(gui, 2);
    hgeGUI_Enter(gui);
    assert_string_equal(play(3), "002");
    hgeGUI_Leave(gui);
    assert_string_equal(play(3), "00L");
    assert_int_equal(hgeGUI_GetFocus(gui), 0);
}

TEST(a_control_may_delete_itself_and_others_while_it_has_the_focus_and_mouse)
{
    set_up("1 move 25 5\n1 down LBUTTON\n2 down DELETE\n3 up LBUTTON\n3 down A");
    assert_string_equal(play(3), "020");
    assert_contains(story, "2:key 3:destroy 2:destroy");
    assert_int_equal(hgeGUI_GetFocus(gui), 0);
    assert_int_equal(hgeGUI_GetCtrl(gui, 1)->next->id, 4);
    hgeGUI_DelCtrl(gui, 99);
    hgeGUI_MoveCtrl(gui, 99, 0, 0);
    hgeGUI_ShowCtrl(gui, 99, true);
    hgeGUISlider_SetValue(hgeGUI_GetCtrl(gui, 1), 5);
    assert_false(hgeGUIButton_GetState(hgeGUI_GetCtrl(gui, 99)));
}

TEST(the_stock_controls_take_a_click_that_is_over_within_one_frame)
{
    set_up("1 move 5 105\n1 down LBUTTON\n1 up LBUTTON\n"
           "2 move 75 125\n2 down LBUTTON\n2 up LBUTTON\n"
           "3 move 5 175\n3 down LBUTTON\n3 up LBUTTON\n4 down DOWN\n5 wheel -9");
    hgeFont *font = hgeFont_CreateBuiltIn(20);
    hgeGUIObject *button =
        hgeGUI_AddCtrl(gui, hgeGUIButton_Create(5, 0, 100, 20, 10, HGE_NO_TEXTURE, 0, 0));
    hgeGUIObject *slider =
        hgeGUI_AddCtrl(gui, hgeGUISlider_Create(6, 0, 120, 100, 10, NULL, false));
    hgeGUIObject *list =
        hgeGUI_AddCtrl(gui, hgeGUIListbox_Create(7, 0, 150, 100, 45, font, (hgeListboxColors){0}));
    hgeGUIButton_SetMode(button, true);
    for (int i = 0; i < 5; i++)
        assert_int_equal(hgeGUIListbox_AddItem(list, "%s"), i);
    assert_string_equal(play(4), "5677");
    assert_true(hgeGUIButton_GetState(button));
    assert_exactly(hgeGUISlider_GetValue(slider), 75);
    assert_int_equal(hgeGUIListbox_GetSelectedItem(list), 2);
    assert_int_equal(hgeGUIListbox_GetTopItem(list), 1);
    play(1);
    assert_int_equal(hgeGUIListbox_GetTopItem(list), 3);
    hgeGUIListbox_Clear(list);
    assert_int_equal(hgeGUIListbox_GetTopItem(list) + hgeGUIListbox_GetSelectedItem(list), 0);
    hgeFont_Destroy(font);
}

TEST(text_of_any_length_and_the_cursor_are_drawn)
{
    set_up("1 move 150 150");
    hgeFont *font = hgeFont_CreateBuiltIn(20);
    hgeSprite cursor = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 3, 3);
    hgeGUI_SetCursor(gui, &cursor);
    hgeGUIObject *text = hgeGUI_AddCtrl(gui, hgeGUIText_Create(5, 0, 20, 100, 20, font));
    play(1);
    begin();
    hgeGUI_Render(gui);
    assert_int_equal(lit_pixels(), 9);
    hgeGUIText_SetMode(text, HGE_TEXT_RIGHT);
    hgeGUIText_Printf(text, "%3000s", "%n");
    hgeGUI_Render(gui);
    assert_true(lit_pixels() > 40);
    hgeFont_Destroy(font);
}

TEST(a_gamepad_reaches_and_works_every_stock_control)
{
    set_up("1 down PAD_DOWN\n1 up PAD_DOWN\n2 down PAD_SOUTH\n"
           "3 down PAD_LSTICK_DOWN\n4 up PAD_LSTICK_DOWN\n5 down PAD_RIGHT\n36 up PAD_RIGHT\n"
           "40 down PAD_DOWN\n40 up PAD_DOWN\n41 down PAD_DOWN\n41 up PAD_DOWN\n"
           "42 down PAD_DOWN\n43 down PAD_LSHOULDER");
    hgeGUI *stock = hgeGUI_Create(NULL);
    hgeGUIObject *button =
        hgeGUI_AddCtrl(stock, hgeGUIButton_Create(1, 50, 50, 9, 9, HGE_NO_TEXTURE, 0, 0));
    hgeGUIObject *slider = hgeGUI_AddCtrl(stock, hgeGUISlider_Create(2, 50, 70, 9, 9, NULL, false));
    hgeGUIObject *list =
        hgeGUI_AddCtrl(stock, hgeGUIListbox_Create(3, 50, 90, 9, 9, NULL, (hgeListboxColors){0}));
    hgeGUI_AddCtrl(stock, hgeGUIButton_Create(4, 50, 110, 9, 9, HGE_NO_TEXTURE, 0, 0));
    hgeGUIButton_SetMode(button, true);
    hgeGUIListbox_AddItem(list, "one");
    hgeGUIListbox_AddItem(list, "two");
    for (int frame = 1; frame <= 43; frame++) {
        hgeSystem_NextFrame();
        hgeGUI_Update(stock, hgeTimer_GetDelta());
        assert_int_equal(hgeGUI_GetFocus(stock), 1 + (frame >= 3) + (frame >= 40) + (frame == 42));
    }
    assert_true(hgeGUIButton_GetState(button));
    assert_exactly(hgeGUISlider_GetValue(slider), 65); // a press, and two repeats
    assert_int_equal(hgeGUIListbox_GetSelectedItem(list), 1);
    begin();
    hgeGUI_Render(stock);
    assert_pixel(47, 95, 0xFFFFFFFF); // the focus shows
    assert_pixel(47, 75, 0xFF000000);
    hgeGUI_Destroy(stock);
}

TEST(controls_are_found_by_the_id_that_they_have_now)
{
    enum {
        CONTROLS = 300
    };
    static hgeGUIObject controls[CONTROLS];
    bool added[CONTROLS] = {false};
    hgeGUI *many = hgeGUI_Create(NULL);
    hgeRandom random = hgeRandom_Make(1);
    for (int step = 0, next_id = 1; step < 20000; step++) {
        const int i = hgeRandom_NextInt(&random, 0, CONTROLS - 1), old_id = controls[i].id;
        if (!added[i]) {
            controls[i] = (hgeGUIObject){.id = next_id++};
            added[i] = hgeGUI_AddCtrl(many, &controls[i]);
            continue;
        }
        assert_ptr_equal(hgeGUI_GetCtrl(many, old_id), &controls[i]);
        added[i] = step % 3;
        if (added[i])
            controls[i].id = next_id++;
        else
            hgeGUI_DelCtrl(many, old_id);
        assert_null(hgeGUI_GetCtrl(many, old_id));
    }
    hgeGUI_Destroy(many);
}

TEST(of_controls_with_one_id_the_first_is_found)
{
    hgeGUIObject twins[3] = {{.id = 7}, {.id = 7}, {.id = 7}};
    hgeGUI *some = hgeGUI_Create(NULL);
    hgeGUI_AddCtrl(some, &twins[0]);
    hgeGUI_AddCtrl(some, &twins[1]);
    assert_ptr_equal(hgeGUI_GetCtrl(some, 7), &twins[0]);
    hgeGUI_DelCtrl(some, 7);
    hgeGUI_AddCtrl(some, &twins[2]);
    assert_ptr_equal(hgeGUI_GetCtrl(some, 7), &twins[1]);
    hgeGUI_Destroy(some);
}

// clang-format off
RUN_TESTS(
    CASE(a_press_focuses_a_control_and_keeps_the_mouse_there),
    CASE(the_mouse_goes_to_the_topmost_control_that_can_take_it),
    CASE(arrow_keys_pass_over_what_cannot_have_the_focus),
    CASE(entering_and_leaving_wait_for_every_control),
    CASE(a_control_may_delete_itself_and_others_while_it_has_the_focus_and_mouse),
    CASE(the_stock_controls_take_a_click_that_is_over_within_one_frame),
    CASE(text_of_any_length_and_the_cursor_are_drawn),
    CASE(a_gamepad_reaches_and_works_every_stock_control),
    CASE(controls_are_found_by_the_id_that_they_have_now),
    CASE(of_controls_with_one_id_the_first_is_found))
