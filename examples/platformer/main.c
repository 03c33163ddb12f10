// Moth Hollow: a fox burns three nests of moths out of her wood. This file has its screens.
// F3 shows the bodies and the moths' flow field.
#include "view.h"

typedef enum Screen {
    LOADING,
    TITLE,
    PLAYING,
    PAUSED,
    ENDING,
    QUITTING
} Screen;

// The menus' controls.
enum {
    PLAY = 1,
    AGAIN,
    OPTIONS,
    QUIT,
    HEADING,
    SCORE,
    GLOW,
    PROGRESS
};

static const hgeActionInfo default_actions[] = {
    {"left", {HGEK_LEFT, HGEK_A, HGE_PAD_LEFT, HGE_PAD_LSTICK_LEFT}},
    {"right", {HGEK_RIGHT, HGEK_D, HGE_PAD_RIGHT, HGE_PAD_LSTICK_RIGHT}},
    {"drop", {HGEK_DOWN, HGEK_S, HGE_PAD_DOWN}},
    {"jump", {HGEK_SPACE, HGEK_UP, HGEK_W, HGE_PAD_SOUTH}},
    {"shoot", {HGEK_X, HGEK_J, HGE_PAD_WEST}},
    {"pause", {HGEK_ESCAPE, HGE_PAD_START}},
};

typedef struct Game {
    Screen screen;
    hgeResourceManager *resources;
    hgeStringTable *words;
    hgeActions *actions;
    hgeLoader *loader;
    hgeTileMap *loaded_map;
    hgeMenu *progress, *menu, *options;
    hgeShader bloom;
    Level level;
    const char *music;
    float victory_age;
    bool in_options, debug;
} Game;

static void play_music(Game *game, const char *name)
{
    if (name != game->music)
        hgeStream_CrossFade(hgeResourceManager_GetStream(game->resources, name, 0), true, 60, 2);
    game->music = name;
}

// One menu serves the title, the pause and the ending.
static void show(Game *game, Screen screen)
{
    static const char *const headings[] = {
        [TITLE] = "title", [PAUSED] = "paused", [ENDING] = "dawn"};
    game->screen = screen;
    hgeBus_SetLowPass(HGE_BUS_MUSIC, screen == PAUSED ? 700 : 0, 0.3f);
    if (screen == PLAYING)
        return;
    char score[256];
    const hgePlaceholder values[] = {{"count", NULL, game->level.hero.gems},
                                     {"seconds", NULL, (int)game->level.time}};
    hgeMenu_SetText(game->menu, SCORE,
                    hgeStringTable_Format(game->words, "score", values, 2, score, sizeof score));
    hgeMenu_SetLabel(game->menu, HEADING, headings[screen]);
    hgeMenu_SetLabel(game->menu, PLAY, screen == PAUSED ? "resume" : "play");
    hgeMenu_Show(game->menu, SCORE, screen == ENDING);
    hgeMenu_Show(game->menu, PLAY, screen != ENDING);
    hgeMenu_Show(game->menu, AGAIN, screen != TITLE);
    hgeMenu_Open(game->menu);
}

static void start_loading(Game *game)
{
    view_free();
    level_free(&game->level);
    hgeResourceManager_PrecacheLater(game->resources, game->loader, 1);
    hgeTileMap_CreateLater(game->loader, "hollow.tmx", NULL, &game->loaded_map);
    game->screen = LOADING;
    game->victory_age = 0;
}

static void go_on_loading(Game *game)
{
    hgeMenu_SetValue(game->progress, PROGRESS, hgeLoader_GetProgress(game->loader));
    if (!hgeLoader_IsDone(game->loader))
        return;
    if (hgeLoader_GetErrorCount(game->loader) || !level_start(&game->level, game->loaded_map)) {
        game->screen = QUITTING;
        return;
    }
    view_start(game->resources, &game->level);
    view_update(&game->level, 10); // which brings the camera to rest
    show(game, TITLE);
}

static void play(Game *game, float delta)
{
    const hgeActions *actions = game->actions;
    while (hgeTimer_NextStep())
        level_step(&game->level,
                   (Controls){hgeActions_GetAxis(actions, "left", "right"),
                              hgeActions_Pressed(actions, "jump"), hgeActions_Held(actions, "jump"),
                              hgeActions_Held(actions, "shoot"), hgeActions_Held(actions, "drop")},
                   hgeTimer_GetDelta());
    view_update(&game->level, delta);
    game->victory_age += game->level.is_won ? delta : 0;
    if (game->victory_age > 2.5f) {
        hgeSystem_Log("won with %d gems in %.2f s", game->level.hero.gems,
                      (double)game->level.time);
        show(game, ENDING);
    } else if (hgeActions_Pressed(actions, "pause")) {
        show(game, PAUSED);
    }
}

