// A level from Tiled. The arrows run, Space jumps, and Down drops through a plank.
// With HGE_RELOAD=1, resources/maps/meadow.tmx can be edited while it is played.
#include <hge/helpers.h>
#include <hge/hge.h>

typedef struct Game {
    hgeTileMap *map;
    hgeAseprite *sheet;
    hgeFont *font;
    hgeAnimation slime;
    hgeCamera camera;
    hgeRect body;
    float fall_speed;
    int score;
} Game;

static void move(Game *game, float delta)
{
    int way = hgeInput_GetKeyState(HGEK_RIGHT) - hgeInput_GetKeyState(HGEK_LEFT);
    game->fall_speed += 700 * delta;
    hgeMapMove moved = hgeTileMap_MoveBox(
        game->map, game->body, (float)way * 90 * delta, game->fall_speed * delta,
        &(hgeMapMoveOptions){.side_view = true, .drop_through = hgeInput_GetKeyState(HGEK_DOWN)});
    game->body = moved.box;
    if (moved.hit_bottom || moved.hit_top)
        game->fall_speed = moved.hit_bottom && hgeInput_GetKeyState(HGEK_SPACE) ? -280 : 0;

    const char *tag = !moved.hit_bottom ? "jump" : (way ? "hop" : "idle");
    hgeAnimation_SetClip(&game->slime, hgeAseprite_GetClip(game->sheet, tag));
    hgeAnimation_Update(&game->slime, delta);
    if (way)
        hgeSprite_SetFlip(&game->slime.sprite, way < 0, false, true);
}

static void collect_coins(Game *game)
{
    const hgeMapObject *object;
    for (int i = 0; (object = hgeTileMap_GetObject(game->map, i)); i++) {
        int worth = hgeProperties_GetInt(object->properties, "worth", 0);
        if (worth && object->visible && hgeRect_Intersect(&object->bounds, &game->body)) {
            hgeTileMap_ShowObject(game->map, object, false);
            game->score += worth;
        }
    }
}

static bool frame(void *user)
{
    Game *game = user;
    float delta = hgeTimer_GetDelta();
    move(game, delta);
    collect_coins(game);
    hgeTileMap_Update(game->map, delta);
    hgeVector feet = {(game->body.x1 + game->body.x2) / 2, game->body.y2};
    game->camera.bounds = hgeTileMap_GetInfo(game->map)->bounds;
    hgeCamera_Follow(&game->camera, feet, 0.1f, delta);

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(hgeTileMap_GetInfo(game->map)->background);
    hgeCamera_Begin(&game->camera);
    hgeGfx_SetTextureFilter(false);
    const hgeMapLayer *layer;
    for (int i = 0; (layer = hgeTileMap_GetLayer(game->map, i)); i++) {
        if (!layer->group)
            hgeTileMap_RenderLayer(game->map, layer, hgeCamera_GetVisible(&game->camera));
        if (layer == hgeTileMap_FindLayer(game->map, "things"))
            hgeSprite_Render(&game->slime.sprite, feet.x, feet.y);
    }
    hgeGfx_SetTextureFilter(true);
    hgeCamera_End();
    hgeFont_Printf(game->font, 16, 10, HGE_TEXT_LEFT, "Score: %d", game->score);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Tile map", .resource_folder = "resources"}))
        return 1;
    Game game = {.map = hgeTileMap_Create("maps/meadow.tmx"),
                 .sheet = hgeAseprite_Create("maps/slime.json"),
                 .font = hgeFont_CreateBuiltIn(28),
                 .camera = {.zoom = 3}};
    const hgeMapObject *start = hgeTileMap_FindObject(game.map, "start");
    if (start && game.sheet) {
        game.body = hgeRect_Make(start->x - 6, start->y - 11, start->x + 6, start->y);
        game.camera.position = hgeVector_Make(start->x, start->y);
        game.slime = hgeAnimation_FromClip(hgeAseprite_GetClip(game.sheet, "idle"));
        hgeSprite_SetHotSpot(&game.slime.sprite, 12, 24);
        hgeSystem_Start(frame, &game);
    }
    hgeFont_Destroy(game.font);
    hgeAseprite_Destroy(game.sheet);
    hgeTileMap_Destroy(game.map);
    hgeSystem_Shutdown();
}
