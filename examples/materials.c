// An imported scene, with a glowing ball that a spotlight follows, and 2D drawing over it.
#include <hge/helpers.h>
#include <hge/hge.h>
#include <hge/opengex.h>

#include <math.h>

static hgeScene *scene;
static hgeNode *camera, *ball;
static hgeFont *font;

static void label(const char *text, hgeVector3 place)
{
    hgeVector3 at;
    if (hgeScene_WorldToScreen(scene, camera, place, &at))
        hgeFont_Render(font, at.x, at.y, HGE_TEXT_CENTER, text);
}

static bool frame(void *user)
{
    (void)user;
    float angle = (float)hgeTimer_GetTime() * 0.6f + 3.6f;
    hgeNode_SetPosition(ball, hgeVector3_Make(6.4f * cosf(angle), 4.6f * sinf(angle), 0.6f));
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(0xFF101420);
    hgeScene_Render(scene, camera);
    label("smooth", hgeVector3_Make(-4.5f, -3.6f, 0));
    label("rough", hgeVector3_Make(4.5f, -3.6f, 0));
    label("plastic", hgeVector3_Make(6, -2.7f, 0.7f));
    label("metal", hgeVector3_Make(6, 2.7f, 0.7f));
    hgeGfx_EndScene();
    return hgeInput_KeyDown(HGEK_ESCAPE);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){
            .title = "Materials", .width = 960, .height = 540, .resource_folder = "resources"}))
        return 1;
    scene = hgeScene_LoadOpenGEX("lit/materials.ogex");
    if (!scene)
        return 1;
    camera = hgeScene_FindNode(scene, "camera");
    hgeScene_SetAmbient(scene, 0xFFC0D0FF, 0.12f);
    font = hgeFont_CreateBuiltIn(22);

    hgeMesh *sphere = hgeMesh_CreateSphere(0.3f, 16);
    hgeMaterial glow = hgeMaterial_Make(0xFF202020);
    glow.emission.color = 0xFFFF9040;
    ball = hgeNode_Create(hgeScene_GetRoot(scene), "ball");
    hgeNode_SetMesh(ball, sphere);
    hgeNode_SetMaterial(ball, 0, &glow);

    hgeLight beam = hgeLight_Make(HGE_LIGHT_SPOT, 0xFFFFE0B0, 200);
    beam.attenuation = hgeAttenuation_InverseSquare;
    beam.cone_angle = 0.4f;
    beam.penumbra_angle = 0.08f;
    beam.casts_shadows = true;
    hgeNode *spotlight = hgeNode_Create(hgeScene_GetRoot(scene), "spotlight");
    hgeNode_SetLight(spotlight, &beam);
    hgeNode_SetPosition(spotlight, hgeVector3_Make(0, -2, 7));
    hgeNode_Follow(spotlight, ball, HGE_FOLLOW_AIM);

    hgeSystem_Start(frame, NULL);
    hgeFont_Destroy(font);
    hgeScene_Destroy(scene);
    hgeMesh_Destroy(sphere);
    hgeSystem_Shutdown();
}
