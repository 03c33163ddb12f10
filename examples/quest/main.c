// The Last Lantern: a whole game. This file is its screens, and the ways from one to another.
#include "assets.h"
#include "effects.h"
#include "view.h"

#include <stdio.h>

typedef enum Screen {
    TITLE,
    PLAY,
    PAUSE,
    DEFEAT,
    ENDING
} Screen;

enum {
    NEW_GAME = 1,
    CONTINUE,
    RESUME,
    RETRY,
    OPTIONS,
    TO_TITLE,
    QUIT
};

typedef struct Game {
    Screen screen;
    double opened;           // when that screen was
    hgeMenu *menu, *options; // the first is the screen's own
    bool in_options;
    Journey journey;
    bool over, failed;
} Game;

static hgeMenuOptions menu_look(hgeMenuPlace place)
{
    return (hgeMenuOptions){.style = hgeResourceManager_GetMenuStyle(resources, "keep"),
                            .strings = strings,
                            .place = place};
}

static void open_screen(Game *game, Screen screen)
{
    game->screen = screen;
    game->opened = hgeTimer_GetTime();
    game->in_options = false;
    hgeSystem_ShowCursor(screen != PLAY);
    const hgeMenuOptions look =
        menu_look((hgeMenuPlace){HGE_ANCHOR_TOP, .y = screen == ENDING ? 220 : 150, .width = 130});
    hgeMenu_Destroy(game->menu);
    hgeMenu *menu = game->menu = screen == PLAY ? NULL : hgeMenu_Create(&look);
    switch (screen) {
    case TITLE:
        hgeMenu_AddButton(menu, NEW_GAME, "new_game");
        hgeMenu_AddButton(menu, CONTINUE, "continue");
        hgeMenu_AddButton(menu, OPTIONS, "options.title");
        hgeMenu_AddButton(menu, QUIT, "quit");
        hgeMenu_Enable(menu, CONTINUE, progress_load(&(Progress){0}));
        hgeMenu_SetFocus(menu, CONTINUE);
        break;
    case PLAY:
        break;
    case PAUSE:
        hgeMenu_AddButton(menu, RESUME, "continue");
        hgeMenu_AddButton(menu, OPTIONS, "options.title");
        hgeMenu_AddButton(menu, TO_TITLE, "to_title");
        break;
    case DEFEAT:
        hgeMenu_AddButton(menu, RETRY, "retry");
        hgeMenu_AddButton(menu, TO_TITLE, "to_title");
        break;
    case ENDING:
        hgeMenu_AddButton(menu, TO_TITLE, "to_title");
    }
}

// Follows the loading of a map.
static void arrive(Game *game, bool loaded, Screen screen)
{
    if (!loaded) {
        game->over = game->failed = true;
        return;
    }
    const World *world = &game->journey.world;
    play_music(
        hgeProperties_GetString(hgeTileMap_GetInfo(world->map)->properties, "music", "keep"));
    effects_restart(world);
    view_follow(world, 0);
    open_screen(game, screen);
}

static void end_level(Game *game)
{
    Journey *journey = &game->journey;
    if (journey->world.outcome == FALLEN) {
        open_screen(game, DEFEAT);
        return;
    }
    Progress next = journey_next(journey);
    progress_save(next);
    hgeSystem_Log("left the %s with %d gems after %d seconds", journey->place, next.gems,
                  next.seconds);
    if (next.level < LEVEL_COUNT) {
        arrive(game, journey_start(journey, next), PLAY);
    } else {
        journey->progress = next;
        arrive(game, journey_visit(journey, "title"), ENDING);
    }
}

static void play(Game *game)
{
    World *world = &game->journey.world;
    while (hgeTimer_NextStep()) {
        Orders orders = {.throw = hgeActions_Pressed(actions, "throw"),
                         .dash = hgeActions_Pressed(actions, "dash")};
        hgeActions_GetDirection(actions, "left", "right", "up", "down", &orders.way.x,
                                &orders.way.y);
        world_step(world, orders);
        effects_take_events(world);
    }
    view_follow(world, 0.3f);
    if (journey_level_is_over(&game->journey))
        end_level(game);
    else if (hgeActions_Pressed(actions, "pause") || hgePad_WasUnplugged(HGE_ANY_PAD))
        open_screen(game, PAUSE);
}

static void choose(Game *game, int row)
{
    Journey *journey = &game->journey;
    Progress saved;
    switch (row) {
    case NEW_GAME:
        arrive(game, journey_start(journey, (Progress){0}), PLAY);
        break;
    case CONTINUE:
        arrive(game, progress_load(&saved) && journey_start(journey, saved), PLAY);
        break;
    case RESUME:
        open_screen(game, PLAY);
        break;
    case RETRY:
        arrive(game, journey_start(journey, journey->progress), PLAY);
        break;
    case OPTIONS:
        game->in_options = true;
        hgeMenu_Open(game->options);
        break;
    case TO_TITLE:
        arrive(game, journey_visit(journey, "title"), TITLE);
        break;
    case QUIT:
        game->over = true;
    }
}

