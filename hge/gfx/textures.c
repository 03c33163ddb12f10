#include "hge/gfx/textures.h"

#include "hge/base/error.h"
#include "hge/gfx/draw_list.h"
#include "hge/image/image.h"
#include "hge/gfx/pass.h"
#include "hge/gfx/screen.h"

#include <hge/resource.h>

#include <string.h>

HandleTable hge_textures = {.kind = "texture"};
static HandleTable targets = {.kind = "target"};
static bool pad_textures;
static bool told_not_initiated;

bool hge_gfx_require(void)
{
    if (!hge_renderer)
        hge_error_once(&told_not_initiated, "drawing and textures need hgeSystem_Initiate() first");
    return hge_renderer != NULL;
}

// Without a renderer every handle is stale, and games do free theirs after Shutdown.
static Texture *get(HandleTable *table, uint32_t handle)
{
    return hge_renderer ? hge_handle_get(table, handle) : NULL;
}

static int padded(int size)
{
    int power = 1;
    while (power < size)
        power *= 2;
    return pad_textures ? power : size;
}

// Takes over the model's pixels.
static Texture *create(Texture model)
{
    Texture *texture = NEW(Texture);
    if (texture) {
        *texture = model;
        if (hge_renderer->create(texture))
            return texture;
    }
    hge_free(model.pixels);
    hge_free(texture);
    return NULL;
}

Texture *hge_surface_create(int width, int height, hgeTargetOptions options)
{
    return create((Texture){.width = width,
                            .height = height,
                            .original_width = width,
                            .original_height = height,
                            .levels = 1,
                            .is_target = true,
                            .has_depth = options.zbuffer,
                            .has_alpha = options.alpha});
}

void hge_surface_destroy(Texture *texture)
{
    if (!texture)
        return;
    hgeResource_Unwatch(texture);
    hge_pass_leave(texture);
    hge_list_flush_for(texture);
    hge_handle_remove(&hge_textures, texture->handle);
    hge_renderer->destroy(texture);
    hge_free(texture->pixels);
    hge_free(texture);
}

static bool give_handle(Texture *texture)
{
    texture->handle = hge_handle_add(&hge_textures, texture);
    return texture->handle != 0;
}

static bool upload(Texture *texture, Box changed)
{
    hge_renderer->upload(texture, 0, texture->pixels, changed);
    hgeImage larger = {texture->width, texture->height, texture->pixels};
    hgeImage *smaller = NULL;
    for (int level = 1; level < texture->levels; level++) {
        hgeImage *halved = hge_image_halve(smaller ? smaller : &larger);
        hgeImage_Destroy(smaller);
        smaller = halved;
        if (!smaller)
            return false;
        hge_renderer->upload(texture, level, smaller->pixels,
                             (Box){0, 0, smaller->width, smaller->height});
    }
    hgeImage_Destroy(smaller);
    return true;
}

void hge_texture_before_first_draw(Texture *texture)
{
    if (texture->lent)
        upload(texture, (Box){0, 0, texture->width, texture->height});
}

// `pixels` may be NULL for a blank texture.
static hgeTexture from_pixels(int width, int height, const uint32_t *pixels,
                              const hgeTextureOptions *options)
{
    if (!hge_gfx_require() || !hge_check_image_size(NULL, width, height))
        return HGE_NO_TEXTURE;
    Texture model = {.width = padded(width),
                     .height = padded(height),
                     .original_width = width,
                     .original_height = height,
                     .levels = 1};
    while (options && options->mipmap && max_int(model.width, model.height) >> model.levels)
        model.levels++;
    model.pixels = hge_alloc((size_t)model.width * (size_t)model.height, sizeof *model.pixels);
    if (!model.pixels)
        return HGE_NO_TEXTURE;
    for (ptrdiff_t y = 0; pixels && y < height; y++)
        memcpy(model.pixels + y * model.width, pixels + y * width, (size_t)width * sizeof *pixels);

    Texture *texture = create(model);
    if (texture && upload(texture, (Box){0, 0, model.width, model.height}) && give_handle(texture))
        return (hgeTexture){texture->handle};
    hge_surface_destroy(texture);
    return HGE_NO_TEXTURE;
}

hgeTexture hgeTexture_Create(int width, int height)
{
    return from_pixels(width, height, NULL, NULL);
}

hgeTexture hgeTexture_FromImage(const hgeImage *image, const hgeTextureOptions *options)
{
    if (!hge_require(image, "the image"))
        return HGE_NO_TEXTURE;
    return from_pixels(image->width, image->height, image->pixels, options);
}

static hgeTexture consume_image(hgeImage *image, const hgeTextureOptions *options)
{
    hgeTexture texture = image ? hgeTexture_FromImage(image, options) : HGE_NO_TEXTURE;
    hgeImage_Destroy(image);
    return texture;
}

hgeTexture hgeTexture_Load(const char *filename)
{
    return hgeTexture_LoadEx(filename, NULL);
}

// The two trade everything but their handles, and the one with the old picture is freed.
static void reload(const char *filename, void *user)
{
    Texture *texture = user;
    hgeTexture loaded =
        consume_image(hgeImage_Load(filename), &(hgeTextureOptions){.mipmap = texture->levels > 1});
    Texture *fresh = hge_handle_peek(&hge_textures, loaded.id);
    if (!fresh)
        return;
    hge_list_flush_for(texture);
    Texture old = *texture;
    *texture = *fresh;
    *fresh = old;
    texture->handle = old.handle;
    fresh->handle = loaded.id;
    hge_surface_destroy(fresh);
}

hgeTexture hgeTexture_LoadEx(const char *filename, const hgeTextureOptions *options)
{
    hgeTexture texture = consume_image(hge_gfx_require() ? hgeImage_Load(filename) : NULL, options);
    if (texture.id)
        hgeResource_Watch(filename, reload, hge_handle_peek(&hge_textures, texture.id));
    return texture;
}

