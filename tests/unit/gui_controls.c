// Changing the stock controls from code.
#include "replaying.h"

static hgeImage *picture_of(hgeGUI *gui)
{
    begin();
    hgeGUI_Render(gui);
    hgeGfx_EndScene();
    return hgeTarget_Read(HGE_SCREEN);
}

static bool still_shows(hgeGUI *gui, const hgeImage *before)
{
    hgeImage *now = picture_of(gui);
    assert_non_null(now);
    assert_non_null(before);
    bool same = memcmp(now->pixels, before->pixels,
                       sizeof *now->pixels * (size_t)now->width * (size_t)now->height) == 0;
    hgeImage_Destroy(now);
    return same;
}

__attribute__((format(printf, 2, 3))) static void print_to(hgeGUIObject *text, const char *format,
                                                           ...)
{
    va_list arguments;
    va_start(arguments, format);
    hgeGUIText_PrintfV(text, format, arguments);
    va_end(arguments);
}

TEST(a_text_shows_a_copy_of_what_it_was_given)
{
    start(100, 40);
    hgeFont *font = hgeFont_CreateBuiltIn(16);
    hgeGUI *gui = hgeGUI_Create(NULL);
    hgeGUIObject *text = hgeGUI_AddCtrl(gui, hgeGUIText_Create(1, 0, 0, 100, 20, font));
    char words[] = "50% of 7";
    hgeGUIText_SetText(text, words);
    words[0] = '\0';
    hgeImage *set = picture_of(gui);
    assert_true(lit_pixels() > 50);
    print_to(text, "%d%% of %d", 50, 8);
    assert_false(still_shows(gui, set));
    print_to(text, "%d%% of %d", 50, 7);
    assert_true(still_shows(gui, set));
    hgeImage_Destroy(set);
    hgeGUI_Destroy(gui);
    hgeFont_Destroy(font);
}

TEST(a_button_that_is_set_shows_its_pressed_picture_wherever_the_gui_moves)
{
    start(8, 8);
    hgeGUI *gui = hgeGUI_Create(NULL);
    hgeTexture texture = texture_of(2, 1, (uint32_t[]){0xFFFF0000, 0xFF00FF00});
    hgeGUIObject *button = hgeGUI_AddCtrl(gui, hgeGUIButton_Create(1, 1, 1, 1, 1, texture, 0, 0));
    hgeGUIButton_SetState(button, true);
    assert_true(hgeGUIButton_GetState(button));
    hgeGUI_Move(gui, 3, 5);
    begin();
    hgeGUI_Render(gui);
    assert_pixel(4, 6, 0xFF00FF00);
    assert_int_equal(lit_pixels(), 1);
    hgeGUI_Destroy(gui);
}

TEST(a_sliders_mode_sets_its_range_and_what_it_fills)
{
    static const struct {
        hgeSliderMode mode;
        int left, right;
    } cases[] = {
        {HGE_SLIDER_BAR, 0, 60}, {HGE_SLIDER_BAR_RELATIVE, 40, 60}, {HGE_SLIDER_KNOB, 58, 62}};
    start(80, 4);
    hgeGUI *gui = hgeGUI_Create(NULL);
    hgeGUIObject *slider = hgeGUI_AddCtrl(gui, hgeGUISlider_Create(1, 0, 0, 80, 4, NULL, false));
    for (int i = 0; i < COUNT(cases); i++) {
        hgeGUISlider_SetMode(slider, -2, 2, cases[i].mode);
        hgeGUISlider_SetValue(slider, 9);
        assert_exactly(hgeGUISlider_GetValue(slider), 2);
        hgeGUISlider_SetValue(slider, 1);
        hgeImage_Destroy(picture_of(gui));
        assert_int_equal(lit_pixels(), 4 * (cases[i].right - cases[i].left));
        assert_pixel(cases[i].left, 0, 0xFFFFFFFF);
        assert_pixel(cases[i].right - 1, 3, 0xFFFFFFFF);
    }
    hgeGUI_Destroy(gui);
}