static float screen_age(const Game *game)
{
    return (float)(hgeTimer_GetTime() - game->opened);
}

static void update(Game *game)
{
    const float delta = hgeTimer_GetDelta();
    if (game->in_options) {
        game->in_options = hgeMenu_Update(game->options, delta).kind != HGE_GUI_CANCELLED;
    } else if (game->screen == PLAY) {
        play(game);
    } else if (game->screen != ENDING || screen_age(game) > 2) { // past any last, wild presses
        const hgeMenuEvent event = hgeMenu_Update(game->menu, delta);
        const bool backs_out =
            event.kind == HGE_GUI_CANCELLED || hgeActions_Pressed(actions, "pause");
        choose(game, game->screen == PAUSE && backs_out ? RESUME : event.id);
    }
    if (game->screen != PAUSE) {
        hgeTileMap_Update(game->journey.map, delta);
        effects_update(delta);
    }
}

static void draw_ending(Progress progress)
{
    char clock[32], gems[128], time[128];
    snprintf(clock, sizeof clock, "%d:%02d", progress.seconds / 60, progress.seconds % 60);
    hgeStringTable_Format(strings, "gems", &(hgePlaceholder){"count", NULL, progress.gems}, 1, gems,
                          sizeof gems);
    hgeStringTable_Format(strings, "time", &(hgePlaceholder){"time", clock, 0}, 1, time,
                          sizeof time);
    write_text("logo", WIDTH / 2.0f, 14, HGE_TEXT_CENTER, 0xFFFFFFFF, say("dawn"));
    draw_panel(105, 58, WIDTH - 2 * 105, 76);
    write_text("small", WIDTH / 2.0f, 70, HGE_TEXT_CENTER, 0xFFFFE8C0, say("ending"));
    write_text("small", 125, 112, HGE_TEXT_LEFT, 0xFF90FFB0, gems);
    write_text("small", WIDTH - 125, 112, HGE_TEXT_RIGHT, 0xFF90FFB0, time);
}

static void draw(Game *game)
{
    const float middle = WIDTH / 2.0f, age = screen_age(game);
    view_render(&game->journey,
                game->screen == ENDING ? hgeEase_InOut(HGE_CURVE_SINE, age / 4) : 0);
    if (game->in_options || game->screen == PAUSE || game->screen == DEFEAT)
        hgeShape_Rect(0, 0, WIDTH, HEIGHT, (hgePen){.color = 0xB0080610});
    if (game->in_options) {
        hgeMenu_Render(game->options);
        return;
    }
    switch (game->screen) {
    case TITLE:
        write_text("logo", middle, 52, HGE_TEXT_CENTER, 0xFFFFFFFF, say("title"));
        write_text("small", middle, 92, HGE_TEXT_CENTER, 0xFFFFE8C0, say("story"));
        break;
    case PLAY:
        hud_render(&game->journey);
        break;
    case PAUSE:
    case DEFEAT:
        write_text("heading", middle, 110, HGE_TEXT_CENTER, 0xFFFFFFFF,
                   say(game->screen == PAUSE ? "paused" : "fallen"));
        break;
    case ENDING:
        draw_ending(game->journey.progress);
    }
    hgeMenu_Render(game->menu);
}

static bool frame(void *user)
{
    Game *game = user;
    update(game);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF16142A);
    draw(game);
    hgeGfx_EndScene();
    return game->over;
}

int main(void)
{
    static Game game;
    bool ready = hgeSystem_Initiate(&(hgeConfig){.title = "The Last Lantern",
                                                 .game_name = "last-lantern",
                                                 .resource_folder = "resources/quest",
                                                 .width = WIDTH,
                                                 .height = HEIGHT,
                                                 .scaling = HGE_SCALING_PIXEL_ART,
                                                 .large_window = true,
                                                 .pause_sound_unfocused = true}) &&
                 assets_load() && view_create() && effects_create();
    if (ready) {
        const hgeMenuOptions look = menu_look((hgeMenuPlace){0});
        hgeBus_SetVolume(HGE_BUS_MUSIC, 60); // until the player chooses
        hgeBus_SetVolume(HGE_BUS_EFFECTS, 80);
        game.options = hgeMenu_CreateOptions(&look, &(hgeOptionsInfo){.actions = actions});
        game.failed = !game.options;
        choose(&game, TO_TITLE);
    }
    if (ready && !game.failed)
        hgeSystem_Start(frame, &game);
    hgeMenu_Destroy(game.menu);
    hgeMenu_Destroy(game.options);
    journey_free(&game.journey);
    effects_destroy();
    view_destroy();
    assets_free();
    hgeSystem_Shutdown();
    return ready && !game.failed ? 0 : 1;
}