hgeTexture hgeTexture_LoadMemory(const void *data, size_t size, const char *name,
                                 const hgeTextureOptions *options)
{
    return consume_image(hge_gfx_require() ? hgeImage_LoadMemory(data, size, name) : NULL, options);
}

void hgeTexture_Free(hgeTexture handle)
{
    static bool told;
    Texture *texture = handle.id ? get(&hge_textures, handle.id) : NULL;
    if (texture && texture->is_target)
        hge_error_once(&told, "a target's texture is freed with its target, by hgeTarget_Free()");
    else
        hge_surface_destroy(texture);
}

bool hgeTexture_IsValid(hgeTexture handle)
{
    return hge_handle_peek(&hge_textures, handle.id) != NULL;
}

static const Texture *get_or_empty(hgeTexture handle)
{
    static const Texture empty;
    const Texture *texture = get(&hge_textures, handle.id);
    return texture ? texture : &empty;
}

int hgeTexture_GetWidth(hgeTexture handle)
{
    return get_or_empty(handle)->width;
}

int hgeTexture_GetHeight(hgeTexture handle)
{
    return get_or_empty(handle)->height;
}

int hgeTexture_GetOriginalWidth(hgeTexture handle)
{
    return get_or_empty(handle)->original_width;
}

int hgeTexture_GetOriginalHeight(hgeTexture handle)
{
    return get_or_empty(handle)->original_height;
}

uint32_t *hgeTexture_Lock(hgeTexture handle, bool read_only)
{
    return hgeTexture_LockRect(handle, read_only, 0, 0, 0, 0);
}

uint32_t *hgeTexture_LockRect(hgeTexture handle, bool read_only, int left, int top, int width,
                              int height)
{
    static bool told_target, told_outside;
    Texture *texture = get(&hge_textures, handle.id);
    if (!texture)
        return NULL;
    if (texture->is_target) {
        hge_error_once(&told_target,
                       "a target cannot be locked; hgeTarget_Read() copies its picture");
        return NULL;
    }
    Box box = {0, 0, texture->width, texture->height};
    if (width && height) {
        if (left < 0 || top < 0 || width < 0 || height < 0 || width > box.right - left ||
            height > box.bottom - top) {
            hge_error_once(&told_outside,
                           "cannot lock %dx%d texels at (%d, %d) in a texture of %dx%d", width,
                           height, left, top, texture->width, texture->height);
            return NULL;
        }
        box = (Box){left, top, left + width, top + height};
    }
    texture->lent = true;
    const Box old = box_is_empty(texture->changed) ? box : texture->changed;
    if (!read_only) {
        texture->changed = (Box){min_int(old.left, box.left), min_int(old.top, box.top),
                                 max_int(old.right, box.right), max_int(old.bottom, box.bottom)};
    }
    return texture->pixels + (ptrdiff_t)box.top * texture->width + box.left;
}

void hgeTexture_Unlock(hgeTexture handle)
{
    Texture *texture = get(&hge_textures, handle.id);
    if (!texture || box_is_empty(texture->changed))
        return;
    hge_list_flush_for(texture);
    upload(texture, texture->changed);
    texture->changed = (Box){0};
}

hgeTarget hgeTarget_Create(int width, int height, const hgeTargetOptions *options)
{
    hgeTarget target = {0};
    if (!hge_gfx_require() || !hge_check_image_size(NULL, width, height))
        return target;
    Texture *texture = hge_surface_create(padded(width), padded(height),
                                          options ? *options : (hgeTargetOptions){0});
    if (texture && give_handle(texture)) {
        texture->original_width = width;
        texture->original_height = height;
        target.id = hge_handle_add(&targets, texture);
    }
    if (!target.id)
        hge_surface_destroy(texture);
    return target;
}

void hgeTarget_Free(hgeTarget target)
{
    hge_surface_destroy(target.id ? get(&targets, target.id) : NULL);
    hge_handle_remove(&targets, target.id);
}

hgeTexture hgeTarget_GetTexture(hgeTarget target)
{
    const Texture *texture = get(&targets, target.id);
    return (hgeTexture){texture ? texture->handle : 0};
}

Texture *hge_target_get(hgeTarget target)
{
    if (!hge_gfx_require())
        return NULL;
    return target.id ? get(&targets, target.id) : hge_screen_surface();
}

static uint32_t straightened(uint32_t premultiplied)
{
    int alpha = (int)(premultiplied >> 24);
    uint32_t straight = premultiplied & 0xFF000000;
    for (int shift = 0; alpha && shift < 24; shift += 8)
        straight |=
            (uint32_t)min_int(((int)(premultiplied >> shift & 255) * 255 + alpha / 2) / alpha, 255)
            << shift;
    return straight;
}

hgeImage *hgeTarget_Read(hgeTarget target)
{
    const Texture *texture = hge_target_get(target);
    hgeImage *image = texture ? hgeImage_Create(texture->width, texture->height) : NULL;
    if (image) {
        hge_list_flush_for(texture);
        hge_renderer->read(texture, image->pixels);
        for (int i = 0; texture->has_alpha && i < image->width * image->height; i++)
            image->pixels[i] = straightened(image->pixels[i]);
    }
    return image;
}

void hge_textures_start(bool pad_to_powers_of_two)
{
    pad_textures = pad_to_powers_of_two;
    told_not_initiated = false;
}

void hge_textures_free_all(void)
{
    for (int i = 0; i < hge_textures.slots.count; i++)
        hge_surface_destroy(hge_textures.slots.items[i].object);
    hge_handle_table_free(&hge_textures);
    hge_handle_table_free(&targets);
}
