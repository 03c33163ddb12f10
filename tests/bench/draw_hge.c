#include "scene.h"

#include <hge/helpers.h>

#include <string.h>

static hgeSprite sprites[MOST_TEXTURES];
static hgeTarget fence; // reading it makes a GPU finish

static bool open_hge(const Scene *scene, const char *driver)
{
    (void)driver;
    if (!hgeSystem_Initiate(
            &(hgeConfig){.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT, .headless = true}))
        return false;
    for (int i = 0; i < scene->textures; i++) {
        sprites[i] = hgeSprite_FromTexture(hgeTexture_FromImage(scene->image, NULL));
        hgeSprite_SetHotSpot(&sprites[i], sprites[i].width / 2, sprites[i].height / 2);
    }
    fence = strncmp(hgeSystem_GetRendererName(), "gl", 2) == 0 ? hgeTarget_Create(1, 1, NULL)
                                                               : HGE_SCREEN;
    return true;
}

static void draw_frame(const Scene *scene)
{
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(BACKGROUND);
    for (int i = 0; i < scene->count; i++) {
        Actor *actor = &scene->actors[i];
        actor_move(actor);
        hgeSprite *sprite = &sprites[texture_of(scene, i)];
        hgeSprite_SetColor(sprite, actor->color);
        sprite->blend = is_additive(scene, i) ? HGE_BLEND_ADD : HGE_BLEND_ALPHA;
        if (scene->turning)
            hgeSprite_RenderEx(sprite, actor->x, actor->y, actor->angle, actor->scale,
                               actor->scale);
        else
            hgeSprite_Render(sprite, actor->x, actor->y);
    }
    hgeGfx_EndScene();
    if (fence.id) {
        hgeGfx_BeginScene(fence);
        hgeGfx_Clear(0);
        hgeGfx_EndScene();
        hgeImage_Destroy(hgeTarget_Read(fence));
    }
}

static hgeImage *read_screen(void)
{
    return hgeTarget_Read(HGE_SCREEN);
}

const Contender hge_contender = {"hge",      NULL,        open_hge,
                                 draw_frame, read_screen, hgeSystem_Shutdown};