TEST(a_list_keeps_its_selection_and_its_top_among_its_items)
{
    hgeFont *font = hgeFont_CreateBuiltIn(16);
    hgeGUIObject *list = hgeGUIListbox_Create(1, 0, 0, 50, 2.5f * hgeFont_GetHeight(font), font,
                                              (hgeListboxColors){0});
    for (char name[] = "a"; *name <= 'e'; ++*name)
        hgeGUIListbox_AddItem(list, name);
    assert_int_equal(hgeGUIListbox_GetNumRows(list), 2);
    for (int item = 0; item < 7; item++) {
        hgeGUIListbox_SetSelectedItem(list, item);
        hgeGUIListbox_SetTopItem(list, item);
    }
    assert_true(hgeGUIListbox_GetSelectedItem(list) == 4 && hgeGUIListbox_GetTopItem(list) == 3);
    hgeGUIListbox_DeleteItem(list, 1);
    hgeGUIListbox_DeleteItem(list, 4);
    assert_int_equal(hgeGUIListbox_GetNumItems(list), 4);
    assert_string_equal(hgeGUIListbox_GetItemText(list, 1), "c");
    assert_null(hgeGUIListbox_GetItemText(list, 4));
    assert_true(hgeGUIListbox_GetSelectedItem(list) == 3 && hgeGUIListbox_GetTopItem(list) == 2);
    hgeGUIObject_Destroy(list);
    hgeFont_Destroy(font);
}

TEST(an_edit_box_draws_with_the_font_that_it_was_last_given)
{
    start(100, 40);
    hgeFont *small = hgeFont_CreateBuiltIn(10), *large = hgeFont_CreateBuiltIn(30);
    hgeGUI *changed = hgeGUI_Create(NULL), *model = hgeGUI_Create(NULL);
    hgeGUIEdit_SetText(hgeGUI_AddCtrl(model, hgeGUIEdit_Create(1, 0, 0, 100, 40, large)), "Ann");
    hgeGUIEdit_SetText(hgeGUI_AddCtrl(changed, hgeGUIEdit_Create(1, 0, 0, 100, 40, small)), "Ann");
    hgeImage *expected = picture_of(model);
    assert_false(still_shows(changed, expected));
    hgeGUIEdit_SetFont(hgeGUI_GetCtrl(changed, 1), large);
    hgeFont_Destroy(small);
    assert_true(still_shows(changed, expected));
    hgeImage_Destroy(expected);
    hgeGUI_Destroy(changed);
    hgeGUI_Destroy(model);
    hgeFont_Destroy(large);
}

TEST(a_gui_can_ignore_the_gamepad)
{
    start_replay("1 down PAD_SOUTH\n2 up PAD_SOUTH\n3 down PAD_SOUTH");
    hgeGUI *gui = hgeGUI_Create(NULL);
    hgeGUI_AddCtrl(gui, hgeGUIButton_Create(7, 10, 10, 5, 5, HGE_NO_TEXTURE, 0, 0));
    hgeGUI_SetFocus(gui, 7);
    for (int frame = 1; frame <= 3; frame++) {
        assert_true(hgeSystem_NextFrame());
        hgeGUI_UseGamepad(gui, frame > 1);
        assert_int_equal(hgeGUI_Update(gui, 0.01f), frame == 3 ? 7 : 0);
    }
    hgeGUI_Destroy(gui);
}

