// Tweens move balls that are drawn in order of depth, and a timer shakes the camera.
#include <hge/helpers.h>
#include <hge/hge.h>

enum {
    BALLS = 12
};

static void thump(void *camera)
{
    hgeCamera_Shake(camera, 14, 0.5f);
}

int main(void)
{
    if (!hgeSystem_Initiate(&(hgeConfig){.title = "Tweens", .resource_folder = "resources"}))
        return 1;
    hgeSprite ball = hgeSprite_FromTexture(hgeTexture_Load("ball.png"));
    hgeSprite_SetHotSpot(&ball, ball.width / 2, ball.height);
    hgeCamera camera = {.position = {400, 300}};
    hgeDrawQueue *queue = hgeDrawQueue_Create();
    hgeTweens *tweens = hgeTweens_Create();
    hgeTweens_Every(tweens, 2, thump, &camera);
    hgeVector places[BALLS];
    uint32_t colors[BALLS];
    for (int i = 0; i < BALLS; i++) {
        float x = 120 + 50 * (float)i, swing = i % 2 ? 80 : -80;
        places[i] = (hgeVector){x, 360 + swing};
        colors[i] = 0xFFFFFFFF;
        hgeTweens_Start(tweens, &(hgeTweenInfo){.vector = &places[i],
                                                .to_vector = {x, 360 - swing},
                                                .color = &colors[i],
                                                .to_color = 0xFFFF8040,
                                                .seconds = 1,
                                                .delay = 0.05f * (float)i,
                                                .curve = HGE_CURVE_SINE,
                                                .repeats = HGE_FOREVER,
                                                .back_and_forth = true});
    }
    while (hgeSystem_NextFrame() && !hgeInput_KeyDown(HGEK_ESCAPE)) {
        hgeTweens_Update(tweens, hgeTimer_GetDelta());
        for (int i = 0; i < BALLS; i++) {
            hgeSprite_SetColor(&ball, colors[i]);
            hgeDrawQueue_Add(queue, places[i].y, &ball, places[i].x, places[i].y, 0,
                             130 / ball.width, 0);
        }
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeGfx_Clear(0xFF182030);
        hgeCamera_Begin(&camera);
        hgeDrawQueue_Render(queue);
        hgeCamera_End();
        hgeGfx_EndScene();
    }
    hgeTweens_Destroy(tweens);
    hgeDrawQueue_Destroy(queue);
    hgeSystem_Shutdown();
}
