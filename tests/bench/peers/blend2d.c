// Blend2D, with a thread for each core. It cannot tint an image.
#include "contender.h"

#include <blend2d/blend2d.h>

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static BLImageCore screen, images[MOST_TEXTURES];
static BLContextCore context;

static uint32_t *row_of(const BLImageData *data, ptrdiff_t y)
{
    return (uint32_t *)((char *)data->pixel_data + y * data->stride);
}

static uint32_t premultiplied(uint32_t color)
{
    uint32_t result = color & 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((color >> shift & 255) * (color >> 24) + 127) / 255 << shift;
    return result;
}

// An opaque one says so, which lets it be copied rather than blended.
static void make_image(BLImageCore *image, const uint32_t *texels, int width, int height)
{
    uint32_t common = 0xFF000000;
    for (int i = 0; i < width * height; i++)
        common &= texels[i];
    BLImageData data;
    bl_image_init_as(image, width, height,
                     common == 0xFF000000 ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32);
    bl_image_make_mutable(image, &data);
    for (int i = 0; i < width * height; i++)
        row_of(&data, i / width)[i % width] = premultiplied(texels[i]);
}

const char *contender_open(const Scene *scene, const char *way)
{
    const bool threaded = strcmp(way, "threads") == 0;
    const BLContextCreateInfo info = {.thread_count =
                                          threaded ? (uint32_t)sysconf(_SC_NPROCESSORS_ONLN) : 0};
    if (scene->tinted ||
        bl_image_init_as(&screen, scene->width, scene->height, BL_FORMAT_PRGB32) != BL_SUCCESS ||
        bl_context_init_as(&context, &screen, &info) != BL_SUCCESS)
        return NULL;
    bl_context_set_hint(&context, BL_CONTEXT_HINT_PATTERN_QUALITY,
                        scene->unfiltered ? BL_PATTERN_QUALITY_NEAREST
                                          : BL_PATTERN_QUALITY_BILINEAR);
    for (int i = 0; i < scene->texture_count; i++)
        make_image(&images[i], scene_texels(scene, i), scene->texture_width, scene->texture_height);
    static char name[32];
    BLRuntimeBuildInfo build;
    bl_runtime_query_info(BL_RUNTIME_INFO_TYPE_BUILD, &build);
    snprintf(name, sizeof name, "Blend2D %u.%u", build.major_version, build.minor_version);
    return name;
}

static void draw_sprite(const Picture *picture, const Actor *actor)
{
    const BLRectI from = {(int)picture->x, (int)picture->y, (int)picture->width,
                          (int)picture->height};
    const double width = picture->width * actor->scale, height = picture->height * actor->scale;
    BLRect to = {actor->x - width / 2, actor->y - height / 2, width, height};
    if (actor->angle != 0) {
        const double cosine = cosf(actor->angle), sine = sinf(actor->angle);
        const double turn[6] = {cosine, sine, -sine, cosine, actor->x, actor->y};
        bl_context_apply_transform_op(&context, BL_TRANSFORM_OP_ASSIGN, turn);
        to = (BLRect){-width / 2, -height / 2, width, height};
    }
    bl_context_set_comp_op(&context, actor->additive ? BL_COMP_OP_PLUS : BL_COMP_OP_SRC_OVER);
    bl_context_blit_scaled_image_d(&context, &to, &images[picture->texture], &from);
    if (actor->angle != 0)
        bl_context_apply_transform_op(&context, BL_TRANSFORM_OP_RESET, NULL);
}

void contender_draw(const Scene *scene)
{
    bl_context_set_comp_op(&context, BL_COMP_OP_SRC_COPY);
    bl_context_fill_all_rgba32(&context, BACKGROUND);
    bl_context_set_comp_op(&context, BL_COMP_OP_SRC_OVER);
    for (int i = 0; i < scene->count; i++) {
        const Actor *actor = actor_move(scene, i);
        if (scene->round)
            bl_context_fill_geometry_rgba32(&context, BL_GEOMETRY_TYPE_CIRCLE,
                                            &(BLCircle){actor->x, actor->y, actor->scale},
                                            actor->color);
        else
            draw_sprite(&scene->pictures[actor->picture], actor);
    }
    bl_context_flush(&context, BL_CONTEXT_FLUSH_SYNC);
}

bool contender_read(const Scene *scene, uint32_t *pixels)
{
    BLImageData data;
    if (bl_image_get_data(&screen, &data) != BL_SUCCESS)
        return false;
    for (ptrdiff_t y = 0; y < scene->height; y++)
        memcpy(pixels + y * scene->width, row_of(&data, y), sizeof *pixels * (size_t)scene->width);
    return true;
}

void contender_close(void)
{
    bl_context_destroy(&context);
    bl_image_destroy(&screen);
}
