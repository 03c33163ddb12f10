// A path and a flow field that lead to the mouse, over land made of noise. A click builds a wall.
#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    CELL = 25,
    ANTS = 300
};

static hgePaths *make_land(void)
{
    hgePaths *paths = hgePaths_Create(&(hgePathsInfo){
        .area = hgeRect_Make(0, 0, 800, 600), .cell_width = CELL, .cell_height = CELL});
    for (int y = 0; y < 600; y += CELL) {
        for (int x = 0; x < 800; x += CELL) {
            // Rock where it is high, and a marsh where it is low.
            float height = hgeNoise_GetFractal(3, (float)x / 130, (float)y / 130, 0, 2);
            int cost = height > 0.15f ? 0 : (height < -0.2f ? 5 : 1);
            hgePaths_SetCost(paths, (float)x, (float)y, (float)cost);
        }
    }
    return paths;
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Paths"}))
        return 1;
    hgePaths *paths = make_land();
    hgeVector ants[ANTS], goal = {710, 510};
    for (int i = 0; i < ANTS; i++) {
        ants[i].x = hgeRandom_Float(0, 800);
        ants[i].y = hgeRandom_Float(0, 600);
    }
    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        if (hgeInput_IsMouseOver())
            hgeInput_GetMousePos(&goal.x, &goal.y);
        if (hgeInput_GetKeyState(HGEK_LBUTTON))
            hgePaths_SetCost(paths, goal.x, goal.y, 0);
        hgePaths_SetGoals(paths, 0, &goal, 1);
        hgeVector path[32 * 24] = {{12, 12}};
        int count = hgePaths_Find(paths, path[0], goal, path + 1, 32 * 24 - 1);
        count = hgePaths_Straighten(paths, path[0], path + 1, count);

        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        hgeWorld_RenderDebug(NULL, paths);
        hgeShape_Polyline(path, count + 1, (hgePen){.color = 0xFFFFFFFF, .width = 3});
        for (int i = 0; i < ANTS; i++) {
            hgeVector way = hgePaths_GetFlow(paths, 0, ants[i].x, ants[i].y);
            ants[i] = hgeVector_Add(ants[i], hgeVector_Scale(way, 70 * hgeTimer_GetDelta()));
            hgeShape_Circle(ants[i].x, ants[i].y, 4, (hgePen){.color = 0xFFFFD060});
        }
        hgeGfx_EndScene();
    }
    hgePaths_Destroy(paths);
    hgeSystem_Shutdown();
}
