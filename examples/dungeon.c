// Lit sprites: normal maps, 32 lights, and shadows from 8 of them. The knight follows the mouse.
#include <hge/helpers.h>
#include <hge/hge.h>
#include <hge/lighting.h>

#include <math.h>

enum {
    TILE = 32,
    COLUMNS = 40,
    ROWS = 23,
    WISPS = 24
};

// # is a wall, O a pillar and * a brazier.
static const char plan[ROWS][COLUMNS + 1] = {
    "########################################", "#           #              #           #",
    "#           #    O    O    #     O     #", "#   O   O   #              #           #",
    "#     *            *             *  O  #", "#   O   O                              #",
    "#           #    O    O    #   O       #", "#           #              #           #",
    "#####   ##########    ###########   ####", "#                                      #",
    "#      O       O        O       O      #", "#           *               *          #",
    "#      O       O        O       O      #", "#                                      #",
    "####   #########        #######   ######", "#              #        #              #",
    "#   O          #        #    O     O   #", "#        O                             #",
    "#      *                        *      #", "#   O      O   #  O  O  #              #",
    "#              #        #    O     O   #", "#              #        #              #",
    "########################################",
};

static hgeResourceManager *resources;
static hgeLighting *lighting;
static hgeVector knight = {640, 400}, goal = {640, 600};

static void add_sprite(const char *name, hgeVector at, float angle)
{
    hgeLighting_AddSpriteEx(lighting, hgeResourceManager_GetSprite(resources, name),
                            hgeResourceManager_GetMaterial(resources, "stone"), at.x, at.y, angle,
                            1, 1);
}

static void add_round_occluder(hgeVector middle, float radius)
{
    hgeVector points[12];
    for (int i = 0; i < 12; i++)
        points[i] =
            hgeVector_Add(middle, hgeVector_Rotate(hgeVector_Make(radius, 0), (float)i * 0.5236f));
    hgeLighting_AddOccluder(lighting, points, 12, 0);
}

static void add_cell(int column, int row, float time)
{
    const char cell = plan[row][column];
    const hgeVector at = {((float)column + 0.5f) * TILE, ((float)row + 0.5f) * TILE - 8};
    hgeSprite ground = *hgeResourceManager_GetSprite(resources, cell == '#' ? "wall" : "floor");
    if (cell != '#')
        ground.tx += (float)((column * 7 + row * row) % 4 * 36); // one of four pictures
    hgeLighting_AddSprite(lighting, &ground, hgeResourceManager_GetMaterial(resources, "stone"),
                          at.x, at.y);
    if (cell == '#') {
        hgeRect box = hgeSprite_GetBoundingBox(&ground, at.x, at.y);
        hgeLighting_AddOccluderRect(lighting, &box, 0);
    } else if (cell == 'O') {
        add_sprite("pillar", at, 0);
        add_round_occluder(at, 15);
    } else if (cell == '*') {
        add_sprite("brazier", at, 0);
        hgeLight fire = *hgeResourceManager_GetLight(resources, "fire");
        float phase = time * 9 + at.x;
        fire.intensity *= 1 + 0.08f * sinf(phase) * sinf(phase * 1.7f);
        hgeLighting_AddLight(lighting, &fire, at.x + sinf(phase), at.y + cosf(phase * 1.3f), 45);
    }
}

static void add_wisps(float time)
{
    for (int i = 0; i < WISPS; i++) {
        float phase = (float)i * 2.4f + time * 0.15f;
        hgeLighting_AddLight(lighting, hgeResourceManager_GetLight(resources, "wisp"),
                             640 + 590 * sinf(phase), 360 + 320 * sinf(phase * 1.37f + 1), 22);
    }
}

static bool frame(void *user)
{
    (void)user;
    const float time = (float)hgeTimer_GetTime();
    if (hgeInput_IsMouseOver())
        hgeInput_GetMousePos(&goal.x, &goal.y);
    const hgeVector way = hgeVector_Subtract(goal, knight), ahead = hgeVector_Normalize(way);
    if (hgeVector_Length(way) > 120)
        knight = hgeVector_Add(knight, hgeVector_Scale(ahead, 140 * hgeTimer_GetDelta()));

    for (int i = 0; i < COLUMNS * ROWS; i++)
        add_cell(i % COLUMNS, i / COLUMNS, time);
    add_wisps(time);
    add_sprite("knight", knight, hgeVector_Angle(way));
    hgeLighting_AddLightAimed(lighting, hgeResourceManager_GetLight(resources, "lantern"), knight.x,
                              knight.y, 30, knight.x + 120 * ahead.x, knight.y + 120 * ahead.y);

    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF000000);
    hgeLighting_Render(lighting);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){
            .title = "Dungeon", .width = 1280, .height = 720, .resource_folder = "resources"}))
        return 1;
    resources = hgeResourceManager_Create("lit/dungeon.res");
    lighting = hgeLighting_Create();
    hgeLighting_SetAmbient(lighting, 0xFF8090C0, 0.12f);
    bool loaded = hgeResourceManager_Precache(resources, 0);
    if (loaded)
        hgeSystem_Start(frame, NULL);
    hgeLighting_Destroy(lighting);
    hgeResourceManager_Destroy(resources);
    hgeSystem_Shutdown();
    return !loaded;
}
