// Fly to the gems. The look is in resources/game.res, and the words are in resources/strings.txt.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    WIDTH = 800,
    HEIGHT = 600,
    SHIP_RADIUS = 20,
    REACH = 40
};

static const hgeActionInfo controls[] = {
    {"left", {HGEK_LEFT, HGEK_A, HGE_PAD_LEFT, HGE_PAD_LSTICK_LEFT}},
    {"right", {HGEK_RIGHT, HGEK_D, HGE_PAD_RIGHT, HGE_PAD_LSTICK_RIGHT}},
    {"up", {HGEK_UP, HGEK_W, HGE_PAD_UP, HGE_PAD_LSTICK_UP}},
    {"down", {HGEK_DOWN, HGEK_S, HGE_PAD_DOWN, HGE_PAD_LSTICK_DOWN}},
    {"pause", {HGEK_ESCAPE, HGE_PAD_START}},
};

enum {
    RESUME = 1,
    OPTIONS,
    QUIT
};

static const hgeVector gem_places[] = {{650, 300}, {650, 500}, {150, 500}, {250, 150}, {520, 120}};

typedef struct Game {
    hgeResourceManager *resources;
    hgeStringTable *strings;
    hgeActions *actions;
    hgeMenu *pause, *options;
    hgeMenu *shown;            // one of those two, or NULL during play
    hgeVector ship, last_ship; // after this step, and after the one before
    float heading;
    int score;
} Game;

static hgeVector gem_place(const Game *game)
{
    return gem_places[game->score % COUNT_OF(gem_places)];
}

static void update(Game *game, float step)
{
    hgeVector way;
    hgeActions_GetDirection(game->actions, "left", "right", "up", "down", &way.x, &way.y);
    float speed = 300;
    hgeVector move = hgeVector_Scale(way, speed * step);
    game->last_ship = game->ship;
    game->ship = hgeVector_Add(game->ship, move);
    game->ship.x = fminf(fmaxf(game->ship.x, SHIP_RADIUS), WIDTH - SHIP_RADIUS);
    game->ship.y = fminf(fmaxf(game->ship.y, SHIP_RADIUS), HEIGHT - SHIP_RADIUS);
    if (way.x != 0 || way.y != 0)
        game->heading = hgeVector_Angle(way);

    hgeParticleSystem *burst = hgeResourceManager_GetParticleSystem(game->resources, "burst");
    hgeVector gem = gem_place(game);
    if (hgeVector_Distance(game->ship, gem) < REACH) {
        game->score++;
        hgeParticleSystem_FireAt(burst, gem.x, gem.y);
        hgeEffect_Play(hgeResourceManager_GetEffect(game->resources, "chime", 0));
    }
    hgeParticleSystem_Update(burst, step);
    hgeAnimation_Update(hgeResourceManager_GetAnimation(game->resources, "gem"), step);
}

static void draw(Game *game)
{
    hgeResourceManager *resources = game->resources;
    hgeVector gem = gem_place(game);
    hgeVector ship = hgeVector_Lerp(game->last_ship, game->ship, hgeTimer_GetStepShare());
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF141C30);
    hgeSprite_Render(&hgeResourceManager_GetAnimation(resources, "gem")->sprite, gem.x, gem.y);
    hgeSprite_RenderEx(hgeResourceManager_GetSprite(resources, "ship"), ship.x, ship.y,
                       game->heading, 1, 1);
    hgeParticleSystem_Render(hgeResourceManager_GetParticleSystem(resources, "burst"));

    char score[100];
    hgeStringTable_Format(game->strings, "score", &(hgePlaceholder){"count", NULL, game->score}, 1,
                          score, sizeof score);
    hgeFont *font = hgeStringTable_GetFont(game->strings, 28);
    hgeFont_Render(font, 16, 12, HGE_TEXT_LEFT, score);
    if (game->score == 0)
        hgeFont_Render(font, WIDTH / 2.0f, HEIGHT - 60, HGE_TEXT_CENTER,
                       hgeStringTable_GetString(game->strings, "help"));
    hgeMenu_Render(game->shown);
    hgeGfx_EndScene();
}

// Returns true to quit.
static bool update_menus(Game *game)
{
    hgeMenuEvent event = hgeMenu_Update(game->shown, hgeTimer_GetDelta());
    if (event.kind == HGE_GUI_CANCELLED || event.id == RESUME)
        game->shown = game->shown == game->options ? game->pause : NULL;
    else if (event.id == OPTIONS)
        hgeMenu_Open(game->shown = game->options);
    else if (game->shown != game->options && hgeActions_Pressed(game->actions, "pause"))
        hgeMenu_Open(game->shown = game->shown ? NULL : game->pause);
    return event.id == QUIT;
}

static bool frame(void *user)
{
    Game *game = user;
    while (!game->shown && hgeTimer_NextStep())
        update(game, hgeTimer_GetDelta());
    bool quits = update_menus(game);
    draw(game);
    return quits;
}

static bool make_menus(Game *game)
{
    hgeMenuOptions look = {.style = hgeResourceManager_GetMenuStyle(game->resources, "menus"),
                           .strings = game->strings};
    game->options = hgeMenu_CreateOptions(&look, &(hgeOptionsInfo){.actions = game->actions});
    game->pause = hgeMenu_Create(&look);
    hgeMenu_AddTitle(game->pause, 0, "paused");
    hgeMenu_AddButton(game->pause, RESUME, "resume");
    hgeMenu_AddButton(game->pause, OPTIONS, "options.title");
    hgeMenu_AddButton(game->pause, QUIT, "quit");
    return game->options && game->pause;
}

static bool load(Game *game)
{
    game->actions = hgeActions_Create(controls, COUNT_OF(controls));
    game->resources = hgeResourceManager_Create("game.res");
    game->strings = hgeResourceManager_GetStringTable(game->resources, "strings", 0);
    hgeAnimation *gem = hgeResourceManager_GetAnimation(game->resources, "gem");
    if (!game->actions || !game->strings || !gem ||
        !hgeResourceManager_Precache(game->resources, 0))
        return false;
    hgeAnimation_Play(gem);
    game->ship = game->last_ship = hgeVector_Make(WIDTH / 2.0f, HEIGHT / 2.0f);
    return make_menus(game);
}

int main(int argc, char **argv)
{
    Game game = {0};
    hgeConfig config = {.title = "@NAME@",
                        .game_name = "@NAME@",
                        .resource_folder = "resources",
                        .width = WIDTH,
                        .height = HEIGHT};
    bool fine = hgeSystem_Initiate(&config) && load(&game) && hgeSystem_Start(frame, &game);

    // For the tests in meson.build.
    if (fine && argc == 3 && strcmp(argv[1], "--expect-score") == 0) {
        hgeSystem_Log("The score is %d, and should be %s.", game.score, argv[2]);
        fine = game.score == atoi(argv[2]);
    }
    hgeMenu_Destroy(game.pause);
    hgeMenu_Destroy(game.options);
    hgeActions_Destroy(game.actions);
    hgeResourceManager_Destroy(game.resources);
    hgeSystem_Shutdown();
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
