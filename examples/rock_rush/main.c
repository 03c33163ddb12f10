// Rock Rush: a minute of breaking rocks and collecting gems.
#include "sound.h"
#include "view.h"

#include <hge/hge.h>

typedef struct Game {
    World world;
    Screen screen;
    float screen_time;
    int best_score;
    bool aims_with_mouse;
} Game;

static float axis(int less, int other_less, int more, int other_more)
{
    return (float)((hgeInput_GetKeyState(more) || hgeInput_GetKeyState(other_more)) -
                   (hgeInput_GetKeyState(less) || hgeInput_GetKeyState(other_less)));
}

static Controls read_controls(Game *game)
{
    const Thing *ship = &game->world.ship;
    Controls controls = {.aim = ship->angle};
    controls.move = hgeVector_Normalize(hgeVector_Make(axis(HGEK_LEFT, HGEK_A, HGEK_RIGHT, HGEK_D),
                                                       axis(HGEK_UP, HGEK_W, HGEK_DOWN, HGEK_S)));
    // KeyDown too, for a tap that is over within one frame.
    bool by_mouse = hgeInput_GetKeyState(HGEK_LBUTTON) || hgeInput_KeyDown(HGEK_LBUTTON);
    controls.fire = by_mouse || hgeInput_GetKeyState(HGEK_SPACE) || hgeInput_KeyDown(HGEK_SPACE);
    if (controls.fire)
        game->aims_with_mouse = by_mouse;

    hgeVector mouse;
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    if (game->aims_with_mouse)
        controls.aim = hgeVector_Angle(hgeVector_Subtract(mouse, ship->at));
    else if (hgeVector_Length(controls.move) > 0)
        controls.aim = hgeVector_Angle(ship->speed);
    return controls;
}

static void go_to(Game *game, Screen screen)
{
    game->screen = screen;
    game->screen_time = 0;
    sound_set_playing(screen == PLAYING);
}

static void play(Game *game)
{
    Controls controls = read_controls(game);
    world_update(&game->world, &controls, hgeTimer_GetDelta());
    sound_play_events(&game->world);
    if (game->world.score > game->best_score)
        game->best_score = game->world.score;
    if (world_is_over(&game->world))
        go_to(game, RESULT);
    else if (hgeInput_KeyDown(HGEK_P))
        go_to(game, PAUSED);
}

static void wait_for_player(Game *game)
{
    if (game->screen != PAUSED)
        world_update(&game->world, NULL, hgeTimer_GetDelta());
    bool pressed = hgeInput_KeyDown(HGEK_SPACE) || hgeInput_KeyDown(HGEK_ENTER) ||
                   hgeInput_KeyDown(HGEK_LBUTTON);
    // The last shots of a round must not skip its result.
    if (!pressed || (game->screen == RESULT && game->screen_time < 1))
        return;
    if (game->screen != PAUSED)
        world_start(&game->world);
    game->aims_with_mouse = hgeInput_KeyDown(HGEK_LBUTTON);
    go_to(game, PLAYING);
}

static bool frame(void *user)
{
    Game *game = user;
    game->screen_time += hgeTimer_GetDelta();
    if (game->screen == PLAYING)
        play(game);
    else
        wait_for_player(game);
    view_draw(&game->world, game->screen, game->best_score);
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

static void on_focus(bool focused, void *user)
{
    Game *game = user;
    if (!focused && game->screen == PLAYING)
        go_to(game, PAUSED);
}

int main(void)
{
    static Game game;
    const hgeConfig config = {.width = WIDTH,
                              .height = HEIGHT,
                              .resource_folder = "resources",
                              .icon = "ship.png",
                              .pause_sound_unfocused = true};
    bool ready = hgeSystem_Initiate(&config) && view_load();
    if (ready) {
        sound_load();
        world_start(&game.world);
        hgeSystem_SetFocusFunc(on_focus, &game);
        hgeSystem_Start(frame, &game);
        hgeSystem_Log("best score: %d", game.best_score);
    }
    view_free();
    hgeSystem_Shutdown();
    return ready ? 0 : 1;
}
