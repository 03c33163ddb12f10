// Loading a texture in the background.
#include "hge/base/later.h"
#include "hge/gfx/staging.h"
#include "hge/gfx/textures.h"
#include "hge/image/image.h"
#include "hge/resource/jobs.h"

#include <hge/resource.h>

typedef struct TextureJob {
    Staging staging;
    ImageDecoding decoding;
    bool is_file, is_decoded;
    hgeTexture *result;
    char filename[];
} TextureJob;

static bool work(void *user)
{
    TextureJob *job = user;
    Staging *staging = &job->staging;
    if (job->is_decoded)
        return hge_staging_prepare(staging);
    if (!staging->file) {
        staging->file = hgeResource_Load(job->filename, &staging->file_size);
        job->decoding.file = (ImageFile){job->filename, staging->file, staging->file_size};
        job->is_decoded = !staging->file;
    } else if (hge_image_decode_on(&job->decoding)) {
        job->is_decoded = true;
        const hgeImage *image = staging->image = job->decoding.image;
        if (image)
            hge_job_hold((size_t)image->width * (size_t)image->height * sizeof *image->pixels);
    }
    return false;
}

static bool prepare(void *user)
{
    return hge_staging_upload(&((TextureJob *)user)->staging);
}

static bool finish(void *user)
{
    TextureJob *job = user;
    const hgeTexture texture = hge_texture_from_staging(&job->staging);
    if (texture.id && job->is_file)
        hge_texture_watch(texture, job->filename);
    *job->result = texture;
    return texture.id != 0;
}

static void destroy(void *user)
{
    TextureJob *job = user;
    hge_png_abandon(&job->decoding);
    hge_staging_free(&job->staging);
    hge_free(job);
}

// Without an image, `name` is the file to load.
static bool queue(hgeLoader *loader, const char *name, hgeImage *image,
                  const hgeTextureOptions *options, hgeTexture *result)
{
    static const hgeLoadSteps steps = {work, NULL, prepare, finish, destroy};
    TextureJob *job = NEW_JOB(TextureJob, name, result);
    if (!job || !hge_gfx_require()) {
        hgeImage_Destroy(image);
        hge_free(job);
        return false;
    }
    job->staging = hge_staging_plan(options);
    job->staging.image = image;
    job->is_file = !image;
    job->is_decoded = image != NULL;
    job->result = result;
    return hgeLoader_Add(loader, name, &steps, job);
}

bool hgeTexture_LoadLater(hgeLoader *loader, const char *filename, const hgeTextureOptions *options,
                          hgeTexture *result)
{
    return queue(loader, filename, NULL, options, result);
}

bool hgeTexture_FromImageLater(hgeLoader *loader, hgeImage *image, const hgeTextureOptions *options,
                               hgeTexture *result)
{
    if (result)
        *result = HGE_NO_TEXTURE;
    return hge_require(image, "the image") &&
           queue(loader, "(image in memory)", image, options, result);
}
