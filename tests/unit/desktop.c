// What hge asks of the desktop. The SDL functions below take the place of SDL's own, and note it.
#include "support.h"

#include <SDL.h>

static struct {
    char opened[512];
    SDL_Rect text_area;
    int icon_width;
    uint32_t icon_pixel;
    SDL_PowerState power;
    int charge;
} desktop;

int SDL_OpenURL(const char *url)
{
    snprintf(desktop.opened, sizeof desktop.opened, "%s", url);
    return 0;
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
void SDL_SetTextInputRect(const SDL_Rect *rect)
#else
void SDL_SetTextInputRect(SDL_Rect *rect)
#endif
{
    desktop.text_area = *rect;
}

void SDL_SetWindowIcon(SDL_Window *window, SDL_Surface *icon)
{
    (void)window;
    desktop.icon_width = icon->w;
    memcpy(&desktop.icon_pixel, icon->pixels, sizeof desktop.icon_pixel);
}

SDL_PowerState SDL_GetPowerInfo(int *secs, int *pct)
{
    if (secs)
        *secs = -1;
    *pct = desktop.charge;
    return desktop.power;
}

static void open_window(void)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(hgeSystem_Initiate(&(hgeConfig){
        .width = 64, .height = 48, .fps = HGE_FPS_UNLIMITED, .renderer = HGE_RENDERER_CPU}));
}

TEST(an_address_or_a_games_file_is_opened_but_not_in_a_headless_run)
{
    start(8, 8);
    assert_true(hgeSystem_Launch("https://example.org/"));
    assert_string_equal(desktop.opened, "");
    hgeSystem_Shutdown();
    open_window();
    assert_true(hgeSystem_Launch("www.example.org"));
    assert_string_equal(desktop.opened, "https://www.example.org");
    write_text("docs/Help.html", "");
    assert_true(hgeSystem_Launch("DOCS\\help.html"));
    assert_contains(desktop.opened, "/docs/Help.html");
    assert_false(hgeSystem_Launch("absent.html"));
    assert_logged("absent.html: error: this is neither a web address nor one of the game's files");
}

TEST(the_charge_is_given_only_while_the_battery_is_in_use)
{
    static const struct {
        SDL_PowerState power;
        int charge, expected;
    } cases[] = {{SDL_POWERSTATE_ON_BATTERY, 42, 42},
                 {SDL_POWERSTATE_ON_BATTERY, -1, HGE_POWER_UNKNOWN},
                 {SDL_POWERSTATE_CHARGING, 42, HGE_POWER_MAINS},
                 {SDL_POWERSTATE_NO_BATTERY, -1, HGE_POWER_MAINS},
                 {SDL_POWERSTATE_UNKNOWN, -1, HGE_POWER_UNKNOWN}};
    for (int i = 0; i < COUNT(cases); i++) {
        desktop.power = cases[i].power;
        desktop.charge = cases[i].charge;
        assert_int_equal(hgeSystem_GetPowerStatus(), cases[i].expected);
    }
}

TEST(an_image_becomes_the_windows_icon)
{
    open_window();
    assert_true(hgeImage_Save(&(hgeImage){2, 1, (uint32_t[]){0x80102030, 0}}, "icon.png"));
    assert_true(hgeSystem_SetIcon("icon.png"));
    assert_false(hgeSystem_SetIcon("absent.png"));
    assert_true(desktop.icon_width == 2 && desktop.icon_pixel == 0x80102030);
}

TEST(the_text_area_is_given_in_the_windows_pixels)
{
    open_window();
    SDL_Window *window = NULL;
    for (Uint32 id = 1; id < 100 && !window; id++)
        window = SDL_GetWindowFromID(id);
    SDL_SetWindowSize(window, 128, 136);
    assert_true(hgeSystem_NextFrame());
    hgeInput_SetTextArea(10, 5, 30, 8);
    assert_memory_equal(&desktop.text_area, (&(SDL_Rect){20, 30, 60, 16}), sizeof(SDL_Rect));
    assert_true(hgeSystem_GetWidth() == 64 && hgeSystem_GetHeight() == 48);
}

TEST(a_game_can_choose_to_run_on_without_the_focus)
{
    open_window();
    hgeSystem_SetRunUnfocused(true);
    if (SDL_GetKeyboardFocus()) // which SDL3 gives even to a dummy window
        SDL_HideWindow(SDL_GetKeyboardFocus());
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    for (int frame = 0; frame < 3; frame++)
        assert_true(hgeSystem_NextFrame());
    assert_false(hgeSystem_HasFocus());
}

// clang-format off
RUN_TESTS(
    CASE(an_address_or_a_games_file_is_opened_but_not_in_a_headless_run),
    CASE(the_charge_is_given_only_while_the_battery_is_in_use),
    CASE(an_image_becomes_the_windows_icon),
    CASE(the_text_area_is_given_in_the_windows_pixels),
    CASE(a_game_can_choose_to_run_on_without_the_focus))
