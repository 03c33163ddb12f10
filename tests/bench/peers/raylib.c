// raylib, which batches by itself: a call a sprite, as its own bunnymark has it.
#include "contender.h"

#include <raylib.h>
#include <rlgl.h>
#include <stdlib.h>
#include <string.h>

static Texture2D textures[MOST_TEXTURES];
static bool in_software;

const char *contender_open(const Scene *scene, const char *way)
{
    in_software = strcmp(way, "software") == 0;
    for (int i = 0; in_software && i < scene->count; i++) {
        if (scene->actors[i].additive)
            return NULL; // the software renderer ignores BeginBlendMode()
    }
    if (scene->round || scene->unfiltered)
        return NULL;
    SetTraceLogLevel(LOG_NONE);
    InitWindow(scene->width, scene->height, "raylib");
    const int count = scene->texture_width * scene->texture_height;
    uint32_t *texels = IsWindowReady() ? calloc((size_t)count, sizeof *texels) : NULL;
    if (!texels)
        return NULL;
    for (int i = 0; i < scene->texture_count; i++) {
        swap_all_red_and_blue(texels, scene_texels(scene, i), count);
        textures[i] =
            LoadTextureFromImage((Image){texels, scene->texture_width, scene->texture_height, 1,
                                         PIXELFORMAT_UNCOMPRESSED_R8G8B8A8});
        SetTextureFilter(textures[i], TEXTURE_FILTER_BILINEAR);
    }
    free(texels);
    return "raylib " RAYLIB_VERSION;
}

static Color color_of(uint32_t argb)
{
    return (Color){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                   (uint8_t)(argb >> 24)};
}

// There is no EndDrawing(), as no other contender pays for showing its picture.
void contender_draw(const Scene *scene)
{
    BeginDrawing();
    ClearBackground(color_of(BACKGROUND));
    bool additive = false;
    for (int i = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        if (actor->additive != additive) {
            additive = actor->additive;
            BeginBlendMode(additive ? BLEND_ADDITIVE : BLEND_ALPHA);
        }
        const Picture *picture = &scene->pictures[actor->picture];
        float width = picture->width * actor->scale, height = picture->height * actor->scale;
        DrawTexturePro(textures[picture->texture],
                       (Rectangle){picture->x, picture->y, picture->width, picture->height},
                       (Rectangle){actor->x, actor->y, width, height},
                       (Vector2){width / 2, height / 2}, actor->angle * RAD2DEG,
                       color_of(actor->color));
    }
    EndBlendMode();
    rlDrawRenderBatchActive();
    MemFree(rlReadScreenPixels(1, 1));
}

bool contender_read(const Scene *scene, uint32_t *pixels)
{
    uint32_t *screen = (uint32_t *)rlReadScreenPixels(scene->width, scene->height);
    if (!screen)
        return false;
    // The software renderer gives its pixels upside down, and with blue first.
    for (ptrdiff_t y = 0; in_software && y < scene->height; y++)
        memcpy(pixels + y * scene->width, screen + (scene->height - 1 - y) * scene->width,
               sizeof *pixels * scene->width);
    if (!in_software)
        swap_all_red_and_blue(pixels, screen, scene->width * scene->height);
    MemFree(screen);
    return true;
}

void contender_close(void)
{
    CloseWindow();
}
