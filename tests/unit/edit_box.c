// The edit box, driven by replayed input.
#include "support.h"

static hgeFont *font;
static hgeGUI *gui;
static hgeGUIObject *edit;
static int reported;

static const char *after(const char *initial, const char *replay)
{
    if (!hgeSystem_IsInitiated())
        start(200, 40);
    hgeGUI_Destroy(gui);
    font = font ? font : hgeFont_Create("DejaVu Sans");
    gui = hgeGUI_Create(NULL);
    hgeGUI_SetNavMode(gui, HGE_NAVIGATE_LEFT_RIGHT);
    hgeGUI_AddCtrl(gui, hgeGUIButton_Create(2, 0, 0, 0, 0, HGE_NO_TEXTURE, 0, 0));
    edit = hgeGUI_AddCtrl(gui, hgeGUIEdit_Create(1, 0, 0, 100, 30, font));
    hgeGUIEdit_SetText(edit, initial);
    hgeGUIEdit_SetLimit(edit, 40);
    hgeGUI_SetFocus(gui, 1);
    write_text("run.txt", replay);
    assert_true(hgeSystem_Replay("run.txt"));
    for (reported = 0; hgeSystem_NextFrame() && hgeSystem_IsReplaying();) {
        reported += hgeGUI_Update(gui, hgeTimer_GetDelta());
        begin();
        hgeGUI_Render(gui);
        hgeGfx_EndScene();
    }
    return hgeGUIEdit_GetText(edit);
}

TEST(keys_and_text_count_in_their_order_even_within_a_frame)
{
    assert_string_equal(
        after("aя",
              "1 down LEFT\n1 text \"語\"\n1 down DELETE\n1 down HOME\n1 text \">\"\n2 down ENTER"),
        ">a語");
    assert_int_equal(reported, 1);
    assert_string_equal(after("e\xCC\x81", "1 down BACKSPACE\n1 repeat BACKSPACE"), "");
    assert_string_equal(after("one two", "1 down CTRL\n1 down BACKSPACE"), "one ");
    assert_string_equal(after("שם", "1 down RIGHT\n1 text \"ל\""), "שלם");
}

TEST(a_selection_is_replaced_cut_and_pasted)
{
    assert_string_equal(after("abcd", "1 down SHIFT\n1 down LEFT\n1 repeat LEFT\n2 up SHIFT\n2 "
                                      "down CTRL\n2 down X\n3 down HOME\n3 down V"),
                        "cdab");
    hgeSystem_SetClipboard("two\nlines, and far more than the box may ever hold");
    assert_string_equal(after("old", "1 down CTRL\n1 down A\n1 down V"),
                        "two lines, and far more than the box may");
    for (int x = 101; x < 200; x += 7)
        assert_pixel(x, 15, 0xFF000000); // it has scrolled, and stays in its box
    assert_string_equal(
        after("0123", "1 move 17 9\n1 down LBUTTON\n2 move 44 9\n3 up LBUTTON\n4 text \"x\""),
        "0x3");
}

TEST(a_composition_is_shown_but_is_no_text_until_it_is_committed)
{
    assert_string_equal(
        after("", "1 compose 12395\n1 compose 12411\n2 down BACKSPACE\n2 down ENTER"), "");
    assert_true(lit_pixels() > 100 && reported == 0);
    assert_string_equal(after("", "1 text \"日本\""), "日本");
    assert_string_equal(hgeInput_GetComposition(), "");
}

// clang-format off
RUN_TESTS(
    CASE(keys_and_text_count_in_their_order_even_within_a_frame),
    CASE(a_selection_is_replaced_cut_and_pasted),
    CASE(a_composition_is_shown_but_is_no_text_until_it_is_committed))
