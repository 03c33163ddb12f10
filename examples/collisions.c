// Colliders as plain values: a box follows the mouse, and a ray and a circle are thrown towards it.
#include <hge/helpers.h>
#include <hge/hge.h>

static const hgePen solid = {.color = 0xFF4070A0}, ghost = {.color = 0xFFFFD060, .width = 2};

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Collisions"}))
        return 1;
    const hgeVector corners[] = {{480, 120}, {620, 160}, {640, 280}, {540, 330}, {450, 240}};
    const hgeCollider obstacles[] = {hgeCollider_Polygon(corners, 5),
                                     hgeCollider_Circle(300, 330, 70),
                                     hgeCollider_Capsule(420, 480, 660, 420, 30)};
    const hgeCollider box = hgeCollider_Box(-50, -30, 100, 60),
                      ball = hgeCollider_Circle(60, 120, 24);
    const hgeVector eye = {60, 540};
    hgeVector mouse = {600, 310};

    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        if (hgeInput_IsMouseOver())
            hgeInput_GetMousePos(&mouse.x, &mouse.y);
        hgeCollider held = hgeCollider_Place(&box, mouse.x, mouse.y, (float)hgeTimer_GetTime());
        hgeVector flight = hgeVector_Subtract(mouse, ball.points[0]), sight = mouse;

        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        for (int i = 0; i < 3; i++) {
            hgeCollider_Render(&obstacles[i], solid);
            hgeOverlap overlap;
            if (hgeCollider_Overlap(&held, &obstacles[i], &overlap))
                held = hgeCollider_Place(&held, overlap.normal.x * overlap.depth,
                                         overlap.normal.y * overlap.depth, 0);
            hgeHit hit;
            if (hgeCollider_Sweep(&ball, flight.x, flight.y, &obstacles[i], &hit))
                flight = hgeVector_Scale(flight, hit.share);
            if (hgeCollider_CastRay(&obstacles[i], eye, sight, &hit))
                sight = hit.point;
        }
        hgeCollider thrown = hgeCollider_Place(&ball, flight.x, flight.y, 0);
        hgeCollider_Render(&held, (hgePen){.color = 0xFF60D080});
        hgeCollider_Render(&ball, ghost);
        hgeCollider_Render(&thrown, ghost);
        hgeShape_Line(eye.x, eye.y, sight.x, sight.y, ghost);
        hgeGfx_EndScene();
    }
    hgeSystem_Shutdown();
}