static void use_menu(Game *game, float delta)
{
    if (game->in_options) {
        hgeMenuEvent event = hgeMenu_Update(game->options, delta);
        game->in_options = event.kind != HGE_GUI_CANCELLED || event.id;
        if (!game->in_options)
            show(game, game->screen);
        return;
    }
    hgeMenuEvent event = hgeMenu_Update(game->menu, delta);
    if (event.id == PLAY || (event.kind == HGE_GUI_CANCELLED && game->screen == PAUSED))
        show(game, PLAYING);
    else if (event.id == AGAIN)
        start_loading(game);
    else if (event.id == QUIT)
        game->screen = QUITTING;
    else if (event.id == OPTIONS)
        hgeMenu_Open(game->options);
    game->in_options = event.id == OPTIONS;
}

static void draw(Game *game)
{
    hgeGfx_BeginScene(HGE_SCREEN);
    if (game->level.world) {
        view_draw_world(&game->level, game->debug);
        if (hgeMenu_IsChecked(game->options, GLOW))
            hgeGfx_ApplyShaders(&game->bloom, 1);
    } else {
        hgeGfx_Clear(0xFF14123E);
    }
    if (game->screen == PLAYING)
        view_draw_hud(&game->level);
    else
        hgeMenu_Render(game->screen == LOADING ? game->progress
                       : game->in_options      ? game->options
                                               : game->menu);
    hgeGfx_EndScene();
}

// So that <icon=jump> in the owl's lines shows the player's own key or button.
static void name_buttons(const hgeActions *actions)
{
    for (size_t i = 0; i < sizeof default_actions / sizeof *default_actions; i++)
        hgeMarkup_SetActionIcon(actions, default_actions[i].name);
}

static bool frame(void *user)
{
    Game *game = user;
    float delta = hgeTimer_GetDelta();
    game->debug ^= hgeInput_KeyDown(HGEK_F3);
    if (game->screen == LOADING)
        go_on_loading(game);
    else if (game->screen == PLAYING)
        play(game, delta);
    else
        use_menu(game, delta);
    if (game->level.world)
        play_music(game, game->level.queen_is_awake && !game->level.is_won ? "swarm" : "calm");
    name_buttons(game->actions);
    draw(game);
    return game->screen == QUITTING;
}

static void make_menus(Game *game)
{
    hgeMenuOptions look = {hgeResourceManager_GetMenuStyle(game->resources, "menu"), game->words,
                           .place.width = 560, .cycles = true};
    game->progress = hgeMenu_Create(&look);
    hgeMenu_AddTitle(game->progress, 0, "title");
    hgeMenu_AddProgress(game->progress, PROGRESS, "loading");

    game->options = hgeMenu_CreateOptions(&look, &(hgeOptionsInfo){.actions = game->actions});
    hgeMenu_AddCheckBox(game->options, GLOW, "glow", true);
    hgeMenu_Remember(game->options, GLOW, "picture", "glow");

    look.place = (hgeMenuPlace){HGE_ANCHOR_RIGHT, .x = 220, .width = 560};
    game->menu = hgeMenu_Create(&look);
    hgeMenu_AddTitle(game->menu, HEADING, "title");
    hgeMenu_AddLabel(game->menu, SCORE, NULL);
    hgeMenu_AddButton(game->menu, PLAY, "play");
    hgeMenu_AddButton(game->menu, AGAIN, "again");
    hgeMenu_AddButton(game->menu, OPTIONS, "options");
    hgeMenu_AddButton(game->menu, QUIT, "quit");
}

int main(void)
{
    static Game game;
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Moth Hollow",
                                         .game_name = "Moth Hollow",
                                         .resource_folder = "resources/platformer",
                                         .width = WIDTH,
                                         .height = HEIGHT}))
        return 1;
    game.resources = hgeResourceManager_Create("hollow.res");
    game.words = hgeResourceManager_GetStringTable(game.resources, "words", 0);
    game.actions =
        hgeActions_Create(default_actions, sizeof default_actions / sizeof *default_actions);
    game.loader = hgeLoader_Create();
    game.bloom = hgeShader_CreateReady(HGE_SHADER_BLOOM);
    hgeShader_SetFloat(game.bloom, "threshold", 0.8f);
    hgeShader_SetFloat(game.bloom, "strength", 0.35f);
    hgeShader_SetFloat(game.bloom, "radius", 40);
    if (game.words) {
        make_menus(&game);
        start_loading(&game);
        hgeSystem_Start(frame, &game);
    }
    bool failed = !game.words || hgeLoader_GetErrorCount(game.loader);
    hgeLoader_Destroy(game.loader);
    view_free();
    level_free(&game.level);
    hgeMenu_Destroy(game.progress);
    hgeMenu_Destroy(game.menu);
    hgeMenu_Destroy(game.options);
    hgeActions_Destroy(game.actions);
    hgeResourceManager_Destroy(game.resources);
    hgeSystem_Shutdown();
    return failed;
}
