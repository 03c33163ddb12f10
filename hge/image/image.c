#include "hge/image/image.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/memory.h"

#include <SDL_image.h>
#include <errno.h>
#include <string.h>

bool hge_check_image_size(const char *name, int64_t width, int64_t height)
{
    if (width >= 1 && height >= 1 && width <= HGE_MAX_IMAGE_SIDE && height <= HGE_MAX_IMAGE_SIDE)
        return true;
    hge_error_in(name, "a size of %lldx%lld is outside the limit of 1 to %d pixels a side",
                 (long long)width, (long long)height, HGE_MAX_IMAGE_SIDE);
    return false;
}

hgeImage *hge_image_is_cut(const ImageFile *file)
{
    hge_error_in(file->name, "the image is cut short after %zu bytes", file->size);
    return NULL;
}

hgeImage *hge_image_is_damaged(const ImageFile *file, const char *format, const char *cause)
{
    // Libraries fail in the same way when they cannot allocate.
    if (errno == ENOMEM)
        hge_error_in(file->name, "there is not enough memory for the %s image", format);
    else
        hge_error_in(file->name, "the %s image is damaged: %s", format, cause);
    return NULL;
}

hgeImage *hge_image_needs(const ImageFile *file, const char *what, const char *library)
{
    hge_error_in(file->name, "%s needs %s, and this hge was built without it", what, library);
    return NULL;
}

hgeImage *hgeImage_Create(int width, int height)
{
    if (!hge_check_image_size(NULL, width, height))
        return NULL;
    hgeImage *image =
        hge_alloc(1, sizeof *image + (size_t)width * (size_t)height * sizeof *image->pixels);
    if (image)
        *image = (hgeImage){width, height, (uint32_t *)(image + 1)};
    return image;
}

void hgeImage_Destroy(hgeImage *image)
{
    hge_free(image);
}

hgeImage *hge_decode_with_sdl(const ImageFile *file, const char *format,
                              SDL_Surface *(*load)(SDL_RWops *))
{
    // A loader starts its library on first use, which two threads must not do at once.
    static SDL_SpinLock starting;
    SDL_AtomicLock(&starting);
    IMG_Init(load == IMG_LoadJPG_RW ? IMG_INIT_JPG : (load == IMG_LoadPNG_RW ? IMG_INIT_PNG : 0));
    SDL_AtomicUnlock(&starting);
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    SDL_Surface *loaded = stream ? load(stream) : NULL;
    if (stream)
        SDL_RWclose(stream);
    SDL_Surface *argb =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    if (!argb)
        return hge_image_is_damaged(file, format, SDL_GetError());
    hgeImage *image = hgeImage_Create(argb->w, argb->h);
    for (ptrdiff_t y = 0; image && y < image->height; y++) {
        memcpy(image->pixels + y * image->width, (const char *)argb->pixels + y * argb->pitch,
               (size_t)image->width * sizeof *image->pixels);
    }
    SDL_FreeSurface(argb);
    return image;
}
