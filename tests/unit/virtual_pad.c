// The whole way from an SDL gamepad to a game, and to a recording.
#include "support.h"

#include <SDL.h>

static Uint16 motors[2];

// sdl2-compat numbers its releases from 50.
static bool runs_on_sdl3(void)
{
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

static int rumble(void *user, Uint16 heavy, Uint16 light)
{
    (void)user;
    motors[0] = heavy;
    motors[1] = light;
    return runs_on_sdl3(); // which calls this as it is, and takes 0 for failure
}

static void start_with_window(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1); // a dummy window never has the focus
    // None of the machine's own.
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x1234/0x0001,0x1234/0x0002,0x1234/0x0003",
           1);
    assert_true(hgeSystem_Initiate(&(hgeConfig){
        .width = 16, .height = 16, .fps = HGE_FPS_UNLIMITED, .renderer = HGE_RENDERER_CPU}));
    assert_false(hgePad_IsConnected(HGE_ANY_PAD));
    hgeSystem_NextFrame();
}

static SDL_Joystick *plug(const char *name, Uint16 product)
{
    int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                   .vendor_id = 0x1234,
                                   .product_id = product,
                                   .name = name,
                                   .Rumble = rumble});
    SDL_Joystick *joystick = SDL_JoystickOpen(index);
    assert_non_null(joystick);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    hgeSystem_NextFrame();
    return joystick;
}

static void unplug(SDL_Joystick *joystick)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick))
            SDL_JoystickDetachVirtual(index);
    }
    hgeSystem_NextFrame();
}

TEST(gamepads_keep_their_numbers_as_others_come_and_go)
{
    start_with_window();
    SDL_Joystick *first = plug("First", 1);
    assert_true(hgePad_WasPlugged(1));
    SDL_Joystick *second = plug("Second", 2);
    assert_string_equal(hgePad_GetName(2), "Second");
    unplug(first);
    assert_true(hgePad_WasUnplugged(1) && hgePad_IsConnected(2));
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_Y, 1);
    hgeSystem_NextFrame();
    assert_true(hgePad_ButtonDown(2, HGE_PAD_NORTH));
    plug("Third", 3);
    assert_string_equal(hgePad_GetName(1), "Third");
    assert_quiet();
}

TEST(a_rumble_reaches_the_gamepad_in_use_and_ends)
{
    start_with_window();
    SDL_JoystickSetVirtualButton(plug("Pad", 1), SDL_CONTROLLER_BUTTON_A, 1);
    hgeSystem_NextFrame();
    hgePad_Rumble(HGE_ANY_PAD, 1, 0.5f, 0.02f);
    assert_true(motors[0] == 65535 && motors[1] == 32767);
    WAIT_UNTIL(motors[0] == 0);
}

TEST(what_a_gamepad_did_is_replayed_without_it)
{
    start_with_window();
    SDL_Joystick *joystick = plug("Pad \"1\"", 1);
    assert_true(hgeSystem_Record("run.txt")); // with the gamepad already there
    hgeSystem_NextFrame();
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, -20000);
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_START, 1);
    hgeSystem_NextFrame();
    float pushed = hgePad_GetAxis(1, HGE_AXIS_LEFT_Y);
    assert_near(pushed, -(20000.0 / 32767 - 0.2) / 0.8, 1e-6);
    unplug(joystick);
    hgeSystem_Shutdown();

    start(16, 16);
    assert_true(hgeSystem_Replay("run.txt") && hgeSystem_NextFrame());
    assert_string_equal(hgePad_GetName(1), "Pad \"1\"");
    hgeSystem_NextFrame();
    assert_exactly(hgePad_GetAxis(1, HGE_AXIS_LEFT_Y), pushed);
    assert_true(hgePad_ButtonDown(1, HGE_PAD_START) && hgePad_ButtonDown(1, HGE_PAD_LSTICK_UP));
    hgeSystem_NextFrame();
    assert_true(hgePad_WasUnplugged(1));
}

// sdl2-compat drops such an event when a program pushes it, so there it is given to SDL3 itself.
static void push_composition(const char *text)
{
    if (!runs_on_sdl3()) {
        SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}};
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it is taken
        assert_int_equal(SDL_PushEvent(&event), 1);
        return;
    }
    struct {
        Uint32 type, reserved;
        Uint64 timestamp;
        Uint32 window;
        const char *text;
        char rest[128];
    } event = {.type = SDL_TEXTEDITING, .text = text};
    void *sdl3 = SDL_LoadObject("libSDL3.so.0"), *address = SDL_LoadFunction(sdl3, "SDL_PushEvent");
    bool (*push)(void *event);
    memcpy(&push, &address, sizeof push);
    assert_true(push(&event));
    SDL_UnloadObject(sdl3);
}

TEST(an_input_methods_long_composition_arrives_whole)
{
    const char *text = "きょうはとてもいいてんきですね、さんぽにいきましょう";
    start_with_window();
    hgeInput_SetTextEntry(HGE_TEXT_ENTRY_ON);
    hgeSystem_NextFrame();
    push_composition(text);
    hgeSystem_NextFrame();
    assert_string_equal(hgeInput_GetComposition(), text);
}

// clang-format off
RUN_TESTS(
    CASE(gamepads_keep_their_numbers_as_others_come_and_go),
    CASE(a_rumble_reaches_the_gamepad_in_use_and_ends),
    CASE(what_a_gamepad_did_is_replayed_without_it),
    CASE(an_input_methods_long_composition_arrives_whole))
