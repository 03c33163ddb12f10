// A character among solids that move. The arrows run and Space jumps; mind the press.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

static hgeBody add_solid(hgeWorld *world, float x, float y, float width, float height)
{
    return hgeWorld_Add(world, &(hgeBodyInfo){HGE_BODY_SOLID, hgeCollider_Box(0, 0, width, height),
                                              .position = {x, y}});
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Lifts"}))
        return 1;
    hgeWorld *world = hgeWorld_Create(NULL, 0, 1500);
    add_solid(world, 0, 540, 800, 60);
    add_solid(world, 640, 240, 160, 20);
    hgeBody lift = add_solid(world, 60, 400, 120, 16), ferry = add_solid(world, 360, 260, 120, 16);
    hgeBody press = add_solid(world, 560, 360, 90, 100);
    hgeBody hero =
        hgeWorld_Add(world, &(hgeBodyInfo){HGE_BODY_CHARACTER, hgeCollider_Box(-14, -44, 28, 44),
                                           .position = {120, 400}});
    float time = 0;
    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        while (hgeTimer_NextStep()) {
            time += hgeTimer_GetDelta();
            hgeBody_MoveTo(lift, 60, 400 - 120 * sinf(time));
            hgeBody_MoveTo(ferry, 360 + 150 * sinf(time * 0.8f), 260);
            hgeBody_MoveTo(press, 560, 360 + 80 * sinf(time * 2));

            hgeBodyState now = hgeBody_Get(hero);
            int way = hgeInput_GetKeyState(HGEK_RIGHT) - hgeInput_GetKeyState(HGEK_LEFT);
            bool jumps = now.hit_bottom && hgeInput_KeyDown(HGEK_SPACE);
            hgeBody_SetVelocity(hero, (float)way * 240, jumps ? -620 : now.velocity.y);

            hgeWorld_Step(world, hgeTimer_GetDelta());
            for (hgeContact contact; hgeWorld_NextEvent(world, &contact);) {
                if (contact.type == HGE_CONTACT_CRUSH)
                    hgeBody_Place(hero, 300, 540, 0);
            }
            if (now.position.y > 900)
                hgeBody_Place(hero, 300, 540, 0);
        }
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        hgeWorld_RenderDebug(world, NULL);
        hgeGfx_EndScene();
    }
    hgeWorld_Destroy(world);
    hgeSystem_Shutdown();
}