TEST(a_gui_tells_changed_from_chosen_and_cancelled)
{
    start_replay("1 down DOWN\n2 down ENTER\n3 down PAD_SOUTH\n4 down ESCAPE\n5 down PAD_EAST\n"
                 "6 move 5 5\n6 down LBUTTON\n7 up LBUTTON");
    static const struct {
        int id;
        hgeGUIEvent event;
    } expected[] = {{1, HGE_GUI_CHANGED},   {1, HGE_GUI_CHOSEN},    {1, HGE_GUI_CHOSEN},
                    {0, HGE_GUI_CANCELLED}, {0, HGE_GUI_CANCELLED}, {1, HGE_GUI_CHANGED},
                    {0, HGE_GUI_NOTHING}};
    hgeFont *font = hgeFont_CreateBuiltIn(16);
    hgeGUI *gui = hgeGUI_Create(NULL);
    hgeGUIObject *list =
        hgeGUI_AddCtrl(gui, hgeGUIListbox_Create(1, 0, 0, 50, 40, font, (hgeListboxColors){0}));
    hgeGUIListbox_AddItem(list, "a");
    hgeGUIListbox_AddItem(list, "b");
    hgeGUI_SetFocus(gui, 1);
    for (int i = 0; i < COUNT(expected); i++) {
        assert_true(hgeSystem_NextFrame());
        assert_int_equal(hgeGUI_Update(gui, 0.01f), expected[i].id);
        assert_int_equal(hgeGUI_GetEvent(gui), expected[i].event);
    }
    hgeGUI_Destroy(gui);
    hgeFont_Destroy(font);
}

TEST(a_lists_long_row_stays_inside_it_and_the_games_clip_is_kept)
{
    start(100, 40);
    hgeFont *font = hgeFont_CreateBuiltIn(16);
    hgeGUI *gui = hgeGUI_Create(NULL);
    hgeGUIListbox_AddItem(
        hgeGUI_AddCtrl(gui, hgeGUIListbox_Create(1, 0, 0, 50, 20, font,
                                                 (hgeListboxColors){.selected_text = 0xFFFFFFFF})),
        "MMMMMMMMMMMMMMMM");
    begin();
    hgeGfx_SetClipping(0, 0, 90, 30);
    hgeGUI_Render(gui);
    assert_true(hgeGfx_GetSceneView().right == 90 && hgeGfx_GetSceneView().bottom == 30);
    assert_true(lit_pixels() > 50);
    draw_box(0, 0, 50, 20, 0xFF000000);
    assert_int_equal(lit_pixels(), 0);
    hgeGUI_Destroy(gui);
    hgeFont_Destroy(font);
}

TEST(the_focus_can_move_by_position)
{
    start_replay("1 down DOWN\n2 down RIGHT\n3 down PAD_UP\n4 down UP\n5 down LEFT");
    hgeGUI *gui = hgeGUI_Create(NULL);
    hgeGUI_SetNavMode(gui, HGE_NAVIGATE_BY_POSITION);
    static const hgeVector corners[] = {{0, 0}, {50, 50}, {50, 0}, {0, 50}};
    for (int i = 0; i < COUNT(corners); i++)
        hgeGUI_AddCtrl(gui, hgeGUIButton_Create(i + 1, corners[i].x, corners[i].y, 20, 20,
                                                HGE_NO_TEXTURE, 0, 0));
    hgeGUI_SetFocus(gui, 1);
    for (const char *focus = "42331"; *focus; focus++) {
        assert_true(hgeSystem_NextFrame());
        hgeGUI_Update(gui, 0.01f);
        assert_int_equal(hgeGUI_GetFocus(gui), *focus - '0');
    }
    hgeGUI_Destroy(gui);
}

// clang-format off
RUN_TESTS(
    CASE(a_text_shows_a_copy_of_what_it_was_given),
    CASE(a_button_that_is_set_shows_its_pressed_picture_wherever_the_gui_moves),
    CASE(a_sliders_mode_sets_its_range_and_what_it_fills),
    CASE(a_list_keeps_its_selection_and_its_top_among_its_items),
    CASE(an_edit_box_draws_with_the_font_that_it_was_last_given),
    CASE(a_gui_can_ignore_the_gamepad),
    CASE(a_gui_tells_changed_from_chosen_and_cancelled),
    CASE(a_lists_long_row_stays_inside_it_and_the_games_clip_is_kept),
    CASE(the_focus_can_move_by_position))
