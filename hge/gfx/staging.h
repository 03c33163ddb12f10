// Making a texture of an image, in steps. Those that prepare it may run on any thread, and those
// that upload it are short enough to go between frames.
#pragma once

#include "hge/gfx/renderer.h"
#include "hge/gfx/residue.h"

typedef struct Staging {
    // The caller sets these. The staging owns them, and either may be NULL.
    hgeImage *image;
    void *file; // what the image was decoded from
    size_t file_size;
    bool keeps_pixels; // because they are about to be locked

    // The rest is what hge_staging_plan() found on the main thread, and the progress.
    hgeTextureOptions options;
    bool pads, premultiplies, renderer_can_lose_it;
    int largest_side;
    Texture model;
    int surveyed_rows;
    ResidueWriter residue;
    Backup backup;
    hgeImage *levels[MAX_LEVELS]; // the first is NULL if it is `model.pixels`
    int levels_made;
    bool failed;
    Texture *texture;
    int level, row;
} Staging;

// `options` may be NULL.
Staging hge_staging_plan(const hgeTextureOptions *options);

// Call each until it returns true, in this order.
bool hge_staging_prepare(Staging *staging);
bool hge_staging_upload(Staging *staging);

// Does whatever steps are left. Gives the texture, which has no handle yet, or NULL. Then frees
// the rest.
Texture *hge_staging_finish(Staging *staging);
void hge_staging_free(Staging *staging);
