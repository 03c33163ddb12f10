// Every menu control, worked by SDL's own key, mouse, finger and virtual gamepad events.
#include "sample_menu.h"
#include "support.h"

#include <SDL.h>

static Sample sample;
static SDL_Joystick *pad; // if it is set, it presses the keys
static bool with_finger;
static char reports[1024];

static void frames(int count)
{
    while (count--) {
        assert_true(hgeSystem_NextFrame());
        const char *report = sample_update(&sample, 0.02f);
        const size_t used = strlen(reports);
        if (*report)
            snprintf(reports + used, sizeof reports - used, "%s%s", used ? ", " : "", report);
    }
}

#define assert_reported(text)                                                                      \
    do {                                                                                           \
        frames(1);                                                                                 \
        assert_string_equal(reports, text);                                                        \
        *reports = '\0';                                                                           \
    } while (0)
#define assert_focus(id)                                                                           \
    assert_string_equal(sample_name(hgeMenu_GetFocus(sample.menu)), sample_name(id))

static void open_sample(const hgeMenuOptions *options)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x1234/0x0001", 1);
    assert_true(
        hgeSystem_Initiate(&(hgeConfig){.fps = HGE_FPS_UNLIMITED, .renderer = HGE_RENDERER_CPU}));
    sample = sample_make(options);
    pad = NULL;
    with_finger = false;
    *reports = '\0';
    frames(2);
}

static void close_sample(void)
{
    assert_reported("");
    sample_free(&sample);
    assert_quiet();
}

static void plug(void)
{
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = 2,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                   .vendor_id = 0x1234,
                                   .product_id = 1,
                                   .name = "Pad"}));
    assert_non_null(pad);
    frames(1);
}

static void push_key(SDL_Scancode scancode, bool down, bool repeats)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down,
                                       .repeat = repeats,
                                       .keysym = {scancode, SDL_GetKeyFromScancode(scancode)}}});
    frames(1);
}

static void tap_key(SDL_Scancode scancode)
{
    push_key(scancode, true, false);
    push_key(scancode, false, false);
}

static void tap_button(int button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        frames(1);
    }
}

