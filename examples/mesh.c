// A distortion mesh: ripples that spread from the mouse.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

enum {
    COLS = 41,
    ROWS = 31,
    CELL = 20
};

static bool frame(void *mesh)
{
    hgeVector source = {400, 300};
    if (hgeInput_IsMouseOver())
        hgeInput_GetMousePos(&source.x, &source.y);
    for (int row = 1; row < ROWS - 1; row++) {
        for (int col = 1; col < COLS - 1; col++) {
            hgeVector out =
                hgeVector_Subtract(hgeVector_Make((float)col * CELL, (float)row * CELL), source);
            float wave = sinf(hgeVector_Length(out) / 25 - (float)hgeTimer_GetTime() * 5);
            hgeVector push = hgeVector_Scale(hgeVector_Normalize(out), wave * 8);
            int light = 215 + (int)(wave * 40);
            hgeDistortionMesh_SetDisplacement(mesh, col, row, push.x, push.y, HGE_FROM_NODE);
            hgeDistortionMesh_SetColor(mesh, col, row, hgeARGB(255, light, light, light));
        }
    }
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeDistortionMesh_Render(mesh, 0, 0);
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Mesh", .resource_folder = "resources"}))
        return 1;
    hgeDistortionMesh *mesh = hgeDistortionMesh_Create(COLS, ROWS);
    hgeDistortionMesh_SetTexture(mesh, hgeTexture_Load("tiles.png"));
    hgeDistortionMesh_SetTextureRect(mesh, 0, 0, 800, 600);
    hgeSystem_Start(frame, mesh);
    hgeDistortionMesh_Destroy(mesh);
    hgeSystem_Shutdown();
}
