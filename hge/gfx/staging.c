#include "hge/gfx/staging.h"

#include "hge/gfx/surfaces.h"
#include "hge/gfx/texels.h"
#include "hge/gfx/textures.h"
#include "hge/image/image.h"

Staging hge_staging_plan(const hgeTextureOptions *options)
{
    return (Staging){.options = options ? *options : (hgeTextureOptions){0},
                     .pads = hge_textures_are_padded(),
                     .premultiplies = hge_textures_are_premultiplied(),
                     .renderer_can_lose_it = hge_renderer->check_health != NULL,
                     .largest_side = hge_renderer->limits->largest_side};
}

static bool is_oversized(const Texture *model)
{
    return model->width != model->unit_width || model->height != model->unit_height;
}

static bool make_model(Staging *staging)
{
    hgeImage *image = staging->image;
    Texture *model = &staging->model;
    *model = hge_texture_model_padded(image->width, image->height, staging->pads);
    model->levels = staging->options.mipmap ? MAX_LEVELS : 1;
    model->premultiplied = staging->premultiplies;
    model->is_opaque = true;
    model->image = hge_texels_pad(image, model->unit_width, model->unit_height);
    staging->image = NULL;
    model->pixels = model->image ? model->image->pixels : NULL;
    hge_surface_fit(model, staging->largest_side);
    // Sprites are cut from the pixels of a picture that is too large for the renderer.
    staging->keeps_pixels |= is_oversized(model);
    return model->image != NULL;
}

static int rows_in_a_step(int width)
{
    return max_int(PIXELS_IN_A_STEP / width, 1);
}

static bool needs_residue(const Staging *staging)
{
    return !staging->keeps_pixels && !staging->renderer_can_lose_it && staging->premultiplies;
}

static void survey_rows(Staging *staging)
{
    Texture *model = &staging->model;
    const int top = staging->surveyed_rows, width = model->unit_width;
    const int bottom = min_int(top + rows_in_a_step(width), model->unit_height);
    const bool is_opaque = hge_texels_are_opaque(model, (Box){0, top, width, bottom});
    if (!is_opaque && needs_residue(staging))
        hge_residue_add(&staging->residue, model->pixels + (ptrdiff_t)top * width,
                        (size_t)width * (size_t)(bottom - top));
    model->is_opaque &= is_opaque;
    staging->surveyed_rows = bottom;
}

static bool choose_backup(Staging *staging)
{
    const Texture *model = &staging->model;
    const size_t size = (size_t)model->unit_width * (size_t)model->unit_height * sizeof(uint32_t);
    Backup *backup = &staging->backup;
    if (staging->keeps_pixels)
        return true;
    if (!staging->renderer_can_lose_it) {
        backup->kind = BACKUP_IN_RENDERER;
        return !needs_residue(staging) || model->is_opaque ||
               (backup->bytes = hge_residue_take(&staging->residue, &backup->size));
    }
    if (staging->file && staging->file_size < size) {
        *backup = (Backup){BACKUP_FILE, staging->file, staging->file_size};
        staging->file = NULL;
    }
    return true;
}

static bool make_level(Staging *staging)
{
    const Texture *model = &staging->model;
    const int level = staging->levels_made++;
    const hgeImage *larger =
        level && staging->levels[level - 1] ? staging->levels[level - 1] : model->image;
    if (!level && !is_oversized(model))
        return true;
    staging->levels[level] =
        hge_texels_shrink(larger, level_size(model->width, level), level_size(model->height, level),
                          model->premultiplied);
    return staging->levels[level] != NULL;
}

bool hge_staging_prepare(Staging *staging)
{
    const Texture *model = &staging->model;
    if (staging->failed || staging->texture)
        return true;
    if (!model->image) {
        staging->failed = !staging->image || !make_model(staging);
    } else if (staging->surveyed_rows < model->unit_height) {
        survey_rows(staging);
        if (staging->surveyed_rows == model->unit_height) {
            staging->failed = !choose_backup(staging);
            hge_free(staging->file);
            staging->file = NULL;
        }
    } else if (staging->levels_made < model->levels) {
        staging->failed = !make_level(staging);
    } else {
        return true;
    }
    return staging->failed;
}

static void free_levels(Staging *staging)
{
    for (int i = 0; i < MAX_LEVELS; i++) {
        hgeImage_Destroy(staging->levels[i]);
        staging->levels[i] = NULL;
    }
}

static void upload_rows(Staging *staging)
{
    Texture *texture = staging->texture;
    const hgeImage *image =
        staging->levels[staging->level] ? staging->levels[staging->level] : texture->image;
    const int top = staging->row, width = image->width;
    staging->row = min_int(top + 4 * rows_in_a_step(width), image->height);
    hge_renderer->upload(texture, staging->level, (Box){0, top, width, staging->row},
                         image->pixels + (ptrdiff_t)top * width, width);
    if (staging->row == image->height) {
        staging->row = 0;
        staging->level++;
    }
}

bool hge_staging_upload(Staging *staging)
{
    Texture *texture = staging->texture;
    const Texture *model = &staging->model;
    if (staging->failed || staging->level == MAX_LEVELS)
        return true;
    if (!texture) {
        staging->texture = hge_surface_create(*model);
        staging->model.image = NULL;
        return staging->failed = !staging->texture;
    }
    if (texture->width != model->width || texture->height != model->height) {
        // Another renderer has taken over since the levels were made.
        staging->failed = !hge_texels_upload(texture, hge_texels_all(texture));
    } else if (staging->level < texture->levels) {
        upload_rows(staging);
        return false;
    }
    staging->level = MAX_LEVELS;
    free_levels(staging);
    texture->backup = staging->backup;
    staging->backup = (Backup){0};
    hge_texels_put_away(texture);
    return true;
}

Texture *hge_staging_finish(Staging *staging)
{
    while (!hge_staging_prepare(staging))
        continue;
    while (!hge_staging_upload(staging))
        continue;
    Texture *texture = staging->failed ? NULL : staging->texture;
    if (texture)
        staging->texture = NULL;
    hge_staging_free(staging);
    return texture;
}

void hge_staging_free(Staging *staging)
{
    hgeImage_Destroy(staging->image);
    hgeImage_Destroy(staging->model.image);
    hge_free(staging->file);
    hge_free(staging->backup.bytes);
    hge_buffer_free(&staging->residue.bytes);
    free_levels(staging);
    hge_surface_destroy(staging->texture);
    *staging = (Staging){.failed = true};
}