// Arrows as ^ v < >, . to choose, x to cancel, and y for a button to bind.
static void press(const char *keys)
{
    static const char symbols[] = "^v<>.xy";
    static const struct {
        SDL_Scancode key;
        int button;
    } codes[] = {{SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
                 {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                 {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                 {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                 {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
                 {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
                 {SDL_SCANCODE_Y, SDL_CONTROLLER_BUTTON_Y}};
    for (; *keys; keys++) {
        const ptrdiff_t index = strchr(symbols, *keys) - symbols;
        if (pad)
            tap_button(codes[index].button);
        else
            tap_key(codes[index].key);
    }
}

static hgeVector at(int id, float across, float down)
{
    const hgeRect rect = hgeMenu_GetRect(sample.menu, id);
    assert_true(rect.is_set);
    return (hgeVector){hgeLerp(rect.x1, rect.x2, across), hgeLerp(rect.y1, rect.y2, down)};
}

// `type` is a finger's, and stands for the mouse's too.
static void point(Uint32 type, hgeVector to)
{
    SDL_Event event = {.tfinger = {.type = type, .x = to.x / 800, .y = to.y / 600}};
    if (!with_finger && type == SDL_FINGERMOTION)
        event.motion =
            (SDL_MouseMotionEvent){.type = SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y};
    else if (!with_finger)
        event.button = (SDL_MouseButtonEvent){.type = type == SDL_FINGERDOWN ? SDL_MOUSEBUTTONDOWN
                                                                             : SDL_MOUSEBUTTONUP,
                                              .button = SDL_BUTTON_LEFT,
                                              .state = type == SDL_FINGERDOWN,
                                              .clicks = 1,
                                              .x = (int)to.x,
                                              .y = (int)to.y};
    SDL_PushEvent(&event);
    frames(1);
}

static void drag(hgeVector from, hgeVector to)
{
    point(SDL_FINGERDOWN, from);
    point(SDL_FINGERMOTION, to);
    point(SDL_FINGERUP, to);
}

static void click(int id, float across, float down)
{
    const hgeVector place = at(id, across, down);
    drag(place, place);
}

static void turn_wheel(hgeVector place, int notches)
{
    point(SDL_FINGERMOTION, place);
    SDL_PushEvent(
        &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
    frames(1);
}

static bool is_in_view(int id)
{
    return at(id, 0, 0).y >= at(SCROLL, 0, 0).y && at(id, 0, 1).y <= at(SCROLL, 0, 1).y;
}

static void work_every_control_with_buttons(void)
{
    assert_focus(TABS);
    press("^v.v<>><");
    assert_reported("changed check 1, changed slider 1, changed slider 2, changed slider 1");
    press("v<>.");
    assert_reported("changed choice 2, changed choice 0, changed choice 1");
    press("v.vvx.vvvvvvvvvvvv^.");
    assert_reported("changed drop 10");
    press("v.y");
    assert_reported(pad ? "changed binding J/Y" : "changed binding Y/X");
    press("v.");
    assert_reported("chosen edit");
    press("v>.<.vv.");
    assert_reported("chosen other, chosen open, chosen yes");
    assert_focus(OPEN);
    press(".xx");
    assert_reported("chosen open, cancelled dialog, cancelled menu");
    press("^^^^^^^>vvv.");
    assert_reported("changed tabs 1, changed list 1, changed list 2, chosen list 2");
    press(">.vvvvvvvvv.");
    assert_reported("chosen first, chosen last");
    assert_true(is_in_view(LAST_SCROLLED) && !is_in_view(FIRST_SCROLLED));
    press("v");
    assert_focus(OTHER);
    press("^");
    assert_focus(LAST_SCROLLED);
    close_sample();
}

static void work_every_control_by_pointing(void)
{
    click(CHECK, 0.1f, 0.5f);
    click(SLIDER, 0.05f, 0.5f); // its label
    click(PROGRESS, 0.6f, 0.5f);
    assert_reported("changed check 1");
    drag(at(SLIDER, 0.99f, 0.5f), at(SLIDER, -0.2f, 3));
    assert_reported("changed slider 10, changed slider 0");
    click(CHOICE, 0.95f, 0.5f);
    click(CHOICE, 0.35f, 0.5f);
    assert_reported("changed choice 1, changed choice 0");
    click(DROP, 0.6f, 0.5f);
    click(CHECK, 0.1f, 0.5f); // only closes the list
    click(DROP, 0.6f, 0.5f);
    click(DROP, 0.6f, 3.5f);
    assert_reported("changed drop 2");
    click(BINDING, 0.6f, 0.5f);
    click(CHECK, 0.1f, 0.5f);
    assert_reported(with_finger ? "" : "changed binding Left Mouse Button/X");
    click(EDIT, 0.6f, 0.5f);
    assert_focus(EDIT);
    drag(at(OTHER, 0.5f, 0.5f), at(OPEN, 0.5f, 0.5f));
    click(OPEN, 0.5f, 0.5f);
    click(OTHER, 0.5f, 0.5f); // behind the dialog
    click(YES, 0.5f, 0.5f);
    assert_reported("chosen open, chosen yes");
    click(TABS, 0.8f, 0.02f);
    click(LIST, 0.5f, 0.6f);
    click(LIST, 0.5f, 0.6f);
    click(FIRST_SCROLLED, 0.5f, 0.5f);
    click(FIRST_SCROLLED + 4, 0.5f, 0.5f); // out of view
    assert_reported("changed tabs 1, changed list 2, chosen list 2, chosen first");
    drag(at(SCROLL, 0.96f, 0.2f), at(SCROLL, 0.96f, 1.5f));
    click(LAST_SCROLLED, 0.5f, 0.5f);
    assert_reported("chosen last");
    close_sample();
}

TEST(keys_work_every_control)
{
    open_sample(NULL);
    work_every_control_with_buttons();
}

TEST(a_gamepad_works_every_control)
{
    open_sample(NULL);
    plug();
    work_every_control_with_buttons();
}

TEST(the_mouse_works_every_control)
{
    open_sample(NULL);
    work_every_control_by_pointing();
}

TEST(a_finger_works_every_control)
{
    open_sample(NULL);
    with_finger = true;
    work_every_control_by_pointing();
}

TEST(a_finger_scrolls_and_flings_without_choosing)
{
    open_sample(NULL);
    with_finger = true;
    hgeMenu_Select(sample.menu, TABS, 1);
    const float top = at(FIRST_SCROLLED, 0, 0).y;
    const hgeVector start = at(FIRST_SCROLLED + 2, 0.5f, 0.5f), end = {start.x, start.y - 30};
    point(SDL_FINGERDOWN, start);
    point(SDL_FINGERMOTION, end);
    assert_near(at(FIRST_SCROLLED, 0, 0).y, top - 30, 1);
    point(SDL_FINGERMOTION, (hgeVector){end.x, end.y - 30});
    point(SDL_FINGERUP, end);
    frames(10);
    assert_true(at(FIRST_SCROLLED, 0, 0).y < top - 100);
    close_sample();
}

TEST(the_mouse_brings_the_focus_and_its_wheel_tunes_or_scrolls)
{
    open_sample(NULL);
    assert_false(hgeMenu_HasMouse(sample.menu));
    turn_wheel(at(SLIDER, 0.5f, 0.5f), 3);
    assert_true(hgeMenu_HasMouse(sample.menu));
    assert_reported("changed slider 3");
    press("v");
    assert_focus(CHOICE); // a mouse that lies still leaves it alone
    hgeMenu_Select(sample.menu, TABS, 1);
    turn_wheel(at(LIST, 0.5f, 0.1f), -2);
    click(LIST, 0.5f, 0.1f);
    assert_reported("changed list 4");
    close_sample();
}

TEST(tab_shoulders_and_paging_keys_get_around)
{
    open_sample(&(hgeMenuOptions){.cycles = true});
    press("^");
    assert_focus(OTHER);
    tap_key(SDL_SCANCODE_TAB);
    tap_key(SDL_SCANCODE_TAB);
    tap_key(SDL_SCANCODE_SPACE);
    push_key(SDL_SCANCODE_RETURN, true, true); // a held Enter does not flicker the box
    assert_reported("changed check 1");
    plug();
    tap_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_focus(TABS);
    press("v");
    tap_key(SDL_SCANCODE_PAGEDOWN);
    tap_key(SDL_SCANCODE_END);
    assert_reported("changed tabs 1, changed list 3, changed list 20");
    tap_key(SDL_SCANCODE_HOME);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    frames(150);
    assert_int_equal(hgeMenu_GetSelected(sample.menu, LIST), 20);
    assert_focus(LIST); // a held stick stops at the end
    *reports = '\0';
    close_sample();
}

TEST(rebinding_gives_up_on_escape_in_time_and_for_an_unlisted_action)
{
    open_sample(NULL);
    hgeMenu_SetFocus(sample.menu, BINDING);
    press(".xy.");
    tap_key(SDL_SCANCODE_P);
    press("y.");
    frames(255);
    press("y");
    assert_reported("");
    assert_int_equal(hgeActions_GetBinding(sample.actions, "pause", 0), HGEK_P);
    press(".");
    tap_key(SDL_SCANCODE_RCTRL);
    press(".");
    turn_wheel(at(SLIDER, 0.5f, 0.5f), -1);
    assert_reported("changed binding Right Ctrl/X, changed binding Wheel Down/X");
    close_sample();
}

TEST(what_is_hidden_or_disabled_is_passed_over)
{
    open_sample(NULL);
    press("v");
    hgeMenu_Enable(sample.menu, CHECK, false);
    hgeMenu_Show(sample.menu, SLIDER, false);
    click(CHECK, 0.5f, 0.5f);
    assert_focus(CHOICE);
    hgeMenu_SetFocus(sample.menu, CHECK);
    press("v.");
    hgeMenu_Enable(sample.menu, TABS, false); // with its drop-down open
    frames(1);
    press(".");
    assert_reported("chosen open");
    hgeMenu_CloseDialog(sample.menu, DIALOG);
    assert_focus(OPEN);
    close_sample();
}

TEST(the_press_that_opens_a_menu_does_nothing_in_it)
{
    open_sample(NULL);
    hgeMenu_OpenDialog(sample.menu, DIALOG);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                       .state = SDL_PRESSED,
                                       .keysym = {SDL_SCANCODE_ESCAPE, SDLK_ESCAPE}}});
    assert_true(hgeSystem_NextFrame() && hgeInput_KeyDown(HGEK_ESCAPE));
    hgeMenu_Open(sample.menu);
    assert_string_equal(sample_update(&sample, 0.02f), "");
    assert_focus(TABS);
    close_sample();
}

TEST(a_right_to_left_menu_takes_mirrored_arrows_and_clicks)
{
    write_text("words.txt", "[HGESTRINGTABLE]\n@language = \"he\"");
    hgeStringTable *strings = hgeStringTable_Create("words.txt");
    open_sample(&(hgeMenuOptions){.strings = strings});
    press("vv<<>");
    click(SLIDER, 0.01f, 0.5f);
    assert_reported("changed slider 1, changed slider 2, changed slider 1, changed slider 10");
    hgeMenu_SetFocus(sample.menu, OPEN);
    press("<");
    assert_focus(OTHER);
    close_sample();
    hgeStringTable_Destroy(strings);
}

static bool destroy_menu(hgeGUIObject *control, int key, int chr)
{
    (void)control, (void)key, (void)chr;
    hgeMenu_Destroy(sample.menu);
    sample.menu = NULL;
    return true;
}

TEST(a_control_of_ones_own_may_destroy_its_menu)
{
    open_sample(NULL);
    static const hgeGUIMethods methods = {.key_click = destroy_menu};
    hgeGUIObject control = {.id = 99, .methods = &methods};
    hgeMenu_AddCtrl(sample.menu, NULL, &control);
    hgeMenu_SetFocus(sample.menu, 99);
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_A, SDLK_a}}});
    assert_true(hgeSystem_NextFrame());
    assert_int_equal(hgeMenu_Update(sample.menu, 0.02f).id, 99);
    assert_null(control.gui);
    close_sample();
}

// clang-format off
RUN_TESTS(
    CASE(keys_work_every_control),
    CASE(a_gamepad_works_every_control),
    CASE(the_mouse_works_every_control),
    CASE(a_finger_works_every_control),
    CASE(a_finger_scrolls_and_flings_without_choosing),
    CASE(the_mouse_brings_the_focus_and_its_wheel_tunes_or_scrolls),
    CASE(tab_shoulders_and_paging_keys_get_around),
    CASE(rebinding_gives_up_on_escape_in_time_and_for_an_unlisted_action),
    CASE(what_is_hidden_or_disabled_is_passed_over),
    CASE(the_press_that_opens_a_menu_does_nothing_in_it),
    CASE(a_right_to_left_menu_takes_mirrored_arrows_and_clicks),
    CASE(a_control_of_ones_own_may_destroy_its_menu))
