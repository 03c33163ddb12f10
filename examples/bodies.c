// Rigid bodies and joints: a wrecking ball, a stack and a cart. The arrows drive; a click drops a
// ball.
#include <hge/helpers.h>
#include <hge/hge.h>

static hgeBody add(hgeWorld *world, hgeCollider collider, float x, float y)
{
    return hgeWorld_Add(world, &(hgeBodyInfo){HGE_BODY_RIGID, collider, .position = {x, y}});
}

static hgeJoint add_wheel(hgeWorld *world, hgeBody cart, float x)
{
    return hgeJoint_Add(&(hgeJointInfo){HGE_JOINT_WHEEL,
                                        add(world, hgeCollider_Circle(0, 0, 20), x, 540), cart,
                                        .anchor = {x, 540}, .other_anchor = {x, 510}});
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Bodies"}))
        return 1;
    hgeWorld *world = hgeWorld_Create(NULL, 0, 900);
    const hgeCollider walls[] = {hgeCollider_Box(-50, 0, 60, 560),
                                 hgeCollider_Box(790, 0, 60, 560)};
    hgeWorld_Add(world, &(hgeBodyInfo){HGE_BODY_SOLID, hgeCollider_Box(-50, 560, 900, 90), walls,
                                       .more_count = 2});
    for (int row = 0; row < 7; row++) {
        for (int column = 0; column < 7 - row; column++)
            add(world, hgeCollider_Box(-18, -18, 36, 36), (float)(430 + column * 40 + row * 20),
                (float)(542 - row * 36));
    }
    hgeBody ball = hgeWorld_Add(world, &(hgeBodyInfo){HGE_BODY_RIGID, hgeCollider_Circle(0, 0, 44),
                                                      .position = {80, 140}, .mass = 60});
    hgeJoint_Add(
        &(hgeJointInfo){HGE_JOINT_ROPE, ball, .anchor = {80, 140}, .other_anchor = {460, 40}});
    hgeBody cart = add(world, hgeCollider_Box(-60, -10, 120, 20), 140, 505);
    const hgeJoint wheels[] = {add_wheel(world, cart, 95), add_wheel(world, cart, 185)};

    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        while (hgeTimer_NextStep()) {
            int way = hgeInput_GetKeyState(HGEK_RIGHT) - hgeInput_GetKeyState(HGEK_LEFT);
            for (int i = 0; i < 2; i++)
                hgeJoint_SetMotor(wheels[i], (float)way * 14, 30000);
            float x, y;
            hgeInput_GetMousePos(&x, &y);
            if (hgeInput_KeyDown(HGEK_LBUTTON))
                add(world, hgeCollider_Circle(0, 0, 16), x, y);
            hgeWorld_Step(world, hgeTimer_GetDelta());
        }
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        hgeWorld_RenderDebug(world, NULL);
        hgeGfx_EndScene();
    }
    hgeWorld_Destroy(world);
    hgeSystem_Shutdown();
}
