// Ten thousand motes in a world, which tells when each begins and stops touching a turning bar.
#include <hge/helpers.h>
#include <hge/hge.h>

#include <math.h>

enum {
    COUNT = 10000
};

// Layers
enum {
    MOTE = 1,
    BAR = 2
};

static struct Mote {
    hgeBody body;
    bool is_lit;
} motes[COUNT];

static void draw(const struct Mote *mote)
{
    hgeVector at = hgeBody_Get(mote->body).position;
    hgeShape_Circle(at.x, at.y, 2, (hgePen){.color = mote->is_lit ? 0xFFFFD060 : 0xFF4070A0});
    if (at.x < 0 || at.x > 800 || at.y < 0 || at.y > 600)
        hgeBody_Place(mote->body, fmodf(at.x + 800, 800), fmodf(at.y + 600, 600), 0);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Contacts"}))
        return 1;
    hgeWorld *world = hgeWorld_Create(NULL, 0, 0);
    hgeWorld_Add(world, &(hgeBodyInfo){.collider = hgeCollider_Capsule(-200, 0, 200, 0, 50),
                                       .position = {400, 300},
                                       .spin = 1,
                                       .layers = BAR});
    for (int i = 0; i < COUNT; i++) {
        hgeBodyInfo info = {.collider = hgeCollider_Circle(0, 0, 2),
                            .layers = MOTE,
                            .ignores = MOTE,
                            .user = &motes[i]};
        info.position.x = hgeRandom_Float(0, 800);
        info.position.y = hgeRandom_Float(0, 600);
        info.velocity = hgeVector_Rotate((hgeVector){40, 0}, (float)i);
        motes[i].body = hgeWorld_Add(world, &info);
    }
    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        hgeWorld_Step(world, hgeTimer_GetDelta());
        for (hgeContact contact; hgeWorld_NextEvent(world, &contact);) {
            if (hgeContact_Match(&contact, MOTE, BAR)) {
                struct Mote *mote = hgeBody_Get(contact.a).user;
                mote->is_lit = contact.type == HGE_CONTACT_BEGIN;
            }
        }
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        for (int i = 0; i < COUNT; i++)
            draw(&motes[i]);
        hgeGfx_EndScene();
    }
    hgeWorld_Destroy(world);
    hgeSystem_Shutdown();
}
