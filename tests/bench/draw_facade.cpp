// The facade, as a game written for HGE draws: a call a sprite, and so a call a glyph.
#include "contender.h"
#include "hge_screen.h"

#include <hge.h>
#include <hgesprite.h>

#include <stdlib.h>
#include <string.h>

static HGE *hge;
static hgeSprite *sprites[MOST_PICTURES];

static HTEXTURE make_texture(const Scene *scene, int index)
{
    const HTEXTURE texture = hge->Texture_Create(scene->texture_width, scene->texture_height);
    DWORD *texels = hge->Texture_Lock(texture, false);
    const ptrdiff_t pitch = hge->Texture_GetWidth(texture), width = scene->texture_width;
    for (int y = 0; texels && y < scene->texture_height; y++)
        memcpy(texels + y * pitch, scene_texels(scene, index) + y * width, sizeof *texels * width);
    hge->Texture_Unlock(texture);
    return texture;
}

static bool no_frame()
{
    return true;
}

const char *contender_open(const Scene *scene, const char *)
{
    if (scene->round)
        return 0;
    setenv("HGE_HEADLESS", "1", 1);
    hge = hgeCreate(HGE_VERSION);
    hge->System_SetState(HGE_WINDOWED, true);
    hge->System_SetState(HGE_SCREENWIDTH, scene->width);
    hge->System_SetState(HGE_SCREENHEIGHT, scene->height);
    hge->System_SetState(HGE_TEXTUREFILTER, !scene->unfiltered);
    hge->System_SetState(HGE_FRAMEFUNC, no_frame);
    if (!hge->System_Initiate())
        return 0;
    HTEXTURE textures[MOST_TEXTURES] = {0};
    for (int i = 0; i < scene->texture_count; i++)
        textures[i] = make_texture(scene, i);
    for (int i = 0; i < MOST_PICTURES; i++) {
        const Picture &picture = scene->pictures[i];
        sprites[i] = new hgeSprite(textures[picture.texture], picture.x, picture.y, picture.width,
                                   picture.height);
        sprites[i]->SetHotSpot(picture.width / 2, picture.height / 2);
    }
    return screen_prepare();
}

void contender_draw(const Scene *scene)
{
    hge->Gfx_BeginScene();
    hge->Gfx_Clear(BACKGROUND);
    for (int i = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        hgeSprite *sprite = sprites[actor->picture];
        sprite->SetColor(actor->color);
        sprite->SetBlendMode(actor->additive ? BLEND_ALPHAADD : BLEND_ALPHABLEND);
        if (scene->transformed)
            sprite->RenderEx(actor->x, actor->y, actor->angle, actor->scale);
        else
            sprite->Render(actor->x, actor->y);
    }
    hge->Gfx_EndScene();
    screen_finish();
}

void contender_close(void)
{
    for (int i = 0; i < MOST_PICTURES; i++)
        delete sprites[i];
    hge->System_Shutdown();
    hge->Release();
}
