// The C API, with a call a sprite or a line of text.
#include "contender.h"
#include "hge_screen.h"

#include <hge/helpers.h>
#include <hge/hge.h>

static hgeSprite sprites[MOST_PICTURES];
static hgeFont *font;

const char *contender_open(const Scene *scene, const char *way)
{
    (void)way;
    if (!hgeSystem_Initiate(
            &(hgeConfig){.width = scene->width, .height = scene->height, .headless = true}))
        return NULL;
    hgeGfx_SetTextureFilter(!scene->unfiltered);
    hgeTexture textures[MOST_TEXTURES] = {0};
    for (int i = 0; i < scene->texture_count; i++)
        textures[i] = hgeTexture_FromImage(
            &(hgeImage){scene->texture_width, scene->texture_height, scene_texels(scene, i)}, NULL);
    for (int i = 0; i < MOST_PICTURES; i++) {
        const Picture *picture = &scene->pictures[i];
        sprites[i] = hgeSprite_Make(textures[picture->texture], picture->x, picture->y,
                                    picture->width, picture->height);
        hgeSprite_SetHotSpot(&sprites[i], picture->width / 2, picture->height / 2);
    }
    font = scene->page ? hgeFont_CreateBuiltIn(LINE_HEIGHT) : NULL;
    return screen_prepare();
}

static void draw_actors(const Scene *scene)
{
    for (int i = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        hgeSprite *sprite = &sprites[actor->picture];
        hgeSprite_SetColor(sprite, actor->color);
        sprite->blend = actor->additive ? HGE_BLEND_ADD : HGE_BLEND_ALPHA;
        if (scene->transformed)
            hgeSprite_RenderEx(sprite, actor->x, actor->y, actor->angle, actor->scale,
                               actor->scale);
        else
            hgeSprite_Render(sprite, actor->x, actor->y);
    }
}

static void draw_circles(const Scene *scene)
{
    for (int i = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        hgeShape_Circle(actor->x, actor->y, actor->scale, (hgePen){.color = actor->color});
    }
}

static void draw_page(const TextLine *page)
{
    for (int row = 0; row < PAGE_LINES; row++) {
        hgeFont_SetColor(font, page[row].color);
        hgeFont_Render(font, TEXT_MARGIN, (float)(row * LINE_HEIGHT), HGE_TEXT_LEFT,
                       page[row].text);
    }
}

void contender_draw(const Scene *scene)
{
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(BACKGROUND);
    if (scene->page)
        draw_page(scene->page);
    else if (scene->round)
        draw_circles(scene);
    else
        draw_actors(scene);
    hgeGfx_EndScene();
    screen_finish();
}

void contender_close(void)
{
    hgeFont_Destroy(font);
    hgeSystem_Shutdown();
}
